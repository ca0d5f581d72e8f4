"""The map as the party knows it: for the table, and for a player's tablet."""

import numpy as np

from ecs import Cell, Entity
from ecs.ui import Area, Board, Node, Piece, Tone
from systems.rpg.geometry import overlap
from systems.rpg.outlooks import Battle, Chart, Figure, InSight, Vista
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
    props = [
        Piece(prop.cell, art(prop.art), prop.name, flat=True, still=True, key=f"prop-{index}")
        for index, prop in enumerate(chart.props)
    ]
    # An imported picture has its walls in it.
    drawn = [(k, lines) for k, lines in chart.borders.items() if k != "wall" or not vista.backdrop]
    children = [
        *layers.patches(vista.backdrop, *size, f"{vista.visit} {vista.name}", chart.bits),
        layers.ground(chart.letters.data.decode()),
        *props,
        *(node for kind, lines in drawn for node in layers.charted_borders(kind, lines)),
        *layers.doors(chart.doors),
        *layers.shades(*size, in_sight.bits, chart.bits),
        *look.kit.marks(look),
        *(_pawn(look, entity, figure) for entity, figure in view.query(Figure)),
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


def _frame(look: Look, chart: Chart) -> Area:
    """What is known near the party, in steps so coarse that the view seldom moves."""
    vista, viewer = look.view.resource(Vista), look.view.viewer
    whole = Area(0, 0, vista.rows, vista.columns)
    figures = look.view.all(Figure).values()
    cells = [f.cell for f in figures if f.seat is not None and viewer in (None, f.seat)]
    near = whole
    if cells:
        row, column = (int(each) // _FRAME_STEP * _FRAME_STEP for each in np.mean(cells, axis=0))
        rows, columns = (10, 16) if viewer is None else (4, 4)
        near = Area(row - rows, column - columns, 2 * rows + _FRAME_STEP, 2 * columns + _FRAME_STEP)
    known = chart.cells.array
    if viewer is not None or not known.any():
        return overlap(near, whole) or whole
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


def _pawn(look: Look, entity: Entity, figure: Figure) -> Node:
    current = look.view.resource(Battle).current

    def put_down(cell: Cell) -> Effect:
        if cell != figure.cell:
            return look.kit.move(entity, cell)
        return look.to(cell=None if look.attention.cell == cell else cell, aiming=None)

    may_move = may_be_moved(look, figure)
    taken = {each.cell for each in look.view.all(Figure).values()}
    return Piece(
        figure.cell,
        art(figure.art),
        ", ".join((figure.name, *figure.effects)),
        figure.seat,
        selected=figure.cell == look.attention.cell or bool(current and current.pawn == entity),
        spent=figure.is_down,
        rim=RIMS[figure.role],
        caption=caption(figure.name, figure.role, figure.cell, taken),
        badges=("skull",) if figure.is_down else ("star",) * bool(figure.effects),
        reach=steps_left(look.view, entity) or 0 if may_move else None,
        action=put_down if may_move else None,
        key=pawn_key(entity),
    )
