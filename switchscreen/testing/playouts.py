"""Positions from bot games, for the conformance suite to try things on."""

from collections.abc import Iterator

from ecs import Command, Dice, Prompt, Seat, View
from switchscreen.matches import Match

_POSITIONS = 6
_LONGEST = 450
_PER_OFFER = 3


def steps(match: Match, count: int, seed: int = 0) -> Iterator[None]:
    """Play on, and yield after each input."""
    dice = Dice("conformance", seed)
    for _ in range(count):
        if match.outcome:
            return
        _step(match, dice)
        yield


def _step(match: Match, dice: Dice) -> None:
    """Now and then time passes; else the strongest bot or the random one plays."""
    wait = match.next_timer()
    if wait is not None and (dice.percent(30) or not match.waiting_on()):
        match.advance(dice.choice([1, wait]))
        return
    seat, bots = dice.choice(seats_that_can_act(match)), list(match.game.bots.values())
    match.submit(seat, bots[0 if dice.percent(15) else -1](match.view(seat), dice))


def seats_that_can_act(match: Match) -> list[Seat]:
    """Raises `AssertionError` if the match is stuck."""
    seats = match.waiting_on()
    if not seats:
        raise AssertionError(
            f"After {len(match.history)} inputs, nobody may act and no timer runs. "
            "Set a Turn, or an Outcome."
        )
    if idle := [seat for seat in seats if not _has_a_command(match.view(seat))]:
        raise AssertionError(
            f"After {len(match.history)} inputs, seat {idle[0]} is waited on and has no command. "
            "Offer it one, if only to pass, or give the Turn to another."
        )
    return seats


def _has_a_command(view: View) -> bool:
    """As `bool(view.legal())`, without counting them all."""
    return any(len(offer) for kind in view.game.commands for offer in view.offers(kind))


def positions_from(opening: Match) -> list[Match]:
    """The opening, positions spread over a game, and one with a prompt if there was any."""
    length = sum(1 for _ in steps(opening.clone(), _LONGEST))
    stops = {length * index // _POSITIONS for index in range(_POSITIONS)}
    match, found, asked = opening.clone(), [opening.clone()], list[Match]()
    for count, _ in enumerate(steps(match, _LONGEST), 1):
        if count in stops:
            found.append(match.clone())
        elif not asked and match.view(None).all(Prompt):
            asked.append(match.clone())
    return found + asked


def sample(match: Match) -> Iterator[tuple[Seat, Command]]:
    """Commands of every offer: all of a small one, and the ends and middle of a large one."""
    for seat in match.waiting_on():
        yield from ((seat, command) for command in _sample(match.view(seat)))


def _sample(view: View) -> Iterator[Command]:
    for kind in view.game.commands:
        for offer in view.offers(kind):
            size = len(offer)
            yield from map(
                offer.nth, range(size) if size <= _PER_OFFER else (0, size // 2, size - 1)
            )
