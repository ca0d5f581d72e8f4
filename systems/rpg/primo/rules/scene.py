"""A working copy of everyone and everything that is in play."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Protocol, TypeAlias

from ecs import Cell, Component, Entity, Resource, Seat, Value
from ecs.ui import Area
from systems.rpg.geometry import apart, around, overlap
from systems.rpg.notation import Result
from systems.rpg.outlooks import Battle
from systems.rpg.places import Zone
from systems.rpg.primo.characters import Build
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.lasting import Kind, Lasting
from systems.rpg.primo.records import Characteristic, Condition
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.tables import Feature, tables

OPEN_GROUND = "Open ground"


class Presence(Component):
    """A creature in play, as far as someone knows it. A stranger has no `numbers`."""

    name: str
    art: str
    cell: Cell
    is_friend: bool
    """It is on the party's side."""
    seat: Seat | None = None
    """Who plays or commands it."""
    life: int = 1
    hyperio: int = 0
    numbers: Mapping[str, int] = {}
    """Without its boosts."""
    build: Build = Build()
    effects: tuple[Lasting, ...] = ()
    is_seen: bool = True
    fights: bool = True
    """It takes turns."""


class Fixture(Value):
    """Scenery with an environmental effect."""

    name: str
    feature: str
    cell: Cell
    uses: int = 0
    is_sprung: bool = False

    @property
    def rules(self) -> Feature:
        return tables().environment[self.feature]


class Actions(Resource):
    """Those spent in this turn."""

    primaries: int = 0
    secondaries: int = 0
    strides: int = 0


class Attempted(Value):
    who: Entity
    total: int


class Initiative(Resource):
    """What the party's side last rolled, which may stand for the next fight too."""

    rolls: tuple[Attempted, ...] = ()


class Trial(Resource):
    """The check that the Master has called for, if it has a title. It is public."""

    title: str = ""
    characteristics: tuple[Characteristic, ...] = ()
    """With none, each uses their signature."""
    threshold: int = 10
    edge: int = 0
    is_defense: bool = False
    is_combined: bool = False
    """Whoever joins in gives up a turn, and the turns wait meanwhile."""
    who: tuple[Entity, ...] = ()
    attempts: tuple[Attempted, ...] = ()
    is_either: bool = False
    """Of two characteristics, each uses their better one and not the sum."""


class Line(Value):
    text: str
    """With none, nobody but the Master is told anything."""
    secret: str = ""
    """What only the Master is told besides."""

    @property
    def whole(self) -> str:
        return (
            f"{self.text} ({self.secret})"
            if self.text and self.secret
            else self.text or self.secret
        )


@dataclass(eq=False, slots=True)
class Body:
    """A creature as it stands now. `was` has what no deed changes."""

    entity: Entity
    was: Presence
    cell: Cell
    life: int
    hyperio: int
    build: Build
    effects: list[Lasting]

    @classmethod
    def of(cls, entity: Entity, was: Presence) -> "Body":
        return cls(entity, was, was.cell, was.life, was.hyperio, was.build, list(was.effects))

    @property
    def name(self) -> str:
        """What everyone may be told."""
        return self.was.name if self.was.is_seen else "Someone unseen"

    @property
    def life_points(self) -> int:
        return self.life and self.life + sum(each.amount for each in self.having("shield"))

    def opposes(self, other: "Body") -> bool:
        return self.was.is_friend != other.was.is_friend

    def number(self, name: str) -> int:
        return self.was.numbers.get(name, 0) + sum(e.amount for e in self.having("boost", name))

    def having(self, kind: Kind, name: str | None = None) -> list[Lasting]:
        """Those that have begun."""
        return [
            each
            for each in self.effects
            if each.kind == kind and not each.delay and name in (None, each.name)
        ]

    def drop(self, ended: Iterable[Lasting]) -> None:
        for each in list(ended):
            self.effects.remove(each)

    def swap(self, old: Lasting, new: Lasting) -> None:
        self.effects[self.effects.index(old)] = new

    def use_up(self, effect: Lasting) -> None:
        """One of its `amount` of uses."""
        if effect.amount > 1:
            self.swap(effect, effect.but(amount=effect.amount - 1))
        else:
            self.effects.remove(effect)


