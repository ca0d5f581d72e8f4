"""What the cards do, once no Ghost has stopped them."""

from ecs import Edits, Emit, Events, Read, Res, ResMut, Write
from systems.techne.briefing import Stagehand
from systems.techne.cards import TookEffect
from systems.techne.challenge import Answered, Challenge, Lane, Ruled, Verdict
from systems.techne.rules import SECOND, Rules
from systems.techne.scoring import Stopwatch
from systems.techne.starting import usual_lane
from systems.techne.teams import Teams


def add_time(
    cards: Events[TookEffect], challenge: ResMut[Challenge], rules: Res[Rules], stopwatch: Stopwatch
) -> None:
    if TookEffect("clock") in cards:
        more = rules.value.hands.clock * SECOND
        challenge.change(extra_time=challenge.value.extra_time + more)
        stopwatch.add(more)


def start_again(cards: Events[TookEffect], challenge: Res[Challenge], stagehand: Stagehand) -> None:
    if TookEffect("reset") in cards:
        stagehand.brief(challenge.value)


def raise_stakes(
    cards: Events[TookEffect], challenge: ResMut[Challenge], rules: Res[Rules]
) -> None:
    if TookEffect("bet") in cards:
        before, larger = challenge.value, rules.value.hands.bet
        rewards = tuple(each for reward in before.rewards for each in larger[reward])
        challenge.change(is_bet=True, level=before.level + 1, rewards=rewards)


def give_answer(
    cards: Events[TookEffect],
    challenge: Res[Challenge],
    lanes: Read[Lane],
    answered: Emit[Answered],
) -> None:
    """Under String, the answer goes to the lane that is behind."""
    if TookEffect("bonus") in cards:
        own = [entity for entity, lane in lanes.items() if lane.team == challenge.value.team]
        answered(Answered(min(own, key=lambda entity: lanes[entity].score), "right"))


def settle(
    cards: Events[TookEffect],
    challenge: ResMut[Challenge],
    lanes: Write[Lane],
    teams: Teams,
    stopwatch: Stopwatch,
    ruled: Emit[Ruled],
    edits: Edits,
) -> None:
    """Go on as if there had been no Difficulty, in the lane that has come furthest."""
    if TookEffect("settle") not in cards:
        return
    before = challenge.value
    # A referee who has seen the secret stays, and so does one who listens for fouls.
    is_refereed = bool(lanes) or before.rule.format == "taboo"
    challenge.change(difficulty="", referees=before.referees if is_refereed else ())
    stopwatch.add(challenge.value.length - before.length)
    if before.is_mirrored:
        ruled(Ruled(Verdict(True, "With no Mirror, the first half is enough.")))
    kept = max(lanes, key=lambda e: (lanes[e].team == before.team, lanes[e].score, e), default=None)
    for entity in lanes:
        if entity == kept:
            usual = usual_lane(challenge.value, teams[before.team])
            lanes.change(entity, screen=usual.screen, readers=usual.readers)
        else:
            edits.despawn(entity)
