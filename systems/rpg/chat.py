"""Private messages between any two people, and rooms that the Master makes."""

from collections.abc import Iterable
from typing import ClassVar, Self

from ecs import Component, Edits, Emit, Entity, Event, Read, Res, Seat, Seats, View, Write
from systems.rpg.orders import GONE, Order, message_fault, name_fault, unless
from systems.rpg.places import MASTER


class Room(Component):
    name: str
    seats: tuple[Seat, ...]


class Message(Component):
    """It stays with those who were there when it was sent."""

    sender: Seat
    to: tuple[Seat, ...]
    room: Entity | None
    text: str


class Messaged(Event):
    sender: Seat
    to: tuple[Seat, ...]


def open_common_room(seats: Res[Seats], edits: Edits) -> None:
    edits.spawn(Room("Everyone", tuple(seats.value.all)))


class Say(Order):
    """To one seat, or in a room."""

    sender: ClassVar = "anyone"
    text: str
    seat: Seat | None = None
    room: Entity | None = None

    def fault(self, view: View, seat: Seat, /) -> str:
        if self.room is None:
            is_heard = self.seat in view.seats and self.seat != seat
        else:
            is_heard = self.seat is None and self.room in view.all(Room)
        return unless(is_heard, "Choose whom to write to.") or message_fault(self.text)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        yield from (cls("Psst.", seat) for seat in view.seats[:3])
        yield from (cls("Hello!", room=room) for room in list(view.all(Room))[:2])


def say(order: Say, seat: Seat, rooms: Read[Room], messaged: Emit[Messaged], edits: Edits) -> None:
    if order.room is not None:
        to = rooms[order.room].seats
    else:
        assert order.seat is not None
        to = seat, order.seat
    edits.spawn(Message(seat, to, order.room, order.text.strip()))
    messaged(Messaged(seat, tuple(each for each in to if each != seat)))


class SetRoom(Order):
    """Makes a room, or changes one. The Master is always in it."""

    name: str
    seats: tuple[Seat, ...]
    room: Entity | None = None

    def fault(self, view: View, _: Seat, /) -> str:
        return (
            unless(self.room is None or self.room in view.all(Room), GONE)
            or unless(set(self.seats) <= set(view.seats), "There is no such player.")
            or name_fault(self.name)
        )

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls("Scouts", (1,))]


def set_room(order: SetRoom, _: Seat, rooms: Write[Room], edits: Edits) -> None:
    room = Room(order.name.strip(), tuple(sorted({MASTER, *order.seats})))
    if order.room is None:
        edits.spawn(room)
    else:
        rooms[order.room] = room
