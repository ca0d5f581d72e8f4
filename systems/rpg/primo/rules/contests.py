"""An attack check against each of those whom it threatens: its rolls, and its exact odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from systems.rpg.primo.rules.checks import (
    Check,
    Degree,
    caught,
    degree_of,
    odds_against,
    odds_when_caught,
)
from systems.rpg.primo.rules.deed import Act
from systems.rpg.primo.rules.rolling import Reckoning, Terms, is_open, reckon, roll
from systems.rpg.primo.rules.scene import Body, Cup

READY_BONUS = 2
MOST_READY = 2


@dataclass(frozen=True, slots=True)
class Contest:
    attack: Reckoning | None
    """None if it cannot miss."""
    defenses: Mapping[Body, Reckoning | int]
    """A roll, or a defense score."""
    most: int = 0
    """How many it reaches; with 0, all."""
    is_helpful: bool = False
    is_maneuver: bool = False

    @property
    def is_crowded(self) -> bool:
        return 0 < self.most < len(self.defenses)

    def odds(self, target: Body) -> dict[Degree, Fraction]:
        others = [_check(each) for body, each in self.defenses.items() if body is not target]
        own = _check(self.defenses[target])
        totals = odds_when_caught(own, others, self.most, is_helpful=self.is_helpful)
        attack = self.attack.check if self.attack else None
        return odds_against(attack, totals, is_maneuver=self.is_maneuver)


def _check(defense: Reckoning | int) -> Check | int:
    return defense if isinstance(defense, int) else defense.check


def readiness(who: Body) -> int:
    """What Get ready adds to attacks. Release doubles it."""
    times = max((each.amount for each in who.having("ready")), default=0)
    return READY_BONUS * times * (2 if who.having("released") else 1)


def attack_of(act: Act, characteristic: str, terms: Terms, edges: Terms) -> Reckoning | None:
    actor = act.actor
    if actor.having("aim"):
        return None
    terms, edges = [*terms, ("Ready", readiness(actor))], [*edges, ("the Master", act.ruling.edge)]
    return reckon(act.scene, actor, "attack", [characteristic], terms, edges)


def defense_of(act: Act, target: Body, characteristic: str, edges: Terms) -> Reckoning | int:
    is_simplified = act.scene.house.is_simplified or target.build.uses_score
    if is_simplified or act.ruling.is_sudden or not target.life:
        return target.number("Defense")
    dodges = any(each.against == act.actor.entity for each in target.having("dodge"))
    return reckon(act.scene, target, "defense", [characteristic], (), [*edges, ("Dodge", dodges)])


def settle(act: Act, cup: Cup, contest: Contest) -> dict[Body, Degree]:
    """How it comes out for each of those whom it reaches."""
    scene, verdict = act.scene, act.ruling.verdict
    if verdict:
        scene.say("The Master says how it comes out.")
    rolls = contest.attack is not None and verdict is None
    attack = roll(scene, cup, contest.attack, "attack").total if contest.attack and rolls else None
    totals = dict.fromkeys(contest.defenses, 0)
    if rolls or contest.is_crowded:
        totals = {body: _total(act, cup, body, each) for body, each in contest.defenses.items()}
    reached = caught(totals, contest.most, is_helpful=contest.is_helpful)
    for body in totals:
        if body not in reached:
            scene.say(f"It passes {body.name} by.")
    if attack is None:
        return dict.fromkeys(reached, verdict or "full")
    return {b: degree_of(attack, totals[b], is_maneuver=contest.is_maneuver) for b in reached}


def _total(act: Act, cup: Cup, body: Body, defense: Reckoning | int) -> int:
    scene = act.scene
    if isinstance(defense, Reckoning):
        return roll(scene, cup, defense, "defense").total
    if is_open(scene, body):
        scene.say(f"{body.name} has defense {defense}.")
    else:
        scene.say(f"{body.name} does not roll.", f"Defense {defense}")
    return defense


def has_attacked(act: Act) -> None:
    """What an attack uses up, or gives away."""
    actor = act.actor
    actor.drop(actor.having("aim")[:1])
    exposed = [each for each, rule in act.scene.conditions(actor) if rule.ends_on_attack]
    actor.drop(exposed)
    for each in exposed:
        act.scene.say(f"{actor.name} is no longer {each.name}.")


def lands_on(act: Act, target: Body, degree: Degree) -> Body | None:
    """Whom an attack falls on: its target, nobody, or by a reflection its maker."""
    scene = act.scene
    if degree == "none":
        scene.say(f"It misses {target.name}.")
        return None
    if decoys := target.having("decoy"):
        target.drop(decoys[:1])
        scene.say(f"Something takes the blow for {target.name}, and is gone.")
        return None
    if target.having("reflection") and target.opposes(act.actor):
        scene.say(f"Runes round {target.name} throw it back.")
        return act.actor
    if degree == "half":
        scene.say(f"A tie: it has half its effect on {target.name}.")
    return target
