"""Taking an enemy alive, keeping hold of it, and making it one's own."""

from collections.abc import Iterator

from ecs import Cell, Changed, Command, Edits, Entity, Offer, Owner, Seat, Sender, View, Write
from systems.insectoid.attacks import Striking
from systems.insectoid.carrying import Dropping
from systems.insectoid.damage import Trophies
from systems.insectoid.effort import Effort
from systems.insectoid.monsters import Post
from systems.insectoid.news import News
from systems.insectoid.orders import Order
from systems.insectoid.pieces import Act, Captive, Charge, Hands, Pieces, Position
from systems.insectoid.scene import Figure, Scene, reads_the_scene
from systems.insectoid.sections import beside


class Capture(Command):
    """The fewest units beside the target that are enough, and at least two, pay their Mtk."""

    target: Entity


class Recruit(Command):
    """A unit beside its Castle hands over the captive that it carries."""

    unit: Entity


def _grip(unit: Figure) -> int:
    return unit.traits.melee.amount if unit.traits.melee else 0


def captors(scene: Scene, seat: Seat, target: Figure) -> list[Figure]:
    """The units that would take part: the strongest first, until there are enough or no more."""
    ready = [
        unit
        for unit in scene.neighbours(target.cell)
        if unit in scene.units(seat)
        and unit.traits.melee
        and not unit.inability(unit.traits.melee.cost, Act.ATTACK)
    ]
    ready.sort(key=_grip, reverse=True)
    while len(ready) > 2 and sum(map(_grip, ready[:-1])) > target.hp:
        ready.pop()
    return ready


def capture(
    command: Capture,
    seat: Seat,
    sender: Sender,
    trophies: Trophies,
    striking: Striking,
    effort: Effort,
    dropping: Dropping,
    news: News,
) -> None:
    scene, target = sender.view.derive(Scene), command.target
    cell, by_cell = trophies.pieces.cell(target), trophies.pieces.by_cell()
    for unit in captors(scene, seat, scene.at[cell]):
        assert unit.traits.melee is not None
        effort.spend(by_cell[unit.cell], unit.traits.melee.cost, Act.ATTACK)
        striking.expose(by_cell[unit.cell], target)
    trophies.claim(seat, target, alive=True)
    dropping.drop(target, cell)
    dropping.edits.insert(target, Captive(seat))
    dropping.edits.remove(target, Order)
    news.at(cell, "Captured", "accent")


@reads_the_scene
def capture_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    near = {foe: None for unit in scene.units(seat) for foe in scene.neighbours(unit.cell)}
    for foe in near:
        if foe.side == seat or foe.captive or not foe.walks:
            continue
        units = captors(scene, seat, foe)
        strength = sum(map(_grip, units))
        why_not = ""
        if foe.hands.passenger is not None:
            why_not = "It can't be captured while it carries another."
        elif len(units) < 2:
            why_not = "Needs two units beside it that can still attack."
        elif foe.hp >= strength:
            why_not = f"Its Hp must be under {strength}, your units' damage together."
        yield Offer(Capture, why_not, target=foe.entity)


def free_the_unguarded(
    _moved: Changed[Position], _seized: Changed[Captive], pieces: Pieces, news: News, edits: Edits
) -> None:
    """A captive on the ground gets away once none of its captor's free units is beside it."""
    by_cell = pieces.by_cell() if pieces.captives else {}
    bound = [piece for piece in pieces.captives if piece in pieces.positions]
    for piece in sorted(bound, key=pieces.cell):
        cell = pieces.cell(piece)
        guards = [pieces.lets_pass(by_cell[near]) for near in beside(cell) if near in by_cell]
        if pieces.captives[piece].captor not in guards:
            edits.remove(piece, Captive)
            news.at(cell, "Freed", "good")


def _welcome(scene: Scene, unit: Figure) -> list[Cell]:
    return [cell for cell in beside(unit.cell) if scene.is_free(cell, unit.side)]


def recruit(
    command: Recruit,
    seat: Seat,
    sender: Sender,
    pieces: Pieces,
    effort: Effort,
    hands: Write[Hands],
    dropping: Dropping,
    news: News,
) -> None:
    scene, captive = sender.view.derive(Scene), hands[command.unit].passenger
    assert captive is not None
    cell = _welcome(scene, scene.at[pieces.cell(command.unit)])[0]
    effort.spend(command.unit, pieces.rules.value.economy.lift_cost)
    dropping.drop(command.unit, cell)
    dropping.edits.remove(captive, Captive, Post)
    dropping.edits.insert(
        captive, Owner(seat), Charge(pieces.traits(captive).energy, Act.HATCH.value)
    )
    news.at(cell, "Joins you", "good")


@reads_the_scene
def recruit_offers(view: View, seat: Seat) -> Iterator[Offer]:
    scene = view.derive(Scene)
    for unit in scene.units(seat):
        if unit.hands.captive:
            why_not = unit.inability(scene.rules.economy.lift_cost)
            near = scene.neighbours(unit.cell)
            if not any(other.kind == "castle" and other.side == seat for other in near):
                why_not = "Bring the captive to your Castle."
            elif not _welcome(scene, unit):
                why_not = "There is no room beside it."
            yield Offer(Recruit, why_not, unit=unit.entity)
