"""A die. Its tumble is worked out once, as a run of stills that the GPU shows in turn."""

import math
from functools import cached_property, partial
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from ecs.match.screens.nodes import DieFace
from render.geometry import Frame, Rect
from render.look import ACCENT, BLACK, ON_ACCENT, PICTURES, PLAIN, WHITE, Color, color_of
from render.paint import faces
from render.paint.atlas import Region
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.quads import Ease, Motion, Pose, Quads, joined
from render.widgets.widget import AnyWidget, Span, Widget, draws

TUMBLE_SECONDS = 0.85
_STILLS = 52
_SHARE = 0.78
"""Of its room, which leaves some for a halo and for its corners as it turns."""

_FACES = np.array([
    [(1, 0, 0), (0, 1, 0), (0, 0, 1)], [(0, 0, -1), (0, 1, 0), (1, 0, 0)],
    [(1, 0, 0), (0, 0, -1), (0, 1, 0)], [(1, 0, 0), (0, 0, 1), (0, -1, 0)],
    [(0, 0, 1), (0, 1, 0), (-1, 0, 0)], [(-1, 0, 0), (0, 1, 0), (0, 0, -1)],
])  # fmt: skip
"""Each face's right, foot and outside. The first is on top, and opposites are mirrored in order."""

_EDGES = np.array([
    pair for pair in combinations(product((-1, 1), repeat=3), 2) if math.dist(*pair) == 2
])  # fmt: skip
_ROUNDING = 0.12
_EDGE_ON = 0.14
"""A face that is turned up less than this would only be a ragged line."""


