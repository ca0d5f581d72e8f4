"""What a hosted match brings along from the data folder, and what it leaves there."""

import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ecs import Game, Resource
from ecs.match.match import Match
from ecs.world import ROOT
from switchscreen.host.memories import Memories
from switchscreen.imports.shelf import PackShelf

log = logging.getLogger(__name__)


class Outfitter:
    """Begins matches with the table's packs and memories, and keeps one match's memories."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._followed: Match | None = None
        self._kept: list[Resource] = []

    def begin(self, game: Game, seats: int, seed: int | None, options: Mapping[str, Any]) -> Match:
        """A match with a `seed` must repeat, so it is given no memories."""
        memories = Memories(game, self._data_folder).read() if seed is None else []
        packs = PackShelf(self._data_folder).carried(game)
        return Match.begin(game, seats, seed, options, [*packs, *memories])

    def follow(self, match: Match, *, is_new: bool) -> None:
        """Keep this match's memories from now on, if it was given the table's.

        One that began with none would replace all that the table knows with the little it does.
        """
        self._followed = match if _was_given_memories(match) else None
        self._kept = [] if is_new or not self._followed else match.memories()
        self.keep_up()

    def keep_up(self) -> None:
        """Write the memories if they have changed. If that fails, the match goes on."""
        match = self._followed
        if match is None or (memories := match.memories()) == self._kept:
            return
        self._kept = memories
        try:
            Memories(match.game, self._data_folder).write(memories)
        except OSError as error:
            log.warning("What %s remembers could not be written: %s", match.game.title, error)


def _was_given_memories(match: Match) -> bool:
    remembered = {match.game.kinds.row(ROOT, kind, None).name for kind in match.game.remembered}
    return bool(remembered) and remembered <= {name for name, _, _ in match.setup.carried}
