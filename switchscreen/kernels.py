"""Compiled kernels for paths, sight and combat. Cells are (row, column); points are (x, y)."""

from native import Grid, Mask, Path, Probes, Walls, resolve_attacks, visible

__all__ = ["Grid", "Mask", "Path", "Probes", "Walls", "resolve_attacks", "visible"]
