"""How the table is to start. Importing this loads no graphics."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class TableOptions:
    """None is "as remembered" for `fullscreen` and `display`, which counts from 1.

    With no `data_folder` nothing is remembered, and with no `tuio` no port is opened.
    """

    data_folder: Path | None = None
    fullscreen: bool | None = None
    display: int | None = None
    tuio: tuple[str, int] | None = None
    frame_times: bool = False


USUAL = TableOptions()
