"""Trying an encounter many times over, to see how dangerous it is.

The fights are spread over the ticks of a timer, so that play goes on meanwhile.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Self

from ecs import (
    Cell,
    Chance,
    Component,
    Dice,
    Entity,
    Events,
    Expired,
    Read,
    Res,
    ResMut,
    Resource,
    Seat,
    Timers,
    Value,
    View,
)
from ecs.ui import Area
from systems.rpg.campaign import Campaign
from systems.rpg.orders import GONE, Order, unless
from systems.rpg.people import Player
from systems.rpg.places import Pawn, Place, Zone
from systems.rpg.primo.cups import SeededCup, new_seed
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.rules import rounds
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.doings import perform
from systems.rpg.primo.rules.scene import Body, Fixture, Presence, Scene
from systems.rpg.primo.rules.tactics import next_doing
from systems.rpg.primo.scenes import fixtures_on, presence_of, zones_on
from systems.rpg.records import Creature
from systems.rpg.store import Reading, Source, Store, on
from systems.rpg.things import free_cells

USUAL_FIGHTS = 300
MOST_FIGHTS = 1000
LONGEST_FIGHT = 20
MOST_FOES = 30
_AT_A_TIME = 3
_PAUSE = 15


class Troupe(Value):
    """An encounter as it begins. The party comes first."""

    cast: tuple[Presence, ...]
    zones: tuple[Zone, ...] = ()
    fixtures: tuple[Fixture, ...] = ()
    ground: Area = Area(0, 0, 20, 20)


class Rehearsal(Resource):
    """The sums over the fights so far. It is the Master's secret."""

    wanted: int = 0
    heroes: tuple[str, ...] = ()
    fights: int = 0
    won: int = 0
    lost: int = 0
    rounds: int = 0
    falls: tuple[int, ...] = ()
    """For each hero, the fights that they ended unconscious."""
    costly: int = 0
    """The fights that any hero ended so."""

    @property
    def verdict(self) -> str:
        won, costly = self.won / self.fights, self.costly / self.fights
        if won < 0.5:
            return "Deadly" if self.lost >= self.fights - self.won - self.lost else "A stalemate"
        return "Hard" if won < 0.85 else "Fair" if costly > 0.25 else "Easy"

    def after(self, scene: Scene) -> Self:
        bodies = list(scene.bodies.values())
        down = [not body.life for body in bodies[: len(self.heroes)]]
        return self.but(
            fights=self.fights + 1,
            won=self.won + (not _stands(bodies, is_friend=False)),
            lost=self.lost
            + (_stands(bodies, is_friend=False) and not _stands(bodies, is_friend=True)),
            rounds=self.rounds + min(scene.battle.round, LONGEST_FIGHT),
            falls=tuple(n + is_down for n, is_down in zip(self.falls, down, strict=True)),
            costly=self.costly + any(down),
        )


class Rehearsing(Component):
    """On the timer for the next few fights."""

    troupe: Troupe
    seed: int


def _stands(bodies: Iterable[Body], *, is_friend: bool) -> bool:
    return any(body.life and body.was.is_friend == is_friend for body in bodies)


def fight(troupe: Troupe, book: Book, house: HouseRules, dice: Dice) -> Scene:
    """To the end, by the same rules as a real one, but with no walls in the way."""
    bodies = {Entity(n): Body.of(Entity(n), each) for n, each in enumerate(troupe.cast, 1)}
    fixtures = {each.cell: each for each in troupe.fixtures}
    scene = Scene(book, house, bodies, troupe.zones, fixtures, ground=troupe.ground)
    cup = SeededCup(new_seed(dice))
    rounds.begin(scene, cup, None)
    while scene.battle.round <= LONGEST_FIGHT and all(
        _stands(bodies.values(), is_friend=side) for side in (True, False)
    ):
        if doing := next_doing(scene, dice):
            perform(scene, cup, doing)
        else:
            rounds.pass_turn(scene)
    return scene


def party_of(source: Source) -> list[Entity]:
    """Until someone has a character, the ready ones stand in."""
    heroes = [entity for entity, each in source.all(Creature).items() if each.role == "hero"]
    return list(source.all(Player)) or heroes[:4]


def foes_on(source: Source, place: Entity) -> list[Entity]:
    """Hidden ones too."""
    creatures = source.all(Creature)
    return [entity for entity in on(source, place, Pawn) if creatures[entity].role == "enemy"]


class Rehearse(Order):
    """The party, rested, against some of a place's enemies, unhurt."""

    place: Entity
    foes: tuple[Entity, ...]
    fights: int = USUAL_FIGHTS

    def fault(self, view: View, _: Seat, /) -> str:
        source = view.derive(Reading)
        if self.place not in view.all(Place) or not {*self.foes} <= {*foes_on(source, self.place)}:
            return GONE
        return (
            unless(party_of(source), "There is no party yet.")
            or unless(0 < len({*self.foes}) <= MOST_FOES, f"Choose 1 to {MOST_FOES} enemies.")
            or unless(0 < self.fights <= MOST_FIGHTS, f"Try it 1 to {MOST_FIGHTS:,} times.")
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        source = view.derive(Reading)
        return [
            cls(place, tuple(foes_on(source, place)[:2]), 2) for place in list(view.all(Place))[:1]
        ]


def _cast(
    store: Store, place: Entity, party: Sequence[Entity], foes: Iterable[Entity]
) -> Iterator[Presence]:
    """A hero who is not there comes in at the entry."""
    book, pawns, entry = Book.of(store), on(store, place, Pawn), store.all(Place)[place].entry
    arrivals = free_cells(store, place, entry)
    for entity in dict.fromkeys((*party, *foes)):
        presence = presence_of(store, entity, book, None)
        cell: Cell = pawns[entity].cell if entity in pawns else next(arrivals, entry)
        life, is_friend = presence.numbers["Life"], entity in party
        yield presence.but(cell=cell, life=life, effects=(), is_friend=is_friend, fights=True)


def rehearse(
    order: Rehearse,
    _: Seat,
    store: Store,
    results: ResMut[Rehearsal],
    running: Read[Rehearsing],
    timers: Timers,
    chance: Chance,
) -> None:
    place, party = order.place, party_of(store)
    troupe = Troupe(
        tuple(_cast(store, place, party, order.foes)),
        tuple(zones_on(store, place)),
        tuple(fixtures_on(store, place, {}).values()),
        store.all(Place)[place].area,
    )
    for entity in running:
        store.edits.despawn(entity)
    names = tuple(each.name for each in troupe.cast[: len(party)])
    results.set(Rehearsal(order.fights, names, falls=(0,) * len(names)))
    timers.start(_PAUSE, Rehearsing(troupe, new_seed(chance.stream("rehearsal"))))


def go_on(
    expired: Events[Expired],
    running: Read[Rehearsing],
    results: ResMut[Rehearsal],
    campaign: Res[Campaign],
    store: Store,
    timers: Timers,
) -> None:
    for timer in expired:
        if job := running.get(timer.entity):
            book, sums = Book.of(store), results.value
            for index in range(sums.fights, min(sums.fights + _AT_A_TIME, sums.wanted)):
                sums = sums.after(
                    fight(job.troupe, book, campaign.value.house, Dice(job.seed, index))
                )
            results.set(sums)
            store.edits.despawn(timer.entity)
            if sums.fights < sums.wanted:
                timers.start(_PAUSE, job)
