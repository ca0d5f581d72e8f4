"""The last moments of a movement, which tell a flick from a finger that came to rest."""

from render.geometry import Point

_SECONDS = 0.08


class Trail:
    def __init__(self, position: Point, time: float) -> None:
        self._steps = [(position, time)]

    @property
    def last(self) -> Point:
        return self._steps[-1][0]

    def add(self, position: Point, time: float) -> None:
        recent = [step for step in self._steps if time - step[1] < _SECONDS]
        self._steps = [*recent, (position, time)]

    def velocity(self) -> Point:
        """In pixels a second. A movement that took no time has none."""
        (start, began), (end, ended) = self._steps[0], self._steps[-1]
        if ended <= began:
            return 0, 0
        seconds = max(ended - began, _SECONDS / 2)
        return (end[0] - start[0]) / seconds, (end[1] - start[1]) / seconds
