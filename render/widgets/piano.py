"""A piano. It keeps which keys are down; `sound/strings.py` makes them heard."""

from collections.abc import Hashable
from functools import cached_property, partial

from ecs.match.screens.cues import Keyed
from ecs.match.screens.music import Piano
from render.geometry import Rect
from render.look import ACCENT, BLACK, LINE, ON_ACCENT, PLAIN, WHITE, Color
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.sound.performance import PITCHES
from render.touch.events import Touch
from render.touch.grips import Grip
from render.touch.hand import Hand
from render.widgets.silence import paint_silence
from render.widgets.widget import Span, Widget, draws

_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_OFFSETS = {1: -0.08, 3: 0.08, 6: -0.1, 8: 0.0, 10: 0.1}
"""How far each black key lies off the gap between its white ones, in their widths."""

_FINGER_VELOCITY = 100
_KEY_WIDTH, _KEY_LENGTH = Span(30, 96), 5.4
_CHEEK, _LID = 14, 52
_IVORY, _EBONY = Color.parse("#f1ede2"), Color.parse("#1b1922")
_CASE, _FELT = Color.parse("#15121f"), Color.parse("#b3263a")


def note_name(pitch: int) -> str:
    return f"{_NAMES[pitch % 12]}{pitch // 12 - 1}"


def _is_black(pitch: int) -> bool:
    return pitch % 12 in _OFFSETS


@draws(Piano)
class PianoWidget(Widget[Piano]):
    ticks = True
    _why_silent = ""

    @cached_property
    def _holders(self) -> dict[Hashable, int]:
        """The pitch that each finger, or each key of a real keyboard, holds down."""
        return {}

    @cached_property
    def _struck(self) -> list[Keyed]:
        return []

    @property
    def pitches(self) -> range:
        return range(max(self.node.low, PITCHES.start), min(self.node.high + 1, PITCHES.stop))

    @property
    def held(self) -> set[int]:
        return set(self._holders.values())

    def take_struck(self) -> list[Keyed]:
        """The keys that have gone down since this was last asked."""
        struck = self._struck.copy()
        self._struck.clear()
        return struck

    def keyed(self, cue: Keyed) -> None:
        if cue.pitch in PITCHES:
            self.hold(cue.pitch, None)
            self.hold(cue.pitch, cue.pitch if cue.velocity > 0 else None, cue.velocity)

    def hold(self, holder: Hashable, pitch: int | None, velocity: int = _FINGER_VELOCITY) -> None:
        """Move a holder onto a key, or with None, off the keys."""
        if self._holders.get(holder) == pitch:
            return
        if pitch is None:
            del self._holders[holder]
        else:
            self._holders[holder] = pitch
            self._struck.append(Keyed(pitch, velocity))
        self.respond()

    def tick(self) -> None:
        if self._why_silent != self.clock.why_silent:
            self._why_silent = self.clock.why_silent
            self.repaint()

    def measure_width(self) -> Span:
        return Span(*(width * self._breadth for width in _KEY_WIDTH)).plus(2 * _CHEEK)

    def measure_height(self, width: float) -> Span:
        ideal = self._key_width(width) * _KEY_LENGTH
        return Span(min(ideal, 150), ideal).plus(_LID + _CHEEK)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        width = self._key_width(rect.width) * self._breadth + 2 * _CHEEK
        case = Rect.around(rect.center, width, min(rect.height, self.height(rect.width).ideal))
        bed = Rect.between((case.left + _CHEEK, case.top + _LID), case.inset(_CHEEK).at(1, 1))
        canvas.shadow(case, 18, 12)
        canvas.box(case, _CASE, 18, edge=LINE, edge_width=2, sheen=0.6)
        keys, held = self._keys(bed), self.held
        for pitch, key in keys.items():
            paint = _paint_black_key if _is_black(pitch) else _paint_white_key
            paint(canvas.clipped(bed), key, note_name(pitch), pitch in held)
            self.take_part(canvas, key, pitch, partial(_Playing, self))
        canvas.box(Rect(bed.left, bed.top, bed.width, 10), BLACK.faded(0.35), blur=10)
        canvas.box(Rect(bed.left, bed.top - 6, bed.width, 7), _FELT, 2, sheen=0.3)
        paint_silence(canvas, (case.center[0], case.top + _LID / 2 - 2), self.clock.why_silent)

    @property
    def _breadth(self) -> float:
        """In white keys. A black one at an end needs room beside it."""
        pitches = self.pitches
        ends = sum(map(_is_black, (pitches[0], pitches[-1]))) if pitches else 0
        return max(sum(not _is_black(pitch) for pitch in pitches) + ends / 2, 1)

    def _key_width(self, width: float) -> float:
        return min(max((width - 2 * _CHEEK) / self._breadth, 1), _KEY_WIDTH.ideal * 1.3)

    def _keys(self, bed: Rect) -> dict[int, Rect]:
        """The white ones, and then the black ones that lie over them."""
        width, pitches = bed.width / self._breadth, self.pitches
        left = bed.left + (width / 2 if pitches and _is_black(pitches[0]) else 0)
        whites, blacks = {}, {}
        for pitch in pitches:
            if _is_black(pitch):
                start = left + width * (_OFFSETS[pitch % 12] - 0.31)
                blacks[pitch] = Rect(start, bed.top, width * 0.62, bed.height * 0.6)
            else:
                whites[pitch] = Rect(left, bed.top, width, bed.height)
                left += width
        return whites | blacks


class _Playing(Grip):
    """A finger sounds whichever key it is on."""

    def __init__(self, piano: PianoWidget, hand: Hand) -> None:
        self._piano = piano
        self._hand = hand
        self.move(hand.touch)

    def move(self, touch: Touch) -> Grip:
        keys = reversed(self._hand.parts().items())
        under = (pitch for pitch, key in keys if key.holds(touch.position))
        self._piano.hold(self, next(under, None))
        return self

    def release(self) -> None:
        self._piano.hold(self, None)


def _paint_white_key(canvas: Canvas, key: Rect, name: str, is_down: bool) -> None:
    color, lip = (_IVORY.mixed(ACCENT, 0.75), 3) if is_down else (_IVORY, 11)
    body = Rect(key.left + 1.25, key.top - 12, key.width - 2.5, key.height + 12)
    canvas.box(body, color.mixed(BLACK, 0.3), 8)
    canvas.box(body._replace(height=body.height - lip), color, 8, sheen=-0.06)
    style = Type(min(key.width * 0.33, key.height * 0.14), bold=True)
    ink = ON_ACCENT.faded(0.95 if is_down or name[0] == "C" else 0.66)
    canvas.text(name, (key.center[0], key.bottom - lip - style.size * 1.1), style, ink)


def _paint_black_key(canvas: Canvas, key: Rect, name: str, is_down: bool) -> None:
    body = Rect(key.left, key.top - 12, key.width, key.height + 12)
    color, lip = (ACCENT.mixed(BLACK, 0.12), 6) if is_down else (_EBONY.mixed(WHITE, 0.1), 17)
    canvas.box(body.shifted(lip * 0.2, lip * 0.3), BLACK.faded(0.45), 6, blur=lip * 0.7)
    canvas.box(body, color.mixed(BLACK, 0.6), 6)
    top = body.inset(key.width * 0.08, 0)._replace(height=body.height - lip)
    canvas.box(top, color, 5, sheen=-0.1 if is_down else -0.4)
    style = Type(min(key.width * 0.34, key.height * 0.2), bold=True)
    ink = ON_ACCENT if is_down else PLAIN
    canvas.text(name, (key.center[0], top.bottom - style.size * 1.1), style, ink)
