"""`switchscreen devices`."""

import asyncio
import sys
from contextlib import redirect_stdout
from typing import Annotated

import msgspec
from typer import Option

from assets.theme import THEME
from ecs import Seat
from net.bluetooth.drivers import Drivers
from net.bluetooth.survey import survey
from switchscreen.cli.mistakes import Mistake, as_mistake
from switchscreen.cli.options import DataFolder, Plugins, data_folder, files
from switchscreen.host.devices.components import Identity, display_name
from switchscreen.host.devices.memory import Memory, Unreadable
from switchscreen.plugins import load_catalog

_LONGEST_SECONDS = 300


class Entry(msgspec.Struct):
    address: str
    name: str
    kind: str
    seat: Seat | None


class Listing(msgspec.Struct):
    problem: str
    remedy: str
    near: list[Entry]
    remembered: list[Entry]


def devices(
    seconds: Annotated[float, Option(help="How long to scan.")] = 5,
    data_dir: DataFolder = None,
    plugin: Plugins = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """List the Bluetooth devices that are near, and the devices that are remembered."""
    if not 0 < seconds <= _LONGEST_SECONDS:
        raise Mistake(f"--seconds must be above 0 and at most {_LONGEST_SECONDS}, not {seconds}.")
    with as_mistake(Unreadable):
        remembered = Memory(data_folder(data_dir)).read()
    seats = {each.identity.address: each.seat for each in remembered}

    def entry(identity: Identity) -> Entry:
        address = identity.address
        return Entry(address, display_name(identity), identity.kind, seats.get(address))

    with redirect_stdout(sys.stderr):  # A plug-in may print.
        drivers = Drivers(load_catalog(files(plugin)).recognisers)
        condition, sightings = asyncio.run(survey(drivers, seconds))
    near = [
        entry(Identity(each.address, each.advertisement.name, each.kind, each.advertisement))
        for each in sightings
    ]
    known = [entry(each.identity) for each in remembered]
    listing = Listing(condition.problem, condition.remedy, near, known)
    print(msgspec.json.encode(listing).decode() if as_json else _describe(listing))


def _describe(listing: Listing) -> str:
    near = _section("Near", listing.near, "none. Wake your devices, and try again.")
    return "\n".join(
        [
            f"{listing.problem} {listing.remedy}" if listing.problem else near,
            _section("Remembered", listing.remembered, "none. Add them under Dice and buttons."),
        ]
    )


def _section(heading: str, entries: list[Entry], otherwise: str) -> str:
    lines = [
        f"  {each.name} ({each.kind}, {each.address})"
        + ("" if each.seat is None else f", at the {THEME.seats[each.seat].name} seat")
        for each in entries
    ]
    return "\n".join([f"{heading}:", *lines]) if lines else f"{heading}: {otherwise}"
