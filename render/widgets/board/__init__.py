"""A board of square cells, and what lies on it."""

from render.widgets.board import board, ground, marks, piece, pin, ring

__all__ = ["board", "ground", "marks", "piece", "pin", "ring"]
