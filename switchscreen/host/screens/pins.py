"""Where the Master sets a PIN, and where another device types it."""

from functools import partial

from ecs import ui
from switchscreen.host.claims import Claims
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.pins import LONGEST
from switchscreen.host.screens.company import panel_dialog
from switchscreen.saves.seating import MASTER, PersonId


def pin_dialog(onlooker: Onlooker, claims: Claims) -> ui.Node:
    def set_pin(pin: str | None) -> None:
        claims.set_pin(pin)
        onlooker.close_panel()

    has_pin = bool(onlooker.room.seating[MASTER].pin)
    field = ui.Field("New PIN", LONGEST, numeric=True)
    return panel_dialog(
        onlooker,
        "The Master's PIN",
        ui.Text("With a PIN, another device gets your seat only by typing it.", tone="muted"),
        ui.Form((field,), "Change the PIN" if has_pin else "Set the PIN", action=set_pin),
        ui.Button("Remove the PIN", action=partial(set_pin, None)) if has_pin else None,
    )


def pin_form(person: PersonId, claims: Claims) -> ui.Node:
    field = ui.Field("The Master's PIN", LONGEST, numeric=True)
    enter = partial(claims.enter_pin, person)
    return ui.Form((field,), "Take the Master's seat", action=enter, key="pin")
