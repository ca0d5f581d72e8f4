"""All that the players and the table are told of the world. Systems copy it from the truth.

Nothing else about a place or a creature has an audience beyond the Master, so what is not here
cannot leak.
"""

from collections.abc import Mapping
from typing import Literal

from ecs import TABLE, Cell, Component, Entity, Layer, Resource, Seat, Value, Viewer
from systems.rpg.people import Statistics
from systems.rpg.places import MOST_SEATS, Door
from systems.rpg.plans import Backdrop, BorderKind
from systems.rpg.records import Creature, Effect, Item, Picture, Role, Skill

EVERYBODY: tuple[Viewer, ...] = (*range(MOST_SEATS), TABLE)


class Vista(Resource):
    """The place on the table. Its Battle Map has a size only while that is shown."""

    visit: int = 0
    """Counts the changes of place, and so tells two of one name apart."""
    name: str = ""
    art: str = ""
    picture: Picture | None = None
    map: Literal["game", "battle"] = "game"
    rows: int = 0
    columns: int = 0
    backdrop: Backdrop | None = None
    true_scale: bool = False


class Onlookers(Component):
    """Those who share one sight of the Battle Map: the party, or a player who sees more."""

    to: tuple[Viewer, ...]


class InSight(Component):
    bits: Layer


class SeenProp(Value):
    name: str
    art: str
    cell: Cell
    blocks: bool


class Chart(Component):
    """What has been explored. A cell that has not is bare."""

    bits: Layer
    cells: Layer
    """Whether each cell is known."""
    letters: Layer
    borders: Mapping[BorderKind, Layer]
    doors: tuple[Door, ...]
    props: tuple[SeenProp, ...]


class Figure(Component):
    """A pawn that is in sight."""

    to: tuple[Viewer, ...]
    name: str
    art: str
    role: Role
    cell: Cell
    seat: Seat | None
    is_down: bool
    effects: tuple[str, ...]
    move: int
    """0 unless a player has it."""


class Sheet(Component):
    """A player's own character, with all that it names."""

    seat: Seat
    is_approved: bool
    creature: Creature
    statistics: Statistics
    items: tuple[Item, ...]
    skills: tuple[Skill, ...]
    effects: tuple[tuple[Effect, int], ...]

    @property
    def equipment(self) -> list[Item]:
        return [item for item in self.items if item.name in self.creature.equipped]


class Face(Value):
    name: str
    art: str
    text: str = ""
    seat: Seat | None = None


class Roster(Resource):
    """The party, and the ready characters that nobody has."""

    faces: tuple[Face, ...] = ()


class Combatant(Value):
    pawn: Entity
    name: str
    art: str
    seat: Seat | None


class Battle(Resource):
    """It is public: an enemy joins it only once the party has seen it."""

    round: int = 0
    order: tuple[Combatant, ...] = ()
    index: int = 0
    moved: int = 0
    """The steps taken in this turn."""

    @property
    def current(self) -> Combatant | None:
        return self.order[self.index] if self.order else None


class Template(Component):
    """On a proposal: where an action that the party has watched is aimed."""

    cells: tuple[Cell, ...]
