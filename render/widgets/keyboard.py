"""A form with letter keys."""

from functools import cached_property, partial

from ecs.match.screens.nodes import Form
from render.geometry import Rect
from render.look import ACCENT, GROUND, MUTED, PLAIN, RAISED
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.quads import Habit
from render.sound.tones import Sound
from render.touch.hand import Hand, on_tap
from render.widgets.keycap import PLAIN_KEY, RADIUS, paint_keycap
from render.widgets.text import has_keys
from render.widgets.widget import Span, Widget, draws

_KEYS: dict[str, Rect] = {
    letter: Rect(indent + column, row, 1, 1)
    for row, indent, letters in ((1, 0, "QWERTYUIOP"), (2, 0.5, "ASDFGHJKL"), (3, 1, "ZXCVBNM"))
    for column, letter in enumerate(letters)
} | {"delete": Rect(8, 3, 2, 1), "space": Rect(1, 4, 5.5, 1), "submit": Rect(6.5, 4, 3.5, 1)}
"""In keys. The top row holds what has been typed."""

_COLUMNS, _ROWS = 10, 5
_KEY_WIDTH, _KEY_HEIGHT = Span(52, 112), Span(54, 92)
_GAP = 4


@draws(Form, when=lambda node, _: has_keys(node))
class KeyboardWidget(Widget[Form]):
    @cached_property
    def typed(self) -> dict[int, str]:
        """Each side of the table that is shown a copy types its own answer."""
        return {}

    def measure_width(self) -> Span:
        return Span(*(width * _COLUMNS for width in _KEY_WIDTH))

    def measure_height(self, _width: float) -> Span:
        return Span(*(height * _ROWS for height in _KEY_HEIGHT))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        height = min(rect.height / _ROWS, _KEY_HEIGHT.ideal * 1.15)
        width = min(rect.width / _COLUMNS, height * 1.5)
        board = Rect.around(rect.center, width * _COLUMNS, height * _ROWS)
        typed = self.typed.get(canvas.frame.turns, "")
        looks = {
            "delete": ("Delete", RAISED),
            "space": ("Space", RAISED),
            "submit": (self.node.submit, ACCENT if typed.strip() else RAISED),
        }
        with canvas.dimmed(self.node.why_not):
            self._paint_field(canvas, board._replace(height=height - _GAP).inset(_GAP), typed)
            for name, (column, row, span, _) in _KEYS.items():
                key = Rect(
                    board.left + column * width, board.top + row * height, span * width, height
                )
                words, color = looks.get(name, (name, PLAIN_KEY))
                paint_keycap(
                    canvas,
                    key.inset(_GAP),
                    color,
                    words,
                    height * (0.32 if name in looks else 0.44),
                )
                if self.node.action:
                    self.take_part(canvas, key, name, on_tap(partial(self._press, name)), RADIUS)

    def _paint_field(self, canvas: Canvas, rect: Rect, typed: str) -> None:
        canvas.box(rect, GROUND.faded(0.9), RADIUS, edge=ACCENT.faded(0.7), edge_width=2)
        if not typed:
            style = Type(rect.height * 0.4)
            label = style.shorten(self.node.fields[0].label, rect.width - 40)
            canvas.text(label, rect.center, style, MUTED)
            return
        style = Type(min(rect.height * 0.6, (rect.width - 50) / Type(1, True).width(typed)), True)
        left = rect.center[0] - sum(map(style.width, typed)) / 2
        for letter in typed:
            canvas.text(letter, (left, rect.center[1]), style, PLAIN, "start")
            left += style.width(letter)
        caret = Rect.around((left + 5, rect.center[1]), 3, rect.height * 0.6)
        canvas.box(caret, ACCENT, 2, habit=Habit.PULSE)

    def _press(self, key: str, hand: Hand) -> None:
        typed = self.typed.get(hand.side, "")
        if key == "submit":
            if typed.strip() and not self.is_dropped:
                hand.send(texts=(typed.strip(),))
            typed = ""
        elif key == "delete":
            typed = typed[:-1]
        elif key != "space" or typed[-1:].strip():
            typed = (typed + (" " if key == "space" else key))[: self.node.fields[0].limit]
        self.typed[hand.side] = typed
        hand.sound(Sound.KEY)
        self.respond()