class Cup(Protocol):
    """Where chance comes from."""

    def d20(self, thrower: Body, purpose: str) -> int: ...

    def below(self, bound: int) -> int: ...


Footing: TypeAlias = Callable[[Cell, Area], Iterable[Cell]]
"""The cells of an area that can be walked to from a cell, the nearest first."""


def without_walls(start: Cell, area: Area) -> Iterable[Cell]:
    """Only a few, on the area's near side."""
    row = min(max(start[0], area.top), area.top + area.rows - 1)
    column = min(max(start[1], area.left), area.left + area.columns - 1)
    cells = overlap(around(Area(row, column, 1, 1), 2), area) or area
    return sorted(cells, key=lambda cell: apart(start, cell))


def straight(start: Cell, end: Cell) -> list[Cell]:
    steps, (down, across) = max(1, apart(start, end)), (end[0] - start[0], end[1] - start[1])
    return [
        (start[0] + round(down * step / steps), start[1] + round(across * step / steps))
        for step in range(steps + 1)
    ]


@dataclass(eq=False, slots=True)
class Scene:
    book: Book
    house: HouseRules
    bodies: dict[Entity, Body]
    zones: Sequence[Zone] = ()
    """A cell is in the first that holds it."""
    fixtures: dict[Cell, Fixture] = field(default_factory=dict)
    battle: Battle = field(default_factory=Battle)
    actions: Actions = field(default_factory=Actions)
    initiative: Initiative = field(default_factory=Initiative)
    trial: Trial = field(default_factory=Trial)
    ground: Area | None = None
    """The Battle Map, if one is on the table. Without one, everyone stands together."""
    footing: Footing = without_walls
    route: Callable[[Cell, Cell], Sequence[Cell]] = straight
    """The cells of a walk, with both its ends."""
    is_explored: Callable[[Cell], bool] = lambda _: True
    new_entities: Iterator[Entity] = field(default_factory=lambda: map(Entity, count(-10, -1)))
    driven: dict[Cell, Cell] = field(default_factory=dict)
    """Where each vehicle that has moved stood, and where it stands."""
    lines: list[Line] = field(default_factory=list)
    rolls: list[tuple[Body, Result]] = field(default_factory=list)

    def say(self, text: str, secret: str = "") -> None:
        self.lines.append(Line(text, secret))

    @contextmanager
    def hushed(self, is_secret: bool) -> Iterator[None]:
        """What is said meanwhile may be for the Master alone."""
        start = len(self.lines)
        yield
        if is_secret:
            self.lines[start:] = [Line("", each.whole) for each in self.lines[start:]]

    @property
    def current(self) -> Body | None:
        return self.bodies.get(self.battle.current.pawn) if self.battle.current else None

    def conditions(self, body: Body) -> list[tuple[Lasting, Condition]]:
        return [(each, self.book.get(Condition, each.name)) for each in body.having("condition")]

    def is_untargetable(self, body: Body) -> bool:
        return any(condition.is_untargetable for _, condition in self.conditions(body))

    def zone_at(self, cell: Cell) -> Zone | None:
        return next((zone for zone in self.zones if cell in zone.area), None)

    def zone_name(self, cell: Cell) -> str:
        return zone.property if (zone := self.zone_at(cell)) else OPEN_GROUND

    def in_one_zone(self, a: Cell, b: Cell) -> bool:
        """Rectangles of one name are one zone."""
        return self.zone_name(a) == self.zone_name(b)

    def are_neighbours(self, a: str, b: str) -> bool:
        """Zones that touch. Ground that is in no zone touches them all."""
        here, there = ([z.area for z in self.zones if z.property == name] for name in (a, b))
        return not (here and there) or any(overlap(around(x), y) for x in here for y in there)

    def in_zone_of(self, cell: Cell) -> list[Body]:
        """Those who are in sight there, the nearest first."""
        there = (
            b for b in self.bodies.values() if b.was.is_seen and self.in_one_zone(cell, b.cell)
        )
        return sorted(there, key=lambda body: (apart(cell, body.cell), body.cell, body.name))

    def free_cells(self, start: Cell, area: Area) -> Iterator[Cell]:
        taken = {body.cell for body in self.bodies.values() if body.life and body.was.is_seen}
        inside = self.ground and overlap(area, self.ground)
        cells = self.footing(start, inside) if inside else ()
        return (cell for cell in cells if cell not in taken)
