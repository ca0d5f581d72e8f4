"""The Master's lists: of characters, of maps, and of every other object."""

from collections.abc import Mapping
from functools import partial
from itertools import count
from typing import Any

from ecs import Entity, Imported
from ecs.ui import (
    Button,
    Card,
    Column,
    Download,
    Field,
    Form,
    Importing,
    Node,
    Picture,
    Row,
    Text,
    Upload,
)
from systems.rpg.atlas import Bring, PutOnTable
from systems.rpg.campaign import Campaign, Conclude, Retitle
from systems.rpg.catalogue import Create
from systems.rpg.joining import Decide, Release
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.people import Applicant, Player, Statistics
from systems.rpg.places import Place, Showing
from systems.rpg.plans import Imports, Plan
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
from systems.rpg.screens.controls import art, asking, chips, first_of, hint, listing, search_box
from systems.rpg.screens.creature import numbers, pools
from systems.rpg.screens.look import Brush, Look
from systems.rpg.screens.pickers import record_button, searchable
from systems.rpg.sheets import Rest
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

_ORDINARY, _ORDINARY_POOL = 4, 10


def _group_of(record: Record) -> tuple[type, object]:
    return type(record), getattr(record, "role", getattr(record, "is_scenery", None))


def new_record(look: Look, group: str) -> Node:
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
    return Button(blank.name, "plus", action=Create(record))


def _import(label: str) -> Node:
    def bring(imported: Imported[Any]) -> Bring:
        return Bring(imported.content)

    return Upload(label, action=Importing(bring), key="import")


def setting_tab(look: Look) -> list[Node | None]:
    group, query = look.attention.group, look.attention.search
    groups = {name: name for name in (*_BLANKS, "Campaign")}
    head = chips(groups, None if query else group, lambda name: look.to(group=name, search=""))
    if group == "Campaign" and not query:
        return [head, listing(_campaign(look), group), _ending(look)]
    kinds = RECORDS if query else (type(_BLANKS[group]),)
    pairs: list[tuple[Entity, Record]] = [pair for kind in kinds for pair in look.view.query(kind)]
    if query:
        pairs = controls.found(query, pairs, lambda pair: searchable(pair[1]))
    else:
        pairs = [pair for pair in pairs if _group_of(pair[1]) == _group_of(_BLANKS[group])]
    pairs.sort(key=lambda pair: pair[1].name.casefold())
    buttons = first_of(pairs, lambda pair: record_button(pair[1], partial(look.to, record=pair[0])))
    new = new_record(look, group) if group not in ("Formula", "Campaign") else None
    tools = Row([Column([search_box(look)], grow=True), new], key="tools")
    return [head, tools, listing(buttons, group)]


def _campaign(look: Look) -> list[Node | None]:
    box = Field("The campaign's title", LONGEST_NAME, look.view.resource(Campaign).title)
    packs = look.view.resource(Imports).but(plans=())
    return [
        Form((box,), "Save", action=Retitle),
        hint("It saves itself. An export is one file, with its pictures and all its secrets."),
        Download("Export the campaign"),
        _import("Import items or Npcs from a spreadsheet"),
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
    maps = Button("Edit a map", "map", action=look.page("Map"))
    records = [new_record(look, group) for group in _BLANKS if group != "Formula"]
    return [
        controls.section("Map editor", Row([_new_map_button(look), maps], "small", wrap=True)),
        controls.section("Npc, Skill and Item editors", Row(records, "small", wrap=True)),
        hint("To change what you have made, find it in Setting."),
        _new_map(look),
    ]


def _new_map_button(look: Look) -> Node:
    return Button("New map", "plus", action=look.to(picking="map"))


def _new_map(look: Look) -> Node | None:
    def make(name: str, columns: str, rows: str) -> Bring:
        plan = Plan(name.strip(), controls.number(rows), controls.number(columns))
        return Bring(Imports(plans=(plan,)))

    boxes = (
        Field("Name", LONGEST_NAME),
        Field("Columns", 3, "24", numeric=True),
        Field("Rows", 3, "16", numeric=True),
    )
    is_asked = look.attention.picking == "map"
    return asking(look, "A new map", Form(boxes, "Make it", action=make)) if is_asked else None


def map_tab(look: Look) -> list[Node | None]:
    query = look.attention.search
    places = controls.found(query, look.view.query(Place), lambda pair: pair[1].name)
    packs = [
        Button(
            plan.name,
            "plus",
            detail="From this table's packs",
            action=partial(Bring, Imports((plan,))),
        )
        for plan in controls.found(query, look.view.resource(Imports).plans, lambda plan: plan.name)
    ]
    tools = [Column([search_box(look)], grow=True), _new_map_button(look), _import("Import a map")]
    cards = first_of(places, lambda pair: _place(look, *pair))
    return [Row(tools, wrap=True, key="tools"), listing([*cards, *packs]), _new_map(look)]


def _place(look: Look, entity: Entity, place: Place) -> Node:
    showing = look.view.resource(Showing)
    sends = [
        Button(
            label,
            icon,
            selected=target == showing,
            spoken=f"{label} of {place.name}",
            action=PutOnTable(target),
        )
        for label, icon, target in (
            ("Game Map", "picture", showing.but(place=entity, map="game")),
            ("Battle Map", "map", showing.but(place=entity, map="battle")),
        )
    ]
    editing = look.page("Editor", place=entity, brush=Brush("Move"))
    edit = Button("Edit", "pencil", spoken=f"Edit {place.name}", action=editing)
    size = f"{place.columns} × {place.rows}" + " · on the table" * (showing.place == entity)
    words = Column([Text(place.name, "heading"), hint(size)], "none", grow=True)
    return Card([Row([words, *sends, edit], "small", wrap=True)], glow=showing.place == entity)


def character_tab(look: Look) -> list[Node | None]:
    view = look.view
    cards = [_character(look, entity, each.seat) for entity, each in view.query(Applicant)]
    cards += [_character(look, entity, each.seat) for entity, each in view.query(Player)]
    if not cards:
        return [hint("Nobody has a character yet. Players pick or make one on their own tablets.")]
    return [listing([*cards, Button("The party rests", "heart", action=Rest())])]


def _character(look: Look, entity: Entity, seat: int) -> Node:
    hero, statistics = look.view.all(Creature)[entity], look.view.all(Statistics)[entity]
    progress = f"level {hero.level} · Exp {hero.experience}/{statistics.next_level}"
    about = f"{look.view.names[seat]} · {progress}"
    buttons = [
        Button("Sheet", "pencil", spoken=f"Sheet of {hero.name}", action=look.to(record=entity))
    ]
    if entity in look.view.all(Applicant):
        buttons += [
            Button(
                "Approve", style="primary", spoken=f"Approve {hero.name}", action=Decide(entity)
            ),
            Button("Decline", spoken=f"Decline {hero.name}", action=Decide(entity, approves=False)),
        ]
    else:
        buttons.append(Button(f"Retire {hero.name}", "exit", style="icon", action=Release(entity)))
    name = Column([Text(hero.name, "heading", seat=seat), hint(about)], "none", grow=True)
    bars = Row([Column([bar], grow=True) for bar in pools(look, hero, statistics)], wrap=True)
    head = Row([Picture(art(hero.art)), name, *buttons], "small", wrap=True)
    return Card([head, bars, numbers(look, statistics)], seat=seat, key=f"hero-{entity}")
