"""What a stand-in does, and when.

It takes as long as people would. One that `hurries` comes to the same end in moments, unless
others are racing it or it has a person for a partner.
"""

from math import log

from ecs import Command, Dice, Entity, Seat, Timer, View
from systems.techne.bots.form import form_of
from systems.techne.bots.knowledge import right_answer
from systems.techne.bots.way import best_move
from systems.techne.cards import LetPass, PlayCard, cards_waiting
from systems.techne.challenge import Challenge, Lane, Pending
from systems.techne.challenges.choice import Choose
from systems.techne.challenges.true_false import Judge
from systems.techne.judging import GiveUp
from systems.techne.moving import TakeOn
from systems.techne.practice import Finish
from systems.techne.progress import Progress
from systems.techne.rewards import GoOn
from systems.techne.rules import SECOND
from systems.techne.scoring import Pass
from systems.techne.starting import Start
from systems.techne.teams import Ready, Team, team_of

_MOMENT = 1200
_READING = 3 * SECOND
_IDLE = 3600 * SECOND
"""Practice is for people. A stand-in ends it only when nobody has picked anything for so long."""


def choose(view: View, dice: Dice, *, hurries: bool) -> Command:
    phase = view.resource(Progress).phase
    wishes: list[Command | None] = [*_cards(view, dice)]
    if view.all(Pending):
        wishes.append(LetPass(cards_waiting(view)))
    elif phase == "moving":
        wishes.append(best_move(view))
    elif phase == "playing":
        wishes.append(_answer(view, dice, hurries))
    wishes += [Ready(), TakeOn(), Start(), Start(has_read=True), GoOn(), Finish()]
    allowed = (wish for wish in wishes if wish and not view.refusal(wish))
    return next(allowed, None) or dice.choice(view.legal())


def pace(view: View, dice: Dice, *, hurries: bool) -> int | None:
    phase = view.resource(Progress).phase
    if view.all(Pending):
        return dice.between(SECOND, 3 * SECOND)
    if phase in ("teams", "menu"):
        return _MOMENT if phase == "teams" else _IDLE
    if phase == "playing":
        return _MOMENT if _cards(view, dice) else _thinking(view, dice, hurries)
    if phase == "walking" or not _speaks_for_team(view):
        return None
    return _READING if phase in ("briefing", "verdict") else _MOMENT


def _speaks_for_team(view: View) -> bool:
    """One seat of a team acts for it: a person's, if it has one."""
    assert view.viewer is not None
    return view.viewer == team_of(view, view.viewer).seats[0] and not _people(view)


def _people(view: View) -> set[Seat]:
    """The people in a stand-in's team. In a study, no seat is marked as a bot's."""
    assert view.viewer is not None
    seats = set(team_of(view, view.viewer).seats)
    return seats.difference(view.automated) if view.viewer in view.automated else set()


def _cards(view: View, dice: Dice) -> list[Command]:
    """The cards that it would play now. It leaves a person's cards alone."""
    if _people(view):
        return []
    progress, wanted = view.resource(Progress), []
    if view.all(Pending):
        wanted = ["ghost"] if dice.percent(60) else []
    elif progress.phase == "briefing":
        wanted = ["settle", "bet"] if view.resource(Challenge).level <= 2 else ["settle"]
    elif progress.phase == "playing" and view.resource(Challenge).trophy and _lanes(view):
        is_losing = not form_of(view, view.all(Lane)[_lanes(view)[0]]).knows
        is_tight = (
            not view.resource(Challenge).extra_time and not view.resource(Challenge).rule.one_try
        )
        wanted = ["bonus", "reset", *["clock"] * is_tight] if is_losing else []
    plays: list[Command] = [PlayCard(card, cards_waiting(view)) for card in wanted]
    return [play for play in plays if not view.refusal(play)]


def _lanes(view: View) -> list[Entity]:
    """The lanes that this seat plays, the one that is behind first."""
    assert view.viewer is not None
    team, lanes = team_of(view, view.viewer), view.all(Lane)
    own = [
        entity
        for entity, lane in lanes.items()
        if lane.team == team.number and lane.status == "open" and _plays(view, team, lane)
    ]
    return sorted(own, key=lambda entity: lanes[entity].score)


def _plays(view: View, team: Team, lane: Lane) -> bool:
    """A lane is its first player's, unless a person can play it."""
    players = [seat for seat in lane.readers if seat in team.seats] or list(team.seats)
    challenge = view.resource(Challenge)
    if challenge.difficulty == "string" and lane.screen == "table" and len(team.seats) > 1:
        players.remove(team.seat_of(challenge.performer))
    return view.viewer == players[0] and _people(view).isdisjoint(players)


def _is_rushed(view: View, hurries: bool) -> bool:
    return hurries and not view.resource(Challenge).has_rivals and not _people(view)


def _thinking(view: View, dice: Dice, hurries: bool) -> int | None:
    if not (lanes := _lanes(view)):
        return None
    challenge = view.resource(Challenge)
    if _is_rushed(view, hurries):
        return _READING * 2 // (challenge.goal + 1)
    per_point = form_of(view, view.all(Lane)[lanes[0]]).per_point // len(lanes)
    if not challenge.has_rivals and challenge.rule.format != "strings":
        return per_point
    # Its wait begins afresh at every change of its view, so it must be one that has no memory.
    luck = Dice(dice.below(2**32), *view.all(Lane).values(), *view.all(Timer).values())
    return round(-per_point * log(luck.between(1, 1000) / 1001))


def _answer(view: View, dice: Dice, hurries: bool) -> Command | None:
    if not (lanes := _lanes(view)):
        return None
    challenge, entity = view.resource(Challenge), lanes[0]
    lane = view.all(Lane)[entity]
    form, right = form_of(view, lane), right_answer(view, entity)
    if _is_rushed(view, hurries) and form.per_point * (lane.score + 1) > challenge.length:
        return GiveUp(challenge.number)
    if challenge.rule.one_try and not form.knows:
        wrong = [each for offer in view.offers(Choose) for each in offer if each != right]
        return dice.choice(wrong) if wrong else GiveUp(challenge.number)
    guesses = [each for kind in (Choose, Judge, Pass) for o in view.offers(kind) for each in o]
    return right or (dice.choice(guesses) if guesses else None)
