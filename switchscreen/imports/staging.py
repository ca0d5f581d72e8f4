"""Folders in which an import is made whole, before it is moved into place."""

from contextlib import suppress
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from time import time

from switchscreen.imports.shelf import ABANDONED_SECONDS, storing


def new_staging(data_folder: Path) -> Path:
    """An empty folder on the data folder's disk, or raise `Refused`. The caller removes it."""
    incoming = data_folder / "incoming"
    with storing():
        incoming.mkdir(0o700, parents=True, exist_ok=True)
        for old in incoming.iterdir():
            with suppress(OSError):
                if time() - old.stat().st_mtime > ABANDONED_SECONDS:
                    rmtree(old)
        return Path(mkdtemp(dir=incoming))
