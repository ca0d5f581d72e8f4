"""What the Master shows, the campaign's journal, and everyone's own notebook."""

from collections.abc import Iterable
from typing import ClassVar, Self

from ecs import (
    TABLE,
    Cell,
    Component,
    Edits,
    Entity,
    Event,
    Read,
    Seat,
    View,
    Viewer,
    Write,
)
from ecs.ui import Sound, Tone
from systems.rpg.orders import GONE, Order, message_fault, unless
from systems.rpg.outlooks import EVERYBODY
from systems.rpg.places import MASTER
from systems.rpg.records import Handout


class Told(Event):
    """A passing notice, or with a `cell` a word that rises from the map."""

    text: str
    to: tuple[Viewer, ...] = EVERYBODY
    tone: Tone = "plain"
    sound: Sound | None = None
    cell: Cell | None = None


class Notice(Component):
    """Something that was shown. It is kept, for those who saw it."""

    handout: Handout
    to: tuple[Viewer, ...]


class Unread(Component):
    """Holds a notice open on one viewer's screen. Each has their own."""

    notice: Entity
    viewer: Viewer


class JournalEntry(Component):
    text: str


class Note(Component):
    seat: Seat
    text: str


def audience_fault(view: View, to: tuple[Viewer, ...]) -> str:
    return unless(set(to) <= {*view.seats, TABLE}, "There is no such player.")


def post(edits: Edits, handout: Handout, to: tuple[Viewer, ...]) -> None:
    """What the table shows, everyone may look at again. Nobody is told who else was shown."""
    if TABLE in to:
        notice = edits.spawn(Notice(handout, EVERYBODY))
        for viewer in dict.fromkeys(to):
            edits.spawn(Unread(notice, viewer))
        return
    for seat in dict.fromkeys(to):
        edits.spawn(Unread(edits.spawn(Notice(handout, (seat,))), seat))


class Show(Order):
    handout: Entity
    to: tuple[Viewer, ...]

    def fault(self, view: View, _: Seat, /) -> str:
        return (
            unless(view.get(self.handout, Handout), GONE)
            or unless(self.to, "Choose who sees it.")
            or audience_fault(view, self.to)
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(each, to) for each in list(view.all(Handout))[:1] for to in ((TABLE,), (1,))]


def show(order: Show, _: Seat, handouts: Read[Handout], edits: Edits) -> None:
    post(edits, handouts[order.handout], order.to)


class Dismiss(Order):
    """Closes a notice on one's own screen. The Master can close the table's too."""

    sender: ClassVar = "anyone"
    at_table: ClassVar = True
    unread: Entity

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(view.get(self.unread, Unread), GONE)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return map(cls, view.all(Unread))


def dismiss(order: Dismiss, _: Seat, edits: Edits) -> None:
    edits.despawn(order.unread)


def readers(unread: Unread) -> tuple[Viewer, ...]:
    return (TABLE, MASTER) if unread.viewer is TABLE else (unread.viewer,)


class Chronicle(Order):
    """Writes in the journal, which everyone reads."""

    text: str

    def fault(self, _: View, __: Seat, /) -> str:
        return message_fault(self.text)

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls("Night falls.")]


def chronicle(order: Chronicle, _: Seat, edits: Edits) -> None:
    edits.spawn(JournalEntry(order.text.strip()))


class Jot(Order):
    """Adds a note to one's own notebook, or rewrites one. An empty one is thrown away."""

    sender: ClassVar = "anyone"
    text: str
    note: Entity | None = None

    def fault(self, view: View, _: Seat, /) -> str:
        if self.note is None:
            return message_fault(self.text)
        return unless(view.get(self.note, Note), GONE) or message_fault(self.text.strip() or "-")

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls("Buy rope."), *(cls("", note) for note in list(view.all(Note))[:1])]


def jot(order: Jot, seat: Seat, notes: Write[Note], edits: Edits) -> None:
    if order.note is None:
        edits.spawn(Note(seat, order.text.strip()))
    elif order.text.strip():
        notes.change(order.note, text=order.text.strip())
    else:
        edits.despawn(order.note)
