"""Guesses a picture's grid: from its name, else from its lines, else a round one."""

import re
from dataclasses import dataclass

from PIL import Image

from systems.rpg.importers.grid_lines import find_lines
from systems.rpg.plans import LONGEST_SIDE

_SMALLEST_CELL = 10
_CELLS = re.compile(r"(?<![\d.])(\d{1,4})[ _]?[x×][ _]?(\d{1,4})(?!\d)(?![ _]?px)", re.IGNORECASE)
_PIXELS = re.compile(r"(?<!\d)(\d{2,3})[ _-]?(?:px|pp[igcs]|dpi)(?![a-z])", re.IGNORECASE)
_ROUND_CELLS = 70, 100, 50, 140
_USUAL_CELLS_ACROSS = 30


@dataclass(frozen=True)
class Grid:
    """In the picture's pixels. `source` completes "The grid is ..."."""

    cell: float
    source: str
    left: float = 0
    top: float = 0


def guess_grid(name: str, image: Image.Image) -> Grid:
    if cell := _cell_in_name(name, image.size):
        return Grid(cell, "from its name")
    lines = find_lines(image)
    if lines and max(image.size) / lines.cell <= LONGEST_SIDE:
        return Grid(lines.cell, "from the lines in it", lines.left, lines.top)
    return Grid(_round_cell(*image.size), "a guess")


def _cell_in_name(name: str, size: tuple[int, int]) -> float | None:
    """A name's "1920x1080" or "16x9" need not be cells, so they must suit the picture."""
    for found in _CELLS.finditer(name):
        counts = sorted(map(int, found.groups()))  # Some put the height first.
        if counts[0] > 1:
            short, long = min(size) / counts[0], max(size) / counts[1]
            if long >= _SMALLEST_CELL and abs(short / long - 1) < 0.02:
                return long
    for found in _PIXELS.finditer(name):
        if _SMALLEST_CELL <= int(found[1]) <= min(size) / 2:
            return int(found[1])
    return None


def _round_cell(width: int, height: int) -> int:
    longest = max(width, height)
    fitting = [cell for cell in _ROUND_CELLS if longest / cell <= LONGEST_SIDE]
    for cell in fitting:
        if width % cell == height % cell == 0:
            return cell
    nearest = min(fitting, key=lambda cell: abs(longest / cell - _USUAL_CELLS_ACROSS), default=0)
    return nearest or -(-longest // LONGEST_SIDE)
