"""The Master's Map tab: the campaign's places, to send to the table or to edit."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ecs import Entity, Imported
from ecs.ui import (
    Button,
    Card,
    Column,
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
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.places import Place, Showing
from systems.rpg.plans import Imports, Plan
from systems.rpg.screens import controls
from systems.rpg.screens.controls import art, asking, first_of, hint, listing, search_box
from systems.rpg.screens.look import Attention, Brush, Look


def importing(label: str) -> Node:
    def bring(imported: Imported[Any]) -> Bring:
        return Bring(imported.content)

    return Upload(label, action=Importing(bring), key="import")


def sheet_imports(look: Look, things: str, creatures: str) -> Iterator[Node]:
    yield importing(f"Import {things} or {creatures} from a spreadsheet")
    if (packs := look.view.resource(Imports).but(plans=())) != Imports():
        label = f"Add the {things} and {creatures} of this table's packs"
        yield Button(label, "plus", action=Bring(packs))


def editing(look: Look, place: Entity) -> Attention:
    return look.page("Editor", place=place, brush=Brush("Move"))


def new_map_button(look: Look) -> Node:
    return Button("New map", "plus", action=look.to(picking="map"))


def new_map_dialog(look: Look) -> Node | None:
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
    places.sort(key=lambda pair: pair[1].name.casefold())
    packs = [
        Button(
            plan.name,
            "plus",
            detail="From this table's packs",
            action=partial(Bring, Imports((plan,))),
        )
        for plan in controls.found(query, look.view.resource(Imports).plans, lambda plan: plan.name)
    ]
    tools = [Column([search_box(look)], grow=True), new_map_button(look), importing("Import a map")]
    advice = hint("Tap a place's Game Map or Battle Map to send it to the table.")
    cards = first_of(places, lambda pair: _place(look, *pair))
    return [
        Row(tools, wrap=True, key="tools"),
        listing([advice, *cards, *packs]),
        new_map_dialog(look),
    ]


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
    edit = Button(f"Edit {place.name}", "pencil", style="icon", action=editing(look, entity))
    size = f"{place.columns} × {place.rows}" + " · dark" * place.is_dark
    size += " · on the table" * (showing.place == entity)
    words = Column([Text(place.name, "heading"), hint(size)], "none", grow=True)
    thumbnail = Picture(art(place.art or "places/parchment"))
    row = Row(
        [Row([thumbnail, words, edit], grow=True), Row(sends, "small", wrap=True)],
        "small",
        wrap=True,
    )
    return Card([row], tone="accent" if showing.place == entity else None, key=f"place-{entity}")
