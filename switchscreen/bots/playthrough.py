"""One game between bots, step by step. It follows from the match's setup alone."""

import traceback
from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager

from ecs import Dice, Game, PluginError, Refused, Seat
from ecs.match.history import Input, Played, Waited
from ecs.match.match import Match

MOST_INPUTS = 200_000


class Turnstile:
    """Says which bot acts next, and with which dice."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._commands: Counter[Seat] = Counter()
        self._steps_counted = 0
        self._last: Seat = -1

    def next_seat(self, among: Container[Seat]) -> Seat | None:
        """A seat that has something to do. When several have, they go round."""
        waiting = [seat for seat in self._match.waiting_on() if seat in among]
        for seat in sorted(waiting, key=lambda seat: (seat <= self._last, seat)):
            if self._can_act(seat):
                self._last = seat
                return seat
        return None

    def dice(self, seat: Seat) -> Dice:
        """Dice that depend on the seed, the seat, and how many commands that seat has played."""
        for step in self._match.history[self._steps_counted :]:
            if isinstance(step.input, Played):
                self._commands[step.input.seat] += 1
        self._steps_counted = len(self._match.history)
        return Dice("bot", self._match.setup.seed, seat, self._commands[seat])

    def _can_act(self, seat: Seat) -> bool:
        view = self._match.view(seat)
        return any(len(offer) for kind in view.game.commands for offer in view.offers(kind))


def strongest_bot(game: Game) -> str:
    return next(reversed(game.bots))


def require_bots(game: Game, bots: Sequence[str]) -> None:
    """Raise a `ValueError` that lists a game's bots, if one of `bots` is not among them."""
    for bot in bots:
        if bot not in game.bots:
            known = ", ".join(game.bots)
            raise ValueError(f"{game.title} has no bot named {bot!r}. Its bots are: {known}.")


@contextmanager
def blaming(what: str) -> Iterator[None]:
    """Turn whatever a game's code raises into a `PluginError` of one line, with its place."""
    try:
        yield
    except PluginError as error:
        raise PluginError(f"{what}: {error}") from error
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"in {place.name}, at {place.filename}:{place.lineno}"
        raise PluginError(f"{what}: {error!r} was raised {where}.") from error


def play_through(match: Match, bots: Sequence[str], limit: int = MOST_INPUTS) -> Iterator[Input]:
    """Let one bot play each seat until the match ends, and yield each input once it is applied.

    When nobody may act, time passes up to the next timer. A game that is stuck, or that is still
    going after `limit` inputs, raises `PluginError`; so does a bot's illegal command.
    """
    require_bots(match.game, bots)
    turnstile, seats, title = Turnstile(match), range(match.seats), match.game.title
    for _ in range(limit):
        if match.outcome:
            return
        if (seat := turnstile.next_seat(seats)) is not None:
            _play(match, seat, bots[seat], turnstile.dice(seat))
            yield match.history[-1].input
        elif (milliseconds := match.next_timer()) is not None:
            match.advance(milliseconds)
            yield Waited(milliseconds)
        else:
            raise PluginError(f"{title} is stuck in round {match.round}: nobody can act.")
    if not match.outcome:
        raise PluginError(f"{title} has not ended after {limit:,} inputs, in round {match.round}.")


def _play(match: Match, seat: Seat, bot: str, dice: Dice) -> None:
    command = match.game.bots[bot](match.view(seat), dice)
    try:
        match.submit(seat, command)
    except Refused as refused:
        raise PluginError(f"The bot {bot} played {command}, and was told: {refused}") from refused
