"""The Master can take back the last changes to the world, whoever made them.

What has been said, rolled, noted or shown stays.
"""

from collections.abc import Iterable
from typing import Self, TypeAlias, TypeVarTuple

from ecs import Component, Edits, Entity, Events, Read, Seat, Snapshot, Snapshots, View
from systems.rpg.battles import Spoils
from systems.rpg.notices import JournalEntry
from systems.rpg.orders import Order, unless
from systems.rpg.outlooks import Battle, Template
from systems.rpg.people import Affliction, Applicant, Player
from systems.rpg.places import (
    Borders,
    Door,
    Explored,
    Light,
    On,
    Pawn,
    Place,
    Prop,
    Showing,
    Surfaces,
    Veil,
    Zone,
)
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Agenda, Condition, Flow, Power, Situation, Tool
from systems.rpg.proposals import Proposal
from systems.rpg.records import (
    Creature,
    Effect,
    Formula,
    Handout,
    Interaction,
    Item,
    Recipe,
    Skill,
)
from systems.rpg.store import Did

MOST_STEPS = 50

More = TypeVarTuple("More")

World: TypeAlias = Snapshots[
    Item, Skill, Effect, Creature, Recipe, Interaction, Formula, Handout,
    Flow, Power, Tool, Condition, Situation, Agenda, Lasting,
    Place, Surfaces, Borders, Explored, On, Door, Prop, Light, Zone, Veil, Pawn,
    Player, Applicant, Affliction, Showing, Battle, Spoils, Proposal, Template, JournalEntry,
    *More,
]  # fmt: skip
"""All that can be taken back, with whatever more a ruleset has."""


class Step(Component):
    what: str


class Before(Component):
    snapshot: Snapshot


def last_step(view: View) -> Entity | None:
    return next(reversed(list(view.all(Step))), None)


class Undo(Order):
    step: Entity

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(self.step == last_step(view), "Something else has happened since.")

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return map(cls, list(view.all(Step))[-1:])


def undo(order: Undo, _: Seat, befores: Read[Before], world: World[()], edits: Edits) -> None:
    world.restore(befores[order.step].snapshot)
    edits.despawn(order.step)


def remember(did: Events[Did], world: World[()], steps: Read[Step], edits: Edits) -> None:
    keep(did, world.take(), steps, edits)


def keep(did: Events[Did], snapshot: Snapshot, steps: Read[Step], edits: Edits) -> None:
    if snapshot.slots:
        edits.spawn(Step(next(iter(did)).what), Before(snapshot))
        for forgotten in list(steps)[: -(MOST_STEPS - 1)]:
            edits.despawn(forgotten)