@draws(DieFace)
class DieWidget(Widget[DieFace]):
    _thrown_at = -math.inf
    _is_unheard = False

    @cached_property
    def _stills(self) -> dict[object, list[Quads]]:
        """Those of a tumble whose painting was broken off."""
        return {}

    @property
    def color(self) -> Color:
        return PLAIN if self.node.seat is None else color_of(self.node.seat).mixed(WHITE, 0.2)

    @property
    def has_pips(self) -> bool:
        return self.node.sides == 6 and 0 <= self.node.value <= 6

    def take_throw(self) -> bool:
        """Whether it has been thrown since this was last asked."""
        is_unheard, self._is_unheard = self._is_unheard, False
        return is_unheard

    def update(self, node: DieFace, children: list[AnyWidget]) -> None:
        if node.throws != self.node.throws:
            self._thrown_at, self._is_unheard = self.clock.now, True
        super().update(node, children)

    def measure_width(self) -> Span:
        return Span.exactly(PICTURES[self.node.size])

    def measure_height(self, _width: float) -> Span:
        return self.width()

    def extent(self, canvas: Canvas, rect: Rect) -> tuple[Frame, Rect]:
        return canvas.frame, Rect.around(rect.center, PICTURES[self.node.size])

    def paint(self, table: Canvas, rect: Rect) -> None:
        node, canvas = self.node, table.about(rect.center)
        body, landed = Rect.around((0, 0), self._side), self._thrown_at + TUMBLE_SECONDS
        with canvas.dimmed(node.why_not):
            if node.action and not node.why_not:
                light = ACCENT if node.seat is None else color_of(node.seat)
                halo = body if self.has_pips else body.inset(body.width * 0.08)
                canvas.glow(
                    halo, body.width * (0.17 if self.has_pips else 1), light, body.width / 9
                )
            if landed <= self.clock.now:
                self._paint_resting(canvas, body)
            elif self.clock.is_calm:
                with canvas.moving(Motion(self._thrown_at, 0.5, Pose(alpha=0), ease=Ease.STEADY)):
                    self._paint_resting(canvas, body)
            else:
                self._paint_tumble(canvas)
                landing = Motion(landed, 0.14, Pose(scale=1.06), shown_from=landed)
                with canvas.moving(landing):
                    self._paint_resting(canvas, body)
        self.take_touches(table, self.extent(table, rect)[1], body.width / 4, flicks=True)

    @property
    def _side(self) -> float:
        return PICTURES[self.node.size] * _SHARE

    def _face(self, canvas: Canvas, pips: int) -> Region:
        color, pixels = self.color, max(round(self._side * canvas.frame.scale), 8)
        if not self.has_pips:
            return canvas.atlas.region(
                ("gem", color, pixels), partial(faces.gem_face, color, pixels)
            )
        make = partial(faces.square_face, pips, color, pixels)
        return canvas.atlas.region(("die", pips, color, pixels), make)

    def _paint_resting(self, canvas: Canvas, body: Rect) -> None:
        value, half = self.node.value, body.width / 2
        if self.has_pips:
            canvas.shadow(body, half * 0.34, half * 0.1)
            canvas.box(body.shifted(0, half * 0.09), self.color.mixed(BLACK, 0.45), half * 0.34)
        else:
            half *= 1.2
        canvas.facet(self._face(canvas, value), (0, 0), (half, 0), (0, half))
        if value and not self.has_pips:
            size = half * 1.1 / max(len(str(value)), 2)
            canvas.text(str(value), (0, half * 0.04), Type(size, bold=True), ON_ACCENT)

    def _paint_tumble(self, canvas: Canvas) -> None:
        top = self.node.value or 1
        others = [pips for pips in (1, 2, 3) if pips not in (top, 7 - top)][:2]
        order = (top, *others, *(7 - pips for pips in (*others[::-1], top)))
        pictures = [self._face(canvas, pips) for pips in order]
        stills = self._stills.setdefault((self.changes, canvas.frame, canvas.clip), [])
        for still in range(len(stills), _STILLS):
            left, own = 1 - still / _STILLS, canvas.blank()
            start, end = (
                self._thrown_at + TUMBLE_SECONDS * n / _STILLS for n in (still, still + 1)
            )
            height = abs(math.sin(left**1.6 * 3 * math.pi)) * left
            with own.moving(Motion(start, end - start, shown_from=start, shown_until=end)):
                self._paint_aloft(own, pictures, _attitude(left, self.node.throws), height)
            stills.append(own.drawing.quads())
            self.clock.budget.checkpoint()
        canvas.drawing.add(joined(stills))
        self._stills.clear()

    def _paint_aloft(
        self, canvas: Canvas, pictures: list[Region], attitude: NDArray[np.float64], height: float
    ) -> None:
        side = self._side
        canvas.disc((0, side * 0.1), side * (1.05 - 0.2 * height), BLACK.faded(0.45), side * 0.4)
        air = canvas.about((0, -side * 0.3 * height), zoom=1 + 0.12 * height)
        if not self.has_pips:
            angle, reach = math.atan2(attitude[1, 0], attitude[0, 0]), side * 0.6
            x, y, squash = reach * math.cos(angle), reach * math.sin(angle), 1 - 0.2 * height
            air.facet(pictures[0], (0, 0), (x, y), (-y * squash, x * squash))
            return
        # A cube with round edges is its twelve edges, drawn thick, and the faces between them.
        for start, end in (_EDGES @ attitude.T[:, :2] * side * (0.5 - _ROUNDING)).tolist():
            air.line(start, end, self.color.mixed(BLACK, 0.3), side * 2 * _ROUNDING)
        turned = _FACES @ attitude.T
        steps = (turned[..., :2] * side * ((0.43,), (0.43,), (0.5,))).tolist()
        greys = np.minimum(0.68 + 0.32 * turned[:, 2, 2] - 0.12 * turned[:, 2, 1], 1).tolist()
        for face in np.flatnonzero(turned[:, 2, 2] > _EDGE_ON):
            (right, foot, center), grey = steps[face], greys[face]
            air.facet(pictures[face], center, right, foot, Color(grey, grey, grey))


def _attitude(left: float, throw: int) -> NDArray[np.float64]:
    """How it is turned with this share of its tumble to go. Each throw rolls another way."""
    roll, spin, heading = left**1.7 * 2.6 * math.pi, left**2 * 4.2, 0.7 + throw * 2.4
    axis = np.cross(np.eye(3), (math.cos(heading), math.sin(heading), 0))
    rolled = np.eye(3) + math.sin(roll) * axis + (1 - math.cos(roll)) * axis @ axis
    cosine, sine = math.cos(spin), math.sin(spin)
    attitude: NDArray[np.float64] = (
        np.array([(cosine, -sine, 0), (sine, cosine, 0), (0, 0, 1)]) @ rolled
    )
    return attitude
