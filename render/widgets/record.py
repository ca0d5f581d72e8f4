"""A turning record. `sound/turntable.py` makes it heard."""

import math
from functools import partial

from ecs.match.screens.music import Music
from render.geometry import Rect
from render.look import ACCENT, BLACK, GROUND, LINE, MUTED, PLAIN, RAISED, WHITE
from render.paint import faces
from render.paint.canvas import Canvas
from render.paint.quads import Ease, Habit, Motion
from render.widgets.silence import paint_silence
from render.widgets.widget import Span, Widget, draws

_SIDE = Span(140, 380)
_RADIANS_A_SECOND = 33.3 / 60 * math.tau
_LONGEST_SPIN = 3600
_DECK = Rect(-115, -100, 230, 200)
_SPINDLE = -14, 0
_MOST_PIXELS = 768


@draws(Music)
class RecordWidget(Widget[Music]):
    """It is painted on `_DECK`, whatever its size."""

    ticks = True
    _painted: tuple[bool, str] = False, ""
    _angle = _since = 0.0

    @property
    def is_playing(self) -> bool:
        return self.node.playing and self.clock.running

    def tick(self) -> None:
        state, now = (self.is_playing, self.clock.why_silent), self.clock.now
        if state != self._painted:
            turned = (now - self._since) * _RADIANS_A_SECOND if self._painted[0] else 0
            self._angle, self._since = (self._angle + turned) % math.tau, now
            self._painted = state
            self.repaint()

    def measure_width(self) -> Span:
        return Span(*(side * _DECK.width / _DECK.height for side in _SIDE))

    def measure_height(self, _width: float) -> Span:
        return _SIDE

    def paint(self, table: Canvas, rect: Rect) -> None:
        zoom = max(min(rect.width / _DECK.width, rect.height / _DECK.height) * 0.96, 0.01)
        canvas = table.about(rect.center, zoom=zoom)
        canvas.shadow(_DECK, 14, 3)
        canvas.box(_DECK, RAISED, 14, edge=LINE.mixed(MUTED, 0.3), edge_width=0.8, sheen=0.25)
        canvas.disc(_SPINDLE, 184, MUTED.mixed(GROUND, 0.45))
        pixels = min(max(round(178 * canvas.frame.scale), 16), _MOST_PIXELS)
        vinyl = canvas.atlas.region(("vinyl", pixels), partial(faces.vinyl, pixels))
        canvas.facet(vinyl, _SPINDLE, (89, 0), (0, 89))
        self._paint_label(canvas, pixels * 2 // 5)
        canvas.disc(_SPINDLE, 5, GROUND)
        self._paint_arm(canvas)
        if self.is_playing:
            canvas.disc((99, 84), 12, ACCENT.as_light(0.7), blur=10)
        canvas.disc((99, 84), 7, ACCENT if self.is_playing else LINE)
        paint_silence(table, (rect.center[0], rect.center[1] + 70 * zoom), self.clock.why_silent)

    def _paint_label(self, canvas: Canvas, pixels: int) -> None:
        label = canvas.atlas.region(("label", pixels), partial(faces.record_label, pixels))
        x, y = 33 * math.cos(self._angle), 33 * math.sin(self._angle)
        spin = _LONGEST_SPIN * _RADIANS_A_SECOND if self.is_playing else 0
        with canvas.moving(Motion(self._since, _LONGEST_SPIN, ease=Ease.STEADY, spin=spin)):
            canvas.facet(label, _SPINDLE, (x, y), (-y, x), habit=Habit.TURN)

    def _paint_arm(self, canvas: Canvas) -> None:
        pivot = 92, -72
        elbow, head = ((78, 14), (48, 42)) if self.is_playing else ((101, 14), (94, 54))
        canvas.disc(pivot, 30, GROUND)
        canvas.hoop(pivot, 30, LINE.mixed(MUTED, 0.4), 1.2)
        for arm, color in (
            (canvas.about((1.5, 3)), BLACK.faded(0.35)),
            (canvas, PLAIN.mixed(MUTED, 0.5)),
        ):
            arm.line(pivot, elbow, color, 4)
            arm.line(elbow, head, color, 4)
        angle = math.atan2(head[1] - elbow[1], head[0] - elbow[0])
        canvas.box(Rect.around(head, 20, 11), ACCENT, 3, angle=angle, sheen=0.15)
        canvas.box(Rect.around(pivot, 15), MUTED.mixed(WHITE, 0.4), 15, sheen=0.25)
