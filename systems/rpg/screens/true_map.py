"""A Battle Map as the Master sees it, with everything on it."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from typing import Literal

from ecs import Cell, Entity
from ecs.ui import Action, Area, Board, Gauge, Marks, Node, Piece, Region
from systems.rpg.creatures import left_in
from systems.rpg.geometry import centre, extent
from systems.rpg.outlooks import Battle, InSight
from systems.rpg.people import Player, Statistics
from systems.rpg.places import Borders, Door, Light, On, Pawn, Place, Prop, Surfaces, Veil, Zone
from systems.rpg.plans import Condition
from systems.rpg.records import Creature, Item
from systems.rpg.screens import layers
from systems.rpg.screens.captions import caption
from systems.rpg.screens.controls import Effect, art
from systems.rpg.screens.look import Look
from systems.rpg.screens.party_map import RIMS, frame_round, pawn_key
from systems.rpg.store import on
from systems.rpg.things import Alter

_LARGEST_WHOLE = 30
UNTIL: dict[Condition, str] = {
    "master": "I say so",
    "enters": "A pawn enters",
    "door": "A door opens",
    "check": "A check passes",
}


def true_map(
    look: Look,
    entity: Entity,
    *over: Node | None,
    brush: Literal["", "cells", "box", "line"] = "",
    action: Action = None,
    is_live: bool = False,
) -> Node:
    """With no brush, things are tapped and carried. `is_live` dims what the party can't see."""
    view, source = look.view, look.source
    place = view.all(Place)[entity]
    size = place.rows, place.columns
    edition = place.backdrop.picture.attachment if place.backdrop else ""
    sights = list(view.all(InSight).values()) if is_live else []
    pawns = on(source, entity, Pawn)
    cells = {pawn.cell for pawn in pawns.values()}
    children = [
        *layers.patches(place.backdrop, *size, edition, None),
        layers.ground("".join(view.all(Surfaces)[entity].rows)),
        *_regions(look, entity, place, is_live),
        *(_prop(look, each, prop, is_live) for each, prop in on(source, entity, Prop).items()),
        *(_light(look, e, light) for e, light in on(source, entity, Light).items() if not is_live),
        *_borders(view.all(Borders)[entity]),
        *layers.doors(on(source, entity, Door).values()),
        *(shade for sight in sights for shade in layers.shades(*size, sight.bits, None)),
        _selection(look, place),
        *over,
        *(_pawn(look, each, pawn, cells) for each, pawn in pawns.items()),
    ]
    return Board(
        children,
        *size,
        _round_the_party(look, place) if is_live else look.attention.brush.zoom or place.area,
        label=place.name,
        roams=True,
        grid=True,
        brush=brush,
        action=action or (lambda cells: look.to(cell=cells[0], aiming=None)),
        grow=True,
        key=f"map-{entity}",
    )


def _round_the_party(look: Look, place: Place) -> Area:
    """On the whole of a large map, pawns would be too small to tell apart."""
    if place.rows <= _LARGEST_WHOLE and place.columns <= _LARGEST_WHOLE:
        return place.area
    pawns = look.view.all(Pawn)
    cells = [pawns[hero].cell for hero in look.view.all(Player) if hero in pawns]
    return frame_round(cells or [place.entry], 8, 8, place.area)


@lru_cache(4)
def _borders(borders: Borders) -> Sequence[Node]:
    return list(layers.borders((border.kind, border.line) for border in borders.borders))


def _regions(look: Look, entity: Entity, place: Place, is_live: bool) -> Iterator[Node]:
    for each, zone in on(look.source, entity, Zone).items():
        yield Region(
            zone.area, "blue", zone.property, "outline" if is_live else "wash", key=f"zone-{each}"
        )
    for each, veil in on(look.source, entity, Veil).items():
        yield Region(veil.area, "violet", "Hidden", key=f"veil-{each}")
    if not is_live:
        yield Region(Area(*place.entry, 1, 1), "good", "Entry", key="entry")


def _selection(look: Look, place: Place) -> Node | None:
    cell = look.attention.cell
    return Marks((cell,), key="selection") if cell and cell in place.area else None


def _carried(look: Look, entity: Entity, thing: Pawn | Prop | Light) -> Action:
    def put_down(cell: Cell) -> Effect:
        if cell in extent(thing):
            return look.to(cell=cell, aiming=None)
        if isinstance(thing, Light):
            x, y = centre(cell)
            return Alter(entity, Light(thing.lamp.but(x=x, y=y)))
        return Alter(entity, thing.but(cell=cell))

    return put_down


def _prop(look: Look, entity: Entity, prop: Prop, is_live: bool) -> Node:
    """In play it can be carried only once it is selected, or the map could hardly be panned."""
    item = look.source.named(Item, prop.item) or Item(prop.item)
    is_loose = not is_live or prop.cell == look.attention.cell
    return Piece(
        prop.cell,
        art(item.art),
        item.name,
        flat=True,
        still=True,
        spent=prop.hidden,
        badges=("hide",) * prop.hidden,
        reach=0 if is_loose else None,
        action=_carried(look, entity, prop) if is_loose else None,
        key=f"prop-{entity}",
    )


def _light(look: Look, entity: Entity, light: Light) -> Node:
    place = look.view.all(Place)[look.view.all(On)[entity].place]
    area = extent(light)
    cell = min(area.top, place.rows - 1), min(area.left, place.columns - 1)
    action, key = _carried(look, entity, light), f"light-{entity}"
    return Piece(cell, art("things/candle"), "Light", flat=True, reach=0, action=action, key=key)


def _caption(creature: Creature, pawn: Pawn, cells: Collection[Cell]) -> str:
    """A whole map is small on a tablet. Shoulder to shoulder, only a copy's number fits."""
    row, column = pawn.cell
    if (row, column - 1) in cells or (row, column + 1) in cells:
        return creature.name.split()[-1] if pawn.shown_as else ""
    return caption(creature.name, creature.role, pawn.cell, cells)


def _pawn(look: Look, entity: Entity, pawn: Pawn, cells: Collection[Cell]) -> Node:
    view, life = look.view, look.rules.statistics[0].name
    creature, statistics = view.all(Creature)[entity], view.all(Statistics)[entity]
    player, current = view.get(entity, Player), view.resource(Battle).current
    marks = {
        "skull": statistics.is_down,
        "hide": pawn.hidden,
        "star": statistics.effects,
    }
    return Piece(
        pawn.cell,
        art(creature.art),
        creature.name,
        player.seat if player else None,
        (Gauge(left_in(life, creature, statistics), max(1, statistics.values[life]), "good"),),
        selected=bool(current and current.pawn == entity),
        spent=statistics.is_down or pawn.hidden,
        rim=RIMS[creature.role],
        caption=_caption(creature, pawn, cells),
        badges=tuple(icon for icon, applies in marks.items() if applies),
        reach=statistics.move if current and current.pawn == entity else 0,
        action=_carried(look, entity, pawn),
        key=pawn_key(entity),
    )
