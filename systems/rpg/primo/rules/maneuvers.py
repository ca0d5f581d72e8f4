"""The five maneuvers. Each takes a secondary action."""

from typing import ClassVar, Literal

from systems.rpg.orders import unless
from systems.rpg.primo.characters import BARE_HANDS
from systems.rpg.primo.lasting import Kind, Lasting
from systems.rpg.primo.records import Activity, AreaName, Tool
from systems.rpg.primo.rules.budget import Cost
from systems.rpg.primo.rules.contests import (
    MOST_READY,
    Contest,
    attack_of,
    defense_of,
    has_attacked,
    lands_on,
    readiness,
    settle,
)
from systems.rpg.primo.rules.deed import Act, Deed
from systems.rpg.primo.rules.effects import hurt
from systems.rpg.primo.rules.invoking import first
from systems.rpg.primo.rules.reach import Aim, areas_of, tools_of
from systems.rpg.primo.rules.scene import Body, Cup

_THROUGH_THE_NEXT = 2
_IN_TURNS = "Maneuvers are for turn-based mode."


class _Maneuver(Deed):
    activity: ClassVar[Activity | None] = "maneuver"

    def fault(self, act: Act, /) -> str:
        return unless(act.scene.battle.round, _IN_TURNS)

    def cost(self, _: Act, /) -> Cost:
        return Cost(0, 1)


def _lose_readiness(who: Body) -> None:
    who.drop([*who.having("ready"), *who.having("released")])


class Strike(_Maneuver):
    """Both sides roll with their signature. It has the bonus of getting ready, and ends it."""

    tool: str = BARE_HANDS
    area: AreaName | None = None

    def aim(self, act: Act) -> Aim:
        tool = act.scene.book.get(Tool, self.tool)
        return Aim(act, tool, self.area or tool.areas[0], is_helpful=False, picks=1)

    def title(self, _: Act, /) -> str:
        return f"Strike, with {self.tool}"

    def flaw(self, act: Act, /) -> str:
        areas = None, *areas_of(act.actor, act.scene.book.get(Tool, self.tool))
        return unless(
            self.tool in tools_of(act.actor) and self.area in areas, "You have no such tool."
        ) or unless(act.targets, "Choose a target.")

    def fault(self, act: Act, /) -> str:
        return super().fault(act) or first(self.aim(act).faults())

    def cost(self, act: Act, /) -> Cost:
        return Cost(0, 1 + self.aim(act).reloading)

    def contest(self, act: Act, /) -> Contest:
        aim = self.aim(act)
        attack = attack_of(act, act.actor.build.signature, (), aim.attackers_edges())
        defenses = {
            target: defense_of(act, target, target.build.signature, aim.defenders_edges(target))
            for target in act.targets
        }
        return Contest(attack, defenses, is_maneuver=True)

    def perform(self, act: Act, cup: Cup, /) -> None:
        degrees = settle(act, cup, self.contest(act))
        has_attacked(act)
        _lose_readiness(act.actor)
        for target, degree in degrees.items():
            if struck := lands_on(act, target, "full" if degree == "full" else "none"):
                hurt(act.scene, struck, 1, act.actor)
        self.aim(act).wear()


class GetReady(_Maneuver):
    """A third time only makes it last."""

    def title(self, _: Act, /) -> str:
        return "Get ready"

    def perform(self, act: Act, _: Cup, /) -> None:
        actor = act.actor
        times = min(MOST_READY, 1 + sum(each.amount for each in actor.having("ready")))
        actor.drop(actor.having("ready"))
        actor.effects.append(_own(actor, "ready").but(amount=times))
        act.scene.say(f"{actor.name} attacks at +{readiness(actor)}.")


class Release(_Maneuver):
    def title(self, _: Act, /) -> str:
        return "Release"

    def fault(self, act: Act, /) -> str:
        is_ready = any(each.amount >= MOST_READY for each in act.actor.having("ready"))
        is_due = is_ready and not act.actor.having("released")
        return super().fault(act) or unless(is_due, "Release comes after getting ready twice.")

    def perform(self, act: Act, _: Cup, /) -> None:
        actor = act.actor
        times = max((each.amount for each in actor.having("ready")), default=0)
        _lose_readiness(actor)
        actor.effects += [_own(actor, "ready").but(amount=times), _own(actor, "released")]
        act.scene.say(f"{actor.name} attacks at +{readiness(actor)}.")


def _own(who: Body, kind: Kind) -> Lasting:
    return Lasting(who.entity, kind, turns=_THROUGH_THE_NEXT, cause=who.entity)


class Guard(_Maneuver):
    """Parry or Dodge. Against the same opponent again, it only starts afresh."""

    way: Literal["parry", "dodge"]

    def title(self, act: Act, /) -> str:
        return " ".join((self.way.title(), *(target.name for target in act.targets)))

    def flaw(self, act: Act, /) -> str:
        return unless(len(act.targets) == 1, "Choose one opponent.")

    def perform(self, act: Act, _: Cup, /) -> None:
        actor, against = act.actor, act.targets[0].entity
        _lose_readiness(actor)
        actor.drop(each for each in actor.having(self.way) if each.against == against)
        actor.effects.append(Lasting(actor.entity, self.way, cause=actor.entity, against=against))
