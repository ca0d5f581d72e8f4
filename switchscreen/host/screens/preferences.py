"""The way to a tablet's own settings."""

from functools import partial

from ecs import ui
from ecs.match.screens.preferences import Preferences
from switchscreen.host.onlooker import Onlooker, Panel
from switchscreen.host.screens.company import panel_dialog

_TITLE = "Text, motion and sound"


def preferences_button(onlooker: Onlooker) -> ui.Node | None:
    show = partial(onlooker.show, Panel.PREFERENCES)
    return None if onlooker.is_table else ui.Button(_TITLE, "settings", action=show)


def preferences_dialog(onlooker: Onlooker) -> ui.Node | None:
    if onlooker.panel != Panel.PREFERENCES:
        return None
    note = ui.Text("These are for this device alone, and it remembers them.", tone="muted")
    return panel_dialog(onlooker, _TITLE, Preferences(), note)
