"""Finds the importer that knows a file."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ecs.errors import PluginError
from ecs.files.file import LONGEST_TITLE, MOST_BYTES, File
from ecs.files.remarks import BadFile
from ecs.match.game import Game
from ecs.match.importers import Imported, Importer


@dataclass(frozen=True, slots=True)
class Reading:
    """A file that has been understood. `name` is what its pack will be called."""

    game: Game
    kind: str
    name: str
    imported: Imported[Any]


def open_file(path: Path, name: str = "", title: str = "") -> File:
    """The file at `path`, known by `name` if it was uploaded; or raise `BadFile`."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadFile(f"It cannot be read: {error.strerror}.") from error
    if len(data) > MOST_BYTES:
        raise BadFile(f"It is larger than {MOST_BYTES >> 20} MB.")
    return File(name or path.name, data, title, folder=None if name else path.parent)


def read_file(file: File, games: Iterable[Game]) -> Reading:
    """What the first importer that knows the file makes of it, or raise `BadFile`."""
    if len(file.title) > LONGEST_TITLE:
        raise BadFile(f"A title has at most {LONGEST_TITLE} characters.")
    if not file.data.strip():
        raise BadFile("It is empty.")
    games = list(games)
    for fallback in (False, True):
        faults = []
        for game in games:
            for importer in (each for each in game.importers if each.fallback == fallback):
                try:
                    if imported := _ask(game, importer, file):
                        name = file.title or file.stem[:LONGEST_TITLE] or importer.kind
                        return Reading(game, importer.kind, name, imported)
                except BadFile as fault:  # Another may yet know it: a map is too long for a table.
                    faults.append(fault)
        if faults:
            raise faults[0]
    raise BadFile("\n".join(["It is in no format that a game here reads.", *formats(games)]))


def formats(games: Iterable[Game]) -> list[str]:
    """A sentence for each game that has importers."""
    return [
        f"{game.title} reads {'; '.join(importer.formats for importer in game.importers)}."
        for game in games
        if game.importers
    ]


def _ask(game: Game, importer: Importer, file: File) -> Imported[Any] | None:
    culprit = f"{game.title}'s importer of {importer.kind}"
    try:
        imported = importer.read(file)
    except BadFile:
        raise
    except Exception as error:
        raise PluginError(f"{culprit} failed on {file.name}: {error!r}") from error
    if imported and type(imported.content) is not importer.resource:
        raise PluginError(f"{culprit} must give a {importer.resource.__name__} as its content.")
    if imported and file.warnings:
        return replace(imported, warnings=(*file.warnings, *imported.warnings))
    return imported
