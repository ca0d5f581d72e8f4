"""Outcomes that the program has worked out. The Master applies, changes or discards each."""

from collections.abc import Iterable
from typing import Self

from ecs import (
    TABLE,
    Bundle,
    Component,
    Edits,
    Emit,
    Entity,
    Read,
    Res,
    Seat,
    Value,
    View,
    Viewer,
    Write,
)
from ecs.ui import Tone
from systems.rpg.campaign import Campaign
from systems.rpg.creatures import adjust, afflict, with_item
from systems.rpg.field import LARGEST
from systems.rpg.fields import counts_fault
from systems.rpg.notices import JournalEntry, Told, audience_fault, post
from systems.rpg.orders import GONE, Order, text_fault, unless
from systems.rpg.outlooks import Figure
from systems.rpg.people import Player
from systems.rpg.places import MASTER, Door, On, Pawn, Prop, Veil
from systems.rpg.records import Creature, Handout
from systems.rpg.ruleset import Change
from systems.rpg.store import Desk, Did, thing_at
from systems.rpg.things import free_cells, remove_thing


class Branch(Value):
    """One way for things to turn out: what is told, and what changes."""

    text: str
    changes: tuple[Change, ...] = ()


class Proposal(Component):
    title: str
    working: tuple[str, ...]
    branch: Branch
    other: Branch | None = None
    """What would have come of the check going the other way."""
    passed: bool = True
    is_brief: bool = False
    """The table tells it in passing, and no journal keeps it: a blow in a battle."""


class _OnProposal(Order):
    proposal: Entity

    def fault(self, view: View, _: Seat, /) -> str:
        proposal = view.get(self.proposal, Proposal)
        return self.objection(view, proposal) if proposal else GONE

    def objection(self, _view: View, _proposal: Proposal, /) -> str:
        return ""

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return map(cls, list(view.all(Proposal))[:1])


class Discard(_OnProposal):
    pass


def discard(order: Discard, _: Seat, edits: Edits, did: Emit[Did]) -> None:
    edits.despawn(order.proposal)
    did(Did("discarding an outcome"))


class Overrule(_OnProposal):
    """Turns a success into a failure, or back."""

    def objection(self, _: View, proposal: Proposal, /) -> str:
        return unless(proposal.other, "There was no check to overrule.")


def overrule(order: Overrule, _: Seat, proposals: Write[Proposal]) -> None:
    was = proposals[order.proposal]
    proposals.change(order.proposal, branch=was.other, other=was.branch, passed=not was.passed)


class Amend(_OnProposal):
    """Gives one of the changes another amount, or with None strikes it out."""

    index: int = 0
    amount: int | None = None

    def objection(self, _: View, proposal: Proposal, /) -> str:
        is_there = 0 <= self.index < len(proposal.branch.changes)
        return unless(is_there, GONE) or counts_fault([self.amount or 0])


def amend(order: Amend, _: Seat, proposals: Write[Proposal]) -> None:
    branch = proposals[order.proposal].branch
    changes = list(branch.changes)
    if order.amount is None:
        del changes[order.index]
    else:
        changes[order.index] = changes[order.index].but(amount=order.amount)
    proposals.change(order.proposal, branch=branch.but(changes=tuple(changes)))


class Reword(_OnProposal):
    text: str = ""

    def objection(self, _: View, __: Proposal, /) -> str:
        return text_fault(self.text)


def reword(order: Reword, _: Seat, proposals: Write[Proposal]) -> None:
    branch = proposals[order.proposal].branch
    proposals.change(order.proposal, branch=branch.but(text=order.text.strip()))


class Apply(_OnProposal):
    """Makes the changes, and tells the table or some players."""

    to: tuple[Viewer, ...] = (TABLE,)

    def objection(self, view: View, _: Proposal, /) -> str:
        return audience_fault(view, self.to)


