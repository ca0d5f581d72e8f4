"""The games that a program knows, and the plug-ins that add them."""

import inspect
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from assets import pictures
from assets.theme import THEME
from ecs.devices import Recogniser
from ecs.errors import PluginError, explained
from ecs.match.game import Game

Plugin: TypeAlias = Callable[["Catalog"], None]

_NAME = re.compile(r"[a-z][a-z0-9_-]*")


class Catalog(Mapping[str, Game]):
    """Games by name. A plug-in is a function that takes a catalog, and adds to it."""

    def __init__(self, plugins: Mapping[str, Plugin]) -> None:
        """Run the plug-ins in order, then check every game."""
        self.recognisers: list[Recogniser] = []
        self.device_plugins: list[str] = []
        """The plug-ins that added a kind of device."""
        self._games: dict[str, Game] = {}
        self._plugins = plugins
        self._waiting = list(plugins)
        self._loading = ""
        self._art: dict[str, Path] = {}
        self._variants: dict[tuple[str, ...], Catalog] = {}
        while self._waiting:
            self._load_next()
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
        if not _NAME.fullmatch(name):
            raise PluginError(f"Name the game in lower-case letters and digits, not {name!r}.")
        if name in self._games:
            raise PluginError(f"There is already a game named {name!r}. Choose another name.")
        fewest, most = seats
        if not 1 <= fewest <= most <= len(THEME.seats):
            raise PluginError(f"A game has 1 to {len(THEME.seats)} seats, not {fewest} to {most}.")
        self._games[name] = Game(name, title, summary, range(fewest, most + 1), cover, revision)
        return self.extend(name)

    def extend(self, name: str) -> Game:
        """Another plug-in's game, to add to. Saves that are made with both will need both."""
        while name not in self._games and self._waiting:
            self._load_next()
        if name not in self._games:
            raise PluginError(
                f"There is no game {name!r} to extend. Install it, or correct the name. "
                f"The games are: {', '.join(self._games) or 'none'}."
            )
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
        if self._loading not in self.device_plugins:
            self.device_plugins.append(self._loading)

    def art(self, prefix: str, folder: str | PathLike[str]) -> None:
        """Let screens use `FOLDER/NAME.png` as the picture or the icon "PREFIX/NAME".

        Anyone who can reach the table can fetch these files, so a name must give no secret away.
        """
        path = Path(folder).resolve()
        if not _NAME.fullmatch(prefix):
            raise PluginError(f"Name the art in lower-case letters and digits, not {prefix!r}.")
        if pictures.is_ours(prefix) or self._art.setdefault(prefix, path) != path:
            raise PluginError(f"There is already art named {prefix!r}. Choose another prefix.")
        if not path.is_dir():
            raise PluginError(f"There is no folder {path}. Is it in the package's data?")
        pictures.mount({prefix: path})

    def variant(self, name: str, plugins: Collection[str]) -> Game:
        """A game as it is with only those of its extensions that are among `plugins`.

        Raises `PluginError` if one of them cannot do without another that is left out.
        """
        maker, *extensions = self[name].plugins
        kept = (maker, *(each for each in extensions if each in plugins))
        if len(kept) > len(extensions):
            return self[name]
        if kept not in self._variants:
            others = {game.plugins[0] for game in self.values() if set(kept) & set(game.plugins)}
            needed = {each: run for each, run in self._plugins.items() if each in {*kept, *others}}
            self._variants[kept] = Catalog(needed)
        return self._variants[kept][name]

    def _load_next(self) -> None:
        interrupted, self._loading = self._loading, self._waiting.pop(0)
        try:
            self._plugins[self._loading](self)
        except _Failed:
            raise
        except Exception as error:
            raise _Failed(f"The plug-in {self._loading}: {explained(error)}") from error
        self._loading = interrupted

    def __getitem__(self, name: str) -> Game:
        return self._games[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


class _Failed(PluginError):
    """It names the plug-in at fault, which is not the one that waited for it."""


def _source_files(plugin: Plugin) -> list[Path]:
    """A plug-in's file, or all of the package that it is in; nothing if it has no file."""
    module = inspect.getmodule(plugin)
    file = Path(getattr(module, "__file__", None) or "")
    if not file.is_file():
        return []
    return sorted(file.parent.rglob("*.py")) if getattr(module, "__package__", "") else [file]
