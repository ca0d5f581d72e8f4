"""Where a piece is at each moment, as straight legs that the GPU plays by itself."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ecs.values import Cell


class Stance(NamedTuple):
    """`heading` is clockwise from north, in radians."""

    time: float
    row: float
    column: float
    heading: float = 0
    scale: float = 1
    alpha: float = 1

    def towards(self, cell: Cell) -> "Stance":
        """The same stance, turned the short way round to face a cell."""
        if cell == (self.row, self.column):
            return self
        bearing = math.atan2(cell[1] - self.column, self.row - cell[0])
        turn = math.remainder(bearing - self.heading, math.tau)
        return self._replace(heading=self.heading + turn)


class Track:
    """Stances in order of time. A piece holds the first until its time, and the last for ever."""

    def __init__(self, cell: Cell, now: float) -> None:
        self._stances = [Stance(now, *cell)]

    @property
    def last(self) -> Stance:
        return self._stances[-1]

    def legs(self, now: float) -> Iterator[tuple[Stance, Stance]]:
        """Those that are not over yet."""
        for before, after in pairwise(self._stances):
            if after.time > max(now, before.time):
                yield before, after

    def clear_by(self, start: float, now: float) -> None:
        """Hurry what is left to do, so that the piece is free to begin something at `start`."""
        ahead = [stance for stance in self._stances if stance.time > now]
        present = self._at(now)
        if self.last.time > start:
            haste = (start - now) / (self.last.time - now)
            ahead = [stance._replace(time=now + (stance.time - now) * haste) for stance in ahead]
        self._stances = [present, *ahead]
        self._stances.append(self.last._replace(time=start))

    def hide(self, cell: Cell) -> None:
        """Start out of sight."""
        self._stances = [Stance(self.last.time, *cell, scale=0.3, alpha=0)]

    def become(self, seconds: float, scale: float, alpha: float) -> None:
        self._add(self.last._replace(scale=scale, alpha=alpha), seconds)

    def walk(self, path: Sequence[Cell], seconds: float) -> None:
        """Go through some cells. It sets off a little faster than it arrives."""
        is_at_the_start = len(path) > 1 and path[0] == (self.last.row, self.last.column)
        steps = path[1:] if is_at_the_start else path
        for index, (row, column) in enumerate(steps):
            share = (0.8 + 0.4 * (index + 0.5) / len(steps)) / len(steps)
            facing = self.last.towards((row, column))
            self._add(facing._replace(row=row, column=column, scale=1, alpha=1), seconds * share)

    def lunge(self, target: Cell, reach: float, seconds: float) -> None:
        """Draw back, dart so many cells towards a target, and return."""
        home = self.last.towards(target)
        for distance, share in ((-0.12, 0.3), (reach, 0.2), (0, 0.5)):
            row = home.row - distance * math.cos(home.heading)
            column = home.column + distance * math.sin(home.heading)
            self._add(home._replace(row=row, column=column), seconds * share)

    def _add(self, stance: Stance, seconds: float) -> None:
        self._stances.append(stance._replace(time=self.last.time + seconds))

    def _at(self, now: float) -> Stance:
        for before, after in self.legs(now):
            share = max(now - before.time, 0) / (after.time - before.time)
            between = Stance(*(a + (b - a) * share for a, b in zip(before, after, strict=True)))
            return between._replace(time=now, heading=after.heading)
        return self.last._replace(time=now)
