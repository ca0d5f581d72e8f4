"""A widget for each type of node. Importing a module here registers the widgets in it."""

from render.widgets import (
    board,
    buttons,
    card,
    chart,
    column,
    dialog,
    gauges,
    images,
    row,
    stage,
    text,
)

__all__ = [
    "board", "buttons", "card", "chart", "column", "dialog", "gauges", "images", "row", "stage",
    "text",
]  # fmt: skip
