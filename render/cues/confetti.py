"""Confetti. The table has no up, so it is shot from the middle and flutters down onto it."""

import random

from ecs.match.screens.cues import Confetti
from render.geometry import Rect
from render.look import TONES, WHITE, color_of
from render.paint.canvas import Canvas
from render.paint.quads import Habit, Motion, Pose

SECONDS = 3.4
_SCRAPS = 260
_PARTY = [TONES[tone] for tone in ("orange", "yellow", "green", "blue", "violet", "pink")]
_LINGERING = 400
"""An alpha far above 1, which stays opaque until the end of a motion that slows down."""


def paint_confetti(cue: Confetti, start: float, canvas: Canvas) -> None:
    dice, table = random.Random(start), canvas.bounds
    for _ in range(_SCRAPS):
        is_seats = cue.seat is not None and dice.random() < 0.7
        color = (
            color_of(cue.seat).mixed(WHITE, dice.random() * 0.3)
            if is_seats
            else dice.choice(_PARTY)
        )
        x, y = table.at(dice.random(), dice.random())
        shot = canvas.pose(
            (table.center[0] - x) * 0.92, (table.center[1] - y) * 0.92, 1.5, _LINGERING
        )
        flight = Motion(
            start + dice.random() ** 2 * 0.5,
            dice.uniform(1.7, SECONDS - 0.5),
            shot,
            Pose(alpha=0),
            spin=dice.choice((-1, 1)) * dice.uniform(5, 13),
        )
        scrap = Rect.around((x, y), dice.uniform(16, 30), dice.uniform(10, 16))
        with canvas.playing([flight], scrap.center):
            canvas.box(
                scrap, color, dice.choice((2, 2, 8)), angle=dice.random() * 3, habit=Habit.FLUTTER
            )
