"""The trail of a carried piece, and the plate that gives its length."""

from itertools import pairwise

import numpy as np

from ecs.values import Cell
from render.geometry import Frame, Point, Rect
from render.grid import square
from render.look import BLACK, GROUND, PLAIN, WHITE, Color
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.magnifier import Magnifier
from render.paint.quads import COLUMNS, NO_QUADS, Quads, joined, shifted

_TOO_FAR = Color.parse("#e02430")
_LENGTH = Type(26, bold=True)


class Trail:
    """Each step is painted once, in one frame, and magnified as others pan or pinch the board."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._steps: dict[tuple[Cell, Cell, Color], Quads] = {}
        self._route: tuple[list[Cell], int | None] | None = None
        self._quads = self._shown = self._plate = NO_QUADS
        self._magnifier: Magnifier | None = None
        self._plate_rect = Rect(0, 0, 0, 0)

    def lead(self, canvas: Canvas, cells: list[Cell], reach: int | None, turns: int) -> None:
        """Make it these cells, with its length turned to be read from one side."""
        if (cells, reach) != self._route:
            self._route, self._magnifier = (cells.copy(), reach), None
            self._quads = self._paint(canvas.within(self._frame), cells, reach)
            reading = canvas.within(Frame(0, 0, canvas.unit, turns)).blank()
            self._paint_plate(reading, len(cells) - 1, reach)

    def draw(self, canvas: Canvas, frame: Frame, clip: Rect) -> None:
        """On a board that is now in `frame`."""
        if (magnifier := Magnifier.between(self._frame, frame, clip)) != self._magnifier:
            self._magnifier, self._shown = magnifier, magnifier.quads(self._quads)
        canvas.drawing.add(self._shown)

    def draw_length(self, canvas: Canvas, pixel: Point) -> None:
        """Around a pixel, but on the screen. It moves by whole pixels, to stay sharp."""
        x, y = self._plate_rect.shifted(*pixel).pushed_into(canvas.screen).center
        canvas.drawing.add(shifted(self._plate, round(x), round(y)))

    def _paint(self, canvas: Canvas, cells: list[Cell], reach: int | None) -> Quads:
        steps = [
            self._step(canvas, start, end, _color(count, reach))
            for count, (start, end) in enumerate(pairwise(cells), start=1)
        ]
        layers = np.array(steps).reshape(-1, 4, COLUMNS)
        last, color = canvas.blank(), _color(len(steps), reach)
        last.box(square(cells[-1]), color.faded(0.12), 4, edge=color, edge_width=1.5)
        lines = layers[::-1, 2:].reshape(-1, COLUMNS)
        return joined([layers[:, 0], layers[:, 1], lines, last.drawing.quads()])

    def _step(self, canvas: Canvas, start: Cell, end: Cell, color: Color) -> Quads:
        """Its cell, its line's outline, its line, and its dot."""
        if (start, end, color) not in self._steps:
            own, ends = canvas.blank(), (square(start).center, square(end).center)
            own.box(square(end).inset(1), color.faded(0.2), 4)
            own.line(*ends, BLACK.faded(0.7), 4.5)
            own.line(*ends, color, 2.2)
            own.disc(ends[1], 6, color)
            self._steps[start, end, color] = own.drawing.quads()
        return self._steps[start, end, color]

    def _paint_plate(self, canvas: Canvas, length: int, reach: int | None) -> None:
        words = f"{length} / {reach}" if reach else str(length)
        plate = Rect.around((0, 0), _LENGTH.width(words) + 28, 42)
        fill = _TOO_FAR if _color(length, reach) == _TOO_FAR else GROUND.faded(0.92)
        canvas.box(plate, fill, 21, edge=WHITE.faded(0.6), edge_width=1.5)
        canvas.text(words, (0, 0), _LENGTH, WHITE)
        self._plate, self._plate_rect = canvas.drawing.quads(), canvas.frame.pixels(plate)


def _color(steps: int, reach: int | None) -> Color:
    return _TOO_FAR if reach and steps > reach else PLAIN
