"""Every deed, and the one chain of checks that each goes through."""

from collections.abc import Iterator
from typing import TypeAlias

from ecs import Entity, Value
from systems.rpg.orders import GONE, unless
from systems.rpg.primo.rules.budget import Cost, pay, shortfall
from systems.rpg.primo.rules.deed import Act, Deed, Ruling
from systems.rpg.primo.rules.environment import Improvise, Use
from systems.rpg.primo.rules.invoking import Invoke, Rewire, first
from systems.rpg.primo.rules.maneuvers import GetReady, Guard, Release, Strike
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.resting import Configure
from systems.rpg.primo.rules.scene import Cup, Scene
from systems.rpg.primo.rules.technology import Activate, Awaken, Distil
from systems.rpg.primo.rules.trials import Attempt
from systems.rpg.primo.rules.ventures import Recharge, Venture

AnyDeed: TypeAlias = (
    Invoke | Rewire | Venture | Recharge | Strike | GetReady | Release | Guard | Move
    | Use | Improvise | Distil | Awaken | Activate | Attempt | Configure
)  # fmt: skip

_FORBIDDEN = {
    "move": "move",
    "gift": "invoke a gift",
    "maneuver": "make a maneuver",
    "interaction": "do that",
}


class Doing(Value):
    actor: Entity
    deed: AnyDeed
    targets: tuple[Entity, ...] = ()


def act_of(scene: Scene, doing: Doing, ruling: Ruling | None = None) -> Act:
    """All whom it names must be in the scene."""
    targets = [scene.bodies[each] for each in doing.targets]
    return Act(scene, scene.bodies[doing.actor], targets, ruling or Ruling())


def flaw_in(scene: Scene, doing: Doing) -> str:
    """Why nobody can allow it."""
    if not {doing.actor, *doing.targets} <= scene.bodies.keys():
        return GONE
    is_distinct = len(set(doing.targets)) == len(doing.targets)
    return unless(is_distinct, "Choose each target once.") or doing.deed.flaw(act_of(scene, doing))


def cost_of(act: Act, deed: Deed) -> Cost:
    """To someone Slowed, what takes secondary actions takes a primary one for the first."""
    cost = deed.cost(act)
    is_slowed = any(condition.slows for _, condition in act.scene.conditions(act.actor))
    if is_slowed and cost.secondaries and not cost.primaries:
        return Cost(1, cost.secondaries - 1)
    return cost


def rule_against(scene: Scene, doing: Doing) -> str:
    """Which the Master may waive. The doing has no flaw."""
    return first(_rules_against(act_of(scene, doing), doing.deed))


def _rules_against(act: Act, deed: Deed) -> Iterator[str]:
    scene, actor = act.scene, act.actor
    yield unless(actor.life, f"{actor.name} is unconscious.")
    if deed.activity is None:
        yield deed.fault(act)
        return
    for _, condition in scene.conditions(actor):
        if deed.activity in condition.forbids and not deed.frees_from(condition):
            yield f"{condition.name}: you cannot {_FORBIDDEN[deed.activity]}."
    cost = cost_of(act, deed)
    is_counted = bool(scene.battle.round) and cost != Cost()
    if is_counted:
        yield unless(not scene.trial.is_combined, "The turns wait for the combined action.")
        yield unless(scene.current is actor, f"It is not {actor.name}'s turn.")
    yield deed.fault(act)
    if is_counted:
        yield shortfall(scene, actor, cost, is_move=deed.activity == "move")


def objection(scene: Scene, doing: Doing) -> str:
    return flaw_in(scene, doing) or rule_against(scene, doing)


def charge_for(act: Act, deed: Deed) -> None:
    """What the Master allows out of turn is free."""
    if act.scene.current is act.actor and not act.ruling.is_free:
        pay(act.scene, act.actor, cost_of(act, deed), is_move=deed.activity == "move")


def perform(scene: Scene, cup: Cup, doing: Doing, ruling: Ruling | None = None) -> str:
    """It has no flaw. The answer is a title for what was done."""
    act, deed = act_of(scene, doing, ruling), doing.deed
    title = f"{act.actor.name}: {deed.title(act)}"
    charge_for(act, deed)
    deed.perform(act, cup)
    return title
