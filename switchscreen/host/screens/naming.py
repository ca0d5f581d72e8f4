"""A tablet's first screen."""

from functools import partial

from ecs import Seat, ui
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.people import NAME_LIMIT
from switchscreen.host.room import Sitting
from switchscreen.host.screens.company import masthead
from switchscreen.saves.seating import PersonId


def name_screen(onlooker: Onlooker, person: PersonId) -> ui.Node:
    room = onlooker.room
    is_known = person in room.people.names

    def give_name(name: str) -> None:
        room.people.name(person, name)
        room.arrive(person)
        onlooker.close_panel()

    form = ui.Form((ui.Field("Your name", NAME_LIMIT),), "Join", action=give_name, key="name")
    return ui.Column(
        [
            masthead(onlooker),
            ui.Card([ui.Text("What shall we call you?", "title"), form], "medium"),
            ui.Button("Back", "back", action=onlooker.close_panel) if is_known else None,
            None if is_known else _returning(onlooker, person),
        ],
        gap="large",
        scroll=True,
        key="naming",
    )


def _returning(onlooker: Onlooker, person: PersonId) -> ui.Node | None:
    """The names on seats whose holders are away, for someone who is back on another device."""
    room, sitting = onlooker.room, onlooker.room.stage
    if not isinstance(sitting, Sitting):
        return None

    def come_back(seat: Seat) -> None:
        room.people.name(person, room.seating[seat].name)
        sitting.claims.ask(person, seat)
        room.arrive(person)

    buttons = [
        ui.Button(f"I am {occupant.name}", "person", action=partial(come_back, seat))
        for seat, occupant in enumerate(room.seating)
        if occupant.person and occupant.person not in room.present
    ]
    return ui.Column([ui.Text("Back for your seat?", "heading"), *buttons]) if buttons else None
