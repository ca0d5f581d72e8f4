"""When a challenge is won or lost."""

from collections.abc import Iterator, Sequence

from ecs import (
    Command,
    Edits,
    Emit,
    Events,
    Offer,
    Read,
    Res,
    ResMut,
    Seat,
    Timer,
    View,
    Write,
)
from systems.techne.challenge import (
    Challenge,
    Deadline,
    Lane,
    Ruled,
    Verdict,
    is_on,
)
from systems.techne.progress import Progress
from systems.techne.scoring import Stopwatch
from systems.techne.teams import Teams, team_of


class GiveUp(Command):
    """The challengers lose. A rival in Pvp or First drops out, with the score that it has."""

    challenge: int
    """Its number."""


def give_up_offers(view: View, seat: Seat) -> Iterator[Offer]:
    team = team_of(view, seat).number
    if is_on(view, "playing") and any(lane.team == team for lane in view.all(Lane).values()):
        yield Offer(GiveUp, challenge=view.resource(Challenge).number)


def give_up(
    _: GiveUp,
    seat: Seat,
    teams: Teams,
    challenge: Res[Challenge],
    lanes: Write[Lane],
    ruled: Emit[Ruled],
) -> None:
    team = teams.of(seat).number
    if team == challenge.value.team:
        ruled(Ruled(Verdict(False, "They gave up.")))
        return
    for entity, lane in lanes.items():
        if lane.team == team:
            lanes.change(entity, status="lost")


def needed(challenge: Challenge, lanes: Sequence[Lane]) -> int:
    """The score that wins now: under Pvp, no less than the best rival's."""
    rivals = [lane.score for lane in lanes if lane.team != challenge.team]
    return max([challenge.goal, *rivals])


def judge_lanes(
    progress: Res[Progress],
    challenge: Res[Challenge],
    lanes: Write[Lane],
    stopwatch: Stopwatch,
    ruled: Emit[Ruled],
) -> None:
    if progress.value.phase != "playing":
        return
    goal = needed(challenge.value, list(lanes.values()))
    for entity, lane in lanes.items():
        if lane.team == challenge.value.team and lane.score >= goal:
            lanes.change(entity, status="won")
    if verdict := _verdict(challenge.value, list(lanes.values()), stopwatch.left):
        ruled(Ruled(verdict))


def _verdict(challenge: Challenge, lanes: Sequence[Lane], time_left: int) -> Verdict | None:
    own = [lane for lane in lanes if lane.team == challenge.team]
    leader = max(lanes, key=lambda lane: (lane.score, lane.team == challenge.team))
    rival = None if leader.team == challenge.team else leader.team
    if all(lane.status == "won" for lane in own):
        return Verdict(True)
    if any(lane.status == "lost" for lane in own):
        return Verdict(False, "That was the wrong answer.")
    if rival is not None and challenge.difficulty == "first":
        return Verdict(False, "A rival answered first.", rival)
    if time_left <= 0:
        return Verdict(False, "Time ran out." if rival is None else "A rival scored more.", rival)
    return None


def reveal(
    rulings: Events[Ruled],
    progress: ResMut[Progress],
    challenge: ResMut[Challenge],
    lanes: Write[Lane],
    deadlines: Read[Deadline],
    edits: Edits,
) -> None:
    """Stop the clocks, and show the solutions. The first ruling of an input stands."""
    challenge.change(verdict=next(iter(rulings)).verdict)
    progress.change(phase="verdict")
    for entity in lanes:
        lanes.change(entity, revealed=True)
        edits.remove(entity, Timer)
    for entity in deadlines:
        edits.despawn(entity)
