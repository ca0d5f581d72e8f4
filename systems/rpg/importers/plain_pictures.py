"""A picture with no map around it: a plan with a guessed grid, or a handout."""

import math

from PIL import Image, ImageStat

from ecs import File, Imported
from systems.rpg.importers.grids import guess_grid
from systems.rpg.importers.pictures import (
    LARGEST_CELL,
    MOST_PIXELS_KEPT,
    VOID,
    flattened,
    in_colour,
    is_picture,
    keep,
    open_picture,
)
from systems.rpg.importers.surveys import Survey, as_import, whole_cells
from systems.rpg.plans import Imports

_PAPER = 240, 232, 214
_INK_BELOW = 64


def read_plain_picture(file: File) -> Imported[Imports] | None:
    if not is_picture(file.data):
        return None
    image = open_picture(file.data, "It")
    grid = guess_grid(file.stem, image)
    width, height = image.size
    columns, rows = whole_cells((width - grid.left) / grid.cell, (height - grid.top) / grid.cell)
    scale = min(1, LARGEST_CELL / grid.cell, math.sqrt(MOST_PIXELS_KEPT / (width * height)))
    size = max(1, round(width * scale)), max(1, round(height * scale))
    kept = keep(flattened(image, size, _PAPER if _is_ink(image) else VOID))
    cell, left, top = (round(each * scale, 3) for each in (grid.cell, grid.left, grid.top))
    note = f"The grid, of {grid.cell:.4g} pixels, is {grid.source}. The Master can fit it by hand."
    return as_import(file, Survey(columns, rows, kept, cell, (left, top), notes=[note]))


def _is_ink(image: Image.Image) -> bool:
    """Dark strokes on a clear ground would be lost in the void."""
    if not image.has_transparency_data:
        return False
    small = in_colour(image.resize((256, 256), Image.Resampling.NEAREST))
    return ImageStat.Stat(small.convert("L"), small.getchannel("A")).mean[0] < _INK_BELOW
