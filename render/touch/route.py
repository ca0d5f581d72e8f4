"""The cells that a carried piece has come through."""

import math

from ecs.values import Cell


class Route:
    """A diagonal is one step. Coming back beside an earlier cell drops the detour since."""

    def __init__(self, start: Cell) -> None:
        self.cells = [start]

    @property
    def length(self) -> int:
        return len(self.cells) - 1

    def lead_to(self, cell: Cell) -> None:
        """A finger that skipped some cells went straight."""
        row, column = self.cells[-1]
        steps = _steps(self.cells[-1], cell)
        for step in range(1, steps + 1):
            down, across = (cell[0] - row) * step / steps, (cell[1] - column) * step / steps
            self._enter((row + math.floor(down + 0.5), column + math.floor(across + 0.5)))

    def _enter(self, cell: Cell) -> None:
        beside = next(index for index, old in enumerate(self.cells) if _steps(old, cell) <= 1)
        del self.cells[beside + 1 :]
        if cell != self.cells[-1]:
            self.cells.append(cell)


def _steps(one: Cell, other: Cell) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))
