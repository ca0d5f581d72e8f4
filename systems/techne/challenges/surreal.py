"""Surreal: a picture with impossible things in it, which differ from game to game."""

from collections.abc import Iterator

from ecs import Command, Component, Emit, Entity, Offer, OneOf, Read, Seat, Value, View, Write
from systems.techne.challenge import Answered, Entry, Solution, open_lanes
from systems.techne.deck import Deck
from systems.techne.items import Part, Tableau

WIDTH, HEIGHT = 1200, 800
BACKGROUND = -1


class Find(Value):
    """An impossible thing, as indices of the picture's parts."""

    parts: tuple[int, ...]
    why: str


class Scenery(Component):
    title: str
    backdrop: str
    parts: tuple[Part, ...]
    found: tuple[Find, ...] = ()
    tried: tuple[int, ...] = ()
    """What was tapped in vain. A second tap on it must not cost again."""


class Oddities(Component):
    finds: tuple[Find, ...]


def pose(deck: Deck) -> tuple[Component, ...]:
    tableau = deck.draw(Tableau)
    shuffled, count = deck.dice().shuffled(tableau.oddities), deck.challenge.goal
    odd, usual = shuffled[:count], shuffled[count:]
    parts = [
        *tableau.parts,
        *(part for oddity in odd for part in oddity.odd),
        *(part for oddity in usual for part in oddity.usual),
    ]
    # Their order says only what lies in front, and nothing of which are odd.
    parts.sort(key=lambda part: (part.layer, part.at[1], part.at[0]))
    finds = tuple(Find(tuple(map(parts.index, oddity.odd)), oddity.why) for oddity in odd)
    solution = Solution(tuple(find.why for find in finds))
    return Scenery(tableau.title, tableau.backdrop, tuple(parts)), Oddities(finds), solution


class Spot(Command):
    """A tap on a part, by its index, or on the `BACKGROUND`."""

    lane: Entity
    part: int


def spot_offers(view: View, seat: Seat) -> Iterator[Offer]:
    for lane, _ in open_lanes(view, seat, "surreal"):
        scenery = view.all(Scenery)[lane]
        done = {part for find in scenery.found for part in find.parts}.union(scenery.tried)
        parts = [part for part in range(BACKGROUND, len(scenery.parts)) if part not in done]
        yield Offer(Spot, lane=lane, part=OneOf(parts, "You have tapped that already."))


def spot(
    command: Spot,
    _: Seat,
    sceneries: Write[Scenery],
    oddities: Read[Oddities],
    answered: Emit[Answered],
) -> None:
    for find in oddities[command.lane].finds:
        if command.part in find.parts:
            sceneries.change(command.lane, found=(*sceneries[command.lane].found, find))
            answered(Answered(command.lane, "right", Entry(find.why)))
            return
    sceneries.change(command.lane, tried=(*sceneries[command.lane].tried, command.part))
    answered(Answered(command.lane, "wrong", remark="Nothing odd there."))
