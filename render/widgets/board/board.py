"""The board itself: it finds the size of a cell, zooms, and sees its pieces off."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from ecs.match.screens.board import Board
from ecs.values import Cell
from render.camera import Camera
from render.geometry import Frame, Point, Rect
from render.grid import CELL, Grid
from render.paint.canvas import Canvas
from render.paint.carried import Carried
from render.paint.magnifier import UNCLIPPED, Magnifier
from render.touch.spots import Spot
from render.viewport import Gaze, Viewport
from render.widgets.board.fixture import Fixture, Level, grid_of
from render.widgets.board.lattice import lattice
from render.widgets.board.piece import PieceWidget
from render.widgets.board.shade import ShadeWidget, Shading
from render.widgets.board.stratum import Stratum
from render.widgets.knob import paint_knobs
from render.widgets.widget import AnyWidget, Span, Widget, draws

_RIM = 0.15
"""The share of a cell that is kept free around the board."""


@draws(Board)
class BoardWidget(Widget[Board]):
    ticks = True
    _view: Viewport | Camera | None = None
    """Of the copy that was painted last."""
    _cast: Sequence[PieceWidget] = ()
    """The pieces among its children."""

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

    @cached_property
    def _painted(self) -> dict[int, tuple[Gaze, bool]]:
        """For each side, where it rested and whether it was zoomed, when it was last painted."""
        return {}

    @property
    def grid(self) -> Grid | None:
        """Where its cells are now."""
        return grid_of(self.node, self._view.shown) if self._view else None

    @cached_property
    def strata(self) -> dict[Level, Stratum]:
        return {level: Stratum() for level in Level}

    def piece_on(self, cell: Cell) -> PieceWidget | None:
        """The top piece that is on a cell once its moves so far are over."""
        there = [piece for piece in self.pieces.values() if piece.stands_on(cell)]
        return max(reversed(there), key=lambda piece: piece.level, default=None)

    def settle(self, start: float, end: float) -> None:
        """Between these times, make the changes to pieces that no cue has accounted for."""
        for piece in self.pieces.values():
            piece.settle(start, end)

    def update(self, node: Board, children: list[AnyWidget]) -> None:
        was, is_rearranged = self.node, children != self.children
        super().update(node, children)
        if is_rearranged:
            self._meet(children)
        for key, piece in list(self.pieces.items()):
            if piece.is_leaving and piece.is_gone:
                del self.pieces[key]
        leaving = [piece for piece in self.pieces.values() if piece.is_leaving]
        for level in (Level.FLAT_PIECES, Level.PIECES):
            self.strata[level].hold(
                [each for each in (*leaving, *self._cast) if each.level is level]
            )

        is_resized = (node.rows, node.columns) != (was.rows, was.columns)
        if is_resized or node.facing != was.facing:
            for child in children:
                if is_resized or (isinstance(child, Fixture) and child.is_read):
                    child.repaint()
        for ring in self.strata[Level.RINGS].fixtures:
            ring.repaint()  # It keeps off the marks.

    def _meet(self, children: list[AnyWidget]) -> None:
        """Sort out who is there now."""
        self._cast = [child for child in children if isinstance(child, PieceWidget)]
        self.shading.widgets = [child for child in children if isinstance(child, ShadeWidget)]
        present = {piece.key: piece for piece in self._cast}
        for key in self.pieces.keys() - present.keys():
            self.pieces[key].leave()
        self.pieces.update(present)
        levels: dict[Level, list[Fixture[Any]]] = {level: [] for level in Level}
        for child in children:
            if isinstance(child, Fixture):
                levels[child.level].append(child)
        for level, fixtures in levels.items():
            self.strata[level].hold(fixtures)

    def measure_width(self) -> Span:
        return Span(200, self.node.columns * CELL)

    def measure_height(self, width: float) -> Span:
        ideal = width * max(self.node.rows, 0) / max(self.node.columns, 1)
        return Span(min(ideal, 200), ideal + 2 * _RIM * CELL)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if min(self.node.rows, self.node.columns) < 1:
            self._view = None
            return
        viewport = self._view = self._viewport(canvas, rect)
        self._painted[canvas.frame.turns] = viewport.sharp, viewport.is_zoomed
        cells = replace(canvas.blank(), frame=viewport.frame(viewport.sharp), clip=UNCLIPPED)
        self.draw_lying(cells, canvas.frame.pixels(rect), viewport, radius=7)
        look = partial(viewport.magnifier, cells.frame, canvas.clip)
        canvas.drawing.carry(cells.drawing, look)
        self.draw_rings(canvas, rect, cells.blank(), viewport)
        if viewport.is_zoomed:
            paint_knobs(canvas, rect, "minus", "Show the whole board", viewport.show_whole)

    def tick(self) -> None:
        for side, viewport in self.viewports.items():
            viewport.tick()
            if self._painted[side] != (viewport.sharp, viewport.is_zoomed):
                self.repaint()
        for piece in self.pieces.values():
            piece.heed_the_host()

    def draw_lying(
        self,
        cells: Canvas,
        room: Rect,
        view: Viewport | Camera,
        radius: float,
        area: Rect | None = None,
    ) -> None:
        """All but rings, with the grid, the shade and the captions at their levels among them.

        With an `area` of the board, what lies outside it is left out.
        """
        grid, local_room = grid_of(self.node, cells.frame), cells.frame.locals(room)
        for level in Level:
            if level is Level.GRID and self.node.grid:
                cells.drawing.add(lattice(grid, cells.atlas, cells.screen, area))
            elif level is Level.SHADE:
                self.shading.draw(cells, grid, self.clock)
            elif level is Level.CAPTIONS:
                self.strata[Level.PIECES].draw_captions(cells)
            elif level is not Level.RINGS:
                self.strata[level].draw(cells, local_room, area)
        cells.drawing.spots.sort(key=_claim)
        self.take_touches(
            cells,
            grid.rect,
            radius,
            grid=grid,
            lasso=self.node.lasso and bool(self.node.action),
            viewport=view,
            describe=partial(self._describe, view),
        )

    def draw_rings(
        self, canvas: Canvas, rect: Rect, cells: Canvas, view: Viewport | Camera
    ) -> None:
        """They are carried like the rest, but may overhang the board's room."""
        painted, clip = cells.frame, canvas.clip
        self.strata[Level.RINGS].draw(cells, painted.locals(canvas.frame.pixels(rect)))
        if cells.drawing:
            canvas.drawing.carry(
                cells.drawing, lambda: Magnifier.between(painted, view.shown, clip)
            )

    def _viewport(self, canvas: Canvas, rect: Rect) -> Viewport:
        home = grid_of(self.node, self._frame_in(canvas.frame, rect))
        viewport = self.viewports.setdefault(home.frame.turns, Viewport(self.clock))
        viewport.fit(home.frame, home.frame.pixels(home.rect), canvas.frame.pixels(rect))
        return viewport

    def _describe(self, view: Viewport | Camera, pixel: Point) -> str:
        """Even a piece that takes no touches says what it is."""
        piece = self.piece_on(grid_of(self.node, view.shown).cell_at(pixel))
        return piece.description() if piece else ""

    def _frame_in(self, frame: Frame, rect: Rect) -> Frame:
        """Cells are whole pixels, so that every line of the grid looks the same."""
        rows, columns = self.node.rows, self.node.columns
        room = min(rect.width / (columns + 2 * _RIM), rect.height / (rows + 2 * _RIM))
        side = max(math.floor(room * frame.scale), 1)
        whole = Rect.around(rect.center, columns * side / frame.scale, rows * side / frame.scale)
        x, y = frame.pixel(whole.at(0, 0))
        return Frame(round(x), round(y), side / CELL, frame.turns)


def _claim(spot: Spot | Carried) -> int:
    """A piece that can be carried takes a finger before marks do, and passes a tap on to them."""
    if isinstance(spot, Carried):
        return 0
    return 2 if spot.grips else int(spot.marked is not None)
