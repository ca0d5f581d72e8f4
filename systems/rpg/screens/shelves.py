"""The Master's Setting and Editor tabs: every record by group, and new ones."""

from collections.abc import Mapping
from functools import partial
from itertools import count

from ecs import Entity
from ecs.ui import (
    Button,
    Column,
    Download,
    Field,
    Form,
    Node,
    Panes,
    Row,
    Text,
)
from systems.rpg.atlas import Bring
from systems.rpg.campaign import Campaign, Conclude, Retitle
from systems.rpg.catalogue import Create
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.plans import Imports
from systems.rpg.records import (
    Creature,
    Effect,
    Formula,
    Handout,
    Interaction,
    Item,
    Recipe,
    Record,
    Skill,
)
from systems.rpg.screens import controls
from systems.rpg.screens.controls import art, asking, first_of, hint, listing, search_box
from systems.rpg.screens.look import Look
from systems.rpg.screens.maps import importing, new_map_button, new_map_dialog
from systems.rpg.screens.pickers import record_button, searchable
from systems.rpg.store import RECORDS

_BLANKS: Mapping[str, Record] = {
    "Npc": Creature("New Npc"),
    "Enemy": Creature("New enemy", "portraits/goblin", role="enemy", bounty=20),
    "Hero": Creature("New hero", role="hero"),
    "Item": Item("New item"),
    "Scenery": Item("New scenery", "things/crate", is_scenery=True),
    "Skill": Skill("New skill"),
    "Effect": Effect("New effect"),
    "Recipe": Recipe("New recipe"),
    "Event rule": Interaction("New rule"),
    "Formula": Formula("", ""),
    "Handout": Handout("New handout"),
}
"""The groups of Setting, each with what a new one of it starts as."""

_PURPOSES = {
    "Npc": ("portraits/innkeeper", "Someone to meet"),
    "Enemy": ("portraits/goblin", "Something to fight"),
    "Hero": ("portraits/warrior", "For a player to pick"),
    "Item": ("things/sword", "To carry, equip or use"),
    "Scenery": ("things/barrel", "To stand on a map"),
    "Skill": ("things/fireball", "Fight, Passive or Work"),
    "Effect": ("things/poison", "Lasts some turns"),
    "Recipe": ("things/alchemy", "What a craft makes"),
    "Event rule": ("things/lever", "For the Event Machine"),
    "Handout": ("things/scroll", "A note or a picture to show"),
}

_ORDINARY, _ORDINARY_POOL = 4, 10


def _group_of(record: Record) -> tuple[type, object]:
    return type(record), getattr(record, "role", getattr(record, "is_scenery", None))


def _creating(look: Look, group: str) -> Create:
    blank = _BLANKS[group]
    names = (blank.name + f" {number}" * (number > 1) for number in count(1))
    record = blank.but(
        name=next(name for name in names if not look.source.named(type(blank), name))
    )
    if isinstance(record, Creature):
        ordinary = {
            s.name: _ORDINARY_POOL if s.is_pool else _ORDINARY for s in look.rules.statistics
        }
        record = record.but(statistics=ordinary | {"Atk": 0, "Def": 0, "Lck": 0})
    return Create(record)


def setting_tab(look: Look) -> list[Node | None]:
    group, query = look.attention.group, look.attention.search
    buttons = [
        Button(
            name,
            selected=name == group and not query,
            action=look.to(group=name, search=""),
            grow=True,
        )
        for name in (*_BLANKS, "Campaign")
    ]
    is_listed = group != "Campaign" or query
    page = _shelf(look) if is_listed else listing(_campaign(look), group)
    groups = listing(controls.grid(buttons, 2), "groups")
    return [Panes([groups, page], 70, grow=True, key="setting"), _ending(look)]


def _shelf(look: Look) -> Node:
    group, query = look.attention.group, look.attention.search
    kinds = RECORDS if query else (type(_BLANKS[group]),)
    pairs: list[tuple[Entity, Record]] = [pair for kind in kinds for pair in look.view.query(kind)]
    if query:
        pairs = controls.found(query, pairs, lambda pair: searchable(pair[1]))
    else:
        pairs = [pair for pair in pairs if _group_of(pair[1]) == _group_of(_BLANKS[group])]
    pairs.sort(key=lambda pair: pair[1].name.casefold())
    buttons = first_of(pairs, lambda pair: record_button(pair[1], partial(look.to, record=pair[0])))
    tools = [Column([search_box(look)], grow=True)]
    new = (
        Button(_BLANKS[group].name, "plus", action=_creating(look, group))
        if group in _PURPOSES
        else None
    )
    return Column([Row([*tools, new], key="tools"), listing(buttons, group)], key="shelf")


def _campaign(look: Look) -> list[Node | None]:
    box = Field("The campaign's title", LONGEST_NAME, look.view.resource(Campaign).title)
    packs = look.view.resource(Imports).but(plans=())
    return [
        Form((box,), "Save", action=Retitle),
        controls.section(
            "Keep it",
            hint("It saves itself. An export is one file, with its pictures and all its secrets."),
            Download("Export the campaign"),
        ),
        importing("Import items or Npcs from a spreadsheet"),
        Button("Add the items and Npcs of this table's packs", "plus", action=Bring(packs))
        if packs != Imports()
        else None,
        Button("End the campaign", "flag", style="danger", action=look.to(picking="ending")),
    ]


def _ending(look: Look) -> Node | None:
    if look.attention.picking != "ending":
        return None
    warning = Text("This can't be undone. To stop for tonight, just leave: everything is saved.")
    return asking(
        look, "End it for good?", warning, Button("The end", style="danger", action=Conclude())
    )


def editor_tab(look: Look) -> list[Node | None]:
    editing = Button("Edit a map", "map", action=look.page("Map"))
    maps = [new_map_button(look), editing, importing("Import a map")]
    tiles = [
        Button(
            _BLANKS[group].name,
            art=art(picture),
            detail=purpose,
            action=_creating(look, group),
            grow=True,
        )
        for group, (picture, purpose) in _PURPOSES.items()
    ]
    children = [
        Text("Maps", "heading", "accent"),
        Row(maps, "small", wrap=True),
        Text("Everything else", "heading", "accent"),
        *controls.grid(tiles, 2),
        hint("To change what you have made, find it in Setting."),
    ]
    return [listing(children), new_map_dialog(look)]
