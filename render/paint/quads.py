"""A quad is one row of numbers: a rounded box or a picture, and how it moves as time passes.

`gpu/quad.vertex.glsl` reads the same columns, so an animation costs no Python once it is made.
"""

from collections.abc import Sequence
from enum import IntEnum
from itertools import starmap
from struct import Struct
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from render.geometry import Point, Rect

Quads: TypeAlias = NDArray[np.float64]

ATTRIBUTES = ("box", "shape", "texels", "fill", "edge", "clip", "life", "before", "after", "manner")
"""The columns, in fours. The shader says what is in each."""

COLUMNS = 4 * len(ATTRIBUTES)
CENTER = slice(0, 2)
HALF_SIZE = slice(2, 4)
ANGLE = 4
BLUR = 6
COLORS = slice(12, 20)
CLIP = slice(20, 24)
LENGTHS = (2, 3, 5, 6, 7, 28, 29, 32, 33)
"""The columns that are in pixels, other than places."""
START, DURATION, SHOWN_FROM, SHOWN_UNTIL = range(24, 28)
_MOTION = slice(24, 38)
_BEFORE, _AFTER = slice(28, 30), slice(32, 34)
"""The shift of each pose. Its scale is in the next column."""
SPIN = 36

FOREVER = 1e12
STILL = (0, 0, -FOREVER, FOREVER, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0)
"""The motion columns of a quad that has none."""

NO_QUADS: Quads = np.empty((0, COLUMNS))
_NO_CHANGE = (0,) * (COLUMNS - CENTER.stop)
_ROW = Struct(f"{COLUMNS}d")


class Ease(IntEnum):
    STEADY = 0
    OUT = 1
    IN = 2
    SPRING = 3


class Habit(IntEnum):
    """What a quad does for as long as it is shown."""

    NONE = 0
    PULSE = 1
    SHIMMER = 2
    DRAIN = 3
    """It empties towards its left end in the course of its motion."""
    BOB = 4
    TURN = 5
    """It turns by its motion's `spin`, evenly, in the course of that motion."""
    FLUTTER = 6
    """It turns so too, and flips over like a scrap of paper."""
    SLANT = 7
    """Its sheen is a shear: how far right each pixel lies for each pixel down."""


class Pose(NamedTuple):
    """A departure from how something was drawn. `x` and `y` are in pixels."""

    x: float = 0
    y: float = 0
    scale: float = 1
    alpha: float = 1


class Motion(NamedTuple):
    """From one pose to another. Times are in seconds, and `spin` is the angle still to turn."""

    start: float
    duration: float
    before: Pose = Pose()
    after: Pose = Pose()
    ease: Ease = Ease.OUT
    shown_from: float = -FOREVER
    shown_until: float = FOREVER
    spin: float = 0

    @property
    def end(self) -> float:
        return self.start + self.duration

    def only(self) -> "Motion":
        """The same motion, of something that is not seen before it or after it."""
        return self._replace(shown_from=self.start, shown_until=self.end)


def quads_of(rows: Sequence[Sequence[float]]) -> Quads:
    """Packing is three times as fast as `np.array`, which inspects every number twice."""
    return np.frombuffer(b"".join(starmap(_ROW.pack, rows))).reshape(-1, COLUMNS)


def moved(quads: Quads, motion: Motion, pivot: Point) -> Quads:
    """A copy that moves as one body, scaled about a pixel. A quad already moving is left alone."""
    is_still = quads[:, DURATION] <= 0
    if is_still.all():
        return copied_for([motion], quads, pivot).reshape(-1, COLUMNS)
    if not is_still.any():
        return quads
    return np.where(is_still[:, None], copied_for([motion], quads, pivot)[0], quads)


def copied_for(motions: Sequence[Motion], quads: Quads, pivot: Point) -> NDArray[np.float64]:
    """A copy of the quads for each motion, along a new first axis."""
    rows = [
        [(start, duration, shown_from, shown_until, *before, *after, spin, ease)]
        for start, duration, before, after, ease, shown_from, shown_until, spin in motions
    ]
    copies = np.empty((len(motions), *quads.shape))
    copies[:] = quads
    copies[..., _MOTION] = rows
    for shift, poses in (
        (_BEFORE, [m.before for m in motions]),
        (_AFTER, [m.after for m in motions]),
    ):
        if any(pose.scale != 1 for pose in poses):
            copies[..., shift] += (quads[:, CENTER] - pivot) * (copies[..., shift.stop, None] - 1)
    return copies


def repeated(quads: Quads, shifts: NDArray[np.float64]) -> Quads:
    """One copy for each shift, which is an (x, y) in pixels."""
    copies = np.tile(quads, (len(shifts), 1))
    copies[:, CENTER] += np.repeat(shifts, len(quads), axis=0)
    return copies


def near(quads: Quads, pixels: Rect) -> Quads:
    """Those that may touch a rectangle when at rest, however they are turned."""
    (x, y), (across, down, half_width, half_height) = pixels.center, quads[:, :4].T
    gaps = np.maximum(np.abs(across - x) - pixels.width / 2, np.abs(down - y) - pixels.height / 2)
    kept: Quads = quads[gaps < half_width + half_height]
    return kept


def footprints(arrays: list[Quads]) -> NDArray[np.float64]:
    """The centre and half the size, in pixels, of what shows of each quad that is sharp."""
    quads = joined(arrays)
    quads = quads[quads[:, BLUR] == 0]
    half, corner, size = quads[:, HALF_SIZE], quads[:, CLIP][:, :2], quads[:, CLIP][:, 2:]
    cosine, sine = np.abs(np.cos(quads[:, ANGLE, None])), np.abs(np.sin(quads[:, ANGLE, None]))
    half = half * cosine + half[:, ::-1] * sine
    least = np.maximum(quads[:, CENTER] - half, corner)
    most = np.minimum(quads[:, CENTER] + half, corner + size)
    shows = (most > least).all(axis=1)
    boxes: NDArray[np.float64] = np.hstack([most + least, most - least])[shows] / 2
    return boxes


def shifted(quads: Quads, x: float, y: float) -> Quads:
    copy: Quads = quads + quads_of([(x, y, *_NO_CHANGE)])
    return copy


def faded(quads: Quads, share: float) -> Quads:
    copy = quads.copy()
    copy[:, COLORS] *= share
    return copy


def joined(arrays: list[Quads]) -> Quads:
    if len(arrays) > 1:
        return np.concatenate(arrays)
    return arrays[0] if arrays else NO_QUADS
