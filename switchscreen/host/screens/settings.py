"""The chosen game's settings: what each is now, and the dialog that changes one."""

from functools import partial

from ecs import ui
from ecs.match.settings import Choice, Setting
from switchscreen.host.choices import Choices
from switchscreen.host.extensions import Extensions, in_words
from switchscreen.host.gathering import Gathering
from switchscreen.host.onlooker import Onlooker, Panel
from switchscreen.host.screens.company import panel_dialog
from switchscreen.host.screens.grid import grid

_MOST_NAMED = 2
"""With more choices made than this, a setting's button only counts them."""
_MOST_IN_ONE_COLUMN = 5


def settings_list(onlooker: Onlooker, gathering: Gathering) -> ui.Node | None:
    """Buttons for those in charge. The others can only read."""
    settings, choices = gathering.game.settings, gathering.choices
    extensions = gathering.extensions
    if not settings and not extensions.all:
        return None
    if not onlooker.is_in_charge:
        lines = [
            _line(each.title, _in_words(choices, each, len(each.choices))) for each in settings
        ]
        lines += (_line(in_words(each), _state(extensions, each)) for each in extensions.all)
        return ui.Card(lines, key="settings")
    buttons = [_button(onlooker, choices, setting) for setting in settings]
    buttons += (_switch(gathering, plugin) for plugin in extensions.all)
    return ui.Row(buttons, wrap=True, key="settings")


def setting_dialog(onlooker: Onlooker, gathering: Gathering) -> ui.Node | None:
    opened = (each for each in gathering.game.settings if each.field == onlooker.setting)
    setting, choices = next(opened, None), gathering.choices
    if not (setting and onlooker.panel is Panel.SETTING and onlooker.is_in_charge):
        return None

    def choose(choice: Choice) -> None:
        choices.choose(setting, choice)
        if not (choices.takes_many(setting) or choices.objection):
            onlooker.close_panel()

    def button(choice: Choice, label: str) -> ui.Node:
        is_chosen, action = choice in choices.chosen(setting), partial(choose, choice)
        return ui.Button(label, selected=is_chosen, action=action, grow=True)

    buttons = [button(choice, label) for choice, label in setting.choices.items()]
    abreast = 1 if len(buttons) <= _MOST_IN_ONE_COLUMN else 3 if onlooker.is_table else 2
    done = ui.Button("Done", style="primary", action=onlooker.close_panel)
    return panel_dialog(
        onlooker,
        setting.title,
        ui.Text(setting.help, tone="muted") if setting.help else None,
        grid(buttons, abreast),
        ui.Text(choices.objection, tone="danger") if choices.objection else None,
        done if choices.takes_many(setting) else None,
    )


def _button(onlooker: Onlooker, choices: Choices, setting: Setting) -> ui.Node:
    def show() -> None:
        onlooker.show(Panel.SETTING)
        onlooker.setting = setting.field

    now = _in_words(choices, setting, _MOST_NAMED)
    return ui.Button(setting.title, detail=now, action=show, key=setting.field, grow=True)


def _switch(gathering: Gathering, plugin: str) -> ui.Node:
    return ui.Button(
        in_words(plugin),
        detail=_state(gathering.extensions, plugin),
        selected=gathering.extensions.is_on(plugin),
        action=partial(gathering.switch, plugin),
        key=f"plugin-{plugin}",
        grow=True,
    )


def _state(extensions: Extensions, plugin: str) -> str:
    return "Plug-in, on" if extensions.is_on(plugin) else "Plug-in, off"


def _line(title: str, now: str) -> ui.Node:
    return ui.Row([ui.Text(title, tone="muted"), ui.Text(now, align="end", grow=True)])


def _in_words(choices: Choices, setting: Setting, most_named: int) -> str:
    labels = [setting.choices.get(choice, str(choice)) for choice in choices.chosen(setting)]
    if len(labels) > most_named:
        return f"{len(labels)} of {len(setting.choices)}"
    return ", ".join(labels) or "None"
