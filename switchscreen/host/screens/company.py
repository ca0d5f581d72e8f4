"""How to join, and who has joined."""

from functools import partial

from ecs import ui
from switchscreen.host.invitation import Invitation
from switchscreen.host.onlooker import Onlooker, Panel
from switchscreen.saves.seating import PersonId


def masthead(onlooker: Onlooker, *, is_small: bool = False) -> ui.Node:
    if is_small or not onlooker.is_table:
        return ui.Row([ui.Picture("logo"), ui.Text("Switch Screen", "title")], justify="center")
    words = [
        ui.Text("Switch Screen", "display"),
        ui.Text("One table. A screen each.", "heading", "muted"),
    ]
    return ui.Row([ui.Picture("logo", "huge"), ui.Column(words, "none")], "large", "center")


def qr_code(invitation: Invitation) -> ui.Node:
    return ui.QrCode(invitation.rows, "The QR code to join")


def invitation_card(invitation: Invitation) -> ui.Node:
    heading = ui.Text("Scan to join", "heading", align="center")
    return ui.Card([heading, qr_code(invitation), *_address(invitation)])


def open_here_button(invitation: Invitation) -> ui.Node:
    return ui.Button("Open a tablet on this computer", "tablet", action=invitation.open_here)


def people_card(onlooker: Onlooker) -> ui.Node:
    """The table has room for names only, so its card opens the list with the buttons."""
    heading, room = ui.Text("Who is here", "heading", grow=True), onlooker.room
    if not room.present:
        return ui.Card(
            [ui.Row([heading]), ui.Text("Nobody has joined yet.", tone="muted")], key="people"
        )
    if not onlooker.is_table:
        return ui.Card(
            [ui.Row([heading]), ui.Column(_people_rows(onlooker), "small")], key="people"
        )
    names = [ui.Row(_named(onlooker, person)) for person in room.present]
    count = ui.Text(str(len(names)), "heading", "accent")
    parts = [
        ui.Row([heading, count, ui.Icon("next", tone="accent")]),
        ui.Column(names, "small", scroll=True),
    ]
    show = partial(onlooker.show, Panel.PEOPLE)
    return ui.Card(parts, label="Who is here", action=show, key="people")


def people_dialog(onlooker: Onlooker) -> ui.Node:
    advice = "The organiser runs the evening from their tablet. Tap a crown to pass that on."
    note = ui.Text(advice, "caption", "muted") if onlooker.is_in_charge else None
    return panel_dialog(onlooker, "Who is here", *_people_rows(onlooker), note)


def invitation_dialog(onlooker: Onlooker) -> ui.Node:
    invitation = onlooker.room.invitation
    code, address = qr_code(invitation), _address(invitation)
    beside = ui.Column([*address, open_here_button(invitation)], grow=True)
    parts = [ui.Row([code, beside], "large")] if onlooker.is_table else [code, *address]
    return panel_dialog(onlooker, "Scan to join", *parts)


def panel_dialog(onlooker: Onlooker, title: str, *parts: ui.Node | None) -> ui.Node:
    return ui.Dialog(parts, title, action=onlooker.close_panel, key=title)


def organiser_name(onlooker: Onlooker) -> str:
    people = onlooker.room.people
    return people.names.get(people.organiser or PersonId(""), "The organiser")


def _address(invitation: Invitation) -> list[ui.Node]:
    return [
        ui.Text(invitation.origin.removeprefix("http://"), align="center"),
        ui.Text(f"Code {invitation.code}", "heading", "accent", align="center"),
    ]


def _people_rows(onlooker: Onlooker) -> list[ui.Node]:
    """Everyone who is here. Whoever is in charge can pass the crown to any of them."""
    return [_person_row(onlooker, person) for person in onlooker.room.present]


def _named(onlooker: Onlooker, person: PersonId) -> list[ui.Node]:
    people = onlooker.room.people
    crown, other = ui.Icon("crown", tone="accent"), ui.Icon("person", tone="muted")
    return [
        crown if person == people.organiser else other,
        ui.Text(people.names[person], grow=True),
    ]


def _person_row(onlooker: Onlooker, person: PersonId) -> ui.Node:
    people = onlooker.room.people
    name, parts = people.names[person], _named(onlooker, person)
    if person == people.organiser:
        parts.append(ui.Text("Organiser", "caption", "accent"))
    elif onlooker.is_in_charge:
        appoint = partial(people.appoint, person)
        label = f"Make {name} the organiser"
        parts.append(ui.Button(label, "crown", style="icon", tone="muted", action=appoint))
    return ui.Row(parts)
