"""The board itself: it finds the size of a cell, zooms, and sees its pieces off."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from operator import attrgetter
from typing import Any

from ecs.match.screens.board import Board, Ring
from ecs.values import Cell
from render.geometry import Frame, Point, Rect
from render.grid import CELL, Grid
from render.paint.canvas import Canvas
from render.paint.magnifier import UNCLIPPED, Magnifier
from render.touch.spots import Spot
from render.viewport import WHOLE, Viewport
from render.widgets.board.fixture import Fixture, Level, grid_of
from render.widgets.board.lattice import paint_lattice
from render.widgets.board.piece import PieceWidget
from render.widgets.board.shade import ShadeWidget, Shading
from render.widgets.knob import KNOB, paint_knob
from render.widgets.widget import AnyWidget, Span, Widget, draws

_RIM = 0.15
"""The share of a cell that is kept free around the board."""


@draws(Board)
class BoardWidget(Widget[Board]):
    ticks = True
    grid: Grid | None = None

    @cached_property
    def viewports(self) -> dict[int, Viewport]:
        """One for each side of the table that is shown a copy."""
        return {}

    @cached_property
    def pieces(self) -> dict[str, PieceWidget]:
        """By key, with those that have left the tree and may still be fading."""
        return {}

    @cached_property
    def shading(self) -> Shading:
        return Shading()

    @property
    def fixtures(self) -> list[Fixture[Any]]:
        """In the order of drawing."""
        leaving = [piece for piece in self.pieces.values() if piece.is_leaving]
        present = [child for child in self.children if isinstance(child, Fixture)]
        return sorted([*leaving, *present], key=lambda fixture: fixture.level)

    def piece_on(self, cell: Cell) -> PieceWidget | None:
        """The top piece that is on a cell once its moves so far are over."""
        there = [piece for piece in self.pieces.values() if piece.stands_on(cell)]
        return max(reversed(there), key=lambda piece: piece.level, default=None)

    def settle(self, start: float, end: float) -> None:
        """Between these times, make the changes to pieces that no cue has accounted for."""
        for piece in self.pieces.values():
            piece.settle(start, end)

    def update(self, node: Board, children: list[AnyWidget]) -> None:
        was = self.node
        is_another = (node.rows, node.columns, node.facing) != (was.rows, was.columns, was.facing)
        for child in children:
            # A ring keeps off the marks.
            if is_another or isinstance(child.node, Ring):
                child.repaint()
        super().update(node, children)
        shades = [child for child in children if isinstance(child, ShadeWidget)]
        self.shading.update(shades, node.rows, node.columns, self.clock.now)
        present = {child.key: child for child in children if isinstance(child, PieceWidget)}
        for key, piece in list(self.pieces.items()):
            if key not in present:
                piece.leave()
                if piece.is_gone:
                    del self.pieces[key]
        self.pieces.update(present)

    def measure_width(self) -> Span:
        return Span(200, self.node.columns * CELL)

    def measure_height(self, width: float) -> Span:
        ideal = width * max(self.node.rows, 0) / max(self.node.columns, 1)
        return Span(min(ideal, 200), ideal + 2 * _RIM * CELL)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if min(self.node.rows, self.node.columns) < 1:
            self.grid = None
            return
        viewport, room = self._viewport(canvas, rect), canvas.frame.pixels(rect)
        grid = self.grid = grid_of(self.node, viewport.frame(viewport.gaze))
        if viewport.gaze == viewport.sharp == WHOLE:
            self.draw_lying(self.fixtures, canvas.within(grid.frame), room)
        else:
            self._draw_zoomed(canvas, viewport, room)
        self.take_touches(
            canvas.clipped(rect).within(grid.frame),
            grid.rect,
            7,
            grid=grid,
            lasso=self.node.lasso and bool(self.node.action),
            viewport=viewport,
            describe=partial(self.describe, grid),
        )
        if viewport.is_zoomed:
            for turns in (0, 2):
                turned, seen = canvas.turned(rect, turns)
                corner = seen.inset(KNOB * 0.75).at(1, 1)
                paint_knob(turned, corner, "minus", "Show the whole board", viewport.show_whole)

    def tick(self) -> None:
        for viewport in self.viewports.values():
            viewport.tick()
        for piece in self.pieces.values():
            piece.heed_the_host()

    def draw_lying(self, fixtures: Sequence[Fixture[Any]], cells: Canvas, room: Rect) -> None:
        """Draw fixtures, with the grid, the shade and the captions at their levels among them."""
        grid, local_room, own = (
            grid_of(self.node, cells.frame),
            cells.frame.locals(room),
            cells.blank(),
        )
        levels = {level: list(group) for level, group in groupby(fixtures, attrgetter("level"))}
        for level in Level:
            if level is Level.GRID and self.node.grid:
                paint_lattice(own, grid)
            elif level is Level.SHADE:
                self.shading.draw(own, grid)
            elif level is Level.CAPTIONS:
                for piece in levels.get(Level.PIECES, ()):
                    assert isinstance(piece, PieceWidget)
                    piece.draw_caption(own)
            for fixture in levels.get(level, ()):
                fixture.draw(own, local_room)
        rings = tuple(f"{ring.path}/" for ring in levels.get(Level.RINGS, ()))
        own.drawing.spots.sort(key=partial(_claim, rings))
        cells.drawing.include(own.drawing)

    def _draw_zoomed(self, canvas: Canvas, viewport: Viewport, room: Rect) -> None:
        """All is painted as the board last rested, and carried from there. Rings may overhang."""
        sharp, shown = viewport.frame(viewport.sharp), viewport.frame(viewport.gaze)
        cells = replace(canvas.blank(), frame=sharp, clip=UNCLIPPED)
        fixtures = self.fixtures
        self.draw_lying([each for each in fixtures if each.level < Level.RINGS], cells, room)
        magnifier = Magnifier.between(sharp, shown, room.cut_to(canvas.clip))
        magnifier.show(cells.drawing, canvas.drawing)
        self.draw_rings(cells.blank(), room, replace(magnifier, clip=canvas.clip), canvas)

    def draw_rings(self, cells: Canvas, room: Rect, magnifier: Magnifier, canvas: Canvas) -> None:
        for child in self.children:
            if isinstance(child.node, Ring):
                child.draw(cells, cells.frame.locals(room))
        magnifier.show(cells.drawing, canvas.drawing)

    def _viewport(self, canvas: Canvas, rect: Rect) -> Viewport:
        home = grid_of(self.node, self._frame_in(canvas.frame, rect))
        viewport = self.viewports.setdefault(home.frame.turns, Viewport(self.clock, self.repaint))
        viewport.fit(home.frame, home.frame.pixels(home.rect), canvas.frame.pixels(rect))
        return viewport

    def describe(self, grid: Grid, pixel: Point) -> str:
        """Even a piece that takes no touches says what it is."""
        piece = self.piece_on(grid.cell_at(pixel))
        return piece.description() if piece else ""

    def _frame_in(self, frame: Frame, rect: Rect) -> Frame:
        """Cells are whole pixels, so that every line of the grid looks the same."""
        rows, columns = self.node.rows, self.node.columns
        room = min(rect.width / (columns + 2 * _RIM), rect.height / (rows + 2 * _RIM))
        side = max(math.floor(room * frame.scale), 1)
        whole = Rect.around(rect.center, columns * side / frame.scale, rows * side / frame.scale)
        x, y = frame.pixel(whole.at(0, 0))
        return Frame(round(x), round(y), side / CELL, frame.turns)


def _claim(rings: tuple[str, ...], spot: Spot) -> int:
    """A piece that can be carried takes a finger before marks do, and passes a tap on to them."""
    if spot.path.startswith(rings):
        return 3
    return 2 if spot.grips else int(spot.marked is not None)
