"""The named zones on the party's map."""

from collections.abc import Iterator

import numpy as np

from ecs.ui import Area, Node, Region
from systems.rpg.outlooks import Chart
from systems.rpg.primo.scenes import Surroundings
from systems.rpg.screens.look import Look

_LABEL = 3
"""The cells that a zone's name covers."""


def zone_marks(look: Look) -> Iterator[Node]:
    """Where its corner is still dark, a zone's name stands on the first ground that is not."""
    [chart] = look.view.all(Chart).values()
    for index, zone in enumerate(look.view.resource(Surroundings).zones):
        area, known = zone.area, chart.cells.array[zone.area.slices]
        width = min(_LABEL, area.columns)
        room = np.argwhere(np.lib.stride_tricks.sliding_window_view(known, width, 1).all(axis=2))
        row, column = room[0].tolist() if len(room) else (0, 0)
        yield Region(area, "blue", "" if row or column else zone.property, key=f"zone-{index}")
        if row or column:
            plate = Area(area.top + row, area.left + column, 1, width)
            yield Region(plate, "blue", zone.property, key=f"name-{index}")
