"""The games that a program knows, and the plug-ins that add them."""

import inspect
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TypeAlias

from assets.theme import THEME
from ecs.devices import Recogniser
from ecs.errors import PluginError
from ecs.match.game import Game

Plugin: TypeAlias = Callable[["Catalog"], None]


class Catalog(Mapping[str, Game]):
    """Games by name. A plug-in is a function that takes a catalog, and adds to it."""

    def __init__(self, plugins: Mapping[str, Plugin]) -> None:
        """Run the plug-ins in order, then check every game."""
        self._games: dict[str, Game] = {}
        self.recognisers: list[Recogniser] = []
        self._plugins = plugins
        for self._loading, plugin in plugins.items():
            try:
                plugin(self)
            except PluginError as error:
                raise PluginError(f"The plug-in {self._loading}: {error}") from error
        for game in self._games.values():
            try:
                _ = game.systems
            except PluginError as error:
                raise PluginError(f"The game {game.name}: {error}") from error

    def new_game(
        self,
        name: str,
        *,
        title: str,
        summary: str,
        seats: tuple[int, int],
        cover: str = "",
        revision: int = 1,
    ) -> Game:
        """Add a game for `seats`, as (fewest, most). `cover` names its art in the lobby.

        Raise `revision` when a change to the code would make an old replay play differently.
        """
        if not re.fullmatch(r"[a-z][a-z0-9_-]*", name):
            raise PluginError(f"Name the game in lower-case letters and digits, not {name!r}.")
        if name in self._games:
            raise PluginError(f"There is already a game named {name!r}. Choose another name.")
        fewest, most = seats
        if not 1 <= fewest <= most <= len(THEME.seats):
            raise PluginError(f"A game has 1 to {len(THEME.seats)} seats, not {fewest} to {most}.")
        self._games[name] = Game(name, title, summary, range(fewest, most + 1), cover, revision)
        return self.extend(name)

    def extend(self, name: str) -> Game:
        """An earlier plug-in's game, to add to. Its saves will need both plug-ins."""
        if name not in self._games:
            raise PluginError(f"There is no game {name!r} to extend. Load its plug-in first.")
        game = self._games[name]
        if self._loading not in game.plugins:
            game.plugins.append(self._loading)
            game.source_files += _source_files(self._plugins[self._loading])
        return game

    def device(self, recognise: Recogniser) -> None:
        """Add a kind of Bluetooth device: `recognise(advertisement)` gives a `Driver`, or None.

        Plug-ins are asked in order, and before the devices that are built in.
        """
        if not callable(recognise):
            raise PluginError(f"catalog.device needs a function, not {recognise!r}.")
        self.recognisers.append(recognise)

    def __getitem__(self, name: str) -> Game:
        return self._games[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


def _source_files(plugin: Plugin) -> list[Path]:
    """A plug-in's file, or all of its package; nothing if it was typed at a prompt."""
    file = Path(getattr(inspect.getmodule(plugin), "__file__", None) or "")
    if file.name == "__init__.py":
        return sorted(file.parent.rglob("*.py"))
    return [file] if file.is_file() else []
