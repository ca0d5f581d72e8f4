"""Finds the fewest taps that play a command on a viewer's real screen."""

from collections import deque

from ecs.match.references import renamed
from ecs.match.screens.messages import Tap
from switchscreen import ui
from systems.insectoid.features import Spot
from systems.insectoid.pieces import Position

_DEEPEST = 5


def cells_of(view, command):
    """The cells that a command names, directly or through the things on them."""
    cells = [getattr(command, name) for name in ("to", "cell") if hasattr(command, name)]

    def note(entity):
        cells.append((view.get(entity, Position) or view.get(entity, Spot)).cell)
        return entity

    renamed(command, note)
    return cells


def _taps(page, cells):
    """The taps worth trying: every button, and the board only near the cells concerned."""
    dialog = next((p for p, placed in page.nodes.items() if isinstance(placed.node, ui.Dialog)), "")
    marked = {
        c for t in page.targets.values() if isinstance(t.node, ui.Marks) for c in t.node.cells
    }
    for path, target in page.targets.items():
        node = target.node
        if page.nodes[path].node.why_not or not path.startswith(dialog):
            continue
        if isinstance(node, ui.Marks):
            yield from ((target, (cell,)) for cell in cells if cell in node.cells)
        elif isinstance(node, ui.Board):
            yield from ((target, (cell,)) for cell in cells[:1] if cell not in marked)
            yield from [(target, tuple(cells[1:]))] * (len(cells) > 2)
        elif isinstance(node, ui.Piece):
            is_near = any(abs(node.cell[0] - r) + abs(node.cell[1] - c) <= 1 for r, c in cells)
            yield from [(target, ())] * (
                is_near and node.seat == target.seat and node.cell not in marked
            )
        elif isinstance(node, ui.Dialog | ui.Button) and getattr(node, "label", "") != "Rules":
            yield target, ()


def taps_for(view, command, focus=None):
    """The fewest taps that play `command`, each a node and cells, and the focus that they leave."""
    focus, cells = focus or view.game.focus(), cells_of(view, command)
    queue, seen = deque([(focus, [])]), {focus}
    while queue:
        focus, taps = queue.popleft()
        for target, tapped in _taps(view.page(focus), cells):
            effect = target.effect(Tap(1, "game", 1, "", tapped))
            if effect == command:
                return [*taps, (target.node, tapped)], focus.after(command)
            if isinstance(effect, ui.Focus) and effect not in seen and len(taps) < _DEEPEST:
                seen.add(effect)
                queue.append((effect, [*taps, (target.node, tapped)]))
    return None
