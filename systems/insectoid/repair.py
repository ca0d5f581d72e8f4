"""Mending a building with E and Metal."""

from collections.abc import Iterator

from ecs import Between, Command, Entity, Offer, Seat, View, Write
from systems.insectoid.colonies import Colonies, shortfall
from systems.insectoid.effort import Effort
from systems.insectoid.news import News
from systems.insectoid.pieces import Health, Pieces
from systems.insectoid.rules import Amounts, Species
from systems.insectoid.scene import Scene, reads_the_scene


class Repair(Command):
    unit: Entity
    building: Entity
    energy: int


def repair_price(species: Species, energy: int) -> Amounts:
    """Each E costs its share of half the building's Metal."""
    return Amounts(metal=-(-species.price.metal * energy // (2 * species.repair)))


def repair(
    command: Repair,
    seat: Seat,
    pieces: Pieces,
    effort: Effort,
    colonies: Colonies,
    healths: Write[Health],
    news: News,
) -> None:
    building = command.building
    species, most, hp = pieces.species(building), pieces.traits(building).hp, healths[building].hp
    colonies.pay(seat, repair_price(species, command.energy))
    effort.spend(command.unit, command.energy)
    healths[building] = Health(min(most, hp + most * command.energy // species.repair))
    news.at(pieces.cell(building), f"+{healths[building].hp - hp} Hp", "good")


@reads_the_scene
def repair_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for building in scene.pieces(seat):
        species, most = building.species, building.traits.hp
        if not species.repair or building.hp >= most:
            continue
        needed = -(-(most - building.hp) * species.repair // most)
        for unit in scene.neighbours(building.cell):
            if unit in scene.units(seat):
                energy = min(needed, unit.charge.energy)
                while energy > 1 and shortfall(scene.stock, repair_price(species, energy)):
                    energy -= 1
                why_not = unit.inability(1) or shortfall(scene.stock, repair_price(species, 1))
                amounts = Between(1, energy)
                yield Offer(
                    Repair, why_not, unit=unit.entity, building=building.entity, energy=amounts
                )
