"""Art or an icon in a scene, and how it hops from place to place."""

import math
from contextlib import AbstractContextManager
from itertools import groupby, pairwise
from typing import NamedTuple

from ecs.match.screens.scene import Sprite
from render.geometry import Frame, Point, Rect
from render.look import WHITE, color_named, color_of, emblem_of
from render.paint.canvas import Canvas
from render.paint.pictures import aspect
from render.paint.quads import Ease, Habit, Motion, Pose
from render.widgets.scene.props import Prop, is_in_a_scene
from render.widgets.widget import AnyWidget, draws

_HOP_SECONDS = 0.24
_LONGEST_JOURNEY = 2.0
_LEGS = 8


class _Moment(NamedTuple):
    """`lift` is how far up a hop it is, from 0 to 1."""

    time: float
    at: Point
    lift: float


@draws(Sprite, when=is_in_a_scene)
class SpriteWidget(Prop[Sprite]):
    """Whether it can be tapped never shows: a picture may be a search."""

    _journey: tuple[_Moment, ...] = ()

    def update(self, node: Sprite, children: list[AnyWidget]) -> None:
        old, now = self.node, self.clock.now
        if (node.art, node.icon, node.seat) != (old.art, old.icon, old.seat):
            self._journey = ()
        elif node.at != old.at:
            start = next((moment.at for moment in self._journey if moment.time >= now), old.at)
            self._journey = _hops([start, *node.route, node.at], now)
        super().update(node, children)

    def extent(self, canvas: Canvas, _: Rect) -> tuple[Frame, Rect]:
        node = self.node
        shape, size = aspect(node.art) if node.art else 1, max(node.size, 0)
        return canvas.frame, Rect.around(node.at, size * min(shape, 1), size / max(shape, 1))

    def paint(self, canvas: Canvas, scene: Rect) -> None:
        node, (_, rect) = self.node, self.extent(canvas, scene)
        angle, habit = math.radians(node.turn), Habit.BOB if node.glow else Habit.NONE
        with self._moving(canvas), canvas.dimmed(node.why_not):
            if node.glow:
                light = WHITE if node.seat is None else color_of(node.seat)
                canvas.disc(node.at, node.size * 0.95, light.as_light(0.5), blur=node.size * 0.6)
            if node.art:
                canvas.art(
                    node.art, rect, node.seat, habit=habit, turnable=bool(node.turn % 90),
                    angle=angle, mirrored=node.mirrored,
                )  # fmt: skip
            elif node.icon or node.seat is not None:
                name = node.icon or emblem_of(node.seat or 0)
                has_own_color = node.seat is None or node.color != "plain"
                color = color_named(node.color) if has_own_color else color_of(node.seat)
                canvas.icon(
                    name, node.at, rect.width, color, habit=habit, angle=angle,
                    mirrored=node.mirrored,
                )  # fmt: skip
        if node.action:
            self.take_touches(canvas, rect, angle=angle, shows_press=False)

    def _moving(self, canvas: Canvas) -> AbstractContextManager[None]:
        node, journey = self.node, self._journey
        if self.clock.is_calm or not journey or journey[-1].time < self.clock.now:
            return self.appearing(canvas, node.at)

        def pose(moment: _Moment) -> Pose:
            x, y = moment.at[0] - node.at[0], moment.at[1] - node.at[1]
            return canvas.pose(x, y - moment.lift * node.size * 0.45, 1 + moment.lift * 0.22)

        legs = [
            Motion(one.time, other.time - one.time, pose(one), pose(other), Ease.STEADY).only()
            for one, other in pairwise(journey)
        ]
        landed = journey[-1].time
        landing = Motion(landed, 0.25, Pose(scale=0.86), ease=Ease.SPRING, shown_from=landed)
        return canvas.through([*legs, landing], node.at)


def _hops(places: list[Point], now: float) -> tuple[_Moment, ...]:
    hops = list(pairwise(place for place, _ in groupby(places)))
    if not hops:
        return ()
    seconds = min(_HOP_SECONDS, _LONGEST_JOURNEY / len(hops)) if len(hops) > 1 else 0.4
    moments = [_Moment(now, places[0], 0)]
    for index, ((x, y), (next_x, next_y)) in enumerate(hops):
        for share in ((leg + 1) / _LEGS for leg in range(_LEGS)):
            at = x + (next_x - x) * share, y + (next_y - y) * share
            moments.append(_Moment(now + (index + share) * seconds, at, 4 * share * (1 - share)))
    return tuple(moments)
