"""The file in which paired devices and their seats are remembered."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import msgspec

from assets.theme import THEME
from ecs import Refused, Value
from switchscreen.host.data_files import set_aside, write_json
from switchscreen.host.devices.components import Identity

FILE_NAME = "devices.json"


class Remembered(Value):
    identity: Identity
    seat: Annotated[int, msgspec.Meta(ge=0, lt=len(THEME.seats))] | None


class Unreadable(Exception):
    """The message names the file, and the cause."""


class Memory:
    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / FILE_NAME
        self._is_damaged = False

    def read(self) -> list[Remembered]:
        """Raises `Unreadable`. The next `write` then keeps the file under another name."""
        try:
            return msgspec.json.decode(self._path.read_bytes(), type=list[Remembered])
        except FileNotFoundError:
            return []
        except (OSError, ValueError, msgspec.DecodeError) as error:
            self._is_damaged = True
            cause = getattr(error, "strerror", None) or error
            raise Unreadable(f"{FILE_NAME} cannot be read ({cause}). Pair again.") from error

    def write(self, devices: Iterable[Remembered]) -> None:
        """Replace the file whole; or raise `Refused`, and leave it as it was."""
        try:
            if self._is_damaged and self._path.exists():
                set_aside(self._path)
            self._is_damaged = False
            write_json(self._path, list(devices))
        except OSError as error:
            raise Refused(f"The table could not note that down: {error.strerror}.") from error
