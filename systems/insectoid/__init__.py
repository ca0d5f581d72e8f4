"""Insectoid Planet."""

from ecs import Catalog


def plugin(catalog: Catalog) -> None:
    """Register the game."""