class Changes(Bundle):
    """Carries changes out. One whose target has gone meanwhile does nothing."""

    store: Desk
    told: Emit[Told]
    _figures: Read[Figure]
    _campaign: Res[Campaign]

    def make(self, change: Change, to: tuple[Viewer, ...] = (TABLE,)) -> None:
        """`to` are those who are told of the outcome."""
        if change.target in self.store.all(Creature):
            self._to_creature(change)
            self._show_wound(change, to)
        if thing_at(self.store, change.target):
            self._to_thing(change)

    def _to_creature(self, change: Change) -> None:
        store, entity = self.store, change.target
        creature = store.all(Creature)[entity]
        match change.kind:
            case "pool":
                adjust(store, entity, change.name, change.amount)
            case "experience":
                experience = min(LARGEST, max(0, creature.experience + change.amount))
                store.put(entity, creature.but(experience=experience))
            case "item":
                self._hand(change)
            case "effect":
                afflict(store, entity, change.name)
            case "tell" if player := store.all(Player).get(entity):
                post(store.edits, Handout("You notice", change.name), (player.seat,))

    def _hand(self, change: Change) -> None:
        amount = change.amount
        if change.giver is not None:
            amount = -self._give(change.giver, change.name, -max(0, amount))
        self._give(change.target, change.name, amount)

    def _give(self, entity: Entity, name: str, amount: int) -> int:
        """How many the creature gains in fact. Its player is told."""
        before = self.store.all(Creature).get(entity)
        if before is None:
            return 0
        self.store.put(entity, after := with_item(before, name, amount))
        gain = after.inventory.get(name, 0) - before.inventory.get(name, 0)
        if gain and (player := self.store.all(Player).get(entity)):
            self.told(Told(f"{_signed(gain)} {name}", (player.seat,)))
        return gain

    def _show_wound(self, change: Change, to: tuple[Viewer, ...]) -> None:
        is_life = change.name == self._campaign.value.rules.statistics[0].name
        if change.kind == "pool" and is_life and (figure := self._figures.get(change.target)):
            tone: Tone = "good" if change.amount > 0 else "danger"
            watchers = tuple(each for each in figure.to if TABLE in to or each in (MASTER, *to))
            self.told(Told(_signed(change.amount), watchers, tone, cell=figure.cell))

    def _to_thing(self, change: Change) -> None:
        store, entity = self.store, change.target
        thing, place = thing_at(store, entity), store.all(On)[entity].place
        match change.kind, thing:
            case "unlock", Door() as door:
                store.put(entity, door.but(border=door.border.but(lock=0)))
            case "unlock", Prop() as prop:
                store.put(entity, prop.but(is_unlocked=True))
            case "open", Door() as door:
                store.put(entity, door.but(is_open=True))
            case "loot", Prop() as prop:
                store.put(entity, prop.but(holds={}))
            case "shift", Prop() as prop:
                cells = (cell for cell in free_cells(store, place, prop.cell) if cell != prop.cell)
                store.put(entity, prop.but(cell=next(cells, prop.cell)))
            case "reveal", Pawn() | Prop() as hidden:
                store.put(entity, hidden.but(hidden=False))
            case "reveal", Door() as door:
                store.put(entity, door.but(border=door.border.but(kind="door")))
            case ("reveal", Veil()) | ("remove", _):
                remove_thing(store, entity)


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def apply(order: Apply, _: Seat, proposals: Read[Proposal], changes: Changes) -> None:
    proposal, edits = proposals[order.proposal], changes.store.edits
    for change in proposal.branch.changes:
        changes.make(change, order.to)
    edits.despawn(order.proposal)
    changes.store.did(proposal.title)
    text = proposal.branch.text
    if text and proposal.is_brief:
        changes.told(Told(text, (*order.to, MASTER)))
    elif text:
        # Its title may name what the players do not know of.
        post(edits, Handout("What happens", text), order.to)
        if TABLE in order.to:
            edits.spawn(JournalEntry(text))
