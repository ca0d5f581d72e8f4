"""What a match holds before its game has set anything up."""

import secrets
from collections.abc import Iterable, Mapping
from operator import index
from typing import Any

import msgspec

from ecs.match.aliases import Introduced
from ecs.match.chance import Draws, Seed
from ecs.match.game import Game
from ecs.match.history import Setup
from ecs.match.kinds import Row
from ecs.match.seats import Seats, Turn
from ecs.match.timers import Clock
from ecs.values import Resource
from ecs.world import ROOT

ESSENTIAL = Seats, Turn, Seed, Draws, Clock, Introduced
"""The resources that every match has, whatever its game."""


def make_setup(
    game: Game,
    seats: int,
    seed: int | None,
    options: Mapping[str, Any],
    carried: Iterable[Resource],
) -> Setup:
    """Check what was asked for, or raise a `ValueError` that says what is allowed."""
    if type(seats) is not int or seats not in game.seats:
        fewest, most = game.seats[0], game.seats[-1]
        raise ValueError(f"{game.title} is for {fewest} to {most} seats, not {seats!r}.")
    for name in options:
        require_option(game, name)
    try:
        chosen = msgspec.convert(options, game.option_kind) if game.option_kind else None
    except msgspec.ValidationError as error:
        raise ValueError(f"An option of {game.title} is wrong: {error}") from None
    digits = str(secrets.randbits(128) if seed is None else index(seed))
    encoded = msgspec.json.encode(chosen or {}).decode()
    plugins, brought = tuple(game.plugins), tuple(_packed(game, value) for value in carried)
    return Setup(game.name, seats, digits, encoded, game.fingerprint, plugins, game.source, brought)


def require_option(game: Game, name: str) -> None:
    """Raise a `ValueError` that lists a game's options, if `name` is not among them."""
    known = game.option_kind.__struct_fields__ if game.option_kind else ()
    if name not in known:
        allowed = f"Its options are {', '.join(known)}." if known else "It has no options."
        raise ValueError(f"{game.title} has no option {name!r}. {allowed}")


def carried_in(game: Game, setup: Setup) -> list[Resource]:
    """What the host brought along to a match, to begin it again."""
    rows = [Row(ROOT, name, version, data.encode()) for name, version, data in setup.carried]
    return [value for value in map(game.kinds.read, rows) if isinstance(value, Resource)]


def opening_resources(game: Game, setup: Setup) -> list[Resource]:
    kind = game.option_kind
    brought = {type(value): value for value in carried_in(game, setup)}
    return [
        Seats(setup.seats),
        Turn((0,)),
        Seed(setup.seed),
        Draws({}),
        Clock(),
        Introduced((0,) * (setup.seats + 1)),
        *game.contents,
        *(brought.get(each) or each() for each in game.carried),
        *([msgspec.json.decode(setup.options, type=kind)] if kind else []),
    ]


def _packed(game: Game, value: Resource) -> tuple[str, int, str]:
    if type(value) not in game.carried:
        raise ValueError(f"{game.title} does not carry {type(value).__name__}.")
    row = game.kinds.row(ROOT, type(value), value)
    return row.name, row.version, (row.data or b"").decode()
