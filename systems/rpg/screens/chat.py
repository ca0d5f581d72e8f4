"""Conversations: the list of them, and one that is open."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial

from ecs import Entity, Seat, View
from ecs.ui import Button, Card, Column, Field, Form, Node, Row, Text
from systems.rpg.chat import Message, Room, Say, SetRoom
from systems.rpg.orders import LONGEST_NAME, LONGEST_TEXT
from systems.rpg.places import MASTER
from systems.rpg.screens.controls import asking, heading, hint, listing
from systems.rpg.screens.look import Attention, Look
from systems.rpg.screens.wording import shortened

_SHOWN = 100


def _key(partner: Seat | None, room: Entity | None) -> str:
    return f"seat-{partner}" if room is None else f"room-{room}"


def _conversations(view: View) -> Mapping[str, Sequence[Message]]:
    found = defaultdict(list)
    for message in view.all(Message).values():
        partner = next((seat for seat in message.to if seat != view.viewer), None)
        found[_key(partner, message.room)].append(message)
    return dict(found)


def _unread(look: Look, key: str) -> int:
    """Whatever came before one's own last word has been read."""
    messages = look.view.derive(_conversations).get(key, ())
    own = [index + 1 for index, message in enumerate(messages) if message.sender == look.seat]
    return len(messages) - max(look.attention.read.get(key, 0), *own[-1:], 0)


def _open_key(look: Look) -> str:
    attention = look.attention
    is_open = attention.partner is not None or attention.room in look.view.all(Room)
    return _key(attention.partner, attention.room) if attention.tab == "Chat" and is_open else ""


def caught_up(look: Look) -> Look:
    """With the open conversation marked as read, for whatever is tapped next."""
    if not (key := _open_key(look)):
        return look
    count = len(look.view.derive(_conversations).get(key, ()))
    return Look(look.view, look.to(read={**look.attention.read, key: count}), look.kit)


def unread_count(look: Look) -> int:
    conversations = look.view.derive(_conversations)
    return sum(_unread(look, key) for key in _opens(look)) if conversations else 0


def _opens(look: Look) -> dict[str, tuple[str, Attention]]:
    """Each conversation's title, and the focus that opens it."""
    rooms = {_key(None, e): (room.name, look.to(room=e)) for e, room in look.view.query(Room)}
    others = [seat for seat in (MASTER, *look.company) if seat != look.seat]
    return rooms | {_key(seat, None): (look.name(seat), look.to(partner=seat)) for seat in others}


def chat_tab(look: Look) -> list[Node | None]:
    if key := _open_key(look):
        return _conversation(look, key)
    buttons = []
    for key, (title, opens) in _opens(look).items():
        messages, unread = look.view.derive(_conversations).get(key, ()), _unread(look, key)
        last = f"{unread} new · " * bool(unread) + shortened(messages[-1].text) if messages else ""
        icon = "people" if opens.room is not None else "person"
        buttons.append(
            Button(title, icon, detail=last, selected=bool(unread), action=opens, key=key)
        )
    new = Button("New room", "plus", action=look.to(picking="room", members=()))
    return [listing([*buttons, new if look.is_master else None]), _room_dialog(look, None)]


def _conversation(look: Look, key: str) -> list[Node | None]:
    partner, entity = look.attention.partner, look.attention.room
    room = None if entity is None else look.view.get(entity, Room)
    messages = [
        Card(
            [Text(look.name(each.sender), "caption", seat=each.sender), Text(each.text)],
            "none",
            seat=each.sender if each.sender == look.seat else None,
        )
        for each in look.view.derive(_conversations).get(key, ())[-_SHOWN:]
    ]
    present = [seat for seat in room.seats if seat in (MASTER, *look.company)] if room else []
    who = ", ".join(map(look.name, present)) or "Only the two of you read this."
    changing = look.to(picking="room", members=room.seats if room else ())
    change = Button("Change the room", "pencil", style="icon", action=changing)
    title = room.name if room else look.name(partner)
    say = partial(Say, seat=partner, room=entity)
    return [
        heading(
            title, look.to(partner=None, room=None), change if room and look.is_master else None
        ),
        Column([hint(who), *messages], "small", scroll=True, from_end=True, grow=True, key=key),
        Form((Field("Message", LONGEST_TEXT),), "Send", action=say, key=f"say-{key}"),
        _room_dialog(look, entity),
    ]


def _room_dialog(look: Look, entity: Entity | None) -> Node | None:
    if look.attention.picking != "room":
        return None
    seats = look.attention.members
    members = [
        Button(
            look.name(seat),
            "check" if seat in seats else "",
            selected=seat in seats,
            action=look.to(members=tuple(sorted(set(seats) ^ {seat}))),
        )
        for seat in look.company
    ]
    name = "" if entity is None else look.view.all(Room)[entity].name
    form = Form(
        (Field("Name", LONGEST_NAME, name),),
        "Save",
        action=lambda text: SetRoom(text, seats, entity),
    )
    return asking(
        look, "A room", hint("Who is in it, with you?"), Row(members, "small", wrap=True), form
    )
