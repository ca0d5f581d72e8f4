"""Taking one's own building apart for half of its Metal."""

from collections.abc import Iterator

from ecs import Command, Component, Edits, Entity, Offer, Read, Seat, View
from systems.insectoid.colonies import Colonies
from systems.insectoid.effort import Effort
from systems.insectoid.news import News
from systems.insectoid.pieces import Pieces
from systems.insectoid.scene import Scene, reads_the_scene


class Dismantle(Command):
    """A unit beside the building pays as much as it can of half the building's Bf."""

    unit: Entity
    building: Entity


class Dismantling(Component):
    paid: int


def dismantle(
    command: Dismantle,
    seat: Seat,
    pieces: Pieces,
    effort: Effort,
    colonies: Colonies,
    progress: Read[Dismantling],
    news: News,
    edits: Edits,
) -> None:
    building = command.building
    species, cell = pieces.species(building), pieces.cell(building)
    needed, before = -(-species.work // 2), (progress.get(building) or Dismantling(0)).paid
    paid = min(needed, before + effort.energy(command.unit))
    effort.spend(command.unit, paid - before)
    if paid < needed:
        edits.insert(building, Dismantling(paid))
        news.at(cell, f"Dismantled {paid}/{needed}", "muted")
    else:
        edits.despawn(building)
        colonies.gain(seat, "metal", species.price.metal // 2)
        news.at(cell, f"+{species.price.metal // 2} Metal", "metal")


@reads_the_scene
def dismantle_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for unit in scene.units(seat):
        for other in scene.neighbours(unit.cell):
            if other.side == seat and other.species.work:
                yield Offer(Dismantle, unit.inability(1), unit=unit.entity, building=other.entity)
