"""A board of square cells, and what lies on it."""

from render.widgets.board import (
    board,
    crowd,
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
    "crowd",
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
