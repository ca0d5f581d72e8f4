"""The land, the props that stand on it, and the fog over both."""

import math

import numpy as np
from numpy.typing import NDArray

from ecs.match.screens.board import Ground
from render.geometry import Rect
from render.grid import CELL, Grid, square
from render.paint.canvas import Canvas
from render.paint.drawing import Expanse, Fog, Land
from render.paint.quads import ANGLE, repeated
from render.widgets.board.fixture import Fixture, Level, is_on_a_board
from render.widgets.widget import draws

_LARGEST_BAKE = 4096
_DENSITIES = np.array([0, 255, 115], dtype=np.uint8)
"""For no fog, fog, and a veil."""


@draws(Ground, when=is_on_a_board)
class GroundWidget(Fixture[Ground]):
    _fog: Fog | None = None

    @property
    def level(self) -> Level:
        return Level.GROUND

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        node, grid = self.node, self.grid(canvas.frame)
        kinds = _digits(node.cells, grid, len(node.terrains))
        names = [terrain.texture for terrain in node.terrains]
        textures = tuple(dict.fromkeys(filter(None, names)))
        numbers = [textures.index(name) + 1 if name else 0 for name in (*names, "")]
        cells = np.array(numbers, dtype=np.uint8)[kinds]
        frame = grid.frame.about((0, 0), zoom=CELL)
        detail = min(round(frame.scale), _LARGEST_BAKE // (max(cells.shape) + 2))
        land = (Expanse if self.board.roams else Land)(frame, cells, textures, max(detail, 1))
        canvas.drawing.add(land)
        for kind, terrain in enumerate(node.terrains):
            if terrain.prop:
                _scatter(canvas, grid, terrain.prop, np.argwhere(kinds == kind))
        if node.fog_art:
            canvas.drawing.add(self._fog_over(land, grid))

    def _fog_over(self, land: Land, grid: Grid) -> Fog:
        after = _DENSITIES[_digits(self.node.fog, grid, len(_DENSITIES)) % len(_DENSITIES)]
        last = self._fog
        if last is None or last.after.shape != after.shape:
            before, start = after, self.born
        elif np.array_equal(last.after, after):
            before, start = last.before, last.start
        else:
            before, start = last.after, self.changed_at
        self._fog = Fog(land, self.node.fog_art, before, after, start)
        return self._fog


def _digits(text: str, grid: Grid, limit: int) -> NDArray[np.uint32]:
    """A number for each cell. One that is missing or too large comes out as `limit`."""
    count = grid.rows * grid.columns
    codes = np.frombuffer(text[:count].ljust(count).encode("utf-32-le"), dtype="<u4")
    digits: NDArray[np.uint32] = np.minimum(codes - ord("0"), limit)
    return digits.reshape(grid.rows, grid.columns)


def _scatter(canvas: Canvas, grid: Grid, art: str, cells: NDArray[np.intp]) -> None:
    """A prop on each cell, with a turn that depends on the cell alone."""
    if not len(cells):
        return
    first = canvas.blank()
    first.art(art, square((0, 0)).inset(-1.5), turnable=True)
    props = repeated(first.drawing.quads(), grid.shifts(cells))
    scrambled = np.sin(cells @ (12.7, 71.3)) * 9631.7
    props[:, ANGLE] = np.floor(scrambled % 4) * math.pi / 2 + (scrambled * 7 % 1 - 0.5) * 0.6
    canvas.drawing.add(props)
