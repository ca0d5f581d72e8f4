"""A view, arranged for the questions that offers, screens and bots ask."""

from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from msgspec import Struct

from ecs import Cell, Component, Entity, Owner, Seat, Seats, Turn, View, reads
from systems.insectoid.colonies import Colony, Stock
from systems.insectoid.effort import inability
from systems.insectoid.features import Load, Prize, Source, Spot, moment
from systems.insectoid.land import Chart, is_open
from systems.insectoid.pieces import (
    WILD,
    Act,
    Body,
    Captive,
    Charge,
    Hands,
    Health,
    Position,
    Site,
)
from systems.insectoid.routes import Routes, Walker
from systems.insectoid.rules import Amounts, Rules, Species, Traits
from systems.insectoid.sections import beside, hosts

C = TypeVar("C", bound=Component)

_NO_HANDS = Hands()

_OF_PIECES = Position, Body, Owner, Health, Charge, Hands, Site, Captive
_OF_FEATURES = Spot, Source, Load, Prize
reads_the_scene = reads(Rules, Seats, Turn, Colony, Stock, Chart, *_OF_PIECES, *_OF_FEATURES)
"""For offers that follow from the scene alone, and so stand for as long as it does."""


class Figure(Struct, eq=False, gc=False):
    """A visible piece, with its components at hand."""

    entity: Entity
    cell: Cell
    side: Seat
    body: Body
    kind: str
    species: Species
    traits: Traits
    hp: int
    charge: Charge
    hands: Hands
    site: Site | None
    captive: Captive | None
    walks: bool

    @property
    def name(self) -> str:
        return self.kind.title()

    def inability(self, cost: int, act: Act | None = None) -> str:
        return inability(self.charge, cost, act)


@reads_the_scene
class Scene:
    """Get one with `view.derive(Scene)`. It knows nothing that the view does not."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rules = view.resource(Rules)
        self.seats = len(view.seats)
        self.hosts = hosts(self.seats)
        self.colonies = sorted(view.all(Colony).values(), key=attrgetter("seat"))
        self.stock: Amounts | None = next((s.goods for s in view.all(Stock).values()), None)
        """The viewer's own; None on the table."""
        self.ground = next(iter(view.all(Chart).values())).ground.array
        self.figures = self._figures()
        self.at = {figure.cell: figure for figure in self.figures.values()}
        self._active: dict[Seat, list[Figure]] = {}
        self._units: dict[Seat, list[Figure]] = {}
        self._neighbours: dict[Cell, list[Figure]] = {}

    def pieces(self, side: Seat) -> list[Figure]:
        """A side's pieces that can act: neither sites nor captives."""
        if side not in self._active:
            self._active[side] = [
                figure
                for figure in self.figures.values()
                if figure.side == side and not figure.site and not figure.captive
            ]
        return self._active[side]

    def units(self, side: Seat) -> list[Figure]:
        if side not in self._units:
            self._units[side] = [figure for figure in self.pieces(side) if figure.walks]
        return self._units[side]

    def neighbours(self, cell: Cell) -> list[Figure]:
        if cell not in self._neighbours:
            self._neighbours[cell] = [self.at[near] for near in beside(cell) if near in self.at]
        return self._neighbours[cell]

    def features(self, kind: type[C]) -> list[tuple[Entity, Cell, C]]:
        """The visible sources, loads or prizes."""
        spots = self.view.all(Spot)
        return [(entity, spots[entity].cell, each) for entity, each in self.view.all(kind).items()]

    def is_free(self, cell: Cell, seat: Seat) -> bool:
        """Whether a new piece of `seat`'s could be put on a cell, for all that the viewer knows."""
        is_welcome = self.hosts.get(cell, seat) == seat
        return is_welcome and is_open(self.ground.item(cell)) and cell not in self.solid

    @cached_property
    def solid(self) -> dict[Cell, Seat | None]:
        """The cells that are taken, each with the side that may pass through."""
        now = moment(self.view.turn)
        return {cell: None for _, cell, prize in self.features(Prize) if prize.ready > now} | {
            figure.cell: figure.side if figure.walks and not figure.captive else None
            for figure in self.figures.values()
        }

    @cached_property
    def routes(self) -> Routes:
        """Tell only a `copy` of them of moves."""
        return Routes(self.rules, self.seats, self.view.turn.round, self.ground, self.solid)

    def walker(self, unit: Figure) -> Walker:
        energy = unit.charge.energy
        return Walker.of(self.rules, unit.cell, unit.side, energy, unit.traits, unit.hands)

    def reach(self, unit: Figure) -> dict[Cell, int]:
        """Where a unit can move now, and at what price."""
        walker = self.walker(unit)
        return {cell: walker.price(tenths) for cell, tenths in self.routes.reach(walker).items()}

    def _figures(self) -> dict[Entity, Figure]:
        view, species = self.view, self.rules.species
        bodies, owners, healths = view.all(Body), view.all(Owner), view.all(Health)
        charges, hands = view.all(Charge), view.all(Hands)
        sites, captives = view.all(Site), view.all(Captive)
        figures = {}
        for entity, position in view.all(Position).items():
            body, owner = bodies[entity], owners.get(entity)
            figures[entity] = Figure(
                entity,
                position.cell,
                owner.seat if owner else WILD,
                body,
                body.kind,
                species[body.kind],
                body.traits,
                healths[entity].hp,
                charges[entity],
                hands.get(entity, _NO_HANDS),
                sites.get(entity),
                captives.get(entity),
                body.traits.move > 0,
            )
        return figures
