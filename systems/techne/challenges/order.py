"""4order: four items to put in order. A wrong order says how many are in their place."""

from collections.abc import Iterator
from itertools import permutations

from ecs import Command, Component, Emit, Entity, Offer, OneOf, Read, Seat, View, Write
from systems.techne.challenge import Answered, Solution, open_lanes
from systems.techne.challenges.choice import Asked
from systems.techne.deck import Deck
from systems.techne.items import Series


class Jumble(Component):
    items: tuple[str, ...]
    tried: tuple[tuple[int, ...], ...] = ()
    """The wrong orders so far. A second tap on one must not cost again."""


class Figures(Component):
    """What puts each of the solution's items in its place."""

    figures: tuple[str, ...]


def pose(deck: Deck) -> tuple[Component, ...]:
    series = deck.draw(Series)
    return (
        Asked(series.request),
        Jumble(tuple(deck.dice().shuffled(series.items))),
        Solution(series.items, series.request),
        Figures(series.figures),
    )


class Arrange(Command):
    """The indices of the jumbled items, from first to last."""

    lane: Entity
    order: tuple[int, ...]


def arrange_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for lane, _ in open_lanes(view, seat, "order"):
        if jumble := view.get(lane, Jumble):
            orders = permutations(range(len(jumble.items)))
            untried = [order for order in orders if order not in jumble.tried]
            yield Offer(Arrange, lane=lane, order=OneOf(untried, "Try an order that is new."))


def arrange(
    command: Arrange,
    _: Seat,
    jumbles: Write[Jumble],
    solutions: Read[Solution],
    answered: Emit[Answered],
) -> None:
    items, right = jumbles[command.lane].items, solutions[command.lane].answers
    placed = sum(items[index] == item for index, item in zip(command.order, right, strict=True))
    if placed == len(right):
        answered(Answered(command.lane, "right"))
    else:
        jumbles.change(command.lane, tried=(*jumbles[command.lane].tried, command.order))
        answered(Answered(command.lane, "wrong", remark=f"{placed} of {len(right)} in place."))
