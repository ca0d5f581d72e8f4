"""What things are worth to the `hard` bot, in hundredths of a point."""

from functools import cached_property

from ecs import Cell
from systems.insectoid.bots.mind import Mind
from systems.insectoid.missions import Mission, is_element
from systems.insectoid.pieces import WILD
from systems.insectoid.rules import Goods, Objective, Variable
from systems.insectoid.scene import Figure
from systems.insectoid.sections import within

POINT = 100


class Strategist(Mind):
    """A mind that also weighs the score and its missions."""

    @cached_property
    def missions(self) -> list[Mission]:
        """Its own that are still open."""
        return [m for m in self.view.all(Mission).values() if m.seat == self.seat and not m.done]

    @cached_property
    def guarded(self) -> set[Cell]:
        """Where the Behemoth would strike."""
        guards = (foe for foe in self.foes if foe.kind == "behemoth")
        return {cell for guard in guards for cell in within(guard.cell, guard.species.scent)}

    @cached_property
    def upkeep(self) -> int:
        """The Energy that this turn's standing orders will want."""
        return sum(u.entity in self.orders and u.charge.energy < 3 for u in self.units)

    @cached_property
    def income(self) -> int:
        return sum(building.species.income for building in self.buildings)

    def missing(self, variable: Variable) -> int:
        """How many more are needed for the next point of a variable; 0 if there is none."""
        return self._missing[variable]

    @cached_property
    def _missing(self) -> dict[Variable, int]:
        levels = self.rules.score.levels
        ahead = {variable: levels[variable][self.score[variable] :] for variable in levels}
        return {name: left[0] - self.tally[name] if left else 0 for name, left in ahead.items()}

    def step(self, variable: Variable) -> int:
        """The worth of one more towards a variable's next point."""
        missing = self.missing(variable)
        return POINT // missing if missing else 0

    def mission_step(self, objective: Objective, element: str) -> int:
        """The worth, to its missions, of doing something once to a kind of piece or goods."""
        return sum(
            POINT // (mission.amount - mission.progress)
            for mission in self.missions
            if mission.objective == objective and is_element(self.rules, element, mission.element)
        )

    def bounty(self, foe: Figure) -> int:
        """The worth of destroying a piece."""
        if foe.site or not foe.species.scores:
            return 0
        is_pest = (foe.side == WILD and foe.walks) or foe.cell in self.home
        return self.step("war") + self.mission_step("destroy", foe.kind) + 5 + 20 * is_pest

    def load(self, goods: Goods, *, from_home: bool) -> int:
        """The worth of one load: what it buys, and what it scores."""
        stock = self.stock
        buys = {
            "energy": 34 if stock.energy < 8 else 18 if stock.energy < 16 else 6,
            "metal": 12 if self.missing("colony") and stock.metal < 300 else 4,
            "plasma": 12 if self.missing("swarm") and stock.plasma < 200 else 3,
        }[goods]
        scores = 8 * bool(self.missing("harvest")) + self.mission_step("gather", goods)
        return buys if from_home else buys + scores
