"""Buildings make units, and the Forge researches upgrades."""

from collections.abc import Iterator

from ecs import Cell, Command, Edits, Entity, Offer, Seat, Sender, View
from systems.insectoid.colonies import Colonies, shortfall
from systems.insectoid.effort import Effort
from systems.insectoid.news import News
from systems.insectoid.pieces import Act, Pieces, new_piece
from systems.insectoid.scene import Figure, Scene, reads_the_scene
from systems.insectoid.sections import beside


class Produce(Command):
    building: Entity
    kind: str


class Research(Command):
    building: Entity
    upgrade: str


def _cradle(scene: Scene, building: Figure) -> Cell | None:
    return next((c for c in beside(building.cell) if scene.is_free(c, building.side)), None)


def produce(
    command: Produce,
    seat: Seat,
    sender: Sender,
    pieces: Pieces,
    effort: Effort,
    colonies: Colonies,
    edits: Edits,
) -> None:
    rules, scene = pieces.rules.value, sender.view.derive(Scene)
    cell = _cradle(scene, scene.at[pieces.cell(command.building)])
    assert cell is not None
    colonies.pay(seat, rules.species[command.kind].price)
    effort.spend(command.building, rules.economy.production_cost, Act.PRODUCE)
    edits.spawn(*new_piece(rules, command.kind, seat, cell, used=Act.HATCH.value))


def research(
    command: Research, seat: Seat, pieces: Pieces, effort: Effort, colonies: Colonies, news: News
) -> None:
    rules, colony = pieces.rules.value, colonies[seat]
    colonies.pay(seat, rules.upgrades[command.upgrade].price)
    effort.spend(command.building, rules.economy.production_cost)
    colonies.set(colony.but(upgrades=(*colony.upgrades, command.upgrade)))
    news.announce(seat, f"has researched {command.upgrade.title()}.")


@reads_the_scene
def produce_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for building in scene.pieces(seat):
        for kind in building.species.makes:
            why_not = (
                shortfall(scene.stock, scene.rules.species[kind].price)
                or building.inability(scene.rules.economy.production_cost, Act.PRODUCE)
                or ("" if _cradle(scene, building) else "There is no room beside it.")
            )
            yield Offer(Produce, why_not, building=building.entity, kind=kind)


@reads_the_scene
def research_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for building in scene.pieces(seat):
        for name, upgrade in scene.rules.upgrades.items() if building.species.researches else ():
            if name not in scene.colonies[seat].upgrades:
                why_not = shortfall(scene.stock, upgrade.price) or building.inability(
                    scene.rules.economy.production_cost
                )
                yield Offer(Research, why_not, building=building.entity, upgrade=name)
