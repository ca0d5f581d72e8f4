"""Smooth lines through points, and the few points that are enough to draw one again."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ecs.values import Cell
from render.geometry import Frame, Point
from render.look import Color
from render.paint.canvas import Canvas
from render.paint.quads import ANGLE, CENTER, HALF_SIZE, NO_QUADS, Quads

_Points = NDArray[np.float64]

_ROUGHNESS = 0.2
"""How many pixels a straight piece may stray from the curve."""
_MOST_PIECES = 24
_SHARP_TURN = math.radians(25)
_GUARD = 8
"""How far from a corner, in tolerances, the points lie that keep a curve from swinging wide."""


def stroke(canvas: Canvas, points: Sequence[Point], width: float, color: Color) -> Quads:
    """A curve through the points, as straight pieces with round ends. One point is a dot."""
    if not points or width <= 0:
        return NO_QUADS
    frame = canvas.frame
    axes = np.array([frame.vector((1, 0)), frame.vector((0, 1))])
    path = _smoothed(np.array(points, dtype=np.float64) @ axes + (frame.x, frame.y))
    lines = np.stack([path[:-1], path[1:]], axis=1)
    return rods(canvas.within(Frame()), lines, max(width * frame.scale, 1), color)


def rods(canvas: Canvas, lines: _Points, width: float, color: Color) -> Quads:
    """Straight lines with round ends, from an array of their pairs of ends."""
    pen, frame = canvas.blank(), canvas.frame
    pen.disc((0, 0), width, color)
    ends = lines @ np.array([frame.vector((1, 0)), frame.vector((0, 1))]) + (frame.x, frame.y)
    steps = ends[:, 1] - ends[:, 0]
    quads = np.repeat(pen.drawing.quads(), len(steps), axis=0)
    quads[:, CENTER] = ends[:, 0] + steps / 2
    quads[:, HALF_SIZE.start] += np.hypot(*steps.T) / 2
    quads[:, ANGLE] = np.arctan2(steps[:, 1], steps[:, 0])
    return quads


def simplified(points: Sequence[Cell], tolerance: float) -> list[Cell]:
    """Those that give the same stroke, to within a distance (Ramer, Douglas and Peucker)."""
    kept = set(_outline(np.array(points, dtype=np.float64), tolerance))
    for before, corner in list(pairwise(pairwise(sorted(kept)))):
        first, middle, last = *before, corner[1]
        if _turn(points[first], points[middle], points[last]) > _SHARP_TURN:
            for side in (range(middle - 1, first, -1), range(middle + 1, last)):
                far = (i for i in side if math.dist(points[i], points[middle]) > _GUARD * tolerance)
                kept.add(next(far, middle))
    return [points[index] for index in sorted(kept)]


def _turn(before: Point, corner: Point, after: Point) -> float:
    coming = math.atan2(corner[1] - before[1], corner[0] - before[0])
    going = math.atan2(after[1] - corner[1], after[0] - corner[0])
    return abs(math.remainder(going - coming, math.tau))


def _outline(points: _Points, tolerance: float) -> list[int]:
    """The indices to keep. Each round splits every span that strays, at its furthest point."""
    path = points[:, 0] + 1j * points[:, 1]
    kept = np.unique([0, len(path) - 1])
    while len(kept) < len(path):
        span = np.repeat(np.arange(len(kept) - 1), np.diff(kept))
        offsets, steps = path[:-1] - path[kept][span], np.diff(path[kept])[span]
        along = (offsets * steps.conj()).real / np.maximum(np.abs(steps) ** 2, 1e-9)
        gaps = np.abs(offsets - np.clip(along, 0, 1) * steps)
        widest = np.maximum.reduceat(gaps, kept[:-1])[span]
        furthest = np.flatnonzero((gaps == widest) & (gaps > tolerance))
        if not len(furthest):
            break
        is_first = np.diff(span[furthest], prepend=-1) > 0
        kept = np.sort(np.concatenate([kept, furthest[is_first]]))
    indices: list[int] = kept.tolist()
    return indices


def _smoothed(points: _Points) -> _Points:
    """At least two points along a Catmull-Rom spline, whose tangents are cut so as not to loop."""
    points = points[np.r_[True, np.diff(points, axis=0).any(axis=1)]]
    if len(points) < 3:
        return points[[0, -1]]
    chords = np.diff(points, axis=0)
    lengths = np.hypot(*chords.T)
    headings = np.vstack([chords[:1], chords[:-1] + chords[1:], chords[-1:]])
    headings /= np.maximum(np.hypot(*headings.T), 1e-9)[:, None]
    reach = 2 * np.minimum(np.r_[lengths[0], lengths], np.r_[lengths, lengths[-1]])
    leaving = headings[:-1] * np.minimum(lengths, reach[:-1])[:, None] - chords
    arriving = headings[1:] * np.minimum(lengths, reach[1:])[:, None] - chords

    across = chords[:, ::-1] * (1, -1) / lengths[:, None]
    bulge = (np.abs((leaving * across).sum(axis=1)) + np.abs((arriving * across).sum(axis=1))) / 6
    counts = np.clip(np.ceil(np.sqrt(bulge / _ROUGHNESS)), 1, _MOST_PIECES).astype(int)
    span = np.repeat(np.arange(len(chords)), counts)
    share = ((np.arange(len(span)) - (np.cumsum(counts) - counts)[span]) / counts[span])[:, None]
    swing = share * (1 - share) * (leaving[span] * (1 - share) - arriving[span] * share)
    return np.vstack([points[span] + chords[span] * share + swing, points[-1:]])
