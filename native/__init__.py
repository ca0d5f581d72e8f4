"""Compiled kernels for paths, sight and combat. Cells are (row, column)."""

from native.combat import resolve_attacks
from native.grid import Grid, Path
from native.sight import visible

__all__ = ["Grid", "Path", "resolve_attacks", "visible"]
