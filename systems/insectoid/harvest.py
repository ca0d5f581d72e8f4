"""Extracting a load at a source, and delivering it."""

from collections.abc import Iterator

from ecs import (
    Bundle,
    Cell,
    Changed,
    Command,
    Edits,
    Emit,
    Entity,
    Offer,
    Read,
    Seat,
    View,
    Write,
    reads,
)
from systems.insectoid.colonies import Colonies
from systems.insectoid.deeds import Deed
from systems.insectoid.effort import Effort
from systems.insectoid.features import Load, Source, Spot
from systems.insectoid.news import News
from systems.insectoid.pieces import Act, Hands, Pieces
from systems.insectoid.scene import Scene, reads_the_scene
from systems.insectoid.sections import within


class Extract(Command):
    unit: Entity
    source: Entity


class Deliver(Command):
    """Hands a load to the Castle, or to a Depot that takes it."""

    unit: Entity
    building: Entity


class Harvesting(Bundle):
    pieces: Pieces
    effort: Effort
    hands: Write[Hands]
    sources: Write[Source]
    spots: Read[Spot]
    _colonies: Colonies
    _news: News
    _deed: Emit[Deed]

    def extract(self, unit: Entity, entity: Entity) -> None:
        economy = self.pieces.rules.value.economy
        source, cell = self.sources[entity], self.spots[entity].cell
        size = economy.loads[source.goods] * (2 if self.hands[unit].hauling else 1)
        load = Load(source.goods, min(size, source.reserve), cell)
        self.effort.spend(unit, economy.extract_cost, Act.EXTRACT)
        self.sources.change(entity, reserve=source.reserve - load.amount)
        self.hands[unit] = Hands() if source.radiant else Hands(load)
        if source.radiant:
            self._credit(unit, load, cell)

    def deliver(self, unit: Entity, building: Entity) -> None:
        hands = self.hands[unit]
        assert hands.load is not None
        self.effort.spend(unit, self.pieces.rules.value.economy.lift_cost)
        self.hands[unit] = hands.emptied()
        self._credit(unit, hands.load, self.pieces.cell(building))

    def _credit(self, unit: Entity, load: Load, cell: Cell) -> None:
        seat = self.pieces.side(unit)
        self._colonies.gain(seat, load.goods, load.amount)
        self._deed(Deed(seat, "gather", load.goods, load.origin))
        self._news.at(cell, f"+{load.amount} {load.goods.title()}", load.goods)


def extract(command: Extract, _: Seat, harvesting: Harvesting) -> None:
    harvesting.extract(command.unit, command.source)


def deliver(command: Deliver, _: Seat, harvesting: Harvesting) -> None:
    harvesting.deliver(command.unit, command.building)


def exhaust_sources(tapped: Changed[Source], edits: Edits) -> None:
    for entity, _, source in tapped:
        if source and not source.reserve:
            edits.despawn(entity)


@reads(Source, Spot)
def _sources_by_cell(view: View) -> dict[Cell, Entity]:
    spots = view.all(Spot)
    return {spots[source].cell: source for source in view.all(Source)}


@reads_the_scene
def extract_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene, sources = view.derive(Scene), view.derive(_sources_by_cell)
    for unit in scene.units(seat):
        for source in sorted([sources[c] for c in within(unit.cell, 1) if c in sources]):
            why_not = unit.inability(scene.rules.economy.extract_cost, Act.EXTRACT)
            why_not = "It is carrying something." if unit.hands.full else why_not
            yield Offer(Extract, why_not, unit=unit.entity, source=source)


@reads_the_scene
def deliver_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for unit in scene.units(seat):
        load = unit.hands.load
        for building in scene.neighbours(unit.cell) if load else ():
            if load and building.side == seat and building.species.receives and not building.site:
                why_not = unit.inability(scene.rules.economy.lift_cost)
                if load.goods not in building.species.receives:
                    why_not = f"Only the Castle takes {load.goods.title()}."
                yield Offer(Deliver, why_not, unit=unit.entity, building=building.entity)
