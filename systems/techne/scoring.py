"""What an answer does: a point, a cost in time, the next item."""

from collections.abc import Iterator

from ecs import (
    TABLE,
    Bundle,
    Command,
    Edits,
    Emit,
    Entity,
    Events,
    Offer,
    Query,
    Read,
    Res,
    Seat,
    Timer,
    Timers,
    View,
    Viewer,
    Write,
)
from systems.techne.challenge import (
    Answered,
    Challenge,
    Deadline,
    Entry,
    Lane,
    Solution,
    is_challenger,
    open_lanes,
)
from systems.techne.challenges import pose
from systems.techne.deck import Deck
from systems.techne.hands import Hands
from systems.techne.news import News
from systems.techne.rules import SECOND
from systems.techne.teams import Teams


class Stopwatch(Bundle):
    """A system's way to the challenge's clock."""

    _deadlines: Query[Deadline]
    _running: Write[Timer]
    _timers: Timers

    @property
    def left(self) -> int:
        """Milliseconds; 0 once it has run out, or if it has not started."""
        return max((timer.due - self._timers.now for _, timer in self._clocks()), default=0)

    def add(self, milliseconds: int) -> None:
        for entity, timer in self._clocks():
            self._running[entity] = Timer(
                timer.due + milliseconds, timer.length + max(0, milliseconds)
            )

    def _clocks(self) -> list[tuple[Entity, Timer]]:
        return [(e, self._running[e]) for e, _ in self._deadlines if e in self._running]


class Pass(Command):
    lane: Entity
    item: int


def pass_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for entity, lane in open_lanes(view, seat, "jukebox", "strings"):
        if view.resource(Challenge).is_shared and not is_challenger(view, seat):
            yield Offer(Pass, "Only the challengers may skip a tune.", lane=entity, item=lane.item)
        else:
            yield Offer(Pass, lane=entity, item=lane.item)


def pass_item(command: Pass, _: Seat, answered: Emit[Answered]) -> None:
    answered(Answered(command.lane, "passed"))


def count_points(
    answers: Events[Answered], lanes: Write[Lane], teams: Teams, news: Emit[News]
) -> None:
    for answer in answers:
        if answer.how == "right":
            lane = lanes[answer.lane]
            log = (*lane.log, answer.entry) if answer.entry else lane.log
            lanes.change(answer.lane, score=lane.score + 1, log=log)
            news(News(answer.remark, "good", "right", to=_hearers(lane, teams)))


def charge_misses(
    answers: Events[Answered],
    challenge: Res[Challenge],
    lanes: Write[Lane],
    teams: Teams,
    hands: Hands,
    stopwatch: Stopwatch,
    news: Emit[News],
) -> None:
    """Challengers pay in time. Rivals have no clock of their own, and pay in points or cards."""
    rule = challenge.value.rule
    for answer in answers:
        if answer.how != "wrong":
            continue
        lane, cost = lanes[answer.lane], ""
        is_rival = lane.team != challenge.value.team
        if rule.one_try or (is_rival and rule.misses and not rule.serial):
            lane = lane.but(status="lost")
            if is_rival:
                cost = "You are out, and lose a card." if hands.spill(lane.team) else "You are out."
        elif is_rival and rule.misses:
            lane, cost = lane.but(score=max(0, lane.score - 1)), "−1 point"
            # With mistakes to spare, blind presses would sooner or later reach any score.
            if lane.misses + 1 >= len(rule.misses):
                lane, cost = lane.but(status="lost"), "−1 point, and you are out."
        elif rule.misses:
            lost = challenge.value.scaled(rule.misses[min(lane.misses, len(rule.misses) - 1)])
            stopwatch.add(-lost)
            cost = f"−{lost // SECOND} s"
        if rule.one_try or rule.misses:
            lanes[answer.lane] = lane.but(misses=lane.misses + 1)
        text = f"{answer.remark or 'Wrong.'} {cost}".strip()
        news(News(text, "danger", "wrong", to=_hearers(lane, teams)))


def move_along(
    answers: Events[Answered],
    challenge: Res[Challenge],
    lanes: Write[Lane],
    solutions: Read[Solution],
    deck: Deck,
    edits: Edits,
) -> None:
    """In a series, reveal an item that is done with, and pose the next."""
    rule = challenge.value.rule
    for answer in answers:
        if not rule.serial or (answer.how == "wrong" and not rule.multiple_choice):
            continue
        lane, solution = lanes[answer.lane], solutions[answer.lane]
        if challenge.value.is_shared and lane.team != challenge.value.team:
            lanes.change(answer.lane, status="waiting")
            continue
        entry = Entry(solution.answers[0], answer.how == "right", solution.note)
        lanes.change(answer.lane, log=(*lane.log, entry))
        item = pose(deck)
        for entity in lanes if challenge.value.is_shared else (answer.lane,):
            status = "lost" if lanes[entity].status == "lost" else "open"
            lanes.change(entity, item=lanes[entity].item + 1, status=status)
            edits.insert(entity, *item)


def _hearers(lane: Lane, teams: Teams) -> tuple[Viewer, ...]:
    """Those who play in a lane, and the table if they use it."""
    if lane.screen == "tablet":
        return lane.readers
    return (TABLE,) if lane.screen == "table" else (*teams[lane.team].seats, TABLE)
