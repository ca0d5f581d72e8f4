"""The attachments that matches use. Once a match has one, it is never deleted."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path
from tempfile import mkstemp


class AttachmentStore:
    """One game's attachments. A name is never a path: each file is called by a digest of it."""

    def __init__(self, data_folder: Path, game: str) -> None:
        self._folder = data_folder / "attachments" / game

    def has(self, name: str) -> bool:
        return self._place(name).is_file()

    def read(self, name: str) -> bytes | None:
        try:
            return self._place(name).read_bytes()
        except FileNotFoundError:
            return None

    def write(self, name: str, data: bytes) -> None:
        """Store it whole, or raise `OSError`."""
        self._make_folder()
        descriptor, draft = mkstemp(".part", ".", self._folder)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file)
            Path(draft).replace(self._place(name))
        finally:
            Path(draft).unlink(missing_ok=True)

    def adopt(self, staged: "AttachmentStore", names: Iterable[str]) -> list[str]:
        """Move in those that are new, and give their names; or raise `OSError`, and move none."""
        adopted = []
        try:
            for name in (name for name in names if not self.has(name)):
                self._make_folder()
                staged._place(name).replace(self._place(name))
                adopted.append(name)
            if adopted:
                _sync(self._folder)
        except OSError:
            self.disown(adopted)
            raise
        return adopted

    def disown(self, adopted: Iterable[str]) -> None:
        """Undo `adopt`, for an import that did not happen."""
        for name in adopted:
            self._place(name).unlink(missing_ok=True)

    def _make_folder(self) -> None:
        self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        self._folder.mkdir(exist_ok=True)

    def _place(self, name: str) -> Path:
        return self._folder / blake2b(name.encode(), digest_size=20).hexdigest()


@dataclass(frozen=True, eq=False)
class Stored(Mapping[str, bytes]):
    """Some of a store's attachments, each read only when it is asked for."""

    store: AttachmentStore
    names: tuple[str, ...]

    def __getitem__(self, name: str) -> bytes:
        data = self.store.read(name) if name in self.names else None
        if data is None:
            raise KeyError(name)
        return data

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)


def _sync(folder: Path) -> None:
    """Make the folder's new names outlast a power cut, as the save that uses them will."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
