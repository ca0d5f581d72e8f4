"""Crags that block a cell, and rubble that only slows a walker."""

import math

import numpy as np

from scripts.art.materials import BASALT, CRAG, PEBBLE
from scripts.art.relief import Form, Relief
from scripts.art.shapes import Joint, polar, stone

CRAGS: tuple[tuple[Joint, ...], ...] = (
    ((-3, -4, 43), (26, 27, 19)),
    ((16, -15, 29), (-10, 10, 34)),
    ((-19, -19, 28), (11, 7, 37), (-26, 27, 18)),
)
PEBBLE_COUNTS = (4, 8, 15)


def boulder(art: Relief, variant: int) -> None:
    """One of three heaps of crags, numbered from 1."""
    random = np.random.default_rng(variant)
    for turn in range(45, 405, 45):
        reach = 29 if turn % 90 == 0 else 39
        art.add(stone(*polar(reach, turn + random.uniform(-7, 7)), 16, random), BASALT, Form.CRAG)
    for x, y, radius in CRAGS[variant - 1]:
        art.add(stone(x, y, radius, random), CRAG, Form.PEAK)
    art.outline(1.2)
    art.halo("#05030c", blur=3, strength=1.4)


def rubble(art: Relief, amount: int) -> None:
    """Loose stones with ground between them, from a few at 1 to many at 3."""
    random = np.random.default_rng(10 + amount)
    pebbles: list[Joint] = []
    while len(pebbles) < PEBBLE_COUNTS[amount - 1]:
        x, y = random.uniform(-37, 37, 2)
        radius = random.uniform(4.5, 7.5 + amount)
        if all(math.dist((x, y), other[:2]) > radius + other[2] + 2 for other in pebbles):
            pebbles.append((x, y, radius))
    art.add("".join(stone(*pebble, random) for pebble in pebbles), PEBBLE, Form.CRAG)
    art.halo("#0a0614", blur=1.6, strength=1.2)
