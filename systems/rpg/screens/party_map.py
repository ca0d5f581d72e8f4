"""The map as the party knows it: for the table, and for a player's tablet."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

import numpy as np
from msgspec.structs import replace

from ecs import Cell, Entity
from ecs.ui import Area, Board, Node, Piece, Tone
from systems.rpg.geometry import overlap
from systems.rpg.outlooks import Battle, Chart, Figure, InSight, SeenProp, Vista
from systems.rpg.records import Role
from systems.rpg.screens import layers
from systems.rpg.screens.captions import caption
from systems.rpg.screens.controls import Effect, art, photo
from systems.rpg.screens.look import Look
from systems.rpg.walking import steps_left

RIMS: dict[Role, Tone] = {"hero": "accent", "npc": "metal", "enemy": "danger"}

_FRAME_STEP = 4


def pawn_key(entity: Entity) -> str:
    return f"pawn-{entity}"


def party_map(look: Look) -> Node:
    view, vista = look.view, look.view.resource(Vista)
    if vista.map == "game":
        return photo(vista.picture, vista.art, vista.name or "An empty map")
    [(_, chart, in_sight)] = view.query(Chart, InSight)
    size = vista.rows, vista.columns
    # An imported picture has its walls in it.
    drawn = [(k, lines) for k, lines in chart.borders.items() if k != "wall" or not vista.backdrop]
    children = [
        *layers.patches(vista.backdrop, *size, f"{vista.visit} {vista.name}", chart.bits),
        layers.ground(chart.letters.data.decode()),
        *_props(chart.props),
        *(node for kind, lines in drawn for node in layers.charted_borders(kind, lines)),
        *layers.doors(chart.doors),
        *layers.shades(*size, in_sight.bits, chart.bits),
        *look.kit.marks(look),
        *_pawns(look),
    ]
    return Board(
        children,
        *size,
        _frame(look, chart),
        label=vista.name,
        roams=True,
        true_scale=vista.true_scale,
        grid=True,
        action=lambda _: look.to(cell=None, aiming=None),
        grow=True,
        key=f"map-{vista.visit}",
    )


def frame_round(cells: Sequence[Cell], rows: int, columns: int, whole: Area) -> Area:
    """So many rows and columns to each side of their middle, at least."""
    row, column = (int(each) // _FRAME_STEP * _FRAME_STEP for each in np.mean(cells, axis=0))
    near = Area(row - rows, column - columns, 2 * rows + _FRAME_STEP, 2 * columns + _FRAME_STEP)
    return overlap(near, whole) or whole


def _frame(look: Look, chart: Chart) -> Area:
    """What is known near the party, in steps so coarse that the view seldom moves."""
    vista, viewer = look.view.resource(Vista), look.view.viewer
    whole = Area(0, 0, vista.rows, vista.columns)
    figures = look.view.all(Figure).values()
    cells = [f.cell for f in figures if f.seat is not None and viewer in (None, f.seat)]
    rows, columns = (10, 16) if viewer is None else (4, 4)
    near = frame_round(cells, rows, columns, whole) if cells else whole
    known = chart.cells.array
    if viewer is not None or not known.any():
        return near
    first, last = np.transpose([np.flatnonzero(known.any(axis))[[0, -1]] for axis in (1, 0)])
    top, left = (first - 1) // _FRAME_STEP * _FRAME_STEP
    bottom, right = -(-(last + 2) // _FRAME_STEP) * _FRAME_STEP
    explored = (
        overlap(Area(int(top), int(left), int(bottom - top), int(right - left)), whole) or whole
    )
    return (
        explored
        if explored.rows <= 24 and explored.columns <= 36
        else overlap(explored, near) or whole
    )


def may_be_moved(look: Look, figure: Figure) -> bool:
    return look.view.viewer in (None, figure.seat)


@lru_cache(16)
def _props(props: tuple[SeenProp, ...]) -> list[Node]:
    return [
        Piece(prop.cell, art(prop.art), prop.name, flat=True, still=True, key=f"prop-{index}")
        for index, prop in enumerate(props)
    ]


def _pawns(look: Look) -> Iterator[Node]:
    figures, current = look.view.all(Figure), look.view.resource(Battle).current
    taken = {figure.cell for figure in figures.values()}
    for entity, figure in figures.items():
        is_selected = figure.cell == look.attention.cell or bool(current and current.pawn == entity)
        words = caption(figure.name, figure.role, figure.cell, taken)
        pawn = _pawn(entity, figure, words, is_selected)
        if may_be_moved(look, figure):
            put_down = partial(_put_down, look, entity, figure)
            pawn = replace(pawn, reach=steps_left(look.view, entity) or 0, action=put_down)
        yield pawn


@lru_cache(2048)
def _pawn(entity: Entity, figure: Figure, words: str, is_selected: bool) -> Piece:
    """The same node as on the last page is not laid out or compared again."""
    return Piece(
        figure.cell,
        art(figure.art),
        ", ".join((figure.name, *figure.effects)),
        figure.seat,
        selected=is_selected,
        spent=figure.is_down,
        rim=RIMS[figure.role],
        caption=words,
        badges=("skull",) if figure.is_down else ("star",) * bool(figure.effects),
        key=pawn_key(entity),
    )


def _put_down(look: Look, entity: Entity, figure: Figure, cell: Cell) -> Effect:
    if cell != figure.cell:
        return look.kit.move(entity, cell)
    return look.to(cell=None if look.attention.cell == cell else cell, aiming=None)
