"""The packs in the data folder."""

import logging
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from tempfile import mkstemp
from time import time

from ecs.errors import Refused
from ecs.match.game import Game
from ecs.match.importers import joined
from ecs.values import Resource
from switchscreen.imports.archive import (
    Label,
    Unusable,
    read_attachment,
    read_attachments,
    read_pack,
    write_pack,
)
from switchscreen.imports.reading import Reading
from switchscreen.media.store import AttachmentStore

log = logging.getLogger(__name__)

ABANDONED_SECONDS = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Pack:
    path: Path
    label: Label
    is_on: bool


@dataclass(frozen=True, slots=True)
class UnusablePack:
    path: Path
    reason: str


class PackShelf:
    """A change applies whole, or raises `Refused`. Several programs may share the folder."""

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder
        self._folder = data_folder / "packs"

    def carried(self, game: Game) -> list[Resource]:
        """What a new match brings along: the packs that are on and can be used, joined."""
        contents: defaultdict[type[Resource], list[Resource]] = defaultdict(list)
        for path in filter(_is_on, self._paths(game.name)):
            try:
                _, content = read_pack(path, game)
                contents[type(content)].append(content)
            except Unusable as error:
                log.warning("The pack %s is left out. %s", path.name, error)
        return [joined(packs) for packs in contents.values()]

    def packs(self, game: Game) -> list[Pack | UnusablePack]:
        return [_entry(path, game) for path in self._paths(game.name)]

    def attachment(self, game: str, name: str) -> bytes | None:
        """What a pack stored under a name. One that is off still serves its old matches."""
        for path in self._paths(game):
            with suppress(Unusable):
                if (data := read_attachment(path, name)) is not None:
                    return data
        return None

    def add(self, reading: Reading) -> bool:
        """Store a pack, and say whether it replaced one."""
        draft = self.new_draft()
        try:
            with storing():
                label = write_pack(draft, reading)
            return self.adopt(draft, label, reading.game)
        finally:
            draft.unlink(missing_ok=True)

    def new_draft(self) -> Path:
        """An empty file for `write_pack`, which is no pack until it is adopted."""
        with storing():
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            for old in self._folder.glob(".*.part"):
                with suppress(OSError):
                    if time() - old.stat().st_mtime > ABANDONED_SECONDS:
                        old.unlink()
            descriptor, name = mkstemp(".part", ".", self._folder)
            os.close(descriptor)
        return Path(name)

    def has(self, label: Label, game: Game) -> bool:
        """Whether a pack with this label would replace one."""
        return self._place(label, game).exists()

    def adopt(self, draft: Path, label: Label, game: Game) -> bool:
        """Make a pack of a draft, switched on, and say whether it replaced one."""
        path = self._place(label, game)
        with storing():
            is_replacing = path.exists()
            path.parent.mkdir(exist_ok=True)
            self._keep_attachments(path)
            draft.replace(path)
            _off_marker(path).unlink(missing_ok=True)
        return is_replacing

    def switch(self, path: Path, *, on: bool) -> None:
        with storing():
            if on:
                _off_marker(path).unlink(missing_ok=True)
            else:
                _off_marker(path).touch()

    def remove(self, path: Path) -> None:
        with storing():
            self._keep_attachments(path)
            path.unlink(missing_ok=True)
            _off_marker(path).unlink(missing_ok=True)

    def _keep_attachments(self, path: Path) -> None:
        """A pack is about to go, and a save may use its pictures."""
        store = AttachmentStore(self._data_folder, path.parent.name)
        with suppress(Unusable):
            for name, data in read_attachments(path):
                if not store.has(name):
                    store.write(name, data)

    def _paths(self, game: str) -> list[Path]:
        try:
            return sorted((self._folder / game).glob("*.pack"))
        except OSError:
            return []

    def _place(self, label: Label, game: Game) -> Path:
        """Where a pack of this kind and name goes: never over one that cannot be used."""
        identity = f"{label.kind}\n{label.name.casefold()}".encode()
        words = "-".join(re.findall("[a-z0-9]+", label.name.lower()))[:40] or "pack"
        stem = f"{words}-{blake2b(identity, digest_size=6).hexdigest()}"
        folder = self._folder / game.name
        taken = [path for path in self._paths(game.name) if path.name.startswith(stem)]
        usable = (path for path in taken if isinstance(_entry(path, game), Pack))
        names = [f"{stem}.pack", *(f"{stem}-{number + 2}.pack" for number in range(len(taken)))]
        return next(usable, None) or next(folder / n for n in names if folder / n not in taken)


@contextmanager
def storing() -> Iterator[None]:
    """Turn the disk's errors into `Refused`."""
    try:
        yield
    except OSError as error:
        raise Refused(f"The data folder could not be written: {error.strerror}.") from error


def _entry(path: Path, game: Game) -> Pack | UnusablePack:
    try:
        return Pack(path, read_pack(path, game)[0], _is_on(path))
    except Unusable as error:
        return UnusablePack(path, str(error))


def _off_marker(path: Path) -> Path:
    return path.with_suffix(".off")


def _is_on(path: Path) -> bool:
    return not _off_marker(path).exists()
