"""A part of an imported map."""

from functools import cached_property

from ecs.match.screens.maps import Patch
from render.geometry import Frame, Rect
from render.paint.canvas import Canvas
from render.paint.parts import Mount, Print
from render.widgets.board.fixture import Fixture, Level, is_on_a_board, rect_of
from render.widgets.widget import draws


@draws(Patch, when=is_on_a_board)
class PatchWidget(Fixture[Patch]):
    @property
    def level(self) -> Level:
        return Level.PATCHES

    @property
    def bounds(self) -> Rect:
        return rect_of(self.node.area)

    @cached_property
    def mount(self) -> Mount:
        return Mount()

    def extent(self, canvas: Canvas, _room: Rect) -> tuple[Frame, Rect]:
        return canvas.frame, self.bounds

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        if stamp := self.node.stamp:
            frame, rect = canvas.frame, self.bounds
            width = rect.width * frame.scale
            canvas.drawing.add(Print(stamp, self.mount, width, frame, rect, canvas.clip))
        else:
            self.mount.stamp = ""
