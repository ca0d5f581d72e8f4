"""Standing orders: a harvest route, or work on a site.

They run when given, and again when their owner ends a turn, refills included. Running last
leaves the player the first claim on the stock.
"""

from collections.abc import Iterator

from ecs import (
    TABLE,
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
    Res,
    Seat,
    Seats,
    View,
    Viewer,
    reads,
)
from systems.insectoid.building import Working, share
from systems.insectoid.commute import Commute
from systems.insectoid.energy import Recharging
from systems.insectoid.features import Source, Spot
from systems.insectoid.harvest import Harvesting
from systems.insectoid.movement import Steered, Walking
from systems.insectoid.pieces import Act, Pieces, Site
from systems.insectoid.rules import Goods
from systems.insectoid.scene import Scene
from systems.insectoid.sections import distance, homes, hosts
from systems.insectoid.turns import TurnEnded
from systems.insectoid.vision import Seen, Vision, both

_RANKS: dict[Goods | None, int] = {"energy": 0, None: 1, "metal": 2, "plasma": 2}


class Assign(Command):
    """Sends a unit to harvest a source, or to work on a site, until it is called off."""

    unit: Entity
    target: Entity


class CallOff(Command):
    unit: Entity


class Order(Component):
    """`goods` is what it harvests, or None for work on a site. `place` is the target's cell."""

    target: Entity
    goods: Goods | None
    place: Cell


class Overheard(Component):
    """Who sees a unit's order: those who see both the unit and the place that it is sent to."""

    by: tuple[Viewer, ...]


class Errands(Bundle):
    """The steps of an order. Each says whether it did anything."""

    walking: Walking
    harvesting: Harvesting
    working: Working
    recharging: Recharging

    def run(self, unit: Entity, order: Order, commute: Commute) -> None:
        while True:
            while self._step(unit, order, commute):
                pass
            if not (self.recharging.can(unit) and self._is_tired(unit, order, commute)):
                return
            self.recharging.refill(unit)

    def is_starved(self, unit: Entity, order: Order, commute: Commute) -> bool:
        """Whether it has run, and would have got more done with Energy in the stock."""
        pieces, effort = self.walking.pieces, self.walking.effort
        is_low = effort.energy(unit) < pieces.traits(unit).energy
        could_refill = is_low and effort.can(unit, 0, Act.RECHARGE)
        is_broke = not self.recharging.colonies.stock(pieces.side(unit)).energy
        return is_broke and could_refill and self._is_tired(unit, order, commute)

    def is_over(self, unit: Entity, order: Order) -> bool:
        if order.goods is None:
            site = self.working.pieces.sites.get(order.target)
            return site is None or site.paid >= site.needed
        source = self.harvesting.sources.get(order.target)
        return not (source and source.reserve) and not self.harvesting.hands[unit].load

    def _step(self, unit: Entity, order: Order, commute: Commute) -> bool:
        stops = self._stops(unit, order)
        reached = self._reached(unit, stops)
        if reached is None:
            return self._approach(unit, list(stops.values()), commute)
        if not self.walking.effort.can(unit, *self._chore(unit, order)):
            return False
        if order.goods is None:
            self.working.work(unit, reached)
        elif self.harvesting.hands[unit].load:
            self.harvesting.deliver(unit, reached)
        else:
            self.harvesting.extract(unit, reached)
        return True

    def _is_tired(self, unit: Entity, order: Order, commute: Commute) -> bool:
        """Whether it stopped for want of E, so that a refill would get more done this turn."""
        stops = self._stops(unit, order)
        if self._reached(unit, stops) is not None:
            _, act = self._chore(unit, order)
            return self.walking.effort.can(unit, 0, act)
        rested = self.walking.walker(unit).but(energy=self.walking.pieces.traits(unit).energy)
        return bool(stops and commute.path(rested, list(stops.values())))

    def _stops(self, unit: Entity, order: Order) -> dict[Entity, Cell]:
        """Where it can do the next thing: its target, or with a load any building that takes it."""
        pieces, hands = self.walking.pieces, self.harvesting.hands[unit]
        if self.is_over(unit, order) or (order.goods and hands.passenger is not None):
            return {}
        if order.goods is None or hands.load is None:
            return {order.target: order.place}
        stores = [
            piece
            for piece in pieces.of(pieces.side(unit))
            if hands.load.goods in pieces.species(piece).receives and piece not in pieces.sites
        ]
        return {store: pieces.cell(store) for store in sorted(stores, key=pieces.cell)}

    def _reached(self, unit: Entity, stops: dict[Entity, Cell]) -> Entity | None:
        here = self.walking.pieces.cell(unit)
        return next((stop for stop, cell in stops.items() if distance(here, cell) <= 1), None)

    def _chore(self, unit: Entity, order: Order) -> tuple[int, Act | None]:
        """The E for what it does at its next stop, and the act that this uses up."""
        pieces = self.walking.pieces
        if order.goods is None:
            return share(pieces.traits(unit), pieces.sites[order.target]), Act.WORK
        if self.harvesting.hands[unit].load:
            return pieces.rules.value.economy.lift_cost, None
        return pieces.rules.value.economy.extract_cost, Act.EXTRACT

    def _approach(self, unit: Entity, places: list[Cell], commute: Commute) -> bool:
        if not (places and self.walking.effort.can(unit, 1)):
            return False
        walker = self.walking.walker(unit)
        has_moved = self.walking.walk(unit, commute.path(walker, places), commute.own)
        commute.note_move(walker, self.walking.pieces.cell(unit))
        return has_moved


