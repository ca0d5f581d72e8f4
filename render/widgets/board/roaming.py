"""A board that is a map on black, of which the table shows a part."""

from dataclasses import replace
from functools import cached_property, partial

from ecs.match.screens.board import Board
from ecs.match.screens.nodes import Dock, Stage
from render.camera import Camera, Setting
from render.geometry import Rect
from render.grid import CELL, Grid
from render.look import BLACK
from render.paint.canvas import Canvas
from render.paint.magnifier import UNCLIPPED, Magnifier
from render.touch.spots import Spot
from render.true_scale import usual_inch
from render.widgets.board.board import BoardWidget
from render.widgets.board.fixture import Level, grid_of
from render.widgets.knob import KNOB, paint_knob
from render.widgets.widget import Span, draws

_ALL_THERE_IS = Span(200, 4000)
_OVERHANG = 2 * CELL
"""How far a caption or a glow may reach out of a fixture's bounds."""


@draws(Board, when=lambda node, _: node.roams)
class RoamingBoard(BoardWidget):
    """Only what is in view is painted, and that is carried along until the camera rests."""

    @cached_property
    def cameras(self) -> dict[int, Camera]:
        """One for each side of the table that is shown a copy."""
        return {}

    @property
    def fills_the_table(self) -> bool:
        stage = self.parent
        if stage is None or not isinstance(stage.node, Stage):
            return False
        return all(child is self or isinstance(child.node, Dock) for child in stage.children)

    def measure_width(self) -> Span:
        return _ALL_THERE_IS

    def measure_height(self, width: float) -> Span:
        return Span(min(width, _ALL_THERE_IS.least), width)

    def tick(self) -> None:
        super().tick()
        for camera in self.cameras.values():
            camera.tick()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node = self.node
        if min(node.rows, node.columns) < 1:
            self.grid = None
            return
        camera = self._camera(canvas, rect)
        window = canvas.bounds if self.fills_the_table else rect
        inside = canvas.clipped(window)
        sharp = camera.frame(camera.sharp)
        magnifier = Magnifier.between(sharp, camera.frame(camera.aim), inside.clip)
        grid = self.grid = grid_of(node, magnifier.frame(sharp))
        in_view = grid.frame.locals(inside.clip).inset(-_OVERHANG)
        fixtures = [each for each in self.fixtures if each.is_within(in_view)]
        room = canvas.frame.pixels(rect)

        canvas.box(window.inset(-1) if self.fills_the_table else window, BLACK)
        cells = replace(canvas.blank(), frame=sharp, clip=UNCLIPPED)
        self.draw_lying([each for each in fixtures if each.level < Level.RINGS], cells, room)
        magnifier.show(cells.drawing, canvas.drawing, as_scenery=True)
        self._take_touches(inside, window, grid, camera)
        if camera.has_strayed:
            for turns in (0, 2):
                turned, seen = canvas.turned(rect, turns)
                corner = seen.inset(KNOB * 0.75).at(1, 1)
                paint_knob(turned, corner, "home", "Back to the action", camera.go_home)
        self.draw_rings(cells.blank(), room, replace(magnifier, clip=canvas.clip), canvas)

    def _take_touches(self, canvas: Canvas, window: Rect, grid: Grid, camera: Camera) -> None:
        """The black around the map pans it too, but takes no tap."""
        self.take_touches(
            canvas.within(grid.frame),
            grid.rect,
            4,
            grid=grid,
            lasso=self.node.lasso and bool(self.node.action),
            viewport=camera,
            describe=partial(self.describe, grid),
        )
        around = Spot(self.path, canvas.frame, window, canvas.clip, viewport=camera)
        canvas.drawing.spots.insert(0, around)

    def _camera(self, canvas: Canvas, rect: Rect) -> Camera:
        node, area, turns = self.node, self.node.opening, canvas.frame.turns
        opening = whole = Rect(0, 0, node.columns, node.rows)
        if area and min(area.rows, area.columns) > 0:
            opening = Rect(area.left, area.top, area.columns, area.rows)
        inch = (self.clock.inch or usual_inch(canvas.screen)) if node.true_scale else None
        setting = Setting(whole, opening, canvas.frame.pixels(rect), turns, canvas.unit, inch)
        if turns not in self.cameras:
            self.cameras[turns] = Camera(self.clock, self.repaint, setting)
        self.cameras[turns].fit(setting)
        return self.cameras[turns]
