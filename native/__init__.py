"""Compiled kernels for paths, sight and combat. Cells are (row, column); points are (x, y)."""

from native.combat import resolve_attacks
from native.grid import Grid, Path
from native.masks import Mask
from native.sight import visible
from native.walls import Walls

__all__ = ["Grid", "Mask", "Path", "Walls", "resolve_attacks", "visible"]
