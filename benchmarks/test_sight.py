"""What 100 viewers see on a 256² map, beside tcod's symmetric shadowcasting."""

import numpy as np
import pytest
import tcod.map
from tcod.cffi import ffi, lib
from tcod.constants import FOV_SYMMETRIC_SHADOWCAST

from benchmarks.comparison import OURS, Work
from switchscreen.bench.workloads import KERNELS
from tests.native import twins

PEER, CORE = "tcod", "tcod's C core"


def crop(viewer, radius):
    """The window that a viewer can see, and its place in that window."""
    row, column = viewer
    top, left = max(row - radius, 0), max(column - radius, 0)
    return np.s_[top : row + radius + 1, left : column + radius + 1], (row - top, column - left)


def seen_by_twin(sight):
    seen = np.zeros_like(sight.opaque)
    for viewer in sight.viewers.tolist():
        window, place = crop(viewer, sight.radius)
        seen[window] |= twins.visible(sight.opaque[window], [place], [sight.radius])
    return seen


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
    name = f"Sight, radius {radius}, for each viewer"
    ours = KERNELS[name]()
    opaque, transparent = ours.opaque, ~ours.opaque
    crops = [crop(viewer, radius) for viewer in ours.viewers.tolist()]
    core_maps = [(*core_map(transparent[window]), place) for window, place in crops]
    algorithm = FOV_SYMMETRIC_SHADOWCAST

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
    by_twin, by_core = seen_by_twin(ours), np.zeros_like(opaque)
    for (window, _), (_, cells, _) in zip(crops, core_maps, strict=True):
        by_core[window] |= cells["fov"]
    np.testing.assert_array_equal(ours(), by_twin)
    np.testing.assert_array_equal(peer(), by_core)
    # tcod's rule differs from ours in a few cells, so the twin is the judge.
    assert (peer() != by_twin).sum() < 0.05 * by_twin.sum()

    work = Work(name, ours.count, PEER, target)
    measure(work, who, {OURS: ours, PEER: peer, CORE: core}[who])
