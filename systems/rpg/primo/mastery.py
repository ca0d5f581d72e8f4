"""The Master's last word: house rules, effects by hand, life by half, and second thoughts."""

from collections.abc import Iterable
from typing import Self, TypeAlias

from ecs import Edits, Emit, Entity, Event, Events, Read, ResMut, Seat, Snapshot, View, Write
from systems.rpg import undo
from systems.rpg.campaign import Campaign
from systems.rpg.field import LARGEST
from systems.rpg.orders import GONE, Order, unless
from systems.rpg.people import Player, Statistics
from systems.rpg.primo.acting import Performer, Petition
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import CHARACTERISTICS, Condition
from systems.rpg.primo.rewards import Prize
from systems.rpg.primo.rules.builds import CAPACITY
from systems.rpg.primo.rules.checks import Degree
from systems.rpg.primo.rules.deed import Ruling
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import Strike
from systems.rpg.primo.rules.scene import Actions, Initiative, Trial
from systems.rpg.primo.scenes import Worn
from systems.rpg.primo.stagehand import Report, Working
from systems.rpg.primo.story import Circumstance, Telling
from systems.rpg.records import Creature
from systems.rpg.store import Desk, Did, Reading
from systems.rpg.undo import Before, Step, Undo, last_step

World: TypeAlias = undo.World[
    Actions, Initiative, Trial, Circumstance, Telling, Worn, Prize, Petition, Report, Working
]
EDGES = (*CHARACTERISTICS, "attack", "defense")
"""What can be enhanced or weakened."""


def take_back(order: Undo, _: Seat, befores: Read[Before], world: World, edits: Edits) -> None:
    world.restore(befores[order.step].snapshot)
    edits.despawn(order.step)


class Reconsidered(Event):
    """The last step has been taken back, and is being made anew."""


def remember(
    did: Events[Did],
    again: Events[Reconsidered],
    world: World,
    steps: Read[Step],
    befores: Write[Before],
    edits: Edits,
) -> None:
    """A step that is made anew still goes back to before its first making."""
    if again:
        step = max(befores)
        befores[step] = Before(Snapshot((*world.take().slots, *befores[step].snapshot.slots)))
    else:
        undo.keep(did, world.take(), steps, edits)


def last_attack(view: View) -> Entity | None:
    """The report of a gift or a strike, if nothing has happened since."""
    step, report = last_step(view), max(view.all(Working), default=None)
    if (
        step is None
        or report is None
        or view.all(Step)[step].what.casefold() != view.all(Report)[report].title.casefold()
    ):
        return None
    doing = view.all(Working)[report].doing
    return report if doing and isinstance(doing.deed, Invoke | Strike) else None


class Redo(Order):
    """Has the last attack come out another way."""

    report: Entity
    verdict: Degree

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(self.report == last_attack(view), "Something else has happened since.")

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [] if (report := last_attack(view)) is None else [cls(report, "none")]


def redo(
    order: Redo,
    _: Seat,
    workings: Read[Working],
    befores: Read[Before],
    world: World,
    performer: Performer,
    reconsidered: Emit[Reconsidered],
) -> None:
    doing, step = workings[order.report].doing, max(befores)
    assert doing is not None
    world.restore(befores[step].snapshot)
    reconsidered(Reconsidered())
    performer.do(doing, Ruling(waives=True, verdict=order.verdict))


class SetHouseRules(Order):
    house: HouseRules

    def fault(self, _: View, __: Seat, /) -> str:
        amounts = self.house.starting_hyperio, self.house.starting_subsystems
        return unless(all(0 <= each <= CAPACITY for each in amounts), f"Use 0 to {CAPACITY}.")

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls(HouseRules()), cls(HouseRules("rare", ties_succeed=True, is_simplified=True))]


def set_house_rules(order: SetHouseRules, _: Seat, campaign: ResMut[Campaign]) -> None:
    campaign.change(house=order.house)


class Bestow(Order):
    """Gives a condition, an enhanced or weakened check, or some advantages."""

    effect: Lasting

    def fault(self, view: View, _: Seat, /) -> str:
        effect = self.effect
        is_known = {
            "condition": bool(view.derive(Reading).named(Condition, effect.name)),
            "edge": effect.name in EDGES and abs(effect.amount) == 1,
            "advantages": effect.name in ("", *CHARACTERISTICS) and 0 < effect.amount <= 9,
        }.get(effect.kind)
        is_timed = 0 < effect.turns <= 99 and not effect.delay and effect.until != "bond"
        return unless({effect.bearer, effect.cause} <= {*view.all(Creature), None}, GONE) or unless(
            is_known and is_timed and effect.against is None, "That cannot be given."
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(Lasting(hero, "condition", "Slowed")) for hero in list(view.all(Player))[:1]]


def bestow(order: Bestow, _: Seat, store: Desk) -> None:
    effect = order.effect
    store.edits.spawn(effect.but(is_fresh=effect.until == "turns" and effect.cause is None))
    store.did(f"the effect on {store.all(Creature)[effect.bearer].name}")


class Lift(Order):
    effect: Entity

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(self.effect in view.all(Lasting), GONE)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return map(cls, list(view.all(Lasting))[-1:])


def lift(order: Lift, _: Seat, store: Desk) -> None:
    store.edits.despawn(order.effect)
    store.did("ending an effect")


class Rescale(Order):
    """Doubles or halves a creature's life points, and those that it has left. Halves round up."""

    creature: Entity
    doubles: bool

    def fault(self, view: View, _: Seat, /) -> str:
        if self.creature not in view.all(Creature):
            return GONE
        size = view.all(Statistics)[self.creature].values["Life"]
        return unless(2 * size <= LARGEST or not self.doubles, "That is enough.")

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [
            cls(each, doubles)
            for each in list(view.all(Creature))[-1:]
            for doubles in (True, False)
        ]


def rescale(order: Rescale, _: Seat, store: Desk) -> None:
    creature = store.all(Creature)[order.creature]
    size = store.all(Statistics)[order.creature].values["Life"]
    left = max(0, size - creature.spent.get("Life", 0))
    new_size, new_left = (2 * n if order.doubles else -(-n // 2) for n in (size, left))
    printed = creature.statistics.get("Life", 0) + new_size - size
    statistics = {**creature.statistics, "Life": printed}
    spent = {**creature.spent, "Life": new_size - new_left}
    store.put(order.creature, creature.but(statistics=statistics, spent=spent))
    store.did(f"{'doubling' if order.doubles else 'halving'} {creature.name}'s life points")
