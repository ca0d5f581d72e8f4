"""What the table remembers of how it is set up."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec

from render.touch.calibration import Calibration
from render.true_scale import LARGEST_DIAGONAL, SMALLEST_DIAGONAL

FILE_NAME = "table.json"
VERSION = 1


class _Versioned(msgspec.Struct, frozen=True):
    version: int


class Preferences(msgspec.Struct, frozen=True):
    """Displays count from 1. Each source of touches has its own calibration, by its name."""

    version: int = VERSION
    fullscreen: bool = False
    display: Annotated[int, msgspec.Meta(ge=1)] | None = None
    sound: bool = True
    reduced_motion: bool = False
    larger_text: bool = False
    calibrations: dict[str, Calibration] = {}
    diagonal: Annotated[float, msgspec.Meta(ge=SMALLEST_DIAGONAL, le=LARGEST_DIAGONAL)] | None = (
        None
    )
    """In inches, where the display does not tell its true size."""


class Memory:
    """The preferences, kept in a folder if there is one. Trouble is told, and never raised."""

    def __init__(self, folder: Path | None, tell: Callable[[str], None]) -> None:
        self._path = folder / FILE_NAME if folder else None
        self._tell = tell
        self._is_unusable = False
        self.now = self._read(self._path) if self._path else Preferences()

    def change(self, **changes: Any) -> None:
        self.now = msgspec.structs.replace(self.now, **changes)
        if self._path:
            try:
                self._write(self._path)
            except OSError as error:
                self._tell(f"{self._path} cannot be saved: {error.strerror}. This lasts for now.")

    def _read(self, path: Path) -> Preferences:
        try:
            data = path.read_bytes()
            version = msgspec.json.decode(data, type=_Versioned).version
            if version == VERSION:
                return msgspec.json.decode(data, type=Preferences)
            problem = f"is of version {version}, and this Switch Screen reads version {VERSION}"
        except (FileNotFoundError, NotADirectoryError):
            return Preferences()
        except OSError as error:
            problem = f"cannot be read ({error.strerror})"
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            problem = f"is damaged ({error})"
        self._is_unusable = True
        self._tell(f"{path} {problem}. The table starts with its usual settings.")
        return Preferences()

    def _write(self, path: Path) -> None:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        draft = path.with_suffix(".json.new")
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(self.now)) + b"\n")
        if self._is_unusable and path.exists():
            path.replace(path.with_suffix(".json.old"))
        self._is_unusable = False
        draft.replace(path)
