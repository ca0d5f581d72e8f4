"""How strikes, bursts and flying icons look."""

import math
from itertools import pairwise

from ecs.match.screens.cues import Burst, Fly, Strike
from render.cues.schedule import Slot
from render.geometry import Point
from render.grid import CELL, square
from render.layer import Layer
from render.look import ACCENT, DANGER, TONES, WHITE, Color
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.quads import Ease, Motion, Pose

IMPACT = 0.5
"""The share of a strike's time after which it lands."""

AFTERGLOW = 0.45
"""How many seconds an effect may outlast its slot."""

_WORDS = Type(24, bold=True, outlined=True)
_LEGS = 10
_LINGERING = 3
"""An alpha above 1, which stays opaque for the first part of a fade."""


def is_shot(strike: Strike) -> bool:
    return math.dist(strike.source, strike.target) > 1.5


def paint_strike(strike: Strike, layer: Layer, slot: Slot, screen: Canvas) -> None:
    if layer.grid is None:
        return
    canvas = screen.within(layer.grid.frame)
    (x, y), target = square(strike.source).center, square(strike.target).center
    if is_shot(strike):
        across, down = target[0] - x, target[1] - y
        share = CELL * 0.45 / math.hypot(across, down)
        tail = x - across * share, y - down * share
        start, arrived = slot.at(0.12), canvas.pose(across, down)
        flight = Motion(start, slot.at(IMPACT) - start, after=arrived, ease=Ease.STEADY)
        with canvas.playing([flight]):
            canvas.line(tail, (x, y), ACCENT.as_light(), 11, blur=12)
            canvas.line(tail, (x, y), WHITE, 3.5)
    with canvas.playing([Motion(slot.at(IMPACT), 0.4, after=Pose(scale=1.5, alpha=0))], target):
        canvas.disc(target, CELL * 1.3, DANGER.as_light(), blur=CELL * 0.8)
        canvas.disc(target, CELL * 0.8, WHITE.as_light(), blur=CELL * 0.4)
    _scatter(canvas, target, ACCENT, slot.at(IMPACT))


def paint_burst(burst: Burst, line: int, layer: Layer, slot: Slot, screen: Canvas) -> None:
    if layer.grid is None:
        return
    color, frame = TONES[burst.tone], layer.grid.reading_frame(burst.cell)
    _ripple(screen.within(frame), (0, 0), color, slot.start)
    canvas = screen.within(frame._replace(scale=screen.unit))
    words = _WORDS.shorten(burst.text, 400)
    room = canvas.bounds.inset(_WORDS.width(words) / 2 + 8, 70)
    center = (
        min(max(0, room.left), room.right),
        max(-18 - line * _WORDS.size, room.top + line * _WORDS.size),
    )
    risen, gone = canvas.pose(y=-26), canvas.pose(y=-44, alpha=0)
    rising = Motion(slot.start, slot.seconds * 0.45, Pose(scale=0.5), risen, Ease.SPRING)
    fading = Motion(rising.end, slot.end - rising.end, risen, gone, Ease.IN)
    with canvas.playing([rising, fading], center):
        canvas.text(words, center, _WORDS, color)


def paint_flight(fly: Fly, layer: Layer, slot: Slot, screen: Canvas) -> None:
    """The icon faces as the node that it lands on does."""
    named = (widget.shown for widget in layer.widgets.values() if widget.key == fly.to)
    target = next(filter(None, named), None)
    if target is None:
        return
    (frame, rect), color = target, TONES[fly.tone]
    canvas = screen.within(frame.about(rect.center)._replace(scale=screen.unit))
    source = layer.grid.pixel(fly.cell) if layer.grid and fly.cell else screen.screen.center
    x, y = canvas.frame.local(source)

    def pose(share: float) -> Pose:
        left = 1 - share * share * (3 - 2 * share)
        swell = math.sin(share * math.pi)
        return canvas.pose(
            x * left - y * swell * 0.15, y * left + x * swell * 0.15, 0.6 + swell * 0.6
        )

    stops = [(slot.at(leg / _LEGS), pose(leg / _LEGS)) for leg in range(_LEGS + 1)]
    legs = [
        Motion(start, end - start, before, after, Ease.STEADY)
        for (start, before), (end, after) in pairwise(stops)
    ]
    with canvas.playing(legs):
        canvas.disc((0, 0), 56, color.as_light(0.55), blur=44)
        canvas.icon(fly.icon, (0, 0), 44, color.mixed(WHITE, 0.3))
    _ripple(canvas, (0, 0), color, slot.end)
    _scatter(canvas, (0, 0), color, slot.end)


def _ripple(canvas: Canvas, center: Point, color: Color, start: float) -> None:
    spreading = Motion(start, AFTERGLOW, Pose(scale=0.25, alpha=_LINGERING), Pose(alpha=0))
    with canvas.playing([spreading], center):
        canvas.disc(center, CELL * 1.8, color.as_light(0.45), blur=CELL)
        canvas.hoop(center, CELL * 2.2, color, 4)


def _scatter(canvas: Canvas, center: Point, color: Color, start: float) -> None:
    def throw(index: int) -> Motion:
        angle, reach = index * 2.4, CELL * (0.7 + 0.25 * (index % 3))
        landed = canvas.pose(reach * math.cos(angle), reach * math.sin(angle), 0.4, alpha=0)
        return Motion(start, AFTERGLOW, Pose(alpha=_LINGERING), landed)

    with canvas.playing([throw(index) for index in range(9)], center):
        canvas.disc(center, 7, color.mixed(WHITE, 0.4), blur=2)
