"""Matches for programs: start one, save it, load it."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from ecs.match import match
from switchscreen.plugins import PluginFiles, find_game, load_catalog
from switchscreen.saves.reading import read_save
from switchscreen.saves.writing import save_match


class Match(match.Match):
    """One playing of a game. Get one from `new_match` or `load_match`."""

    def save(self, path: str | PathLike[str]) -> None:
        """Write the match to one file, secrets included; or raise `SaveError`, changing nothing."""
        save_match(self, Path(path))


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


def load_match(path: str | PathLike[str], *, plugins: PluginFiles = ()) -> Match:
    """The match in a save, or raise `SaveError`. The file is only read, and a host may have it."""
    return read_save(Path(path)).restore(Match, load_catalog(plugins))
