"""The map editor: the map, and beside it the tool in hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any, Literal

from ecs import Cell, Entity, Refused
from ecs.ui import Button, Field, Form, Node, Panes, Tabs
from systems.rpg.atlas import PutOnTable
from systems.rpg.geometry import centre, spanning
from systems.rpg.ground import BARE, grounds
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.painting import Enclose, Fence, Paint, Rub
from systems.rpg.places import Light, Pawn, Place, Prop, Showing, Veil, Zone
from systems.rpg.plans import Lamp
from systems.rpg.records import Creature, Item
from systems.rpg.screens import controls
from systems.rpg.screens.controls import Effect, chips, hint, listing, stepper, switch
from systems.rpg.screens.inspector import inspector
from systems.rpg.screens.look import Attention, Look
from systems.rpg.screens.map_settings import map_settings
from systems.rpg.screens.pickers import record_button, searchable
from systems.rpg.screens.true_map import UNTIL, true_map
from systems.rpg.store import on
from systems.rpg.things import Put

_CREATING = ("Room", "Surface", "Border", "Object", "Creature", "Light")
_ICONS = {
    "Create": "brush", "Move": "hand", "Delete": "eraser", "Zoom": "zoom-in",
    "Zone": "zone", "Hide": "hide", "Place": "settings",
}  # fmt: skip


@dataclass(frozen=True)
class _Tool:
    help: str
    panel: Sequence[Node | None]
    brush: Literal["", "cells", "box", "line"] = ""
    stroke: Callable[[tuple[Cell, ...]], Effect] | None = None


def map_editor(look: Look, entity: Entity) -> list[Node | None]:
    name = look.attention.brush.tool
    tool = _TOOLS[name](look, entity)
    group = "Create" if name in _CREATING else name
    buttons = [
        Button(
            each,
            icon,
            selected=each == group,
            action=_holding(look, tool="Room" if each == "Create" else each),
        )
        for each, icon in _ICONS.items()
    ]
    creating = chips(
        {each: each for each in _CREATING}, name, lambda each: _holding(look, tool=each), 3
    )
    panel = [
        _title(look, entity),
        creating if group == "Create" else None,
        hint(tool.help),
        *tool.panel,
    ]
    board = true_map(look, entity, brush=tool.brush, action=tool.stroke)
    return [
        Tabs(buttons, key="tools"),
        Panes([board, listing(panel, name)], 34, grow=True, key="editor"),
    ]


def _title(look: Look, entity: Entity) -> Node:
    shown = look.view.resource(Showing).but(place=entity, map="battle")
    is_shown = shown == look.view.resource(Showing)
    play = Button("Play it", "play", action=look.page("Battle") if is_shown else PutOnTable(shown))
    name = look.view.all(Place)[entity].name
    return controls.heading(name, look.page("Map", place=None), play)


def _holding(look: Look, **changes: Any) -> Attention:
    search = "" if "tool" in changes else look.attention.search
    return look.to(brush=look.attention.brush.but(**changes), search=search, cell=None)


def _surfaces(look: Look) -> list[Node]:
    buttons = [
        Button(
            each.name.title(),
            art="" if each.letter == BARE else f"rpg/surfaces/{each.name}",
            selected=each.letter == look.attention.brush.surface,
            action=_holding(look, surface=each.letter),
            grow=True,
        )
        for each in grounds().surfaces
    ]
    return controls.grid(buttons, 2)


def _room(look: Look, place: Entity) -> _Tool:
    surface = look.attention.brush.surface
    words = "Drag across a room, from corner to corner. It gets a floor and walls."
    return _Tool(
        words, _surfaces(look), "box", lambda ends: Enclose(place, surface, spanning(*ends))
    )


def _surface(look: Look, place: Entity) -> _Tool:
    paint = partial(Paint, place, look.attention.brush.surface)
    return _Tool("Paint with one finger. Two move the map.", _surfaces(look), "cells", paint)


def _border(look: Look, place: Entity) -> _Tool:
    kind = look.attention.brush.border
    drawn = [*(each for each in grounds().borders if each != "opening"), None]
    kinds = {each: (each or "gap").capitalize() for each in drawn}

    def draw(ends: tuple[Cell, ...]) -> Effect:
        (top, left), (bottom, right) = ends
        return Fence(place, (float(left), float(top), float(right), float(bottom)), kind)

    panel = [chips(kinds, kind, lambda each: _holding(look, border=each), 3)]
    return _Tool(
        "Drag from corner to corner. A door replaces the wall under it.", panel, "line", draw
    )


def _object(look: Look, place: Entity) -> _Tool:
    brush = look.attention.brush

    def put(cells: tuple[Cell, ...]) -> Effect:
        if not brush.item:
            raise Refused("Choose an object first.")
        return Put(place, Prop(brush.item, cells[-1], hidden=brush.hidden))

    def button(item: Item) -> Node:
        return record_button(
            item, lambda: _holding(look, item=item.name), selected=item.name == brush.item
        )

    items = controls.found(look.attention.search, look.view.all(Item).values(), searchable)
    items.sort(key=lambda item: (not item.is_scenery, item.name.casefold()))
    return _Tool(
        "Choose one, then tap the map.",
        _choosing(look, controls.first_of(items, button)),
        "cells",
        put,
    )


def _creature(look: Look, place: Entity) -> _Tool:
    brush, pawns = look.attention.brush, look.view.all(Pawn)

    def put(cells: tuple[Cell, ...]) -> Effect:
        if brush.creature is None:
            raise Refused("Choose a creature first.")
        return Put(place, Pawn(cells[-1], brush.hidden), brush.creature)

    def button(pair: tuple[Entity, Creature]) -> Node:
        entity, creature = pair
        return record_button(
            creature, lambda: _holding(look, creature=entity), selected=entity == brush.creature
        )

    originals = [
        (entity, creature)
        for entity, creature in look.view.query(Creature)
        if creature.role != "hero" and not (entity in pawns and pawns[entity].shown_as)
    ]
    creatures = controls.found(look.attention.search, originals, lambda pair: searchable(pair[1]))
    creatures.sort(key=lambda pair: pair[1].name.casefold())
    words = "Choose one, then tap the map. Each tap makes another copy of an enemy."
    return _Tool(words, _choosing(look, controls.first_of(creatures, button)), "cells", put)


def _choosing(look: Look, buttons: Sequence[Node]) -> list[Node]:
    hidden = look.attention.brush.hidden
    return [
        switch("Put it down hidden", hidden, _holding(look, hidden=not hidden), "hide"),
        controls.search_box(look),
        *buttons,
    ]


def _light(look: Look, place: Entity) -> _Tool:
    reach = look.attention.brush.reach
    panel = [stepper(look, "Reach", reach, lambda n: _holding(look, reach=max(1, n)))]
    words = "Tap where it shines from. It matters on a dark map."
    return _Tool(
        words, panel, "cells", lambda cells: Put(place, Light(Lamp(*centre(cells[-1]), reach)))
    )


def _move(look: Look, place: Entity) -> _Tool:
    return _Tool(
        "Drag a thing to move it. Tap it, or beside a door, to change it.", inspector(look, place)
    )


def _delete(_: Look, place: Entity) -> _Tool:
    words = "Rub over things or borders. To remove a zone or a hidden area, tap it with Move."
    return _Tool(words, [], "cells", partial(Rub, place))


def _zoom(look: Look, _: Entity) -> _Tool:
    whole = Button("The whole map", "zoom-out", action=_holding(look, zoom=None))
    words = "Drag a box to zoom to it. With any tool, two fingers zoom too."
    return _Tool(words, [whole], "box", lambda ends: _holding(look, zoom=spanning(*ends)))


def _zone(look: Look, place: Entity) -> _Tool:
    """Areas of one name are one zone, so each that has none gets a number of its own."""
    typed, used = look.attention.brush.property, on(look.source, place, Zone).values()
    numbered = (f"Zone {number}" for number in count(1))
    name = typed or next(n for n in numbered if all(zone.property != n for zone in used))
    box = Field("Its name, or an effect", LONGEST_NAME, typed)
    form = Form((box,), "Set", action=lambda text: _holding(look, property=text.strip()))
    words = f"Drag across an area to mark it “{name}”. {look.kit.zones}"
    names = sorted(effect.name for effect in look.view.all(look.rules.effect_kind).values())
    effects = chips({each: each for each in names}, name, lambda n: _holding(look, property=n), 2)
    panel = [form, controls.section("Or give whoever enters", effects)]
    return _Tool(words, panel, "box", lambda ends: Put(place, Zone(spanning(*ends), name)))


def _hide(look: Look, place: Entity) -> _Tool:
    until = look.attention.brush.until
    panel = [chips(UNTIL, until, lambda each: _holding(look, until=each), 2)]
    words = "Drag across an area. It is black on the table until:"
    return _Tool(words, panel, "box", lambda ends: Put(place, Veil(spanning(*ends), until)))


def _map(look: Look, place: Entity) -> _Tool:
    return _Tool("Tap the cell where the party is to arrive.", map_settings(look, place))


_TOOLS: Mapping[str, Callable[[Look, Entity], _Tool]] = {
    "Room": _room, "Surface": _surface, "Border": _border, "Object": _object,
    "Creature": _creature, "Light": _light, "Move": _move, "Delete": _delete,
    "Zoom": _zoom, "Zone": _zone, "Hide": _hide, "Place": _map,
}  # fmt: skip