def assign(
    command: Assign, _: Seat, pieces: Pieces, sources: Read[Source], spots: Read[Spot], edits: Edits
) -> None:
    target = command.target
    if target in sources:
        edits.insert(command.unit, Order(target, sources[target].goods, spots[target].cell))
    else:
        edits.insert(command.unit, Order(target, None, pieces.cell(target)))


def call_off(command: CallOff, _: Seat, edits: Edits) -> None:
    edits.remove(command.unit, Order)


def follow_orders(
    given: Changed[Order],
    ended: Events[TurnEnded],
    steered: Events[Steered],
    orders: Read[Order],
    errands: Errands,
    seats: Res[Seats],
    edits: Edits,
) -> None:
    """Energy comes first, since it pays for the rest; then sites, since they have an end.

    A move by hand ends an order.
    """
    pieces = errands.walking.pieces
    for event in steered:
        edits.remove(event.unit, Order)
    due = [unit for unit, _, order in given if order]
    for ending in ended:
        due += [unit for unit in orders if pieces.side(unit) == ending.seat]
    due = [unit for unit in due if unit in pieces.positions]
    if not due:
        return
    seat = pieces.side(due[0])
    castle = next(
        piece
        for piece, body in pieces.bodies.items()
        if body.kind == "castle" and pieces.side(piece) == seat
    )
    home = homes(seats.value.count)[seat]
    common, own = errands.walking.known_routes(TABLE, seat)
    commute = Commute(common, own, home, pieces.cell(castle))
    # Ties go by cell, since the order in which pieces were made at home is a secret.
    starved = 0
    for unit in sorted(due, key=lambda unit: (_RANKS[orders[unit].goods], pieces.cell(unit))):
        errands.run(unit, orders[unit], commute)
        starved += errands.is_starved(unit, orders[unit], commute)
    if starved:
        stalled = "1 standing order" if starved == 1 else f"{starved} standing orders"
        errands.recharging.news.whisper(seat, f"{stalled} ran out of Energy.", "danger")
    for unit in due:
        if errands.is_over(unit, orders[unit]):
            edits.remove(unit, Order)


def show_orders(
    given: Changed[Order],
    shown: Changed[Seen],
    looked: Changed[Vision],
    orders: Read[Order],
    seen: Read[Seen],
    vision: Res[Vision],
    edits: Edits,
) -> None:
    for unit in orders if looked else [unit for each in (given, shown) for unit, _, _ in each]:
        if order := orders.get(unit):
            watchers = seen[unit].by if unit in seen else ()
            edits.insert(unit, Overheard(both(watchers, vision.value.witnesses(order.place))))


@reads(Seats, Source, Spot)
def _open_sources(view: View) -> list[list[Entity]]:
    """For each seat, the sources that are in no other's home."""
    host_of, spots = hosts(len(view.seats)), view.all(Spot)
    hosted = [(source, host_of.get(spots[source].cell)) for source in view.all(Source)]
    return [[source for source, host in hosted if host in (None, seat)] for seat in view.seats]


def assign_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene, sources, orders = view.derive(Scene), view.derive(_open_sources)[seat], view.all(Order)
    sites = [site for site in view.all(Site) if scene.figures[site].side == seat]
    targets = OneOf([*sources, *sites], "Choose a source, or a site of yours.")
    for unit in scene.units(seat):
        why_not = "It is carrying another piece." if unit.hands.passenger is not None else ""
        why_not = "Call off its order first." if unit.entity in orders else why_not
        yield Offer(Assign, why_not, unit=unit.entity, target=targets)


def call_off_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for unit in view.derive(Scene).units(seat):
        if unit.entity in view.all(Order):
            yield Offer(CallOff, unit=unit.entity)
