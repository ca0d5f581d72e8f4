"""Rewards: the Master offers one, and its player takes it, choosing if there is a choice."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Literal, Self, TypeAlias

from ecs import Component, Entity, Read, Seat, View
from systems.rpg.notices import JournalEntry, Told
from systems.rpg.orders import GONE, Order, text_fault, unless
from systems.rpg.people import Player
from systems.rpg.primo.characters import BARE_HANDS, LEVELS, MASTERLY, Build
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Flow, Power, Tool
from systems.rpg.primo.rules.builds import faults_of
from systems.rpg.primo.rules.effects import charge
from systems.rpg.primo.rules.scene import Body, Scene
from systems.rpg.primo.rules.shapes import LONGEST_LINE, shape_fault
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.stagehand import Stagehand
from systems.rpg.primo.tables import tables

Reward: TypeAlias = Literal[
    "relationship",
    "predisposition",
    "flow",
    "one-use flow",
    "power",
    "tool",
    "subsystem",
    "hyperio",
]
RECORDS: Mapping[Reward, type[Flow | Power | Tool]] = {
    "flow": Flow, "one-use flow": Flow, "power": Power, "tool": Tool,
}  # fmt: skip


class Prize(Component):
    hero: Entity
    seat: Seat
    kind: Reward
    name: str = ""
    """Which it is. With none, its player chooses."""


def choices(scene: Scene, hero: Body, kind: Reward, *, with_secrets: bool = False) -> list[str]:
    """What a character could be given of a kind, and has not got."""
    build = hero.build
    if kind == "subsystem":
        return [name for name in tables().subsystems if name not in build.mtm.subsystems]
    held = {"flow": build.flows, "power": build.powers, "tool": (BARE_HANDS,)}.get(kind, ())
    entries = (each for each in scene.book.entries if type(each) is RECORDS.get(kind))
    return [
        each.name
        for each in entries
        if each.name not in held and (with_secrets or not getattr(each, "is_secret", False))
    ]


def _fault(scene: Scene, hero: Body, kind: Reward, name: str, *, with_secrets: bool) -> str:
    if kind == "relationship":
        return text_fault(name, LONGEST_LINE)
    if kind in ("predisposition", "hyperio"):
        is_top = kind == "predisposition" and hero.build.level >= MASTERLY
        return unless(not name, "It needs no name.") or unless(not is_top, "They are a master.")
    names = "", *choices(scene, hero, kind, with_secrets=with_secrets)
    return unless(name in names, f"{hero.name} cannot get that {kind}.")


class Award(Order):
    hero: Entity
    kind: Reward
    name: str = ""

    def fault(self, view: View, _: Seat, /) -> str:
        scene = view.derive(scene_of)
        if self.hero not in view.all(Player):
            return "Nobody plays that character."
        return _fault(scene, scene.bodies[self.hero], self.kind, self.name, with_secrets=True)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        kinds: list[Reward] = ["flow", "predisposition", "tool"]
        return [cls(hero, kind) for hero in list(view.all(Player))[:1] for kind in kinds]


def award(order: Award, _: Seat, hand: Stagehand) -> None:
    store, seat = hand.store, hand.store.all(Player)[order.hero].seat
    store.edits.spawn(Prize(order.hero, seat, order.kind, order.name.strip()))
    hand.told(Told("A reward waits for you.", (seat,), "good", "fanfare"))
    store.did("the reward")


class Take(Order):
    """With `declines`, its player or the Master throws it away."""

    sender: ClassVar = "anyone"
    prize: Entity
    name: str = ""
    increase: int = 0
    """Which of the origin's a psychic flow gives."""
    declines: bool = False

    def fault(self, view: View, _: Seat, /) -> str:
        prize, scene = view.get(self.prize, Prize), view.derive(scene_of)
        if prize is None or self.declines:
            return unless(prize, GONE)
        hero, name = scene.bodies.get(prize.hero), self.name.strip()
        if hero is None or hero.was.seat != prize.seat:
            return "It is for a character who has left."
        is_named = name or prize.kind in ("predisposition", "hyperio")
        return (
            unless(prize.name in ("", name), f"The reward is {prize.name}.")
            or unless(is_named, f"Choose a {prize.kind}.")
            or unless(0 <= self.increase < 9, "Choose one of your origin's increases.")
            or _fault(scene, hero, prize.kind, name, with_secrets=bool(prize.name))
            or shape_fault(self.improved(scene, hero, prize.kind))
        )

    def improved(self, scene: Scene, hero: Body, kind: Reward) -> Build:
        """A tool that cannot be used yet is stowed."""
        build, name = hero.build, self.name.strip()
        match kind:
            case "relationship":
                return build.but(relationships=(*build.relationships, name))
            case "predisposition":
                return build.but(level=build.level + 1)
            case "flow":
                increases = {**build.increases, name: self.increase}
                return build.but(flows=(*build.flows, name), increases=increases)
            case "power":
                return build.but(powers=(*build.powers, name))
            case "subsystem":
                return build.but(mtm=build.mtm.but(subsystems=(*build.mtm.subsystems, name)))
            case "tool":
                armed, numbers = build.but(tools=(*build.tools, name)), hero.was.numbers
                before, after = (list(faults_of(b, scene.book, numbers)) for b in (build, armed))
                return armed if after == before else build.but(stowed=(*build.stowed, name))
        return build

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        scene = view.derive(scene_of)
        for entity, prize in view.query(Prize):
            hero = scene.bodies.get(prize.hero)
            names = choices(scene, hero, prize.kind) if hero else []
            yield cls(entity, prize.name or next(iter(names), ""))


def take(order: Take, _: Seat, hand: Stagehand, prizes: Read[Prize]) -> None:
    prize, scene = prizes[order.prize], hand.load()
    hand.store.edits.despawn(order.prize)
    if order.declines:
        hand.store.did("declining a reward")
        return
    hero = scene.bodies[prize.hero]
    hero.build = order.improved(scene, hero, prize.kind)
    if prize.kind == "one-use flow":
        hero.effects.append(Lasting(hero.entity, "flow", order.name.strip(), until="ever"))
    if prize.kind == "hyperio":
        charge(scene, hero, 1)
    # What was chosen is on the sheet, and so is its player's to tell.
    news = f"{hero.name} gains a {prize.kind}."
    if prize.kind == "predisposition":
        news = f"{hero.name} is now: {LEVELS[hero.build.level]}."
    if prize.kind != "hyperio":
        hand.store.edits.spawn(JournalEntry(news))
    hand.commit(scene, f"{hero.name}'s reward")
