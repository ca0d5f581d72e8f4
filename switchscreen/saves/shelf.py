"""The folder of saves, as the lobby lists it."""

import logging
import os
import secrets
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from ecs import TABLE, Catalog, Game
from ecs.match.match import Match
from switchscreen.saves.errors import Damaged, SaveError
from switchscreen.saves.journal import Journal, backup_of
from switchscreen.saves.reading import is_known_to_be_over, read_save
from switchscreen.saves.schema import Header
from switchscreen.saves.seating import Seating

SUFFIX = ".save"
LISTED = 20
_LONGEST_TITLE = 80

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Resumable:
    """An unfinished match. If `is_backup`, its save is damaged and this is the last backup."""

    path: Path
    played: datetime
    game: Game
    header: Header
    """Without what its setup carries, which may be large."""
    title: str
    is_backup: bool = False


@dataclass(frozen=True, slots=True)
class Unusable:
    """A file that cannot be resumed, and why."""

    path: Path
    reason: str


class Shelf:
    """Starts, lists and resumes the saves in one folder."""

    def __init__(self, folder: Path, catalog: Catalog) -> None:
        self._folder = folder
        self._catalog = catalog
        self._listed: dict[Path, tuple[object, Resumable]] = {}
        """Each entry, with the state of its files: a save is read again only if that changes."""

    def begin(self, match: Match, seating: Seating) -> Journal:
        return Journal.create(new_save_path(self._folder, match.game.name), match, seating)

    def resume(self, entry: Resumable) -> Journal:
        """Carry on with a match. A backup becomes a new save, beside the damaged one."""
        if not entry.is_backup:
            return Journal.resume(entry.path, self._catalog)
        saved = read_save(entry.path)
        return self.begin(saved.restore(Match, self._catalog), saved.header.seating)

    def entries(self, but: Container[str] = ()) -> list[Resumable | Unusable]:
        """The latest saves that are not of finished matches, newest first, `but` for some."""
        return list(islice(self._entries(but), LISTED))

    def _entries(self, but: Container[str]) -> Iterator[Resumable | Unusable]:
        paths = (path for path in self._folder.glob(f"*{SUFFIX}") if path.name not in but)
        for path in sorted(paths, key=_last_written, reverse=True):
            try:
                yield from self._unfinished(path)
            except Damaged:
                yield Unusable(path, "This save is damaged.")
                with suppress(SaveError):
                    yield from self._unfinished(backup_of(path), is_backup=True)
            except SaveError as error:
                yield Unusable(path, str(error))

    def _unfinished(self, path: Path, *, is_backup: bool = False) -> Iterator[Resumable]:
        stamp = _stamp(path)
        if path in self._listed and self._listed[path][0] == stamp:
            yield self._listed[path][1]
            return
        if is_known_to_be_over(path):
            return
        saved = read_save(path)
        match = saved.restore(Match, self._catalog)
        if not match.outcome:
            played = datetime.fromtimestamp(_last_written(path))
            header = saved.header.carrying(())
            entry = Resumable(path, played, match.game, header, title_of(match), is_backup)
            self._listed[path] = stamp, entry
            yield entry


def new_save_path(folder: Path, game: str) -> Path:
    """A name that no save in the folder has."""
    while True:
        path = folder / f"{game}-{datetime.now():%Y-%m-%d-%H%M}-{secrets.token_hex(3)}{SUFFIX}"
        if not path.exists():
            return path


def title_of(match: Match) -> str:
    """What a list calls a match. See `Game.title_of`."""
    game = match.game
    try:
        if game.match_title and (title := " ".join(game.match_title(match.view(TABLE)).split())):
            return title[:_LONGEST_TITLE]
    except Exception:
        log.exception("%s could not give a match its title.", game.title)
    return f"{game.title}, round {match.round}"


def _stamp(path: Path) -> object:
    return [(each.st_ino, each.st_size, each.st_mtime_ns) for each in _statuses(path)]


def _last_written(path: Path) -> float:
    return max((each.st_mtime for each in _statuses(path)), default=0.0)


def _statuses(path: Path) -> Iterator[os.stat_result]:
    """Those of a save, and of its write-ahead log if that holds anything."""
    for file in (path, path.with_name(f"{path.name}-wal")):
        with suppress(OSError):
            status = file.stat()
            if file == path or status.st_size:
                yield status
