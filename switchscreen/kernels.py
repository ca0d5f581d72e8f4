"""Compiled kernels for paths, sight and combat. Cells are (row, column)."""

from native import Grid, Path, resolve_attacks, visible

__all__ = ["Grid", "Path", "resolve_attacks", "visible"]
