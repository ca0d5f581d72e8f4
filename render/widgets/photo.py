"""An imported picture, or some art, as large as fits."""

from functools import cached_property

from ecs.match.screens.media import Photo
from render.geometry import Frame, Rect
from render.look import CLEAR
from render.paint.canvas import Canvas
from render.paint.parts import Mount, Poster, Print
from render.paint.pictures import aspect
from render.widgets.widget import Span, Widget, draws

_WIDTH = Span(120, 900)
_BORDER = 3


@draws(Photo)
class PhotoWidget(Widget[Photo]):
    @cached_property
    def mount(self) -> Mount:
        return Mount()

    @property
    def aspect(self) -> float:
        node = self.node
        if node.art and not node.stamp:
            return aspect(node.art)
        return max(node.width, 1) / max(node.height, 1)

    def measure_width(self) -> Span:
        return _WIDTH

    def measure_height(self, width: float) -> Span:
        return Span(min(width / self.aspect, _WIDTH.least), width / self.aspect)

    def extent(self, canvas: Canvas, room: Rect) -> tuple[Frame, Rect]:
        inside = room.inset(_BORDER)
        width = max(min(inside.width, inside.height * self.aspect), 1)
        return canvas.frame, Rect.around(room.center, width, width / self.aspect)

    def paint(self, canvas: Canvas, room: Rect) -> None:
        node, (frame, rect) = self.node, self.extent(canvas, room)
        canvas.shadow(rect, 8)
        canvas.box(rect, self.palette.ground)
        if node.stamp:
            width = rect.width * frame.scale
            canvas.drawing.add(Print(node.stamp, self.mount, width, frame, rect, canvas.clip))
        else:
            self.mount.stamp = ""
            if node.art:
                canvas.drawing.add(Poster(node.art, frame, rect, canvas.clip))
        edge = self.palette.line.mixed(self.palette.tones["muted"], 0.35)
        canvas.box(rect.inset(-_BORDER), CLEAR, 7, edge=edge, edge_width=_BORDER + 1)
        self.take_touches(canvas, rect, shows_press=False)
