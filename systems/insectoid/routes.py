"""Planning a walk, from what somebody knows."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs import Cell, Seat, Value
from native import Grid, Path
from systems.insectoid.land import OBSTACLE, STANDARD_COST, VOID, entry_costs
from systems.insectoid.pieces import WILD, Hands
from systems.insectoid.rules import Rules, Traits
from systems.insectoid.sections import SHAPE, homes, hosts, within


class Walker(Value):
    """All that a walk's cost depends on. `pace` is E for a Standard cell, in hundredths."""

    cell: Cell
    side: Seat
    energy: int
    pace: int
    burrows: bool

    @staticmethod
    def of(
        rules: Rules, cell: Cell, side: Seat, energy: int, traits: Traits, hands: Hands
    ) -> "Walker":
        percent = rules.economy.carrying_percent if hands.full else 100
        return Walker(cell, side, energy, traits.move * percent, traits.burrows)

    def price(self, tenths: int) -> int:
        """The E for cells whose costs add up to `tenths`. It is rounded up once."""
        return -(-tenths * self.pace // (100 * STANDARD_COST))

    @property
    def range(self) -> int:
        """The most tenths that it can pay for."""
        return self.energy * 100 * STANDARD_COST // self.pace


class Routes:
    """Paths over some ground. `blockers` gives, for each taken cell, the side that may pass."""

    def __init__(
        self,
        rules: Rules,
        seats: int,
        round: int,
        ground: NDArray[np.int8],
        blockers: Mapping[Cell, Seat | None],
    ) -> None:
        self.ground = ground
        self.blockers = dict(blockers)
        self._rules = rules
        self._seats = seats
        self._hosts = hosts(seats)
        self._round = round
        self._may_invade = round >= rules.rounds.invasion
        self._grids: dict[tuple[Seat, bool, bool, Seat], Grid] = {}

    def copy(self) -> "Routes":
        """Routes that can be told of moves without changing these. They share the grids so far."""
        twin = Routes(self._rules, self._seats, self._round, self.ground, self.blockers)
        twin._grids = self._grids.copy()
        return twin

    def grid(self, walker: Walker, *, invading: bool = True) -> Grid:
        """The costs for a walker. Other homes are closed unless it may, and wants to, invade.

        The home that it stands in is always open, or a captive freed there could never leave.
        """
        invading = invading and self._may_invade and walker.side != WILD
        inside = self._hosts.get(walker.cell, walker.side)
        key = walker.side, walker.burrows, invading, inside
        if key not in self._grids:
            costs = entry_costs(self.ground, self._rules.digging, walker.burrows)
            if not invading:
                costs *= _welcome(self._seats, walker.side, inside)
            cells, side = costs.data, walker.side  # Quicker than the array, one cell at a time.
            for cell, passable_by in self.blockers.items():
                if passable_by != side:
                    cells[cell] = 0
            self._grids[key] = Grid(costs)
        return self._grids[key]

    def can_stop(self, cell: Cell) -> bool:
        return cell not in self.blockers and self.ground.item(cell) not in (OBSTACLE, VOID)

    def reach(self, walker: Walker) -> dict[Cell, int]:
        """The cells where a move can end, each with the tenths that it takes."""
        reached = self.grid(walker).reach(walker.cell, walker.range)
        for cell in list(reached) if walker.burrows else reached.keys() & self.blockers.keys():
            if not self.can_stop(cell):
                del reached[cell]
        return reached

    def path(self, walker: Walker, goal: Cell) -> list[Cell]:
        """The cheapest way, with both ends. It keeps out of other homes if that costs no more."""
        direct = self.grid(walker).path(walker.cell, goal)
        if direct and self._may_invade:
            polite = self.grid(walker, invading=False).path(walker.cell, goal)
            if polite and walker.price(polite.cost) == walker.price(direct.cost):
                return _cells_of(polite)
        return _cells_of(direct)

    def field(self, walker: Walker) -> NDArray[Any]:
        """Tenths to every cell, or -1. It keeps out of other homes, unless it is in one."""
        return self._grid_from(walker).distances(walker.cell)

    def toward(self, walker: Walker, goals: Iterable[Cell]) -> list[Cell]:
        """As much as it can pay for of the way to the nearest free goal; [] if that is nothing."""
        return self.affordable(walker, self.way(walker, goals))

    def way(self, walker: Walker, goals: Iterable[Cell]) -> list[Cell]:
        """The whole way to the nearest free goal, with both ends; [] if there is none."""
        goals = [cell for cell in goals if cell == walker.cell or self.can_stop(cell)]
        if not goals:
            return []
        invading = self._is_foreign(walker, walker.cell) or self._is_foreign(walker, goals[0])
        grid = self.grid(walker, invading=invading)
        tenths_to = grid.distances(walker.cell).item
        reachable = [cell for cell in goals if tenths_to(cell) >= 0]
        return _cells_of(grid.path(walker.cell, min(reachable, key=tenths_to))) if reachable else []

    def affordable(self, walker: Walker, way: Sequence[Cell]) -> list[Cell]:
        """A way, as far as the last free cell that the walker can pay for; [] if there is none."""
        grid, left, end = self.grid(walker), walker.range, 0
        for index, cell in enumerate(way[1:], 1):
            left -= grid[cell]
            if left < 0:
                break
            if self.can_stop(cell):
                end = index
        return list(way[: end + 1]) if end else []

    def approach(self, walker: Walker, target: Cell) -> list[Cell]:
        """Like `toward`, for the target's cell and those beside it."""
        return self.toward(walker, within(target, 1))

    def note_move(self, origin: Cell, destination: Cell) -> None:
        """Follow a piece of the side that is being planned for."""
        self.blockers[destination] = self.blockers.pop(origin)

    def _grid_from(self, walker: Walker) -> Grid:
        return self.grid(walker, invading=self._is_foreign(walker, walker.cell))

    def _is_foreign(self, walker: Walker, cell: Cell) -> bool:
        return self._hosts.get(cell, walker.side) != walker.side


@cache
def _welcome(seats: int, *open_homes: Seat) -> NDArray[np.uint8]:
    """0 in every home but these, and 1 elsewhere."""
    mask = np.ones(SHAPE, np.uint8)
    for host, home in enumerate(homes(seats)):
        mask[home.slices] = host in open_homes
    return mask


def _cells_of(path: Path | None) -> list[Cell]:
    return list(zip(*path.cells.T.tolist(), strict=True)) if path else []
