"""The file that holds what one game remembers from match to match. See `Game.remember`."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from ecs import Game, Resource
from ecs.match.kinds import Row
from ecs.world import ROOT
from switchscreen.host.data_files import folder_of, read_or_set_aside, write_json


class _Stored(msgspec.Struct):
    version: int
    data: msgspec.Raw


_decode = msgspec.json.Decoder(dict[str, _Stored]).decode


class Memories:
    """Resources by their names in saves. Those of a plug-in that is not loaded are left alone."""

    def __init__(self, game: Game, data_folder: Path) -> None:
        self._game = game
        self._path = folder_of(game, data_folder) / "memories.json"

    def read(self) -> list[Resource]:
        """One resource of each remembered kind, in today's version: a new one if none is stored."""
        stored = read_or_set_aside(self._path, self._migrated) or {}
        return [stored.get(kind) or kind() for kind in self._game.remembered]

    def write(self, memories: Iterable[Resource]) -> None:
        """Raises `OSError`, leaving the file as it was."""
        stored = read_or_set_aside(self._path, _decode) or {}
        for memory in memories:
            row = self._game.kinds.row(ROOT, type(memory), memory)
            stored[row.name] = _Stored(row.version, msgspec.Raw(row.data or b""))
        write_json(self._path, stored)

    def _migrated(self, data: bytes) -> dict[type[Resource], Resource]:
        kinds, stored = self._game.kinds, _decode(data)
        names = (kinds.row(ROOT, kind, None).name for kind in self._game.remembered)
        values = (
            kinds.read(Row(ROOT, name, stored[name].version, bytes(stored[name].data)))
            for name in names
            if name in stored
        )
        return {type(value): value for value in values if isinstance(value, Resource)}
