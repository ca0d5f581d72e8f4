"""The paths of standing orders.

Everyone watches a unit on its errand, and its owner does not choose its steps. So in the open it
goes by what the table knows, and only from the door of its home by what is inside.
"""

from dataclasses import dataclass

from ecs import Cell
from ecs.ui import Area
from systems.insectoid.routes import Routes, Walker
from systems.insectoid.sections import beside, section_at, within


@dataclass(frozen=True, slots=True)
class Commute:
    """`common` is what the table knows; `own` is the same, with the inside of the home."""

    common: Routes
    own: Routes
    home: Area
    castle: Cell

    def path(self, walker: Walker, places: list[Cell]) -> list[Cell]:
        """As much as a walker can pay for of its way to one of some places, or beside it."""
        around = (cell for place in places for cell in within(place, 1))
        goals = [c for c in around if self.own.can_stop(c) and (section_at(c) or c in self.home)]
        path = self._from_the_open(walker, places, goals) if section_at(walker.cell) else None
        return self.own.toward(walker, goals) if path is None else path

    def note_move(self, walker: Walker, destination: Cell) -> None:
        """Follow a walk in `common`. `Walking.walk` has done so in `own`."""
        self.common.blockers.pop(walker.cell, None)
        if section_at(destination):
            self.common.blockers[destination] = walker.side

    def _from_the_open(
        self, walker: Walker, places: list[Cell], goals: list[Cell]
    ) -> list[Cell] | None:
        """The path that the table would expect; None if the home makes that a false trail."""
        # Whatever it wants at home, it makes for the Castle, whose place is no secret.
        aims = [c for place in places if place not in self.home for c in within(place, 1)]
        aims = [cell for cell in aims if section_at(cell)]
        if any(place in self.home for place in places):
            aims += beside(self.castle)
        way = self.common.way(walker, aims)
        door = next((index for index, cell in enumerate(way) if cell in self.home), None)
        if door is None:
            return self.own.affordable(walker, way) if way else None
        is_open = self.own.grid(walker)[way[door]]
        indoors = self.own.way(walker.but(cell=way[door]), goals) if is_open else []
        path = self.own.affordable(walker, way[:door] + indoors)
        if not path:
            return [] if indoors else None
        # It must get nearer in truth too, or a walled home would have it pace to and fro.
        before, after = (self._tenths(walker.but(cell=path[end]), goals) for end in (0, -1))
        return path if after < before else None

    def _tenths(self, walker: Walker, goals: list[Cell]) -> int:
        grid = self.own.grid(walker)
        return sum(grid[cell] for cell in self.own.way(walker, goals)[1:])
