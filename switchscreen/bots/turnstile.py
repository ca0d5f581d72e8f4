"""Which bot acts next, when, and with which dice."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from ecs import Dice, PluginError, Seat, View
from ecs.match.history import Played
from ecs.match.match import Match
from ecs.match.prompts import Die


class NextUp(NamedTuple):
    """A seat whose bot will act after `wait` milliseconds, unless its view changes first."""

    seat: Seat
    wait: int


class _Wait(NamedTuple):
    reason: tuple[str, View, int]
    """The bot, its view, and how many commands its seat had played."""
    until: int | None


class Turnstile:
    """Keeps each seat's wait. Its caller keeps the time, in milliseconds from any start.

    A pace that fails raises, unless there is an `on_fault`: then that bot acts without waiting.
    """

    def __init__(self, match: Match, on_fault: Callable[[str], None] | None = None) -> None:
        self._match = match
        self._on_fault = on_fault
        self._commands: Counter[Seat] = Counter()
        self._steps_counted = 0
        self._last: Seat = -1
        self._waits: dict[Seat, _Wait] = {}
        self._times_asked: Counter[Seat] = Counter()

    def next_up(self, bots: Mapping[Seat, str], now: int) -> NextUp | None:
        """Of `bots`, the seat whose moment comes first. Those that tie go round."""
        moments = [
            (moment, seat <= self._last, seat)
            for seat in self._match.waiting_on()
            if seat in bots and (moment := self._moment(seat, bots[seat], now)) is not None
        ]
        if not moments:
            return None
        moment, _, seat = min(moments)
        return NextUp(seat, max(0, moment - now))

    def let_through(self, seat: Seat) -> Dice:
        """Give a seat its go. The dice depend on the seed, the seat, and how much it has played."""
        self._last = seat
        return Dice("bot", self._match.setup.seed, seat, self._played(seat))

    def is_paced(self, seat: Seat, bot: str) -> bool:
        """Whether a bot's pace applies now. It does not to a roll."""
        view = self._match.view(seat)
        return bot in view.game.paces and view.prompt(seat) not in view.all(Die)

    def _moment(self, seat: Seat, bot: str, now: int) -> int | None:
        view = self._match.view(seat)
        kinds = reversed(view.game.commands)  # Passing is the cheapest offer, and tends to be last.
        if not any(len(offer) for kind in kinds for offer in view.offers(kind)):
            return None
        if not self.is_paced(seat, bot):
            return now
        reason = bot, view, self._played(seat)
        if seat not in self._waits or self._waits[seat].reason != reason:
            pace = self._pace(seat, bot, view)
            self._waits[seat] = _Wait(reason, None if pace is None else now + pace)
        return self._waits[seat].until

    def _pace(self, seat: Seat, bot: str, view: View) -> int | None:
        self._times_asked[seat] += 1
        dice = Dice("pace", self._match.setup.seed, seat, self._times_asked[seat])
        try:
            return _checked(view.game.paces[bot](view, dice), bot)
        except Exception:
            if self._on_fault is None:
                raise
            self._on_fault(bot)
            return 0

    def _played(self, seat: Seat) -> int:
        for step in self._match.history[self._steps_counted :]:
            if isinstance(step.input, Played):
                self._commands[step.input.seat] += 1
        self._steps_counted = len(self._match.history)
        return self._commands[seat]


def _checked(pace: object, bot: str) -> int | None:
    if pace is None or (type(pace) is int and pace >= 0):
        return pace
    raise PluginError(f"The pace of the bot {bot} is whole milliseconds or None, not {pace!r}.")
