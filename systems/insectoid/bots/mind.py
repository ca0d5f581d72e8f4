"""What a bot makes of its view, and the small steps that every bot takes the same way."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Self, TypeAlias

from ecs import Cell, Command, Dice, Entity, View
from systems.insectoid.building import Build, reserved_cells
from systems.insectoid.defence import Defend
from systems.insectoid.energy import Recharge
from systems.insectoid.features import Source
from systems.insectoid.land import is_open
from systems.insectoid.movement import Move
from systems.insectoid.orders import Order
from systems.insectoid.pieces import Act
from systems.insectoid.rules import GOODS, Goods
from systems.insectoid.scene import Figure, Scene
from systems.insectoid.score import Tally, scores_in
from systems.insectoid.sections import beside, distance, homes, section_at, within
from systems.insectoid.turns import EndTurn

Commands: TypeAlias = Iterator[Command]
"""Proposals, best first. They need not be legal."""


class Mind:
    """Bots keep nothing between commands, so each of them is made afresh from the view."""

    def __init__(self, view: View, dice: Dice) -> None:
        scene = view.derive(Scene)
        assert view.viewer is not None and scene.stock is not None
        self.view = view
        self.dice = dice
        self.scene = scene
        self.rules = scene.rules
        self.seat = view.viewer
        self.stock = scene.stock
        self.home = homes(scene.seats)[self.seat]
        self.units = scene.units(self.seat)
        self.orders = view.all(Order)
        (self.tally,) = view.all(Tally).values()
        self.score = scores_in(view)[self.seat]
        self.buildings = [f for f in scene.figures.values() if f.side == self.seat and not f.walks]
        """Sites included."""

    def decide(self, urges: Iterable[Callable[[Self], Commands]]) -> Command:
        """The first legal command of the first urge that has one; else the end of the turn."""
        if self.view.prompt(self.seat) is not None:
            return Defend(pay=True)
        if not self.scene.colonies[self.seat].fallen:
            for urge in urges:
                for command in urge(self):
                    if not self.view.refusal(command):
                        return command
        return EndTurn()

    @cached_property
    def castle(self) -> Figure:
        return next(building for building in self.buildings if building.kind == "castle")

    @cached_property
    def foes(self) -> list[Figure]:
        return [f for f in self.scene.figures.values() if f.side != self.seat and not f.captive]

    @cached_property
    def sources(self) -> list[tuple[Entity, Cell, Source]]:
        """Those that are not in another's home."""
        sources = self.scene.features(Source)
        return [each for each in sources if section_at(each[1]) or each[1] in self.home]

    def count(self, kind: str) -> int:
        return sum(figure.kind == kind for figure in (*self.units, *self.buildings))

    def crew(self, target: Entity) -> int:
        """How many of its units have a standing order for a source or a site."""
        return self._crews[target]

    @cached_property
    def _crews(self) -> Counter[Entity]:
        orders = (self.orders.get(unit.entity) for unit in self.units)
        return Counter(order.target for order in orders if order)

    def haul(self, cell: Cell, goods: Goods) -> int:
        """Steps from a source to the nearest building, or site, that takes its goods."""
        return _steps_to_nearest(cell, self._stores[goods])

    @cached_property
    def _stores(self) -> dict[Goods, tuple[Cell, ...]]:
        return {
            goods: tuple(each.cell for each in self.buildings if goods in each.species.receives)
            for goods in GOODS
        }

    def can_refill(self, piece: Figure, keep: int) -> bool:
        """Whether a piece can be recharged and still leave `keep` Energy in stock."""
        return self.stock.energy > keep and not piece.inability(0, Act.RECHARGE)

    def go(self, unit: Figure, goals: Iterable[Cell], keep: int) -> Commands:
        """Walk towards the nearest goal; or, if that is too far for its E, recharge."""
        goals = list(goals)
        if unit.cell in goals or unit.inability(0):
            return
        if unit.charge.energy:
            path = self.scene.routes.toward(self.scene.walker(unit), goals)
            if len(path) > 1:
                yield Move(unit.entity, path[-1])
        yield from self.refill(unit, 2 * unit.traits.move + 1, keep)

    def refill(self, piece: Figure, needed: int, keep: int) -> Commands:
        if piece.charge.energy < needed and self.can_refill(piece, keep):
            yield Recharge(piece.entity)

    def found(self, unit: Figure, kind: str, plots: list[Cell], keep: int) -> Commands:
        """Place a site on one of the plots, or walk up to them."""
        for plot in plots:
            if distance(plot, unit.cell) == 1:
                yield Build(unit.entity, kind, plot)
        posts = {near: None for plot in plots for near in beside(plot) if near != unit.cell}
        yield from self.go(unit, posts, keep)

    def is_plot(self, cell: Cell) -> bool:
        """Whether a building there would score."""
        is_reserved = cell in self.view.derive(reserved_cells)
        return bool(section_at(cell)) and not is_reserved and self.scene.is_free(cell, self.seat)

    def is_roomy(self, cell: Cell) -> bool:
        """Whether a building there would be in nobody's way."""
        at, reserved = self.scene.at, self.view.derive(reserved_cells)
        return self.is_plot(cell) and not any(
            near in reserved or (near in at and not at[near].walks) for near in within(cell, 2)
        )

    def depot_plots(self, source: Cell) -> list[Cell]:
        """Cells for a Depot, best first: on a diagonal, two Workers reach both without a step."""
        row, column = source
        ground, castle = self.scene.ground, self.castle.cell
        diagonals = [
            cell
            for cell in within(source, 2)
            if abs(cell[0] - row) == abs(cell[1] - column) == 1
            and is_open(ground[row, cell[1]])
            and is_open(ground[cell[0], column])
        ]
        plots = [cell for cell in (*diagonals, *beside(source)) if self.is_plot(cell)]
        return sorted(plots, key=lambda c: (c not in diagonals, ground[c] > 2, distance(c, castle)))


@lru_cache(maxsize=4096)
def _steps_to_nearest(cell: Cell, others: tuple[Cell, ...]) -> int:
    return min(distance(cell, other) for other in others)
