"""What 100 viewers see on a 256² map, beside tcod's symmetric shadowcasting."""

import numpy as np
import pytest
import tcod.map
from tcod.cffi import ffi, lib
from tcod.constants import FOV_SYMMETRIC_SHADOWCAST

from benchmarks import maps
from benchmarks.comparison import OURS, Work
from switchscreen.kernels import visible
from tests.native import twins

PEER, CORE = "tcod", "tcod's C core"
VIEWERS = 100


def crop(viewer, radius):
    """The window that a viewer can see, and its place in that window."""
    row, column = viewer
    top, left = max(row - radius, 0), max(column - radius, 0)
    return np.s_[top : row + radius + 1, left : column + radius + 1], (row - top, column - left)


def core_map(transparent):
    """A map that tcod's C function takes, and the cells that it writes to."""
    cells = np.zeros(transparent.shape, [("transparent", bool), ("walkable", bool), ("fov", bool)])
    cells["transparent"] = transparent
    rows, columns = cells.shape
    pointer = ffi.from_buffer("struct TCOD_MapCell*", cells)
    return ffi.new("struct TCOD_Map*", (columns, rows, cells.size, pointer)), cells


@pytest.mark.parametrize("who", [OURS, PEER, CORE])
@pytest.mark.parametrize(("radius", "target"), [(8, 10), (20, None)])
def test_sight(measure, radius, target, who):
    cost = maps.weighted(256, 256)
    opaque, transparent = cost == 0, cost != 0
    viewers = np.array(maps.connected_cells(cost, VIEWERS))
    crops = [crop(viewer, radius) for viewer in viewers.tolist()]
    core_maps = [(*core_map(transparent[window]), place) for window, place in crops]
    algorithm = FOV_SYMMETRIC_SHADOWCAST

    def ours():
        return visible(opaque, viewers, radius)

    def peer():
        seen = np.zeros_like(opaque)
        for window, place in crops:
            seen[window] |= tcod.map.compute_fov(
                transparent[window], place, radius, True, algorithm
            )
        return seen

    def core():
        for handle, _, (row, column) in core_maps:
            lib.TCOD_map_compute_fov(handle, column, row, radius, True, algorithm)

    core()
    by_twin, by_core = np.zeros_like(opaque), np.zeros_like(opaque)
    for (window, place), (_, cells, _) in zip(crops, core_maps, strict=True):
        by_twin[window] |= twins.visible(opaque[window], [place], [radius])
        by_core[window] |= cells["fov"]
    np.testing.assert_array_equal(ours(), by_twin)
    np.testing.assert_array_equal(peer(), by_core)
    # tcod's rule differs from ours in a few cells, so the twin is the judge.
    assert (peer() != by_twin).sum() < 0.05 * by_twin.sum()

    work = Work(f"Sight, radius {radius}, for each viewer", VIEWERS, PEER, target)
    measure(work, who, {OURS: ours, PEER: peer, CORE: core}[who])
