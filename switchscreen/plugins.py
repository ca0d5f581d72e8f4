"""Finds plug-ins: those installed under an entry point, and files named by the user."""

import sys
from collections.abc import Iterable
from functools import cache
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path
from typing import TypeAlias
from zlib import crc32

from ecs import Catalog, Game, PluginError
from ecs.errors import explained
from ecs.match.catalog import Plugin

ENTRY_POINTS = "switchscreen.games"

PluginFiles: TypeAlias = Iterable[str | PathLike[str]]


def load_catalog(plugins: PluginFiles = ()) -> Catalog:
    """Every installed game, with those in the files `plugins`. Each file is run once."""
    if isinstance(plugins, str | PathLike):
        plugins = [plugins]
    return _catalog(tuple(dict.fromkeys(Path(file).resolve() for file in plugins)))


def find_game(name: str, plugins: PluginFiles = ()) -> Game:
    """A game by name, or a `ValueError` that lists the games there are."""
    catalog = load_catalog(plugins)
    if name not in catalog:
        raise ValueError(f"There is no game named {name!r}. The games are: {', '.join(catalog)}.")
    return catalog[name]


@cache
def _catalog(files: tuple[Path, ...]) -> Catalog:
    plugins: dict[str, Plugin] = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda entry: entry.name):
        try:
            plugins[entry.name] = entry.load()
        except Exception as error:
            raise PluginError(
                f"The plug-in {entry.name} failed to load: {explained(error)}. "
                f"Mend it, or remove it with `pip uninstall {getattr(entry.dist, 'name', '')}`."
            ) from error
    for file in files:
        if file.stem in plugins:
            raise PluginError(f"Two plug-ins are named {file.stem}. Rename {file}.")
        plugins[file.stem] = _from_file(file)
    return Catalog(plugins)


@cache
def _from_file(file: Path) -> Plugin:
    # Files of one name in two folders must not take each other's place in sys.modules.
    spec = spec_from_file_location(f"switchscreen_plugin_{file.stem}_{crc32(bytes(file)):x}", file)
    if not file.is_file() or spec is None or spec.loader is None:
        raise PluginError(f"There is no Python file at {file}.")
    module = sys.modules[spec.name] = module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise PluginError(
            f"The plug-in {file.stem} failed to load: {explained(error)}. "
            "Mend it, or leave out its --plugin."
        ) from error
    plugin: Plugin | None = getattr(module, "plugin", None)
    if not callable(plugin):
        raise PluginError(f"{file} needs a function `plugin(catalog)` that adds to the catalog.")
    return plugin
