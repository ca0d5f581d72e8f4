"""Who sees which cell. Each cell holds a mask: a bit for each seat, and one for the table."""

from functools import cache

from ecs import TABLE, Cell, Component, Layer, Resource, Seat, Viewer

_VIEWERS: tuple[Viewer, ...] = (0, 1, 2, 3, TABLE)
EVERY_VIEWER = 2 ** len(_VIEWERS) - 1
_BY_MASK = [
    tuple(viewer for index, viewer in enumerate(_VIEWERS) if mask >> index & 1)
    for mask in range(EVERY_VIEWER + 1)
]
EVERYBODY = _BY_MASK[EVERY_VIEWER]


def bit(viewer: Viewer) -> int:
    return 1 << _VIEWERS.index(viewer)


@cache
def both(some: tuple[Viewer, ...], others: tuple[Viewer, ...]) -> tuple[Viewer, ...]:
    """The viewers that two groups have in common."""
    return tuple(viewer for viewer in some if viewer in others)


class Explored(Resource):
    """The cells that stay open: the Cardinal Sections, and what was seen of the Center."""

    masks: Layer


class Vision(Resource):
    """The cells that are open now: those explored, and the homes that a seat can see into."""

    masks: Layer
    invasions: tuple[tuple[Seat, Seat], ...] = ()
    """Pairs of an invader and its host."""

    def witnesses(self, cell: Cell) -> tuple[Viewer, ...]:
        return _BY_MASK[self.masks.data[cell[0] * self.masks.shape[1] + cell[1]]]


class Seen(Component):
    """Who sees a piece or a feature. It is the key of the audience of all that they have."""

    by: tuple[Viewer, ...]


class Exposed(Component):
    """It attacked out of a home, so everyone sees it before the moment `until`."""

    until: int
