"""The pairing screen: which devices there are, what each last did, and whose it is."""

from functools import partial
from math import atan2, degrees, hypot

from assets.theme import THEME
from ecs import Seat, ui
from switchscreen.host.devices.components import TiltInput
from switchscreen.host.devices.pairing import TWIN
from switchscreen.host.devices.world import Device
from switchscreen.host.gathering import Gathering, seat_names
from switchscreen.host.onlooker import Onlooker, Panel
from switchscreen.host.room import Room
from switchscreen.host.screens.company import panel_dialog

_LOW_BATTERY = 20
_SEATS_ABREAST = 2
_TILT_STEP = 5
"""In degrees. A device that lies still should not flicker."""


def devices_button(onlooker: Onlooker) -> ui.Node | None:
    if not onlooker.is_in_charge:
        return None
    show = partial(onlooker.show, Panel.DEVICES)
    return ui.Button("Dice and buttons", "die", action=show, key="devices")


def devices_dialog(onlooker: Onlooker) -> ui.Node | None:
    if not (onlooker.panel is Panel.DEVICES and onlooker.is_in_charge):
        return None
    pairing = onlooker.room.pairing
    if chosen := pairing.devices.get(onlooker.device):
        return _seat_chooser(onlooker, chosen)
    cards = [_device_card(onlooker, device) for device in pairing.devices]
    search = ui.Button("Search", "plus", style="primary", action=pairing.search)
    hint = "Bluetooth dice, buttons, MIDI keyboards and micro:bits; and gamepads at the table."
    if pairing.is_searching:
        search = ui.Button("Stop searching", "close", action=pairing.stop_searching)
        hint = "Searching. Wake your device, and bring it near."
    condition = pairing.condition
    trouble = f"{condition.problem} {condition.remedy}" if condition.problem else ""
    return panel_dialog(
        onlooker,
        "Dice and buttons",
        search,
        _warning(trouble),
        ui.Text(TWIN if trouble else hint, tone="muted"),
        _warning(pairing.memory_problem),
        *cards,
    )


def _warning(words: str) -> ui.Node | None:
    parts = [ui.Icon("warning", tone="danger"), ui.Text(words, tone="danger", grow=True)]
    return ui.Row(parts) if words else None


def _device_card(onlooker: Onlooker, device: Device) -> ui.Node:
    address, name = device.identity.address, device.identity.name
    seat = device.paired.seat if device.paired else None

    def choose() -> None:
        if not device.paired:
            onlooker.room.pairing.pair(address, None)
        onlooker.device = address

    owner = "No seat" if device.paired else "Add"
    if seat is not None:
        owner = _names(onlooker.room).get(seat, THEME.seats[seat].name)
    tag = [
        ui.Icon("person" if device.paired else "plus") if seat is None else ui.Icon(seat=seat),
        ui.Text(owner, seat=seat),
    ]
    heading = ui.Row([ui.Text(name, "heading", grow=True), *tag], "small")
    key = f"device-{address.encode().hex()}"
    return ui.Card([heading, *_details(device)], seat=seat, label=name, action=choose, key=key)


def _details(device: Device) -> list[ui.Node]:
    link = ui.Text("Connected", "caption", "good")
    if not device.link.is_up:
        state = "Looking for it" if device.paired else "Nearby"
        link = ui.Text(state, "caption", "muted")
    facts: list[ui.Node] = [ui.Text(device.identity.kind, "caption", "muted"), link]
    if battery := device.battery:
        words = f"Battery {battery.percent}%{', charging' * battery.is_charging}"
        facts.append(
            ui.Text(words, "caption", "danger" if battery.percent < _LOW_BATTERY else "muted")
        )
    live = [device.latest and device.latest.words, device.tilt and _tilt(device.tilt)]
    reading = ui.Text(" · ".join(words for words in live if words), tone="accent")
    if not reading.text:
        advice = (
            "Use it, and it shows here." if device.link.is_up else "Wake it, and bring it near."
        )
        if not (device.paired or device.link.is_up):
            advice = "Tap to connect it."
        reading = ui.Text(device.link.problem or advice, tone="muted")
    return [ui.Row(facts, wrap=True), reading]


def _tilt(tilt: TiltInput) -> str:
    angle = degrees(atan2(hypot(tilt.x, tilt.y), abs(tilt.z)))
    return f"Tilted {round(angle / _TILT_STEP) * _TILT_STEP}°"


def _seat_chooser(onlooker: Onlooker, device: Device) -> ui.Node:
    pairing, address = onlooker.room.pairing, device.identity.address
    back = partial(onlooker.show, Panel.DEVICES)
    held = device.paired.seat if device.paired else None

    def give(seat: Seat | None) -> None:
        pairing.pair(address, seat)
        back()

    def forget() -> None:
        pairing.forget(address)
        back()

    def card(seat: Seat, name: str) -> ui.Node:
        tick = ui.Icon("check", tone="good") if seat == held else None
        row = ui.Row([ui.Icon(seat=seat), ui.Text(name, grow=True), tick], "small")
        label = f"Give it to {name}"
        return ui.Card([row], seat=seat, label=label, action=partial(give, seat), grow=True)

    cards = [card(seat, name) for seat, name in _names(onlooker.room).items()]
    starts = range(0, len(cards), _SEATS_ABREAST)
    buttons = [
        ui.Button("No seat", "person", action=partial(give, None), grow=True),
        ui.Button("Forget", "close", style="danger", action=forget, grow=True),
    ]
    parts = [
        *_details(device),
        ui.Text("Whose is it?", "heading"),
        ui.Column([ui.Row(cards[start : start + _SEATS_ABREAST]) for start in starts]),
        ui.Row(buttons),
    ]
    return ui.Dialog(parts, device.identity.name, action=back, key="device")


def _names(room: Room) -> dict[Seat, str]:
    """The seats of the match; before one, all that a game could have, by their colours."""
    taken = seat_names(room.seating)
    most = len(taken) or max((game.seats[-1] for game in room.catalog.values()), default=0)
    if isinstance(room.stage, Gathering):
        most = room.stage.game.seats[-1]
    return dict(enumerate([*taken, *(look.name for look in THEME.seats[len(taken) : most])]))
