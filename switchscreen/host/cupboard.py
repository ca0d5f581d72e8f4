"""Saves that people have put away, so that the lobby lists others. Their files are not touched."""

from pathlib import Path

import msgspec

from ecs import Refused
from switchscreen.host.data_files import read_or_set_aside, write_json

_decode = msgspec.json.Decoder(dict[str, str]).decode


class Cupboard:
    def __init__(self, saves: Path) -> None:
        self._path = saves.parent / "put-away.json"
        stored = read_or_set_aside(self._path, _decode) or {}
        self.titles = {name: title for name, title in stored.items() if (saves / name).exists()}
        """By the name of the file, the one that was put away last at the end."""

    def put_away(self, name: str, title: str) -> None:
        self._keep({**self.titles, name: title})

    def bring_back(self, name: str) -> None:
        self._keep({other: title for other, title in self.titles.items() if other != name})

    def _keep(self, titles: dict[str, str]) -> None:
        try:
            write_json(self._path, titles)
        except OSError as error:
            raise Refused("That could not be noted: the disk may be full.") from error
        self.titles = titles
