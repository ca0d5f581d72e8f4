"""The arguments and options that several commands share."""

import re
from pathlib import Path
from typing import Annotated, TypeAlias

from typer import Argument, Option

from switchscreen.cli.mistakes import Mistake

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
