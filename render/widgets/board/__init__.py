"""A board of square cells, and what lies on it."""

from render.widgets.board import (
    board,
    ground,
    marks,
    patch,
    piece,
    pin,
    region,
    ring,
    roaming,
    segments,
)

__all__ = [
    "board",
    "ground",
    "marks",
    "patch",
    "piece",
    "pin",
    "region",
    "ring",
    "roaming",
    "segments",
]
