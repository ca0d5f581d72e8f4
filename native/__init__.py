"""Compiled kernels for paths, sight and combat. Cells are (row, column); points are (x, y)."""

from native.combat import resolve_attacks
from native.grid import Grid, Path
from native.masks import Mask
from native.probes import Probes
from native.sight import visible
from native.walls import Walls

__all__ = ["Grid", "Mask", "Path", "Probes", "Walls", "resolve_attacks", "visible"]
