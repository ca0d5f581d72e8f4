"""Where the table looks on a board that roams. Like a zoom, it is the table's own business."""

import math
from collections.abc import Callable
from typing import NamedTuple

from render.clock import Clock
from render.geometry import Frame, Point, Rect
from render.grid import CELL
from render.paint.magnifier import Magnifier

_CLOSEST = 220
_CLOSEST_OPENING = 150
"""Both are the side of a cell, in the screen's units."""
_FURTHEST = 0.8
"""The share of its room that the whole map may shrink to."""
_FURTHEST_SIDE, _SMALLEST_SNAPPED = 0.05, 4
"""Both are the side of a cell, in pixels."""
_RESTING_SECONDS = 0.2
_MOST_STRETCH = 2
_FRICTION = 4.0
_SLOWEST_COAST = 20
_GLIDE_SECONDS = 0.6


class Aim(NamedTuple):
    """The point of the map in the middle of the room, in cells, and a cell's side in pixels."""

    x: float = 0
    y: float = 0
    side: float = CELL


class Setting(NamedTuple):
    """`whole` and `opening` are in cells. `room` is in pixels, and holds the opening."""

    whole: Rect
    opening: Rect
    room: Rect
    turns: int
    unit: float
    inch: float | None
    """The pixels to a cell, if they are fixed."""

    def side_for(self, cells: Rect) -> float:
        width, height = (cells.height, cells.width) if self.turns % 2 else cells[2:]
        return max(min(self.room.width / width, self.room.height / height), _FURTHEST_SIDE)

    @property
    def home(self) -> Aim:
        fitting = min(self.side_for(self.opening), _CLOSEST_OPENING * self.unit)
        return Aim(*self.opening.center, self.inch or _snapped(fitting, math.floor))

    def allowed(self, side: float) -> float:
        least = min(self.side_for(self.whole) * _FURTHEST, self.home.side)
        return self.inch or min(max(side, least), _CLOSEST * self.unit)

    def bounded(self, aim: Aim) -> Aim:
        """The middle of the room stays over the map."""
        x, y, _, _ = Rect(aim.x, aim.y, 0, 0).pushed_into(self.whole)
        return Aim(x, y, self.allowed(aim.side))


class Camera:
    """`aim` follows the fingers. `sharp` is where it last rested or is bound, and gets painted."""

    pans = True

    def __init__(self, clock: Clock, setting: Setting) -> None:
        self.aim = self.sharp = setting.home
        self.has_strayed = False
        """Someone has moved it since it last went to the opening."""
        self._clock = clock
        self._setting = setting
        self._velocity: Point = 0, 0
        self._glide: tuple[Aim, float] | None = None
        self._moved_at = self._ticked_at = clock.now

    @property
    def shown(self) -> Frame:
        return self.frame(self.aim)

    def fit(self, setting: Setting) -> None:
        """Glide to a new opening or scale. On another map, or in another room, be there at once."""
        before, self._setting = self._setting, setting
        if (setting.opening, setting.inch) != (before.opening, before.inch):
            self.go_home()
        if setting.whole != before.whole or (setting.room != before.room and not self.has_strayed):
            self.aim = self.sharp = setting.home
            self._glide, self.has_strayed = None, False

    def frame(self, aim: Aim) -> Frame:
        turned = Frame(*self._setting.room.center, aim.side / CELL, self._setting.turns)
        x, y = turned.pixel((-aim.x * CELL, -aim.y * CELL))
        if aim == self.sharp:
            x, y = round(x), round(y)
        return turned._replace(x=x, y=y)

    def magnifier(self, painted: Frame, clip: Rect) -> Magnifier:
        """For what was painted in a frame."""
        return Magnifier.between(painted, self.shown, clip)

    def carry(self, start: Point, end: Point, ratio: float = 1) -> None:
        """Zoom by a ratio, and bring what was at one pixel to another."""
        self._velocity, self._glide, self.has_strayed = (0, 0), None, True
        self._look(self._carried(start, end, ratio))
        if self.aim.side * _MOST_STRETCH < self.sharp.side:
            self.sharp = self.aim

    def brake(self) -> None:
        self._velocity = 0, 0

    def release(self, velocity: Point) -> None:
        if not self._clock.is_calm:
            self._velocity = velocity

    def go_home(self) -> None:
        self._velocity, self.has_strayed = (0, 0), False
        self._glide, self.sharp = (self.aim, self._clock.now), self._setting.home

    def tick(self) -> None:
        seconds, self._ticked_at = self._clock.now - self._ticked_at, self._clock.now
        if self._glide:
            self._fly(*self._glide)
        elif math.hypot(*self._velocity) > _SLOWEST_COAST:
            self._coast(seconds)
        elif self.aim != self.sharp and self._clock.now - self._moved_at > _RESTING_SECONDS:
            side = self._setting.inch or _snapped(self.aim.side, round)
            self.aim = self.sharp = self.aim._replace(side=side)

    def _fly(self, start: Aim, started_at: float) -> None:
        home, progress = self._setting.home, (self._clock.now - started_at) / _GLIDE_SECONDS
        if progress >= 1 or self._clock.is_calm:
            self._glide = None
            self._look(home)
            return
        share = progress * progress * (3 - 2 * progress)
        x, y = start.x + (home.x - start.x) * share, start.y + (home.y - start.y) * share
        self._look(Aim(x, y, start.side * (home.side / start.side) ** share))

    def _coast(self, seconds: float) -> None:
        (across, down), kept = self._velocity, math.exp(-_FRICTION * seconds)
        travel = (1 - kept) / _FRICTION
        self._look(self._carried((0, 0), (across * travel, down * travel), 1))
        self._velocity = across * kept, down * kept

    def _carried(self, start: Point, end: Point, ratio: float) -> Aim:
        setting, aim = self._setting, self.aim
        side = setting.allowed(aim.side * ratio)
        was = Frame(*setting.room.center, aim.side, setting.turns).local(start)
        will_be = Frame(*setting.room.center, side, setting.turns).local(end)
        return setting.bounded(Aim(aim.x + was[0] - will_be[0], aim.y + was[1] - will_be[1], side))

    def _look(self, aim: Aim) -> None:
        if aim != self.aim:
            self.aim, self._moved_at = aim, self._clock.now


def _snapped(side: float, rounded: Callable[[float], int]) -> float:
    """Cells are whole pixels, so that every line of the grid looks the same, unless tiny."""
    return rounded(side) if side >= _SMALLEST_SNAPPED else side
