"""Plays a save again from its setup, and checks that the same things happen."""

import msgspec

from ecs import Catalog
from ecs.match.history import Input, Landed, Played, Step
from ecs.match.match import Match
from ecs.match.opening import carried_in
from switchscreen.saves.errors import SaveError
from switchscreen.saves.reading import Saved


class Diverged(Exception):
    """The match did not go as it was recorded. The message names the first difference."""


def rewind(saved: Saved, catalog: Catalog) -> Match:
    """The match before its first input, or raise `SaveError` if the rules have changed since."""
    game, setup = saved.game(catalog), saved.header.setup
    if game.fingerprint != setup.rules:
        raise SaveError(
            f"The rules of {game.title} have changed since {saved.path.name} was played, so it "
            "cannot be replayed. It can still be resumed."
        )
    try:
        options, carried = msgspec.json.decode(setup.options), carried_in(game, setup)
        match = Match.begin(game, setup.seats, int(setup.seed), options, carried)
    except Exception as error:
        raise Diverged(f"The setup now fails: {error}") from error
    match.names = saved.header.names
    match.automated = tuple(range(setup.seats))  # So that the table draws no controls.
    return match


def repeat(match: Match, recorded: Step) -> None:
    """Apply the next recorded input, or raise `Diverged`."""
    which = f"Input {len(match.history) + 1} ({_describe(recorded.input)})"
    try:
        match.repeat(recorded.input)
    except Exception as error:
        raise Diverged(f"{which} now fails: {error}") from error
    if match.history[-1].mark != recorded.mark:
        raise Diverged(f"{which} now has another effect.")


def verify(saved: Saved, catalog: Catalog) -> None:
    """Re-run all of a save, or raise `Diverged` at the first difference."""
    match = rewind(saved, catalog)
    for step in saved.history:
        repeat(match, step)
    if match.digest() != saved.restore(Match, catalog).digest():
        raise Diverged("The inputs lead to another state than the one that was saved.")


def _describe(recorded: Input) -> str:
    if isinstance(recorded, Played):
        return f"{recorded.command} by seat {recorded.seat}"
    if isinstance(recorded, Landed):
        return f"a real d{recorded.sides} of seat {recorded.seat}"
    return f"a wait of {recorded.milliseconds} ms"
