"""What a power's primary effect does to one target."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ecs.ui import Area
from systems.rpg.geometry import around
from systems.rpg.plurals import counted
from systems.rpg.primo.characters import Build, Gift
from systems.rpg.primo.lasting import Kind, Lasting
from systems.rpg.primo.records import Condition, Power
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.checks import Degree, scaled
from systems.rpg.primo.rules.effects import afflict, end, start_pulsing
from systems.rpg.primo.rules.scene import Body, Scene

_ROOM_TO_APPEAR = 3


@dataclass(frozen=True, slots=True)
class Blow:
    scene: Scene
    invoker: Body
    target: Body
    power: Power
    amount: int
    degree: Degree = "full"
    later: int = 0
    """Turns of delay, besides the power's own."""

    def lasting(self, kind: Kind, name: str = "", *, halves: bool = True) -> Lasting:
        """A tie halves its amount, or with no amount to halve its turns."""
        amount = scaled(self.amount, self.degree) if halves else 0
        turns = self.power.turns if halves else scaled(self.power.turns, self.degree)
        delay, cause = self.power.delay + self.later, self.invoker.entity
        return Lasting(self.target.entity, kind, name, amount, "turns", turns, delay, cause)


def is_helpful(power: Power, book: Book) -> bool:
    if power.does == "condition":
        return book.get(Condition, power.condition).is_good
    return power.does not in ("harm", "harm or heal")


def counts_targets(power: Power) -> bool:
    """Whether its amount is how many it can be aimed at."""
    return power.does == "ward" or (power.does == "condition" and not power.by_life)


def _harm(blow: Blow) -> None:
    start_pulsing(blow.scene, blow.target, blow.lasting("harm"))


def _heal(blow: Blow) -> None:
    start_pulsing(blow.scene, blow.target, blow.lasting("heal"))


def _shield(blow: Blow) -> None:
    blow.target.effects.append(blow.lasting("shield"))
    points, turns = counted(blow.amount, "more life point"), counted(blow.power.turns, "turn")
    blow.scene.say(f"{blow.target.name} has {points} for {turns}.")


def _condition(blow: Blow) -> None:
    afflict(blow.scene, blow.target, blow.lasting("condition", blow.power.condition, halves=False))


def _boost(blow: Blow) -> None:
    name, turns = blow.power.characteristic, counted(blow.power.turns, "turn")
    blow.target.effects.append(blow.lasting("boost", name))
    blow.scene.say(f"{blow.target.name} has {name} +{blow.amount} for {turns}.")


def _ward(blow: Blow) -> None:
    """It lifts a condition that is there, or else waits for one."""
    scene, target = blow.scene, blow.target
    holding = [each for each, condition in scene.conditions(target) if condition.restricts]
    if holding and not blow.later:
        end(scene, target, holding[:1])
    else:
        target.effects.append(blow.lasting("ward", halves=False).but(until="situation", turns=1))
        scene.say(f"{target.name} is warded.")


EFFECTS: Mapping[str, Callable[[Blow], None]] = {
    "harm": _harm, "harm or heal": _harm, "heal": _heal, "shield": _shield,
    "condition": _condition, "boost": _boost, "ward": _ward,
}  # fmt: skip


def summon(scene: Scene, summoner: Body, gift: Gift, powers: Sequence[str], turns: int) -> Body:
    """A double, with a gift of the summoning's flow and tool for each power that it is lent.

    With 0 turns it stays.
    """
    entity, build = next(scene.new_entities), summoner.build
    near = around(Area(*summoner.cell, 1, 1), _ROOM_TO_APPEAR)
    bond = Lasting(entity, "summoned", turns=turns, cause=summoner.entity)
    awake = [each.but(bearer=entity) for each in summoner.having("awake", gift.tool)]
    double = summoner.was.but(
        name=f"{summoner.was.name[:30]}'s double",
        cell=next(scene.free_cells(summoner.cell, near), summoner.cell),
        life=summoner.was.numbers.get("Life", 1),
        hyperio=summoner.hyperio,
        build=Build(
            build.signature,
            flows=(gift.flow,),
            powers=tuple(powers),
            tools=tuple(name for name in build.tools if name == gift.tool),
            gifts=tuple(Gift(power, gift.flow, power, gift.tool) for power in powers),
            uses_score=build.uses_score,
            joins_in=True,
        ),
        effects=(bond if turns else bond.but(until="ever"), *awake),
    )
    scene.bodies[entity] = body = Body.of(entity, double)
    stay = f"for {counted(turns, 'turn')}" if turns else "to stay"
    scene.say(f"{body.name} appears, {stay}.")
    return body


def lent_powers(scene: Scene, summoner: Body) -> set[str]:
    """Those that a double of its holds, and that it cannot use or lend meanwhile."""
    return {
        power
        for body in scene.bodies.values()
        if any(each.cause == summoner.entity for each in body.having("summoned"))
        for power in body.build.powers
    }
