"""Rolling a check that the Master has called for, alone or in a combined action."""

from collections.abc import Sequence
from typing import ClassVar

from systems.rpg.orders import unless
from systems.rpg.primo.characters import EXPERT
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Activity
from systems.rpg.primo.rules.budget import Cost, actions_left, pay
from systems.rpg.primo.rules.checks import passes
from systems.rpg.primo.rules.deed import Act, Deed
from systems.rpg.primo.rules.rolling import Reckoning, best_of, reckon, roll
from systems.rpg.primo.rules.scene import Actions, Attempted, Body, Cup, Scene


def reckoning_for(scene: Scene, who: Body) -> Reckoning:
    trial = scene.trial
    characteristics: Sequence[str] = trial.characteristics or (who.build.signature,)
    if trial.is_either:
        characteristics = (best_of(who, characteristics),)
    edges = [("the Master", trial.edge)]
    return reckon(
        scene, who, "defense" if trial.is_defense else "ability", characteristics, (), edges
    )


def attempt_by(scene: Scene, who: Body) -> Attempted | None:
    return next((each for each in scene.trial.attempts if each.who == who.entity), None)


def has_passed(scene: Scene, attempt: Attempted) -> bool:
    return passes(attempt.total, scene.trial.threshold, ties_succeed=scene.house.ties_succeed)


class Attempt(Deed):
    """With `is_retry`, a Sidereal expert's second try."""

    activity: ClassVar[Activity | None] = None
    is_retry: bool = False

    def title(self, act: Act, /) -> str:
        return act.scene.trial.title + ", again" * self.is_retry

    def flaw(self, act: Act, /) -> str:
        is_tried = attempt_by(act.scene, act.actor) is not None
        return unless(
            act.actor.entity in act.scene.trial.who, "No check is asked of you."
        ) or unless(is_tried == self.is_retry, "You have rolled." if is_tried else "Roll first.")

    def fault(self, act: Act, /) -> str:
        actor, before = act.actor, attempt_by(act.scene, act.actor)
        if before is None:
            return unless(
                not self._has_nothing_to_give(act), "You have given up that turn already."
            )
        return (
            unless(actor.build.has("sidereal", EXPERT), "Only a Sidereal expert tries again.")
            or unless(not has_passed(act.scene, before), "You passed.")
            or unless(not actor.having("retried"), "You try again only once between rests.")
        )

    def _has_nothing_to_give(self, act: Act) -> bool:
        return act.scene.trial.is_combined and bool(act.actor.having("busy"))

    def perform(self, act: Act, cup: Cup, /) -> None:
        scene, actor, trial = act.scene, act.actor, act.scene.trial
        result = roll(scene, cup, reckoning_for(scene, actor), f"to beat {trial.threshold}")
        attempt = Attempted(actor.entity, result.total)
        others = tuple(each for each in trial.attempts if each.who != actor.entity)
        scene.trial = trial.but(attempts=(*others, attempt))
        scene.say(f"{actor.name} {'passes' if has_passed(scene, attempt) else 'fails'}.")
        if self.is_retry:
            actor.effects.append(Lasting(actor.entity, "retried", until="rest"))
        elif trial.is_combined and scene.battle.round:
            _give_up_a_turn(scene, actor)


def _give_up_a_turn(scene: Scene, who: Body) -> None:
    """This one, if it is theirs and untouched; or else the next."""
    if scene.current is who and scene.actions == Actions():
        left = actions_left(scene, who)
        pay(scene, who, Cost(left.primaries, left.secondaries), is_move=False)
    else:
        who.effects.append(Lasting(who.entity, "busy", until="situation"))
