"""What surrounds the lobby and the gathering, on the table and on a tablet."""

from functools import partial

from ecs import ui
from switchscreen.host.onlooker import Onlooker, Panel
from switchscreen.host.screens.company import (
    invitation_card,
    invitation_dialog,
    open_here_button,
    people_card,
    people_dialog,
)
from switchscreen.host.screens.devices import devices_button, devices_dialog
from switchscreen.host.screens.naming import rename_dialog
from switchscreen.host.screens.packs import packs_button, packs_dialog
from switchscreen.host.screens.preferences import preferences_button, preferences_dialog


def table_stage(onlooker: Onlooker, middle: ui.Node, dialog: ui.Node | None) -> ui.Node:
    """The table before a match: each long side has the invitation, and the list of people."""
    invitation, devices = onlooker.room.invitation, devices_button(onlooker)
    packs, open_here = packs_button(onlooker), open_here_button(invitation)

    def turn(side: ui.Place) -> ui.Node | None:
        button = ui.Button("Turn to me", "undo", action=partial(onlooker.face, side))
        return None if side == onlooker.side else button

    return ui.Stage(
        [
            ui.Facing([middle], onlooker.side, grow=True),
            ui.Dock([invitation_card(invitation)], "south-west"),
            ui.Dock([invitation_card(invitation)], "north-east"),
            ui.Dock(
                [people_card(onlooker), devices, packs, open_here, turn("south")], "south-east"
            ),
            ui.Dock([people_card(onlooker), devices, packs, turn("north")], "north-west"),
            dialog,
            devices_dialog(onlooker),
            packs_dialog(onlooker),
            people_dialog(onlooker) if onlooker.panel is Panel.PEOPLE else None,
        ]
    )


def tablet_page(onlooker: Onlooker, key: str, *parts: ui.Node | None) -> ui.Node:
    """A tablet before a match: `parts`, then the people, and the way to invite more."""
    invite = partial(onlooker.show, Panel.INVITATION)
    rename = partial(onlooker.show, Panel.NAME)
    buttons = [
        ui.Button("Invite", "people", action=invite, grow=True),
        ui.Button("Change name", "person", action=rename, grow=True),
    ]
    panels = {
        Panel.INVITATION: invitation_dialog,
        Panel.NAME: rename_dialog,
        Panel.DEVICES: devices_dialog,
        Panel.PREFERENCES: preferences_dialog,
    }
    dialog = panels[onlooker.panel](onlooker) if onlooker.panel in panels else None
    more = [preferences_button(onlooker), devices_button(onlooker), packs_button(onlooker)]
    foot = ui.Column([ui.Row(buttons), *more], key="foot")
    children = [*parts, people_card(onlooker), foot, dialog, packs_dialog(onlooker)]
    # Inside a root, which has no key, so that each page opens at its top.
    return ui.Column([ui.Column(children, gap="large", scroll=True, key=key)])
