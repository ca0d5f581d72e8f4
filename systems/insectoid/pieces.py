"""Units, buildings and monsters: what they are made of."""

from enum import IntEnum

from ecs import Bundle, Cell, Component, Entity, Owner, Read, Res, Seat
from systems.insectoid.features import Load
from systems.insectoid.rules import Rules, Species, Traits

WILD: Seat = -1
"""The side of monsters and Dens, which have no `Owner`."""


class Position(Component):
    """The cell that a piece has to itself. A piece that is being carried has none."""

    cell: Cell


class Body(Component):
    """What a piece is. `traits` follow from the rest and its colony's upgrades."""

    kind: str
    traits: Traits
    stars: int = 0
    doubled: bool = False
    footed: bool = False
    """It was raised on ground that had been dug for it."""


class Health(Component):
    hp: int


class Act(IntEnum):
    """What a piece does at most once a turn. Each is a bit of `Charge.used`."""

    RECHARGE = 1
    EXTRACT = 2
    WORK = 4
    ATTACK = 8
    PRODUCE = 16
    SKILL = 32
    HATCH = 64
    """It was made this turn, and does nothing until the next."""


class Charge(Component):
    """A piece's own E, and the `Act`s that it has used up this turn."""

    energy: int
    used: int = 0


class Hands(Component):
    """What a unit carries: a load, or a passenger."""

    load: Load | None = None
    passenger: Entity | None = None
    passenger_kind: str = ""
    captive: bool = False
    hauling: bool = False
    """Its next load is double."""

    @property
    def full(self) -> bool:
        return self.load is not None or self.passenger is not None

    def emptied(self) -> "Hands":
        return Hands(hauling=self.hauling)


class Site(Component):
    """A building that still needs E to be finished."""

    paid: int
    needed: int


class Captive(Component):
    """A unit or monster that can do nothing, and is safe from attack, while `captor` holds it."""

    captor: Seat


class Corroded(Component):
    """It has no defence before the moment `until`."""

    until: int


def new_piece(rules: Rules, kind: str, side: Seat, cell: Cell, used: int = 0) -> list[Component]:
    """The components of a healthy, charged piece."""
    traits = rules.species[kind].traits
    parts = [Position(cell), Body(kind, traits), Health(traits.hp), Charge(traits.energy, used)]
    return [*parts, *([Hands()] if traits.move else []), *([] if side == WILD else [Owner(side)])]


class Pieces(Bundle):
    """What most systems need to read about pieces."""

    rules: Res[Rules]
    positions: Read[Position]
    bodies: Read[Body]
    owners: Read[Owner]
    sites: Read[Site]
    captives: Read[Captive]

    def cell(self, piece: Entity) -> Cell:
        return self.positions[piece].cell

    def side(self, piece: Entity) -> Seat:
        owner = self.owners.get(piece)
        return owner.seat if owner else WILD

    def traits(self, piece: Entity) -> Traits:
        return self.bodies[piece].traits

    def species(self, piece: Entity) -> Species:
        return self.rules.value.species[self.bodies[piece].kind]

    def by_cell(self) -> dict[Cell, Entity]:
        return {position.cell: piece for piece, position in self.positions.items()}

    def of(self, side: Seat) -> list[Entity]:
        """A side's pieces, carried ones included, but for those held captive."""
        if side == WILD:
            own = [piece for piece in self.bodies if not self.owners.get(piece)]
        else:
            owned = [thing for thing, owner in self.owners.items() if owner.seat == side]
            own = [thing for thing in owned if self.bodies.get(thing)]
        return [piece for piece in own if piece not in self.captives] if self.captives else own

    def lets_pass(self, piece: Entity) -> Seat | None:
        """The side that may walk through a piece."""
        is_free = self.bodies[piece].traits.move and not self.captives.get(piece)
        return self.side(piece) if is_free else None
