"""Matches for programs: start one, save it, load it."""

from collections.abc import Mapping
from typing import Any

from ecs.match import match
from switchscreen.plugins import PluginFiles, find_game


class Match(match.Match):
    """One playing of a game. Get one from `new_match` or `load_match`."""


def new_match(
    game: str,
    seats: int | None = None,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    *,
    plugins: PluginFiles = (),
) -> Match:
    """Start a match, with no window and no network.

    With no `seats`, it has the fewest that the game allows; with no `seed`, 128 random bits.
    """
    found = find_game(game, plugins)
    return Match.begin(found, found.seats[0] if seats is None else seats, seed, options)
