"""The scene itself: it finds its scale, and draws its paper, its art and its props."""

from functools import partial

from ecs.match.screens.scene import Scene
from render.geometry import Frame, Rect
from render.look import CLEAR, LINE, MUTED, color_named
from render.paint.canvas import Canvas
from render.paint.parts import Inking, Poster
from render.paint.quads import Quads, joined
from render.widgets.scene.ink import Ink
from render.widgets.scene.props import LineWidget, Prop
from render.widgets.widget import Span, Widget, draws

_SMALLEST = 160
_BORDER = 5
_MOST_LIVE_QUADS = 1000
"""Lines with more pieces than this are baked."""


@draws(Scene)
class SceneWidget(Widget[Scene]):
    _unfinished: tuple[object, int, Canvas] | None = None

    @property
    def whole(self) -> Rect:
        return Rect(0, 0, max(self.node.width, 1), max(self.node.height, 1))

    def measure_width(self) -> Span:
        return Span(_SMALLEST, max(self.whole.width, _SMALLEST))

    def measure_height(self, width: float) -> Span:
        ideal = width * self.whole.height / self.whole.width
        return Span(min(ideal, _SMALLEST), ideal)

    def extent(self, canvas: Canvas, rect: Rect) -> tuple[Frame, Rect]:
        whole, room = self.whole, rect.inset(_BORDER)
        zoom = max(min(room.width / whole.width, room.height / whole.height), 1e-3)
        return canvas.frame, Rect.around(rect.center, whole.width * zoom, whole.height * zoom)

    def paint(self, canvas: Canvas, room: Rect) -> None:
        node, (_, rect) = self.node, self.extent(canvas, room)
        is_framed = bool(node.paper or node.art)
        inside = canvas.clipped(rect) if is_framed or node.pen else canvas
        inside = inside.about(rect.at(0, 0), zoom=rect.width / self.whole.width)
        if node.paper:
            canvas.box(rect, color_named(node.paper))
        if node.art:
            canvas.drawing.add(Poster(node.art, canvas.frame, rect, canvas.clip))
        self._paint_props(inside)
        if is_framed:
            edge = LINE.mixed(MUTED, 0.35)
            canvas.box(rect.inset(-_BORDER), CLEAR, 14, edge=edge, edge_width=_BORDER + 2)
        self.take_touches(
            canvas,
            rect,
            shows_press=False,
            describe=None,
            plane=inside.frame,
            grips=partial(Ink, self) if node.pen and node.action and not node.why_not else None,
        )

    def _paint_props(self, canvas: Canvas) -> None:
        """If the budget breaks this off, it goes on after the last prop that it finished."""
        place, whole = repr((canvas.frame, canvas.clip)), self.whole
        task, done, own = self._unfinished or (None, 0, canvas)
        if task != (place, self.changes):
            task, done, own = (place, self.changes), 0, canvas.blank()
        lines: list[Quads] = []
        for index, child in enumerate(self.children[done:], done):
            if isinstance(child, LineWidget):
                lines.append(child.quads(own, place))
            elif isinstance(child, Prop):
                _paint_lines(own, lines)
                lines, self._unfinished = [], (task, index, own)
                child.draw(own, whole)
                self._unfinished = task, index + 1, own
        _paint_lines(own, lines)
        self._unfinished = None
        canvas.drawing.include(own.drawing)


def _paint_lines(canvas: Canvas, lines: list[Quads]) -> None:
    if not lines:
        return
    is_many = sum(map(len, lines)) > _MOST_LIVE_QUADS
    pixels = canvas.clip.cut_to(canvas.screen)
    canvas.drawing.add(Inking(tuple(lines), pixels) if is_many else joined(lines))
