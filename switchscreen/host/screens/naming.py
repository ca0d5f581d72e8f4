"""A tablet's first screen, and the way to change the name given there."""

from functools import partial

from ecs import Refused, Seat, ui
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.people import NAME_LIMIT
from switchscreen.host.room import Sitting
from switchscreen.host.screens.company import masthead, panel_dialog
from switchscreen.host.screens.preferences import preferences_button, preferences_dialog
from switchscreen.saves.seating import PersonId


def name_screen(onlooker: Onlooker, person: PersonId) -> ui.Node:
    question = ui.Card(
        [ui.Text("What shall we call you?", "title"), _form(onlooker, "Join")], "medium"
    )
    parts = [masthead(onlooker), question, _returning(onlooker, person)]
    parts += [preferences_button(onlooker), preferences_dialog(onlooker)]
    return ui.Column(parts, gap="large", scroll=True, key="naming")


def rename_dialog(onlooker: Onlooker) -> ui.Node:
    return panel_dialog(onlooker, "Change your name", _form(onlooker, "Change it"))


def _form(onlooker: Onlooker, submit: str) -> ui.Node:
    def give_name(name: str) -> None:
        if person := onlooker.person:
            onlooker.room.people.name(person, name)
            onlooker.room.arrive(person)
            onlooker.close_panel()

    return ui.Form((ui.Field("Your name", NAME_LIMIT),), submit, action=give_name, key="name")


def _returning(onlooker: Onlooker, person: PersonId) -> ui.Node | None:
    """The names on seats whose holders are away, for someone who is back on another device."""
    room, sitting = onlooker.room, onlooker.room.stage
    if not isinstance(sitting, Sitting):
        return None

    def come_back(seat: Seat) -> None:
        if person in room.people.names:
            raise Refused("You have joined already.")
        room.people.name(person, room.seating[seat].name)
        if not room.seating[seat].pin:  # Or else the next screen asks for it.
            sitting.claims.ask(person, seat)
        room.arrive(person)

    buttons = [
        ui.Button(f"I am {occupant.name}", "person", action=partial(come_back, seat))
        for seat, occupant in enumerate(room.seating)
        if occupant.name and occupant.person not in room.present
    ]
    return ui.Column([ui.Text("Back for your seat?", "heading"), *buttons]) if buttons else None
