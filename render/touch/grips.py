"""What one finger can be doing: scrolling, dragging, or drawing a lasso."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from ecs.match.screens.messages import LayerName
from render.geometry import Frame, Point
from render.grid import Grid
from render.look import ACCENT, WHITE
from render.paint.canvas import Canvas
from render.paint.quads import NO_QUADS, Quads, faded, joined, shifted
from render.touch.chart import SpotChart
from render.touch.events import Touch
from render.touch.spots import Hit, Scrollable, Spot
from render.touch.taps import Taps
from render.touch.trail import Trail

_MOST_CELLS = 4096
_FRICTION = 4.0
_SLOWEST_COAST = 20


@dataclass(frozen=True, slots=True)
class Surface:
    """What grips act on."""

    taps: Taps
    hit_at: Callable[[Point], Hit | None]
    marks_at: Callable[[LayerName, Point], Hit | None]
    explain: Callable[[str, Point, int], None]
    """Shows words beside a pixel, turned by so many quarters."""
    unit: Callable[[], float]
    shown: Callable[[LayerName], tuple[int, SpotChart]]
    """The revision that a layer shows now, and its spots."""


class Grip:
    def move(self, touch: Touch) -> "Grip":
        """Follow the finger. Gives the grip that it has from now on."""
        raise NotImplementedError

    def lift(self, touch: Touch) -> None:
        """The finger left the table. A cancelled touch never gets here."""

    def cancel(self, touch: Touch) -> None:
        """The system took the finger away."""

    def release(self) -> None:
        """The finger holds nothing any more, whether it lifted, was taken away or is forgotten."""

    def hold(self, now: float) -> None:
        """The finger is still down."""

    def linger(self, _now: float) -> bool:
        """Carry on for a frame after the lift, and say whether there is more to do."""
        return False

    def draw(self, canvas: Canvas) -> None:
        """Show the finger what it is doing."""

    def draw_lingering(self, canvas: Canvas) -> None:
        """Show what the finger left behind."""


class Scroll(Grip):
    """The content follows the finger, and coasts after a flick."""

    def __init__(self, content: Scrollable, frame: Frame, touch: Touch) -> None:
        self._content = content
        self._frame = frame
        self._trail = Trail(touch.position, touch.time)
        self._speed = 0.0
        self._coasted_until = touch.time

    def move(self, touch: Touch) -> Grip:
        self._content.scroll_by(self._rise(self._trail.last, touch.position))
        self._trail.add(touch.position, touch.time)
        return self

    def lift(self, touch: Touch) -> None:
        self._speed = self._rise((0, 0), self._trail.velocity()) if self._content.coasts else 0
        self._coasted_until = touch.time

    def linger(self, now: float) -> bool:
        kept = math.exp(-_FRICTION * max(now - self._coasted_until, 0))
        self._content.scroll_by(self._speed * (1 - kept) / _FRICTION)
        self._speed *= kept
        self._coasted_until = now
        return abs(self._speed) > _SLOWEST_COAST

    def _rise(self, earlier: Point, later: Point) -> float:
        return self._frame.local(earlier)[1] - self._frame.local(later)[1]


class Drag(Grip):
    """Taps its node at once, and the marks that it is dropped on once the host has shown them."""

    def __init__(self, surface: Surface, hit: Hit, spot: Spot, touch: Touch) -> None:
        self._surface = surface
        self._layer: LayerName = hit.layer
        self._ghost = faded(NO_QUADS if spot.ghost is None else spot.ghost, 0.85)
        self._origin = spot.frame.pixel(spot.rect.center)
        self._position = touch.position
        self._opening = surface.taps.send(hit, spot, touch.position, spot.cells_at(touch.position))

    def move(self, touch: Touch) -> Grip:
        self._position = touch.position
        return self

    def linger(self, _now: float) -> bool:
        if self._opening.is_accepted and (landing := self._landing()):
            hit, marks = landing
            self._surface.taps.send(hit, marks, self._position, marks.cells_at(self._position))
        return self._opening.is_accepted is None

    def draw(self, canvas: Canvas) -> None:
        if self._opening.is_accepted is False:
            return
        if landing := self._landing():
            _, marks = landing
            cell = marks.rect_at(self._position).inset(-3)
            canvas.within(marks.frame).box(cell, WHITE.faded(0.25), 9, edge=WHITE, edge_width=2.5)
        (x, y), (origin_x, origin_y) = self._position, self._origin
        canvas.drawing.add(shifted(self._ghost, x - origin_x, y - origin_y))

    def _landing(self) -> tuple[Hit, Spot] | None:
        hit = self._surface.marks_at(self._layer, self._position)
        return (hit, hit.spots[0]) if hit else None


class Lasso(Grip):
    """A loop on a board, which taps it with the cells inside."""

    def __init__(self, taps: Taps, hit: Hit, spot: Spot, grid: Grid, touch: Touch) -> None:
        self._taps = taps
        self._hit = hit
        self._spot = spot
        self._grid = grid
        self._loop = [touch.position]
        self._ink: Quads = NO_QUADS
        self._inked = 1

    def move(self, touch: Touch) -> Grip:
        if math.dist(self._loop[-1], touch.position) > 8 * self._grid.frame.scale:
            self._loop.append(touch.position)
        return self

    def lift(self, touch: Touch) -> None:
        if cells := self._grid.cells_inside(self._loop):
            self._taps.send(self._hit, self._spot, touch.position, cells[:_MOST_CELLS])

    def draw(self, canvas: Canvas) -> None:
        width = 3.5 * self._grid.frame.scale
        for start, end in pairwise(self._loop[self._inked - 1 :]):
            pen = canvas.within(Frame()).blank()
            pen.line(start, end, ACCENT.as_light(0.2), width * 2, blur=width * 3)
            pen.line(start, end, ACCENT, width)
            self._ink = joined([self._ink, pen.drawing.quads()])
        self._inked = len(self._loop)
        canvas.drawing.add(self._ink)
        canvas.within(Frame()).line(self._loop[-1], self._loop[0], ACCENT.faded(0.4), width / 2)
