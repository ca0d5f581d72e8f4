"""How far a board is zoomed and panned. It is the table's own business: the host never hears."""

import math
from typing import NamedTuple

from render.clock import Clock
from render.geometry import Frame, Point, Rect
from render.grid import CELL
from render.paint.magnifier import Magnifier

CLOSEST = 3.0
_SPRINGS_BACK_BELOW = 1.15
_RESTING_SECONDS = 0.2
_FRICTION = 4.0
_SPRING = 14.0
_SLOWEST_COAST = 20


class Gaze(NamedTuple):
    """A zoom about the middle of the room, and then a shift in pixels."""

    zoom: float = 1
    x: float = 0
    y: float = 0


WHOLE = Gaze()


class Viewport:
    """`gaze` follows the fingers. `sharp` is where it last rested, and is what gets painted."""

    def __init__(self, clock: Clock) -> None:
        self.gaze = self.sharp = WHOLE
        self._clock = clock
        self._home = Frame()
        self._board = self._room = Rect(0, 0, 0, 0)
        self._velocity: Point = 0, 0
        self._is_returning = False
        self._moved_at = self._ticked_at = clock.now

    @property
    def is_zoomed(self) -> bool:
        return self.gaze.zoom > 1

    @property
    def pans(self) -> bool:
        return self.is_zoomed

    @property
    def shown(self) -> Frame:
        return self.frame(self.gaze)

    def fit(self, home: Frame, board: Rect, room: Rect) -> None:
        """`home` shows the whole board. The board and its room are in pixels."""
        if (home, board, room) != (self._home, self._board, self._room):
            self._home, self._board, self._room = home, board, room
            self.gaze = self.sharp = self._bounded(self.gaze)

    def frame(self, gaze: Gaze) -> Frame:
        home, (x, y) = self._home, self._room.center
        left, top = x + (home.x - x) * gaze.zoom + gaze.x, y + (home.y - y) * gaze.zoom + gaze.y
        if gaze == self.sharp:
            left, top = round(left), round(top)
        return Frame(left, top, home.scale * gaze.zoom, home.turns)

    def magnifier(self, painted: Frame, clip: Rect) -> Magnifier:
        """For what was painted in a frame. Only a whole board may reach out of its room."""
        clip = self._room.cut_to(clip) if self.is_zoomed else clip
        return Magnifier.between(painted, self.shown, clip)

    def carry(self, start: Point, end: Point, ratio: float = 1) -> None:
        """Zoom by a ratio, and bring what was at one pixel to another."""
        self._velocity, self._is_returning = (0, 0), False
        self._look(self._carried(start, end, ratio))

    def brake(self) -> None:
        self._velocity = 0, 0

    def release(self, velocity: Point) -> None:
        """Coast at so many pixels a second, or spring back from a zoom that is hardly one."""
        if self.gaze.zoom < _SPRINGS_BACK_BELOW:
            self.show_whole()
        elif not self._clock.is_calm:
            self._velocity = velocity

    def show_whole(self) -> None:
        self._velocity, self._is_returning = (0, 0), True

    def tick(self) -> None:
        seconds, self._ticked_at = self._clock.now - self._ticked_at, self._clock.now
        if self._is_returning:
            self._spring(seconds)
        elif math.hypot(*self._velocity) > _SLOWEST_COAST:
            self._coast(seconds)
        elif self.gaze != self.sharp and self._clock.now - self._moved_at > _RESTING_SECONDS:
            self._rest()

    def _spring(self, seconds: float) -> None:
        (zoom, x, y), kept = self.gaze, 0 if self._clock.is_calm else math.exp(-_SPRING * seconds)
        self._is_returning = (zoom - 1) * kept > 0.002
        self._look(Gaze(1 + (zoom - 1) * kept, x * kept, y * kept) if self._is_returning else WHOLE)

    def _coast(self, seconds: float) -> None:
        (across, down), kept = self._velocity, math.exp(-_FRICTION * seconds)
        travel = (1 - kept) / _FRICTION
        self._look(self._carried((0, 0), (across * travel, down * travel), 1))
        self._velocity = across * kept, down * kept

    def _rest(self) -> None:
        """Cells are whole pixels again, so that every line of the grid looks the same."""
        side, center = self._home.scale * CELL * self.gaze.zoom, self._room.center
        snapped = self._carried(center, center, round(side) / side)
        self.gaze = self.sharp = WHOLE if math.isclose(snapped.zoom, 1) else snapped

    def _carried(self, start: Point, end: Point, ratio: float) -> Gaze:
        gaze, (x, y) = self.gaze, self._room.center
        zoom = min(max(gaze.zoom * ratio, 1), CLOSEST)
        across = end[0] - x - (start[0] - x - gaze.x) * zoom / gaze.zoom
        down = end[1] - y - (start[1] - y - gaze.y) * zoom / gaze.zoom
        return self._bounded(Gaze(zoom, across, down))

    def _bounded(self, gaze: Gaze) -> Gaze:
        """No edge of the board comes further in than it is when the board is whole."""
        across, down = (side * (gaze.zoom - 1) / 2 for side in self._board[2:])
        return Gaze(gaze.zoom, min(max(gaze.x, -across), across), min(max(gaze.y, -down), down))

    def _look(self, gaze: Gaze) -> None:
        if gaze != self.gaze:
            self.gaze, self._moved_at = gaze, self._clock.now
