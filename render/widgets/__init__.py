"""A widget for each type of node. Importing a module here registers the widgets in it."""

from render.widgets import (
    board,
    buttons,
    card,
    chart,
    column,
    countdown,
    dialog,
    die,
    facing,
    gauges,
    images,
    keyboard,
    letters,
    ordering,
    panes,
    photo,
    piano,
    record,
    row,
    scene,
    stage,
    text,
)

__all__ = [
    "board", "buttons", "card", "chart", "column", "countdown", "dialog", "die", "facing", "gauges",
    "images", "keyboard", "letters", "ordering", "panes", "photo", "piano", "record", "row",
    "scene", "stage", "text",
]  # fmt: skip
