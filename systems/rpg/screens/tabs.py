"""The tabs that are the same in every ruleset."""

from collections.abc import Mapping

from ecs.ui import Node
from systems.rpg.places import Place
from systems.rpg.screens import maps, shelves
from systems.rpg.screens.chat import chat_tab
from systems.rpg.screens.dice import dice_tab
from systems.rpg.screens.look import Look, Tab
from systems.rpg.screens.machine import machine_tab
from systems.rpg.screens.map_editor import map_editor
from systems.rpg.screens.notes import notes_tab


def _editor_tab(look: Look) -> list[Node | None]:
    place, places = look.attention.place, look.view.all(Place)
    return (
        map_editor(look, place)
        if place is not None and place in places
        else shelves.editor_tab(look)
    )


CHAT: Tab = "speech", chat_tab
ASIDE: Mapping[str, Tab] = {"Dice": ("die", dice_tab), "Notes": ("scroll", notes_tab)}


def masters_tabs(character: Tab, battle: Tab) -> dict[str, Tab]:
    return {
        "Character": character,
        "Map": ("map", maps.map_tab),
        "Setting": ("book", shelves.setting_tab),
        "Battle": battle,
        "Chat": CHAT,
        "Event Machine": ("gear-machine", machine_tab),
        "Editor": ("brush", _editor_tab),
    }
