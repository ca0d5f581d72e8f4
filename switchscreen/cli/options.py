"""The arguments and options that several commands share."""

import re
from pathlib import Path
from typing import Annotated, TypeAlias

import platformdirs
from typer import Argument, Option

from render.options import TableOptions
from switchscreen.cli.mistakes import Mistake

LOOPBACK = "127.0.0.1"

GameName: TypeAlias = Annotated[str, Argument(metavar="GAME", help="The game's name.")]
Plugins: TypeAlias = Annotated[
    list[Path] | None,
    Option("--plugin", metavar="FILE", help="A Python file that adds a game. May be repeated."),
]
Seed: TypeAlias = Annotated[
    int | None, Option(help="Decides all chance.", show_default="128 random bits")
]
Size: TypeAlias = Annotated[
    str | None, Option(metavar="WxH", help="The table's size in pixels, such as 1280x720.")
]
DataFolder: TypeAlias = Annotated[
    Path | None,
    Option(metavar="DIR", help="Where saves, people and the table's settings are kept."),
]
Fullscreen: TypeAlias = Annotated[
    bool | None,
    Option("--fullscreen/--windowed", help="Fill the display, or not.", show_default="as last set"),
]
Display: TypeAlias = Annotated[
    int | None,
    Option(
        min=1,
        metavar="N",
        help="The table's display, from 1 on the left.",
        show_default="as last set",
    ),
]
Tuio: TypeAlias = Annotated[
    str | None,
    Option(
        metavar="[HOST:]PORT",
        help="Take touches from a TUIO tracker on this UDP port, usually 3333. HOST is the address "
        f"to listen on: {LOOPBACK} unless given.",
    ),
]
FrameTimes: TypeAlias = Annotated[
    bool, Option("--frame-times", help="Show how long the table's frames take.")
]

_SIDES = range(320, 8193)


def files(plugins: list[Path] | None) -> tuple[Path, ...]:
    """Plug-in files, as worker processes can find them."""
    return tuple(plugin.resolve() for plugin in plugins or ())


def parse_size(size: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", size)
    if not found or not all(int(side) in _SIDES for side in found.groups()):
        raise Mistake(
            f"Write --size like 1280x720, with sides of {_SIDES[0]} to {_SIDES[-1]}, not {size!r}."
        )
    return int(found[1]), int(found[2])


def parse_tuio(address: str) -> tuple[str, int]:
    name, version_6 = r"(?:[a-zA-Z0-9-]{1,63}\.)*[a-zA-Z0-9-]{1,63}", "[0-9a-fA-F:]{2,39}"
    found = re.fullmatch(rf"(?:({name}):|\[({version_6})\]:)?([0-9]{{1,5}})", address)
    if not found or not 0 < int(found[3]) < 65536:
        raise Mistake(
            f"Write --tuio like 3333 or 0.0.0.0:3333, with a port of 1 to 65535, not {address!r}."
        )
    return found[1] or found[2] or LOOPBACK, int(found[3])


def data_folder(given: Path | None) -> Path:
    return given or platformdirs.user_data_path("switchscreen", appauthor=False)


def table_options(
    data_dir: Path | None,
    fullscreen: bool | None,
    display: int | None,
    tuio: str | None,
    frame_times: bool,
) -> TableOptions:
    address = None if tuio is None else parse_tuio(tuio)
    return TableOptions(data_folder(data_dir), fullscreen, display, address, frame_times)
