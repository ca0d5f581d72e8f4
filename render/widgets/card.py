"""Cards, and the panel that they share with dialogs and notices."""

from ecs.match.screens.nodes import Card, Dialog
from render.geometry import Rect
from render.look import LINE, RADIUS, SPACE, SURFACE, Color
from render.paint.canvas import Canvas
from render.widgets.stack import Stack
from render.widgets.widget import Span, Widget, draws

_PADDING = 16
_WASH = 0.17
"""How much of a tone it takes. The tone is deepened first, or a pastel would turn it grey."""


def paint_panel(
    canvas: Canvas, rect: Rect, accent: Color | None, fill: Color = SURFACE, line: Color = LINE
) -> None:
    """A rounded panel. An accent edges it, and tinges it."""
    fill = fill.mixed(accent, 0.06) if accent else fill
    edge, width = (accent, 2.0) if accent else (line, 1.25)
    sheen = 0.16 if fill.green < 0.5 else 0.04  # More would bleach a pale one.
    canvas.box(rect, fill, RADIUS["large"], edge=edge, edge_width=width, sheen=sheen)


@draws(Card)
class CardWidget(Widget[Card]):
    @property
    def stack(self) -> Stack:
        return Stack(self.children, SPACE[self.node.gap])

    def measure_width(self) -> Span:
        return self.stack.width().plus(2 * _PADDING)

    def measure_height(self, width: float) -> Span:
        return self.stack.height(width - 2 * _PADDING).plus(2 * _PADDING)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node, radius, palette = self.node, RADIUS["large"], self.palette
        accent = palette.color_of(node.seat) if node.glow or node.seat is not None else None
        fill = palette.raised if self._is_on_a_panel() else palette.surface
        if node.tone:
            fill = fill.mixed(Color(*(part**2 for part in palette.tones[node.tone])), _WASH)
            accent = palette.tones[node.tone] if node.seat is None else accent
        with canvas.moving(self.entrance(), rect.center), canvas.dimmed(node.why_not):
            canvas.shadow(rect, radius)
            if node.glow:
                canvas.glow(rect, radius, palette.color_of(node.seat, node.tone or "accent"))
            paint_panel(canvas, rect, accent, fill, palette.line)
            self.stack.draw(canvas, rect.inset(_PADDING))
        self.take_touches(canvas, rect, radius)

    def _is_on_a_panel(self) -> bool:
        ancestor = self.parent
        while ancestor and not isinstance(ancestor.node, Card | Dialog):
            ancestor = ancestor.parent
        return ancestor is not None
