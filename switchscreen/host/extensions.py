"""Which of a game's extensions are switched on. That is kept for the next time."""

import logging
from pathlib import Path

import msgspec

from ecs import Catalog, Game, PluginError, Refused
from switchscreen.host.data_files import folder_of, read_or_set_aside, write_json

log = logging.getLogger(__name__)

_decode = msgspec.json.Decoder(set[str]).decode


def in_words(plugin: str) -> str:
    return plugin.replace("_", " ").replace("-", " ").capitalize()


class Extensions:
    """The plug-ins that add to another's game. One that is new is on."""

    def __init__(self, catalog: Catalog, name: str, data_folder: Path) -> None:
        self.game: Game = catalog[name]
        """The game, with those that are on."""
        self.all = self.game.plugins[1:]
        self._catalog = catalog
        self._path = folder_of(self.game, data_folder) / "switched-off.json"
        self._off: set[str] = set()
        try:
            self._leave_out(read_or_set_aside(self._path, _decode) or set())
        except PluginError as error:
            log.warning("Every plug-in of %s is on, since one needs another: %s", name, error)

    def is_on(self, plugin: str) -> bool:
        return plugin not in self._off

    def switch(self, plugin: str) -> None:
        try:
            self._leave_out(self._off ^ {plugin})
        except PluginError as error:
            way = "off" if self.is_on(plugin) else "on"
            raise Refused(f"{in_words(plugin)} cannot be switched {way} alone.") from error
        try:
            write_json(self._path, sorted(self._off))
        except OSError as error:
            log.warning("The plug-ins of %s could not be noted: %s", self.game.title, error)

    def _leave_out(self, off: set[str]) -> None:
        self.game = self._catalog.variant(self.game.name, set(self.all) - off)
        self._off = off
