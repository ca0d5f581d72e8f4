"""The state of a match, and the systems that change it."""

from collections.abc import Iterator

import switchscreen as ss

CARDS = (1, 2, 3, 4, 5, 6, 7)


class Hand(ss.Component):
    cards: tuple[int, ...]


class Bid(ss.Component):
    card: int


class Score(ss.Component):
    points: int = 0


class Prize(ss.Resource):
    points: int


class Play(ss.Command):
    card: int


class Revealed(ss.Event):
    bids: tuple[int, ...]
    winner: ss.Seat | None
    points: int


def deal(
    seats: ss.Res[ss.Seats],
    turn: ss.ResMut[ss.Turn],
    prize: ss.ResMut[Prize],
    chance: ss.Chance,
    edits: ss.Edits,
) -> None:
    for seat in seats.value.all:
        edits.spawn(ss.Owner(seat), Hand(CARDS), Score())
    turn.set(ss.Turn(tuple(seats.value.all)))
    prize.set(Prize(chance.stream("prize").choice(CARDS)))


def play_offers(view: ss.View, _: ss.Seat) -> Iterator[ss.Offer]:
    """A view holds no hand but its viewer's."""
    for hand in view.all(Hand).values():
        yield ss.Offer(Play, card=ss.OneOf(hand.cards))


def play(
    command: Play,
    seat: ss.Seat,
    players: ss.Query[ss.Owner, Hand],
    turn: ss.ResMut[ss.Turn],
    edits: ss.Edits,
) -> None:
    for player, owner, hand in players:
        if owner.seat == seat:
            left = tuple(card for card in hand.cards if card != command.card)
            edits.insert(player, Hand(left), Bid(command.card))
    turn.change(seats=tuple(other for other in turn.value.seats if other != seat))


def reveal(
    bids: ss.Query[ss.Owner, Bid],
    seats: ss.Res[ss.Seats],
    prize: ss.Res[Prize],
    revealed: ss.Emit[Revealed],
    edits: ss.Edits,
) -> None:
    if len(bids) < seats.value.count:
        return
    cards = tuple(bid.card for _, _, bid in bids)
    alone = [card for card in cards if cards.count(card) == 1]
    revealed(Revealed(cards, cards.index(max(alone)) if alone else None, prize.value.points))
    for player, _, _ in bids:
        edits.remove(player, Bid)


def pay(events: ss.Events[Revealed], owners: ss.Read[ss.Owner], scores: ss.Write[Score]) -> None:
    for event in events:
        for player, owner in owners.items():
            if owner.seat == event.winner:
                scores[player] = Score(scores[player].points + event.points)


def next_round(
    _: ss.Events[Revealed],
    scores: ss.Read[Score],
    turn: ss.ResMut[ss.Turn],
    prize: ss.ResMut[Prize],
    outcome: ss.ResMut[ss.Outcome],
    chance: ss.Chance,
) -> None:
    points = tuple(score.points for score in scores.values())
    if turn.value.round == len(CARDS):
        best = tuple(seat for seat, own in enumerate(points) if own == max(points))
        outcome.set(ss.Outcome(winners=best, scores=points))
    else:
        turn.set(ss.Turn(tuple(range(len(points))), turn.value.round + 1))
        prize.set(Prize(chance.stream("prize").choice(CARDS)))
