"""A finger that has just landed, and which gesture it turns out to be."""

import math

from render.camera import Camera
from render.geometry import Point
from render.look import WHITE
from render.paint.canvas import Canvas
from render.touch.events import Touch
from render.touch.grips import Drag, Grip, Lasso, Scroll, Surface
from render.touch.pan import Pan
from render.touch.spots import Hit, Spot
from render.touch.trail import Trail

SLOP = 14
"""How many units a finger may stray and still be tapping."""

LONG_PRESS_SECONDS = 0.6

_SLOWEST_FLICK = 500
_PINCH_SECONDS = 0.3
_PINCH_REACH = 360
"""Fingers that land further apart than this, in seconds or in units, are two people's."""


class Press(Grip):
    """A tap, a long press or a flick on a button, unless it strays and becomes another grip."""

    def __init__(self, surface: Surface, hit: Hit, touch: Touch) -> None:
        self._surface = surface
        self._hit = hit
        self._first = self._last = touch
        self._trail = Trail(touch.position, touch.time)
        self._spot = next((spot for spot in hit.spots if spot.taps), None)
        self._viewport = next((spot.viewport for spot in hit.spots if spot.viewport), None)
        self._is_over = True
        self._has_strayed = self._is_long = self._has_explained = False
        if self._viewport and self._viewport.pans:
            self._viewport.brake()

    def strays(self, touch: Touch) -> bool:
        unit = self._surface.unit()
        if not any(isinstance(spot.viewport, Camera) for spot in self._hit.spots):
            unit = min(self._hit.spots[0].frame.scale, unit)
        return math.dist(self._first.position, touch.position) > SLOP * unit

    def gap_to(self, other: "Press") -> float:
        return math.dist(self._first.position, other._first.position)

    def pinches_with(self, other: "Press") -> bool:
        """Whether they are one person's, on one board. Two on pieces are two drags."""
        tops = self._hit.spots[0], other._hit.spots[0]
        return (
            self._viewport is not None
            and self._viewport is other._viewport
            and abs(self._first.time - other._first.time) < _PINCH_SECONDS
            and self.gap_to(other) < _PINCH_REACH * self._surface.unit()
            and any(top.ghost is None for top in tops)
            and not any(top.flicks for top in tops)
        )

    def pinch(self, other: "Press") -> Grip:
        assert self._viewport is not None
        return Pan(self._viewport, self._first, other._first).move(other._last)

    def join(self, pan: Pan) -> Pan | None:
        """On a map, a finger that lands near one that is already panning pinches with it."""
        top, camera = self._hit.spots[0], self._viewport
        if not isinstance(camera, Camera) or top.ghost is not None or top.flicks:
            return None
        is_near = pan.gap_to(self._first.position) < _PINCH_REACH * self._surface.unit()
        return pan.join(self._last) if is_near and pan.welcomes(camera) else None

    def move(self, touch: Touch) -> Grip:
        start, spot, strays = self._first.position, self._spot, self.strays(touch)
        if strays and (following := self._following()):
            return following.move(touch)
        self._last = touch
        self._trail.add(touch.position, touch.time)
        self._has_strayed |= strays
        self._is_over = not strays or bool(
            spot
            and spot.holds(touch.position)
            and spot.cells_at(touch.position) == spot.cells_at(start)
        )
        return self

    def hold(self, now: float) -> None:
        if self._is_long or self._has_strayed or now - self._first.time < LONG_PRESS_SECONDS:
            return
        self._is_long, start = True, self._first.position
        for spot in self._hit.spots:
            if spot.describe and (words := spot.describe(start)):
                self._surface.explain(words, start, self._hit.turns(spot))
                self._has_explained = True
                return

    def lift(self, _: Touch) -> None:
        spot, start = self._spot, self._first.position
        if spot is None or self._has_explained or not (self._is_over or self._is_a_flick()):
            return
        self.act(spot, start)

    def act(self, spot: Spot, pixel: Point, /) -> None:
        """It was a tap."""
        if spot.does:
            spot.does()
        else:
            self._surface.taps.send(self._hit, spot, pixel, spot.cells_at(pixel))

    def draw(self, canvas: Canvas) -> None:
        spot = self._spot
        if spot and spot.shows_press and self._is_over and not self._has_explained:
            canvas = canvas.clipped(canvas.frame.locals(spot.clip)).within(spot.frame)
            rect = spot.rect_at(self._first.position)
            canvas.box(rect, WHITE.faded(0.2), spot.radius, edge=WHITE.faded(0.85), edge_width=2)

    def _is_a_flick(self) -> bool:
        is_fast = math.hypot(*self._trail.velocity()) > _SLOWEST_FLICK * self._surface.unit()
        return is_fast and self._spot is not None and self._spot.flicks

    def _following(self) -> Grip | None:
        is_on_a_button = self._hit.spots[0].flicks
        for spot in self._hit.spots:
            if spot.ghost is not None:
                return Drag(self._surface, self._hit, spot, self._first)
            if spot.scrolls:
                return Scroll(spot.scrolls, spot.frame, self._first)
            if is_on_a_button:
                continue
            has_paused_to_lasso = spot.lasso and self._is_long
            if spot.viewport and spot.viewport.pans and not has_paused_to_lasso:
                return Pan(spot.viewport, self._first)
            if spot.lasso and spot.grid:
                return Lasso(self._surface.taps, self._hit, spot, spot.grid, self._first)
        return None
