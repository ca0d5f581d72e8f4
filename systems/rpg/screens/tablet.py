"""A tablet: the Master's seven tabs, or a player's."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import TypeAlias

from ecs import TABLE, Entity
from ecs.ui import Button, Column, Node, Row, Tabs, Text
from systems.rpg.notices import Dismiss
from systems.rpg.outlooks import Battle, Vista
from systems.rpg.people import Applicant, Player
from systems.rpg.places import Place
from systems.rpg.proposals import Proposal
from systems.rpg.screens import characters, maps, player, shelves
from systems.rpg.screens.battle import battle_tab
from systems.rpg.screens.chat import caught_up, chat_tab, unread_count
from systems.rpg.screens.creature import effect_picker
from systems.rpg.screens.dice import dice_tab, waiting_for_die
from systems.rpg.screens.editor import editor
from systems.rpg.screens.inspector import contents_picker
from systems.rpg.screens.look import NEWEST, Look
from systems.rpg.screens.machine import machine_tab
from systems.rpg.screens.map_editor import map_editor
from systems.rpg.screens.notes import notes_tab
from systems.rpg.screens.showing import handout_picker, notice, unread
from systems.rpg.store import RECORDS, record_at
from systems.rpg.undo import Step, Undo, last_step

_Tab: TypeAlias = tuple[str, Callable[[Look], list[Node | None]]]


def _editor_tab(look: Look) -> list[Node | None]:
    place, places = look.attention.place, look.view.all(Place)
    return (
        map_editor(look, place)
        if place is not None and place in places
        else shelves.editor_tab(look)
    )


_MASTERS: Mapping[str, _Tab] = {
    "Character": ("person", characters.character_tab),
    "Map": ("map", maps.map_tab),
    "Setting": ("book", shelves.setting_tab),
    "Battle": ("sword", battle_tab),
    "Chat": ("speech", chat_tab),
    "Event Machine": ("gear-machine", machine_tab),
    "Editor": ("brush", _editor_tab),
}
_ASIDE: Mapping[str, _Tab] = {"Dice": ("die", dice_tab), "Notes": ("scroll", notes_tab)}
_PLAYERS: Mapping[str, _Tab] = {
    "Info": ("person", player.with_sheet(player.info)),
    "Ability": ("star", player.with_sheet(player.ability)),
    "Equip": ("helmet", player.with_sheet(player.equip)),
    "Object": ("bag", player.with_sheet(player.objects)),
    "Chat": ("speech", chat_tab),
    "Map": ("map", player.map_page),
    **_ASIDE,
}


def tablet(look: Look) -> Node:
    look = caught_up(_with_newest(look))
    tabs = _MASTERS if look.is_master else _PLAYERS
    name = look.attention.tab or next(iter(tabs))
    badges = _badges(look)
    buttons = [
        Button(tab, icon, detail=badges.get(tab, ""), selected=tab == name, action=look.page(tab))
        for tab, (icon, _) in tabs.items()
    ]
    entity = look.attention.record
    if entity is not None and (record := record_at(look.source, entity)):
        page = editor(look, entity, record)
    else:
        page = {**tabs, **_ASIDE}[name][1](look)
    children = [
        Tabs(buttons),
        _status(look) if look.is_master else None,
        Column(page, grow=True, key=f"{name}-{entity}"),
        waiting_for_die(look)
        or notice(look)
        or effect_picker(look)
        or contents_picker(look)
        or handout_picker(look),
    ]
    return Column(children, gap="small", palette="torchlight")


def _with_newest(look: Look) -> Look:
    """Ids rise, so what was made last has the highest."""
    view, attention = look.view, look.attention
    if attention.record == NEWEST:
        records: set[Entity] = {entity for kind in RECORDS for entity in view.all(kind)}
        theirs = {*view.all(Applicant), *view.all(Player)}
        attention = attention.but(record=max(records - theirs))
    if attention.place == NEWEST:
        attention = attention.but(place=max(view.all(Place), default=None))
    return Look(view, attention)


def _badges(look: Look) -> dict[str, str]:
    view, current = look.view, look.view.resource(Battle).current
    counts = {
        "Chat": unread_count(look),
        "Character": len(view.all(Applicant)),
        **Counter(map(_tab_of, view.all(Proposal).values())),
    }
    turn = {"Map": "!"} if not look.is_master and current and current.seat == look.seat else {}
    return {tab: str(count) for tab, count in counts.items() if count} | turn


def _tab_of(proposal: Proposal) -> str:
    return "Event Machine" if proposal.branch.text and not proposal.is_brief else "Battle"


def _status(look: Look) -> Node:
    vista, step, shown = look.view.resource(Vista), last_step(look.view), unread(look, TABLE)
    where = f"{vista.name}, {vista.map.title()} Map" if vista.name else "nothing"
    what = "" if step is None else look.view.all(Step)[step].what
    lines = [
        Text(f"On the table: {shown[1].name if shown else where}", "caption"),
        Text(f"Undo takes back {what}." if what else "Nothing to undo.", "caption", "muted"),
    ]
    aside = [
        Button(tab, icon, style="icon", selected=look.attention.tab == tab, action=look.page(tab))
        for tab, (icon, _) in _ASIDE.items()
    ]
    buttons = [
        Button("Put it away", "close", action=Dismiss(shown[0])) if shown else None,
        *aside,
        Button("Undo", "undo", style="icon", why_not="Nothing to undo.")
        if step is None
        else Button("Undo", "undo", style="icon", action=Undo(step)),
    ]
    row = [Column(lines, "none", grow=True), Row(buttons, "small")]
    return Row(row, "small", "end", wrap=True, key="status")
