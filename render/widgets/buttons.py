"""Buttons: bars, small round ones, and the big circle."""

from typing import Any, NamedTuple

from ecs.match.screens.nodes import Button
from render import look
from render.geometry import Point, Rect
from render.look import ACCENT, WHITE, Color
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.pictures import aspect
from render.widgets.text import text_width
from render.widgets.widget import Span, Widget, draws

_SMALLEST = 55


class Colors(NamedTuple):
    fill: Color
    edge: Color
    label: Color
    detail: Color


class ButtonWidget(Widget[Button]):
    """What every shape of button shares."""

    @property
    def label_type(self) -> Type:
        return self.clock.style("body")._replace(bold=True)

    @property
    def is_bright(self) -> bool:
        return self.node.style in ("primary", "circle") and not self.node.why_not

    @property
    def colors(self) -> Colors:
        node, (_, surface, raised, line, on_accent, tones) = self.node, self.palette
        plain, muted, accent, danger = (tones[n] for n in ("plain", "muted", "accent", "danger"))
        if node.why_not:
            return Colors(surface, line.mixed(surface, 0.3), muted.faded(0.65), muted.faded(0.6))
        if self.is_bright:
            return Colors(accent, accent.mixed(WHITE, 0.5), on_accent, on_accent.faded(0.8))
        if node.selected:
            return Colors(raised.mixed(accent, 0.16), accent, plain, plain.faded(0.8))
        if node.style == "danger":
            return Colors(raised.mixed(danger, 0.12), danger.mixed(raised, 0.3), danger, muted)
        return Colors(raised.mixed(line, 0.25), line.mixed(muted, 0.2), plain, muted)

    def take_touches(self, canvas: Canvas, rect: Rect, radius: float = 0, **traits: Any) -> None:
        flicks = self.node.style != "danger" and not self.node.draggable
        super().take_touches(canvas, rect, radius, flicks=flicks, **traits)

    def paint_plate(self, canvas: Canvas, rect: Rect, radius: float) -> None:
        colors = self.colors
        if self.node.selected:
            canvas.box(rect.inset(-2), ACCENT.as_light(0.5), radius, blur=14)
        elif not self.node.why_not:
            canvas.shadow(rect, radius, 4)
        width = 2.5 if self.node.selected else 1.25
        canvas.box(rect, colors.fill, radius, edge=colors.edge, edge_width=width, sheen=0.12)

    def paint_symbol(self, canvas: Canvas, center: Point, side: float) -> None:
        """The art in a square, or the icon in the middle of it."""
        node = self.node
        with canvas.dimmed(node.why_not):
            if node.art:
                height = min(side, side / aspect(node.art))
                rect = Rect.around(center, height * aspect(node.art), height)
                canvas.art(node.art, rect, node.seat)
            elif node.icon:
                has_own_color = node.tone != "plain" or node.why_not
                is_toned = has_own_color and not self.is_bright
                color = self.palette.tones[node.tone] if is_toned else self.colors.label
                canvas.icon(node.icon, center, side * 0.64, color)

    def paint_words(self, canvas: Canvas, rect: Rect, label: Type, *, centered: bool) -> None:
        """The label over the detail, in the middle of a rectangle's height."""
        top = rect.center[1] - self.words_height(rect.width, label) / 2
        for lines, style, color in self._paragraphs(rect.width, label):
            place = rect._replace(top=top)
            canvas.paragraph(lines, place, style, color, "center" if centered else "start")
            top += len(lines) * style.leading

    def words_height(self, width: float, label: Type) -> float:
        return sum(len(lines) * style.leading for lines, style, _ in self._paragraphs(width, label))

    def _paragraphs(self, width: float, label: Type) -> list[tuple[list[str], Type, Color]]:
        node, colors, detail = self.node, self.colors, self.clock.style("caption")
        both = (
            (node.label, label.fitted(node.label, width), colors.label),
            (node.detail, detail.fitted(node.detail, width), colors.detail),
        )
        return [(style.wrap(text, width), style, color) for text, style, color in both if text]


@draws(Button)
class BarButton(ButtonWidget):
    _PADDING = 16
    _GAP = 9

    @property
    def indent(self) -> float:
        """The room for its art or its icon."""
        return 48 + self._GAP if self.node.art else 26 + self._GAP if self.node.icon else 0

    def measure_width(self) -> Span:
        label = text_width(self.node.label, self.label_type)
        detail = text_width(self.node.detail, self.clock.style("caption"))
        words = Span(max(label.least, detail.least), max(label.ideal, detail.ideal))
        return words.plus(self.indent + 2 * self._PADDING)

    def measure_height(self, width: float) -> Span:
        words = self.words_height(width - self.indent - 2 * self._PADDING, self.label_type)
        return Span.exactly(max(words + 18, 64 if self.node.art else _SMALLEST))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node, radius = self.node, look.RADIUS["small"] * 1.3
        self.paint_plate(canvas, rect, radius)
        is_listed = bool(self.indent and (node.detail or node.art)) and not self.is_bright
        width = rect.width if is_listed else min(self.width().ideal, rect.width)
        inner = Rect.around(rect.center, width - 2 * self._PADDING, rect.height)
        center = inner.left + (self.indent - self._GAP) / 2, inner.center[1]
        self.paint_symbol(canvas, center, 52 if node.art else 42)
        words = Rect(inner.left + self.indent, inner.top, inner.width - self.indent, inner.height)
        self.paint_words(canvas, words, self.label_type, centered=not self.indent)
        self.take_touches(canvas, rect, radius)


@draws(Button, when=lambda node, _: node.style == "icon")
class IconButton(ButtonWidget):
    def measure_width(self) -> Span:
        return Span.exactly(_SMALLEST)

    def measure_height(self, _width: float) -> Span:
        return self.width()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        disc = Rect.around(rect.center, _SMALLEST)
        self.paint_plate(canvas, disc, _SMALLEST / 2)
        self.paint_symbol(canvas, disc.center, _SMALLEST * 0.8)
        self.take_touches(canvas, disc, _SMALLEST / 2)


@draws(Button, when=lambda node, _: node.style == "circle")
class CircleButton(ButtonWidget):
    _DIAMETER = 132
    _SYMBOL = 40

    def measure_width(self) -> Span:
        return Span.exactly(self._DIAMETER)

    def measure_height(self, _width: float) -> Span:
        return self.width()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node, outer = self.node, Rect.around(rect.center, self._DIAMETER)
        disc = outer.inset(7)
        canvas.hoop(outer.center, outer.width, self.colors.edge.faded(0.55), 2)
        self.paint_plate(canvas, disc, disc.width / 2)
        words, symbol = disc.inset(9), self._SYMBOL * 0.75 if node.icon or node.art else 0
        label = self.label_type if symbol or node.detail else self.clock.style("heading")
        top = disc.center[1] - (self.words_height(words.width, label) + symbol) / 2
        self.paint_symbol(canvas, (disc.center[0], top + symbol * 0.42), self._SYMBOL)
        self.paint_words(canvas, words.shifted(0, symbol / 2), label, centered=True)
        self.take_touches(canvas, outer, outer.width / 2)
