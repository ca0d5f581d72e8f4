"""Small JSON files in the data folder, which are replaced whole and never thrown away."""

import logging
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import mkstemp
from typing import TypeVar

import msgspec

from ecs import Game

T = TypeVar("T")

log = logging.getLogger(__name__)


def folder_of(game: Game, data_folder: Path) -> Path:
    return data_folder / "games" / game.name


def read_or_set_aside(path: Path, decode: Callable[[bytes], T]) -> T | None:
    """None if there is no such file, or if it cannot be used: that is logged."""
    try:
        return decode(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except Exception as error:  # A game's migration may raise anything.
        kept = path
        with suppress(OSError):
            kept = set_aside(path)
        log.warning("%s cannot be used (%s). It is kept as %s.", path, error, kept.name)
        return None


def set_aside(path: Path) -> Path:
    """Rename a file, over none that was set aside before."""
    suffixes = (f".damaged-{number}" if number > 1 else ".damaged" for number in count(1))
    return path.replace(next(new for new in map(path.with_suffix, suffixes) if not new.exists()))


def write_json(path: Path, value: object) -> None:
    """Replace a file whole; or raise `OSError`, and leave it as it was."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    descriptor, draft = mkstemp(".part", f".{path.name}.", path.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(msgspec.json.format(msgspec.json.encode(value)))
            file.flush()
            os.fsync(file)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
