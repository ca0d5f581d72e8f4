"""The Master's Setting and Editor tabs: every record by group, and new ones."""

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
from systems.rpg.campaign import Campaign, Conclude, Retitle
from systems.rpg.catalogue import Create
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.places import Place
from systems.rpg.records import (
    Record,
)
from systems.rpg.screens import controls
from systems.rpg.screens.controls import art, asking, first_of, hint, listing, search_box
from systems.rpg.screens.look import Look
from systems.rpg.screens.maps import editing, importing, new_map_button, new_map_dialog
from systems.rpg.screens.pickers import record_button, searchable

_MOST_MAPS = 6
"""The newest are offered in the Editor. The Map tab has them all."""


def _group_of(record: Record) -> tuple[type, object]:
    return type(record), getattr(record, "role", getattr(record, "is_scenery", None))


def creating(look: Look, group: str) -> Create:
    blank = look.kit.groups[group].blank
    names = (blank.name + f" {number}" * (number > 1) for number in count(1))
    name = next(name for name in names if not look.source.named(type(blank), name))
    return Create(blank.but(name=name))


def setting_tab(look: Look) -> list[Node | None]:
    group, query = look.attention.group, look.attention.search
    buttons = [
        Button(
            name,
            selected=name == group and not query,
            action=look.to(group=name, search=""),
            grow=True,
        )
        for name in (*look.kit.groups, "Campaign")
    ]
    is_listed = group != "Campaign" or query
    page = _shelf(look) if is_listed else listing(_campaign(look), group)
    groups = listing(controls.grid(buttons, 3), "groups")
    return [Panes([groups, page], 64, flows=True, grow=True, key="setting"), _ending(look)]


def _shelf(look: Look) -> Node:
    group, query = look.attention.group, look.attention.search
    shelf = look.kit.groups.get(group)
    kinds = look.rules.kinds if query or shelf is None else (type(shelf.blank),)
    pairs: list[tuple[Entity, Record]] = [pair for kind in kinds for pair in look.view.query(kind)]
    if query:
        pairs = controls.found(query, pairs, lambda pair: searchable(pair[1]))
    elif shelf:
        pairs = [pair for pair in pairs if _group_of(pair[1]) == _group_of(shelf.blank)]
    pairs.sort(key=lambda pair: pair[1].name.casefold())
    buttons = first_of(pairs, lambda pair: record_button(pair[1], partial(look.to, record=pair[0])))
    tools = [Column([search_box(look)], grow=True)]
    new = (
        Button(shelf.blank.name, "plus", action=creating(look, group))
        if shelf and shelf.purpose
        else None
    )
    return Column([Row([*tools, new], key="tools"), listing(buttons, group)], key="shelf")


def _campaign(look: Look) -> list[Node | None]:
    box = Field("The campaign's title", LONGEST_NAME, look.view.resource(Campaign).title)
    return [
        Form((box,), "Save", action=Retitle),
        controls.section(
            "Keep it",
            hint("It saves itself. An export is one file, with its pictures and all its secrets."),
            Download("Export the campaign"),
        ),
        *look.kit.campaign_panel(look),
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
    places = list(look.view.query(Place))
    maps = [new_map_button(look), importing("Import a map")]
    maps += [
        Button(place.name, "pencil", spoken=f"Edit {place.name}", action=editing(look, entity))
        for entity, place in places[-_MOST_MAPS:]
    ]
    tiles = [
        Button(
            blank.name,
            art=art(picture),
            detail=purpose,
            action=creating(look, group),
            grow=True,
        )
        for group, (blank, picture, purpose) in look.kit.groups.items()
        if purpose
    ]
    children = [
        Text("Maps", "heading", "accent"),
        Row(maps, "small", wrap=True),
        Text("Everything else", "heading", "accent"),
        *controls.grid(tiles, 2),
        hint("To change what you have made, find it in Setting."),
    ]
    return [listing(children), new_map_dialog(look)]
