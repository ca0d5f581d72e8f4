"""The land, the props that stand on it, and the fog over both."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecs.match.screens.board import Ground
from render.geometry import Rect
from render.grid import CELL, Grid, square
from render.paint.canvas import Canvas
from render.paint.parts import Expanse, Fog, Land
from render.paint.quads import ANGLE, repeated
from render.widgets.board.fixture import Fixture, Level, is_on_a_board
from render.widgets.widget import draws

_LARGEST_BAKE = 4096
_MOST_WITH_PROPS = 256 * 256
_MOST_TERRAINS = 255
_DENSITIES = bytes((0, 255, 115))
"""For no fog, fog, and a veil."""


class _Soil(NamedTuple):
    """Each cell's terrain, and its texture as a `Land` counts them."""

    kinds: NDArray[np.uint8]
    cells: NDArray[np.uint8]
    textures: tuple[str, ...]


@draws(Ground, when=is_on_a_board)
class GroundWidget(Fixture[Ground]):
    _fog: Fog | None = None
    _decoded: tuple[object, _Soil] | None = None

    @property
    def level(self) -> Level:
        return Level.GROUND

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        node, grid = self.node, self.grid(canvas.frame)
        kinds, cells, textures = self._decode(grid)
        frame = grid.frame.about((0, 0), zoom=CELL)
        detail = min(round(frame.scale), _LARGEST_BAKE // (max(cells.shape) + 2))
        land = (Expanse if self.board.roams else Land)(frame, cells, textures, max(detail, 1))
        canvas.drawing.add(land)
        for kind, terrain in enumerate(node.terrains):
            if terrain.prop and kinds.size <= _MOST_WITH_PROPS:
                _scatter(canvas, grid, terrain.prop, np.argwhere(kinds == kind))
        if node.fog_art:
            canvas.drawing.add(self._fog_over(land, grid))

    def _decode(self, grid: Grid) -> _Soil:
        """The same arrays for as long as the cells are the same, so that the GPU keeps them."""
        node = self.node
        source = node.terrains, node.cells, grid.rows, grid.columns
        if self._decoded is None or self._decoded[0] != source:
            names = [terrain.texture for terrain in node.terrains[:_MOST_TERRAINS]]
            textures = tuple(dict.fromkeys(filter(None, names)))
            numbers = bytes(textures.index(name) + 1 if name else 0 for name in names)
            kinds = _digits(node.cells, grid)
            self._decoded = source, _Soil(kinds, _translated(kinds, numbers), textures)
        return self._decoded[1]

    def _fog_over(self, land: Land, grid: Grid) -> Fog:
        after = _translated(_digits(self.node.fog, grid), _DENSITIES)
        last = self._fog
        if last is None or last.after.shape != after.shape:
            before, start = after, self.born
        elif np.array_equal(last.after, after):
            before, start = last.before, last.start
        else:
            before, start = last.after, self.changed_at
        self._fog = Fog(land, self.node.fog_art, before, after, start)
        return self._fog


def _digits(text: str, grid: Grid) -> NDArray[np.uint8]:
    """A number for each cell. One that is missing or out of range stands for no terrain."""
    count = grid.rows * grid.columns
    text = text[:count].ljust(count, "/")
    if text.isascii():
        digits = np.frombuffer(text.encode(), np.uint8) - np.uint8(ord("0"))
    else:
        codes = np.frombuffer(text.encode("utf-32-le"), dtype="<u4")
        digits = np.minimum(codes - ord("0"), _MOST_TERRAINS).astype(np.uint8)
    return digits.reshape(grid.rows, grid.columns)


def _translated(digits: NDArray[np.uint8], table: bytes) -> NDArray[np.uint8]:
    """Each digit's entry in a table, or 0. Bytes do this several times faster than numpy."""
    entries = digits.tobytes().translate(table.ljust(256, b"\0"))
    return np.frombuffer(entries, np.uint8).reshape(digits.shape)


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
