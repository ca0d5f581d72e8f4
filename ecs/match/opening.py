"""What a match holds before its game has set anything up."""

import secrets
from collections.abc import Mapping
from operator import index
from typing import Any

import msgspec

from ecs.match.aliases import Introduced
from ecs.match.chance import Draws, Seed
from ecs.match.game import Game
from ecs.match.history import Setup
from ecs.match.seats import Seats, Turn
from ecs.match.timers import Clock
from ecs.values import Resource


def make_setup(game: Game, seats: int, seed: int | None, options: Mapping[str, Any]) -> Setup:
    """Check what was asked for, or raise a `ValueError` that says what is allowed."""
    if type(seats) is not int or seats not in game.seats:
        fewest, most = game.seats[0], game.seats[-1]
        raise ValueError(f"{game.title} is for {fewest} to {most} seats, not {seats!r}.")
    known = game.option_kind.__struct_fields__ if game.option_kind else ()
    if unknown := [name for name in options if name not in known]:
        allowed = f"Its options are {', '.join(known)}." if known else "It has no options."
        raise ValueError(f"{game.title} has no option {unknown[0]!r}. {allowed}")
    try:
        chosen = msgspec.convert(options, game.option_kind) if game.option_kind else None
    except msgspec.ValidationError as error:
        raise ValueError(f"An option of {game.title} is wrong: {error}") from None
    digits = str(secrets.randbits(128) if seed is None else index(seed))
    encoded = msgspec.json.encode(chosen or {}).decode()
    return Setup(
        game.name, seats, digits, encoded, game.fingerprint, tuple(game.plugins), game.source
    )


def opening_resources(game: Game, setup: Setup) -> list[Resource]:
    kind = game.option_kind
    return [
        Seats(setup.seats),
        Turn((0,)),
        Seed(setup.seed),
        Draws({}),
        Clock(),
        Introduced((0,) * (setup.seats + 1)),
        *game.contents,
        *([msgspec.json.decode(setup.options, type=kind)] if kind else []),
    ]
