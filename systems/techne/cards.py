"""Playing a card. It waits for a Ghost, whether or not anyone has one, and the clocks stop."""

from collections.abc import Iterator

from ecs import (
    Command,
    Edits,
    Emit,
    Event,
    Events,
    Expired,
    Offer,
    OneOf,
    Read,
    Res,
    Seat,
    Timer,
    Timers,
    View,
    Write,
)
from systems.techne.challenge import Challenge, Pending, is_challenger
from systems.techne.hands import Hands, hand_of
from systems.techne.news import News
from systems.techne.progress import Progress
from systems.techne.rules import HARDEST, SECOND, Rules
from systems.techne.teams import Teams


class PlayCard(Command):
    card: str
    on: int = 0
    """How many cards are waiting, so that a Ghost never lands on one that slipped in before it."""


class LetPass(Command):
    """Plays no Ghost. The wait is as long all the same."""

    on: int = 1


class TookEffect(Event):
    card: str


def cards_waiting(view: View) -> int:
    return sum(len(pending.cards) for pending in view.all(Pending).values())


def _on_top(view: View) -> OneOf[int]:
    return OneOf((cards_waiting(view),), "Another card was played first. Look again.")


def objection(view: View, seat: Seat, card: str) -> str:
    """Why a card does not apply now, or "" if it does."""
    if view.all(Pending):
        return "" if card == "ghost" else "Only a Ghost can be played on a card."
    if card == "ghost":
        return "Keep it until a rival plays a card."
    phase = view.resource(Progress).phase
    if phase not in ("briefing", "reading", "playing") or not is_challenger(view, seat):
        return "Keep it for a challenge of your own."
    challenge = view.resource(Challenge)
    objections = {
        "reset": {"There is nothing to start again yet.": phase == "briefing"},
        "settle": {"This challenge has no Difficulty.": not challenge.difficulty},
        "bonus": {
            "This is no multiple-choice challenge.": not challenge.rule.multiple_choice,
            "Wait for the question.": phase != "playing",
        },
        "bet": {
            "A Bet is played before the challenge starts.": phase != "briefing"
            or challenge.is_mirrored,
            "You have bet on this challenge already.": challenge.is_bet,
            "This is the hardest level already.": challenge.level == HARDEST,
        },
    }
    return next((text for text, holds in objections.get(card, {}).items() if holds), "")


def card_offers(view: View, seat: Seat) -> Iterator[Offer]:
    held = hand_of(view, seat)
    for card, blurb in view.resource(Rules).cards.items():
        why_not = objection(view, seat, card) if card in held else f"You have no {blurb.title}."
        yield Offer(PlayCard, why_not, card=card, on=_on_top(view))


def play_card(
    command: PlayCard,
    seat: Seat,
    teams: Teams,
    hands: Hands,
    rules: Res[Rules],
    pending: Read[Pending],
    running: Write[Timer],
    timers: Timers,
    edits: Edits,
    news: Emit[News],
) -> None:
    team = teams.of(seat).number
    hands.take(team, command.card)
    wait = rules.value.hands.wait * SECOND
    # The wait has a fixed length, so to stop a clock is to put it back by that much.
    stopped_until = max((running[entity].due for entity in pending), default=timers.now)
    for entity, timer in running.items():
        running.change(entity, due=timer.due + timers.now + wait - stopped_until)
    beneath = tuple(card for waiting in pending.values() for card in waiting.cards)
    for entity in pending:
        edits.despawn(entity)
    timers.start(wait, Pending((*beneath, (team, command.card))))
    news(News(sound="card"))


def let_pass_offers(view: View, _: Seat) -> Iterator[Offer]:
    if view.all(Pending):
        yield Offer(LetPass, on=_on_top(view))


def let_pass(_: LetPass, seat: Seat, pending: Write[Pending]) -> None:
    for entity, waiting in pending.items():
        pending.change(entity, passed=(*waiting.passed, seat))


def resolve_cards(
    expired: Events[Expired],
    pending: Read[Pending],
    hands: Hands,
    rules: Res[Rules],
    took_effect: Emit[TookEffect],
    news: Emit[News],
    edits: Edits,
) -> None:
    """From the top: a Ghost takes the card beneath it, which then cancels nothing itself."""
    for timer in expired:
        if timer.entity not in pending:
            continue
        edits.despawn(timer.entity)
        cards = list(pending[timer.entity].cards)
        while len(cards) > 1:
            (haunter, _), (_, taken) = cards.pop(), cards.pop()
            hands.give(haunter, taken)
            news(News(f"took the {rules.value.cards[taken].title}.", "violet", team=haunter))
        for _, card in cards:
            took_effect(TookEffect(card))
