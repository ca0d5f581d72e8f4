"""Digging lowers friction. Deep enough, it speeds walks, steadies buildings and finds caches."""

from collections.abc import Iterator

from ecs import Cell, Chance, Command, Entity, Offer, OneOf, ResMut, Seat, View
from systems.insectoid.colonies import Colonies
from systems.insectoid.effort import Effort
from systems.insectoid.land import Land, is_open
from systems.insectoid.news import News
from systems.insectoid.pieces import Pieces
from systems.insectoid.rules import GOODS
from systems.insectoid.scene import Scene, reads_the_scene
from systems.insectoid.sections import within


class Dig(Command):
    unit: Entity
    cell: Cell


def dig(
    command: Dig,
    seat: Seat,
    pieces: Pieces,
    effort: Effort,
    land: ResMut[Land],
    chance: Chance,
    colonies: Colonies,
    news: News,
) -> None:
    digging, cell = pieces.rules.value.digging, command.cell
    friction = int(land.value.ground.array[cell]) - 1
    effort.spend(command.unit, pieces.traits(command.unit).dig)
    land.set(Land(land.value.ground.with_item(cell, friction)))
    news.at(cell, f"{friction * 10:+}%".replace("-", "−"), "muted")
    if friction == digging.deepest:
        # Each cell has dice of its own, so that a dig at home shifts no roll in the open.
        dice = chance.stream(f"cache at {cell}")
        if dice.percent(digging.cache_percent):
            goods = dice.choice(GOODS)
            colonies.gain(seat, goods, digging.caches[goods])
            news.at(cell, f"Cache! +{digging.caches[goods]} {goods.title()}", goods)


@reads_the_scene
def dig_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)

    def can_dig(cell: Cell) -> bool:
        friction, occupant = scene.ground.item(cell), scene.at.get(cell)
        return (
            is_open(friction)
            and friction > scene.rules.digging.deepest
            and scene.hosts.get(cell, seat) == seat
            and (occupant is None or occupant.walks)
        )

    for unit in scene.units(seat):
        if why_not := unit.inability(unit.traits.dig):
            yield Offer(Dig, why_not, unit=unit.entity)
        else:
            cells = [cell for cell in within(unit.cell, 1) if can_dig(cell)]
            yield Offer(Dig, unit=unit.entity, cell=OneOf(cells, "It can't dig there."))
