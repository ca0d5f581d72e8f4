"""A board that is a map on black, of which the table shows a part."""

from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from ecs.match.screens.board import Board
from ecs.match.screens.nodes import Dock, Stage
from render.camera import Aim, Camera, Setting
from render.geometry import Rect
from render.grid import CELL
from render.look import BLACK
from render.paint.canvas import Canvas
from render.paint.magnifier import UNCLIPPED
from render.touch.spots import Spot
from render.true_scale import usual_inch
from render.widgets.board.board import BoardWidget
from render.widgets.knob import paint_knobs
from render.widgets.widget import Span, draws

_ALL_THERE_IS = Span(200, 4000)
_OVERHANG = 2 * CELL
"""How far a caption or a glow may reach out of a fixture's bounds."""
_MARGIN, _LEAST_MARGIN = 0.4, 0.15
"""In views: how much is painted beyond each side of the view, and how little may be left."""


class _Painting(NamedTuple):
    """What one side's drawing was made for. `area` is in the board's units."""

    sharp: Aim
    has_strayed: bool
    clip: Rect
    area: Rect

    @staticmethod
    def of(camera: Camera, clip: Rect) -> "_Painting":
        return _Painting(camera.sharp, camera.has_strayed, clip, _view(camera, clip, _MARGIN))

    def serves(self, camera: Camera) -> bool:
        is_alike = (self.sharp, self.has_strayed) == (camera.sharp, camera.has_strayed)
        view = _view(camera, self.clip, _LEAST_MARGIN)
        return is_alike and self.area.holds(view.at(0, 0)) and self.area.holds(view.at(1, 1))


def _view(camera: Camera, clip: Rect, margin: float) -> Rect:
    return camera.shown.locals(clip.inset(-clip.width * margin - 1, -clip.height * margin - 1))


@draws(Board, when=lambda node, _: node.roams)
class RoamingBoard(BoardWidget):
    """Only what is near the view is painted, and that is carried along until the camera rests."""

    @cached_property
    def cameras(self) -> dict[int, Camera]:
        """One for each side of the table that is shown a copy."""
        return {}

    @cached_property
    def _paintings(self) -> dict[int, _Painting]:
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
        for side, camera in self.cameras.items():
            camera.tick()
            if not self._paintings[side].serves(camera):
                self.repaint()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        if min(self.node.rows, self.node.columns) < 1:
            self._view = None
            return
        camera = self._view = self._camera(canvas, rect)
        window = canvas.bounds if self.fills_the_table else rect
        clip = canvas.clipped(window).clip
        painting = self._paintings.get(canvas.frame.turns)
        if painting is None or painting.clip != clip or not painting.serves(camera):
            painting = self._paintings[canvas.frame.turns] = _Painting.of(camera, clip)

        canvas.box(window.inset(-1) if self.fills_the_table else window, BLACK)
        # The black around the map pans it too, but takes no tap.
        around = Spot(self.path, canvas.frame, window, clip, viewport=camera)
        canvas.drawing.spots.append(around)
        cells = replace(canvas.blank(), frame=camera.frame(camera.sharp), clip=UNCLIPPED)
        area = painting.area.inset(-_OVERHANG)
        self.draw_lying(cells, canvas.frame.pixels(rect), camera, 4, area)
        look = partial(camera.magnifier, cells.frame, clip)
        canvas.drawing.carry(cells.drawing, look, is_scenery=True)
        if camera.has_strayed:
            paint_knobs(canvas, rect, "home", "Back to the action", camera.go_home)
        self.draw_rings(canvas, rect, cells.blank(), camera)

    def _camera(self, canvas: Canvas, rect: Rect) -> Camera:
        node, area, turns = self.node, self.node.opening, canvas.frame.turns
        opening = whole = Rect(0, 0, node.columns, node.rows)
        if area and min(area.rows, area.columns) > 0:
            opening = Rect(area.left, area.top, area.columns, area.rows)
        inch = (self.clock.inch or usual_inch(canvas.screen)) if node.true_scale else None
        setting = Setting(whole, opening, canvas.frame.pixels(rect), turns, canvas.unit, inch)
        if turns not in self.cameras:
            self.cameras[turns] = Camera(self.clock, setting)
        self.cameras[turns].fit(setting)
        return self.cameras[turns]
