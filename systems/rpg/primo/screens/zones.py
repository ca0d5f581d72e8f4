"""The named zones on the party's map."""

from collections.abc import Iterator

import numpy as np

from ecs.ui import Area, Node, Region
from systems.rpg.outlooks import Chart
from systems.rpg.places import FINE
from systems.rpg.primo.scenes import Surroundings
from systems.rpg.screens.look import Look

_LABEL = 3
"""The cells that a zone's name covers."""


def zone_marks(look: Look) -> Iterator[Node]:
    """Where its corner is dark or taken, a zone's name stands on the first clear ground."""
    if not (zones := look.view.resource(Surroundings).zones):
        return
    [chart] = look.view.all(Chart).values()
    rows, columns = chart.cells.shape
    parts = np.unpackbits(chart.bits.array, axis=1, count=columns * FINE)
    clear = np.asarray(parts.reshape(rows, FINE, columns, FINE).all(axis=(1, 3)))
    for prop in chart.props:
        clear[prop.cell] = False
    for index, zone in enumerate(zones):
        area, known = zone.area, clear[zone.area.slices]
        width = min(_LABEL, area.columns)
        room = np.argwhere(np.lib.stride_tricks.sliding_window_view(known, width, 1).all(axis=2))
        row, column = room[0].tolist() if len(room) else (0, 0)
        plate = Area(area.top + row, area.left + column, 1, area.columns - column)
        yield Region(area, "blue", shows="outline", key=f"zone-{index}")
        yield Region(plate, "blue", zone.property, "label", key=f"name-{index}")
