"""Random maps for the property tests."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

repeatable = settings(derandomize=True, database=None, deadline=None, max_examples=150)

PALETTES = [
    [1],
    [7],
    [255],
    [1, 1, 1, 2, 3, 5],
    [1, 255],
    [254, 255],
    list(range(9, 21)),
    list(range(1, 256)),
]


def random_costs(shape, palette, walls, seed):
    generator = np.random.default_rng(seed)
    cost = generator.choice(np.array(palette, np.uint8), shape)
    cost[generator.random(shape) < walls] = 0
    return cost


def cost_maps(longest=14, palettes=PALETTES):
    side = st.integers(1, longest)
    return st.builds(
        random_costs,
        shape=st.tuples(side, side),
        palette=st.sampled_from(palettes),
        walls=st.sampled_from([0.15, 0.3, 0.05, 0.45, 0.0]),
        seed=st.integers(0, 2**32),
    )


def cells_of(array):
    rows, columns = array.shape
    return st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
