"""Many small parts, in rows."""

from collections.abc import Sequence

from ecs import ui


def grid(parts: Sequence[ui.Node], abreast: int, *, scroll: bool = False) -> ui.Node:
    """Parts line up in columns, since a short last row is filled out."""
    cells = [*parts, *[ui.Column(grow=True)] * (-len(parts) % abreast)]
    starts = range(0, len(cells), abreast)
    rows = [ui.Row(cells[start : start + abreast], even=True) for start in starts]
    return ui.Column(rows, scroll=scroll)
