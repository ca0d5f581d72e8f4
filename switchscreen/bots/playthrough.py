"""One game between bots, step by step. It follows from the match's setup alone."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ecs import Dice, Game, PluginError, Refused, Seat
from ecs.match.history import Input, Waited
from ecs.match.match import Match
from switchscreen.bots.turnstile import Turnstile

MOST_INPUTS = 200_000


def strongest_bot(game: Game) -> str:
    return next(reversed(game.bots))


def require_bots(game: Game, bots: Sequence[str]) -> None:
    """Raise a `ValueError` that lists a game's bots, if one of `bots` is not among them."""
    for bot in bots:
        if bot not in game.bots:
            known = ", ".join(game.bots)
            raise ValueError(f"{game.title} has no bot named {bot!r}. Its bots are: {known}.")


@contextmanager
def blaming(what: str, but: type[Exception] | tuple[()] = ()) -> Iterator[None]:
    """Turn whatever a game's code raises into a `PluginError` of one line, with its place.

    Errors of the kind `but` are not the game's, and pass through.
    """
    try:
        yield
    except but:
        raise
    except PluginError as error:
        raise PluginError(f"{what}: {error}") from error
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = f"in {place.name}, at {place.filename}:{place.lineno}"
        raise PluginError(f"{what}: {error!r} was raised {where}.") from error


def play_through(match: Match, bots: Sequence[str], limit: int = MOST_INPUTS) -> Iterator[Input]:
    """Let one bot play each seat until the match ends, and yield each input once it is applied.

    Time passes up to the next bot's moment or the next timer, whichever comes first. A game that
    is stuck, or that is still going after `limit` inputs, raises `PluginError`; so does a bot's
    illegal command.
    """
    require_bots(match.game, bots)
    turnstile, seated, title = Turnstile(match), dict(enumerate(bots)), match.game.title
    now = 0  # Unlike the match's clock, this also moves while no timer runs.
    for _ in range(limit):
        if match.outcome:
            return
        up, timer = turnstile.next_up(seated, now), match.next_timer()
        if up and (up.wait == 0 or timer is None):
            now += up.wait
            _play(match, up.seat, bots[up.seat], turnstile.let_through(up.seat))
            yield match.history[-1].input
        elif timer is not None:
            milliseconds = min(up.wait, timer) if up else timer
            now += milliseconds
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
