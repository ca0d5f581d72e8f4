"""Words, and the hint that stands for what is done on a tablet."""

from contextlib import nullcontext

from ecs.match.screens.nodes import Form, Text
from ecs.match.screens.paper import Printout
from ecs.match.screens.uploads import Download, Upload
from render.geometry import Rect
from render.look import GROUND, LINE, MUTED, RADIUS
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.quads import Motion, Pose
from render.widgets.widget import Span, Widget, draws

_LONGEST_LINE = 38
_LONGEST_WORD = 6.5
"""Both are in multiples of the type's size. A longer word is set smaller if room is short."""


def text_width(text: str, style: Type) -> Span:
    line = max(map(style.width, text.split("\n")))
    word = style.longest_word(text)
    return Span(min(word, _LONGEST_WORD * style.size), min(line, _LONGEST_LINE * style.size))


@draws(Text)
class TextWidget(Widget[Text]):
    def measure_width(self) -> Span:
        return text_width(self.node.text, self.clock.style(self.node.style))

    def measure_height(self, width: float) -> Span:
        style = self._style(width)
        return Span.exactly(len(style.wrap(self.node.text, width)) * style.leading)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node, style = self.node, self._style(rect.width)
        color = self.palette.color_of(node.seat, node.tone)
        fading_in = Motion(self.changed_at, 0.25, before=Pose(alpha=0.3))
        with canvas.moving(fading_in) if self.changed_at > self.born else nullcontext():
            canvas.paragraph(style.wrap(node.text, rect.width), rect, style, color, node.align)

    def _style(self, width: float) -> Type:
        return self.clock.style(self.node.style).fitted(self.node.text, width)


def has_keys(form: Form) -> bool:
    return form.keys and len(form.fields) == 1


@draws(Form, when=lambda node, _: not has_keys(node))
@draws(Upload)
@draws(Download)
@draws(Printout)
class TabletHint(Widget[Form | Upload | Download | Printout]):
    _PADDING = 12
    _INDENT = 52

    @property
    def style(self) -> Type:
        return self.clock.style("body")

    @property
    def words(self) -> str:
        if isinstance(self.node, Upload):
            return f"{self.node.label}: use the organiser's tablet."
        if isinstance(self.node, Download | Printout):
            return f"{self.node.label}: use a tablet."
        asked = ", ".join(field.label for field in self.node.fields)
        return f"{asked}: type on your tablet."

    def measure_width(self) -> Span:
        return text_width(self.words, self.style).plus(self._INDENT + self._PADDING)

    def measure_height(self, width: float) -> Span:
        return Span.exactly(len(self._lines(width)) * self.style.leading + 2 * self._PADDING)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, GROUND.faded(0.6), RADIUS["small"], edge=LINE, edge_width=1.25)
        canvas.icon("tablet", (rect.left + self._INDENT / 2, rect.center[1]), 26, MUTED)
        words = rect.shifted(self._INDENT, self._PADDING)
        canvas.paragraph(self._lines(rect.width), words, self.style, MUTED)

    def _lines(self, width: float) -> list[str]:
        return self.style.wrap(self.words, width - self._INDENT - self._PADDING)
