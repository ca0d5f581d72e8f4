"""Standing orders: a harvest route, or work on a site.

They run when given, and again when their owner ends a turn, refills included. Running last
leaves the player the first claim on the stock.
"""

from collections.abc import Iterator

from ecs import (
    Bundle,
    Cell,
    Changed,
    Command,
    Component,
    Edits,
    Entity,
    Events,
    Offer,
    OneOf,
    Read,
    Seat,
    View,
)
from systems.insectoid.building import Working, share
from systems.insectoid.energy import Recharging
from systems.insectoid.features import Source
from systems.insectoid.harvest import Harvesting
from systems.insectoid.movement import Steered, Walking
from systems.insectoid.pieces import Act, Site
from systems.insectoid.routes import Routes
from systems.insectoid.rules import Goods
from systems.insectoid.scene import Scene
from systems.insectoid.sections import distance, within
from systems.insectoid.turns import TurnEnded


class Assign(Command):
    """Sends a unit to harvest a source, or to work on a site, until it is called off."""

    unit: Entity
    target: Entity


class CallOff(Command):
    unit: Entity


class Order(Component):
    """`goods` is what it harvests, or None for work on a site."""

    target: Entity
    goods: Goods | None


class Errands(Bundle):
    """The steps of an order. Each says whether it did anything."""

    walking: Walking
    harvesting: Harvesting
    working: Working
    recharging: Recharging

    def run(self, unit: Entity, order: Order, plan: Routes) -> None:
        step = self._work if order.goods is None else self._harvest
        while True:
            while step(unit, order.target, plan):
                pass
            if not (self._is_tired(unit, order) and self.recharging.can(unit)):
                return
            self.recharging.refill(unit)

    def is_over(self, unit: Entity, order: Order) -> bool:
        if order.goods is None:
            site = self.working.pieces.sites.get(order.target)
            return site is None or site.paid >= site.needed
        source = self.harvesting.sources.get(order.target)
        return not (source and source.reserve) and not self.harvesting.hands[unit].load

    def _is_tired(self, unit: Entity, order: Order) -> bool:
        """Whether it stopped for want of E, so that a refill would get more done this turn."""
        if self.is_over(unit, order):
            return False
        pieces, effort = self.walking.pieces, self.walking.effort
        if order.goods is None:
            needed = max(2, share(pieces.traits(unit), pieces.sites[order.target]))
            return effort.can(unit, 0, Act.WORK) and effort.energy(unit) < needed
        is_waiting = not self.harvesting.hands[unit].load and not effort.can(unit, 0, Act.EXTRACT)
        if is_waiting and self._is_beside(unit, self.harvesting.spots[order.target].cell):
            return False
        return effort.energy(unit) * 3 <= pieces.traits(unit).energy

    def _work(self, unit: Entity, target: Entity, plan: Routes) -> bool:
        pieces = self.working.pieces
        site = pieces.sites.get(target)
        if site is None or site.paid >= site.needed:
            return False
        if not self._is_beside(unit, pieces.cell(target)):
            return self._approach(unit, [pieces.cell(target)], plan)
        if not self.working.effort.can(unit, share(pieces.traits(unit), site), Act.WORK):
            return False
        self.working.work(unit, target)
        return True

    def _harvest(self, unit: Entity, target: Entity, plan: Routes) -> bool:
        harvesting = self.harvesting
        if load := harvesting.hands[unit].load:
            return self._deliver(unit, load.goods, plan)
        source = harvesting.sources.get(target)
        if not (source and source.reserve) or harvesting.hands[unit].full:
            return False
        if not self._is_beside(unit, harvesting.spots[target].cell):
            return self._approach(unit, [harvesting.spots[target].cell], plan)
        cost = harvesting.pieces.rules.value.economy.extract_cost
        if not harvesting.effort.can(unit, cost, Act.EXTRACT):
            return False
        harvesting.extract(unit, target)
        return True

    def _deliver(self, unit: Entity, goods: Goods, plan: Routes) -> bool:
        pieces = self.harvesting.pieces
        stores = [
            piece
            for piece in pieces.of(pieces.side(unit))
            if goods in pieces.species(piece).receives and piece not in pieces.sites
        ]
        for store in stores:
            if self._is_beside(unit, pieces.cell(store)):
                if not self.harvesting.effort.can(unit, pieces.rules.value.economy.lift_cost):
                    return False
                self.harvesting.deliver(unit, store)
                return True
        return self._approach(unit, [pieces.cell(store) for store in stores], plan)

    def _is_beside(self, unit: Entity, cell: Cell) -> bool:
        return distance(self.walking.pieces.cell(unit), cell) <= 1

    def _approach(self, unit: Entity, cells: list[Cell], plan: Routes) -> bool:
        if not self.walking.effort.can(unit, 1):
            return False
        goals = [near for cell in cells for near in within(cell, 1)]
        return self.walking.walk(unit, plan.toward(self.walking.walker(unit), goals), plan)


def assign(command: Assign, _: Seat, sources: Read[Source], edits: Edits) -> None:
    source = sources.get(command.target)
    edits.insert(command.unit, Order(command.target, source.goods if source else None))


def call_off(command: CallOff, _: Seat, edits: Edits) -> None:
    edits.remove(command.unit, Order)


def follow_orders(
    given: Changed[Order],
    ended: Events[TurnEnded],
    steered: Events[Steered],
    orders: Read[Order],
    errands: Errands,
    edits: Edits,
) -> None:
    """Energy is harvested first, since it pays for the rest. A move by hand ends an order."""
    pieces = errands.walking.pieces
    for event in steered:
        edits.remove(event.unit, Order)
    due = [unit for unit, _, order in given if order]
    for ending in ended:
        due += [unit for unit in orders if pieces.side(unit) == ending.seat]
    due = [unit for unit in due if unit in pieces.positions]
    if not due:
        return
    plan = errands.walking.routes(pieces.side(due[0]))
    for unit in sorted(due, key=lambda unit: orders[unit].goods != "energy"):
        errands.run(unit, orders[unit], plan)
    for unit in due:
        if errands.is_over(unit, orders[unit]):
            edits.remove(unit, Order)


def assign_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    sources = [
        source for source, cell, _ in scene.features(Source) if scene.hosts.get(cell, seat) == seat
    ]
    sites = [site for site in view.all(Site) if scene.figures[site].side == seat]
    targets = OneOf([*sources, *sites], "Choose a source, or a site of yours.")
    for unit in scene.units(seat):
        why_not = "It is carrying another piece." if unit.hands.passenger is not None else ""
        why_not = "Call off its order first." if view.get(unit.entity, Order) else why_not
        yield Offer(Assign, why_not, unit=unit.entity, target=targets)


def call_off_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for unit in view.derive(Scene).units(seat):
        if view.get(unit.entity, Order):
            yield Offer(CallOff, unit=unit.entity)
