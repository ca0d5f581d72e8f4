"""The attachments that matches use. Nothing here is ever deleted."""

import os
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
        self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
        self._folder.mkdir(exist_ok=True)
        descriptor, draft = mkstemp(".part", ".", self._folder)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file)
            Path(draft).replace(self._place(name))
        finally:
            Path(draft).unlink(missing_ok=True)

    def _place(self, name: str) -> Path:
        return self._folder / blake2b(name.encode(), digest_size=20).hexdigest()
