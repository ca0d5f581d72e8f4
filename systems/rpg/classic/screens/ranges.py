"""Classic's marks on a Battle Map: how far a pawn can walk, and where an ability reaches."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from ecs.ui import Area, Marks, Node
from systems.rpg.actions import Act, stance_of, turn_fault
from systems.rpg.geometry import around, overlap
from systems.rpg.outlooks import Figure, Template, Vista
from systems.rpg.screens.look import Look
from systems.rpg.screens.party_map import may_be_moved
from systems.rpg.walking import Walk, known_footing, steps_left

_STROLL = 6
_WIDEST_MARKS = 15


def reach(look: Look) -> Node | None:
    """Where the selected pawn can go, or else the one whose turn it is."""
    view, figures = look.view, look.view.all(Figure)
    selected = [e for e, figure in figures.items() if figure.cell == look.attention.cell]
    pawn = next(iter(selected or [e for e in figures if steps_left(view, e)]), None)
    if pawn is None or not may_be_moved(look, figures[pawn]):
        return None
    left = steps_left(view, pawn)
    walls, costs = view.derive(known_footing)
    limit = min(_WIDEST_MARKS, figures[pawn].move or _STROLL if left is None else left)
    steps = walls.distances(costs, figures[pawn].cell, limit=limit)
    taken = {figure.cell for figure in figures.values() if not figure.is_down}
    cells = [
        cell
        for row, column in np.argwhere(steps > 0)
        if (cell := (int(row), int(column))) not in taken
    ]
    named = {(row + 1, column + step) for row, column in taken for step in (-1, 0, 1)}
    labels = tuple("" if cell in named else str(steps[cell]) for cell in cells)
    return Marks(tuple(cells), labels, "good", "Walk here", action=partial(Walk, pawn), key="reach")


def aiming(look: Look) -> Node | None:
    """The range of the ability that is being aimed."""
    if look.attention.aiming is None:
        return None
    actor, name = look.attention.aiming
    stance, vista = stance_of(look.view, actor), look.view.resource(Vista)
    if stance is None or (skill := stance.skill(name)) is None:
        return None
    if not look.is_master and turn_fault(look.view, actor):
        return None
    near = around(Area(*stance.cell, 1, 1), min(skill.range, 2 * _WIDEST_MARKS))
    cells = tuple(overlap(near, Area(0, 0, vista.rows, vista.columns)) or ())
    return Marks(cells, (), "danger", "Aim here", action=partial(Act, actor, name), key="range")


def templates(look: Look) -> Iterator[Node]:
    for entity, template in look.view.query(Template):
        yield Marks(template.cells, tone="plasma", key=f"template-{entity}")
