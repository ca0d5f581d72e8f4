"""Keeps Python's collector of cycles from holding a command up."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_NEW_OBJECTS = 10_000
"""Between two collections. One command's pages make thousands, nearly all freed by the next."""


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """What exists by now, such as modules and games, is never walked again."""
    thresholds = gc.get_threshold()
    gc.collect()
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
        gc.unfreeze()
