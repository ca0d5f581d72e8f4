"""The layers of a Battle Map: its picture, its ground, its borders and its darkness.

Large ones come in chunks, so that a step sends only those that it changed.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import sqrt
from struct import iter_unpack
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs import Layer
from ecs.ui import Area, Cutout, Ground, Node, Patch, Segment, Segments, Shade, Terrain
from systems.rpg.geometry import middle
from systems.rpg.ground import BARE, grounds
from systems.rpg.places import FINE, Door
from systems.rpg.plans import Backdrop, BorderKind

_CHUNK = 32
_PATCH = 16
_SMALL_MAP = 2048
_PATCH_PIXELS = 1024
_ALL_PIXELS = 32_000_000
_DIM, _BLACK = 1, 2
"""Levels of shade. What is in sight has 0."""


def _chunks(rows: int, columns: int, side: int) -> Iterator[Area]:
    for top in range(0, rows, side):
        for left in range(0, columns, side):
            yield Area(top, left, min(side, rows - top), min(side, columns - left))


def _parts(bits: Layer, area: Area) -> NDArray[np.uint8]:
    """The packed bits of a chunk, whose left edge is on a whole byte."""
    right = -(-(area.left + area.columns) * FINE // 8)
    return bits.array[
        area.top * FINE : (area.top + area.rows) * FINE, area.left * FINE // 8 : right
    ]


def patches(
    backdrop: Backdrop | None, rows: int, columns: int, edition: str, explored: Layer | None
) -> Iterator[Node]:
    """With `explored`, the rest of the picture is wiped before it leaves the host."""
    if backdrop is None:
        return
    side = _PATCH // 2 if rows * columns <= _SMALL_MAP else _PATCH
    pixels = max(
        1, int(min(backdrop.cell, _PATCH_PIXELS / side, sqrt(_ALL_PIXELS / rows / columns)))
    )
    for area in _chunks(rows, columns, side):
        left, top = (
            backdrop.left + area.left * backdrop.cell,
            backdrop.top + area.top * backdrop.cell,
        )
        box = left, top, left + area.columns * backdrop.cell, top + area.rows * backdrop.cell
        size = area.columns * pixels, area.rows * pixels
        cutout = Cutout(backdrop.picture.attachment, edition, size, box)
        if explored:
            mask = _parts(explored, area)
            if not mask.any():
                continue
            cutout = cutout.but(
                mask=mask.tobytes(), mask_size=(area.columns * FINE, area.rows * FINE)
            )
        yield Patch(area, cutout=cutout, key=f"patch-{area.top}-{area.left}")


@lru_cache(8)
def ground(letters: str) -> Node | None:
    if not letters.strip(BARE):
        return None
    surfaces = grounds().surfaces
    terrains = tuple(
        Terrain("" if s.letter == BARE else f"rpg/surfaces/{s.name}") for s in surfaces
    )
    codes = {ord(surface.letter): 48 + index for index, surface in enumerate(surfaces)}
    return Ground(terrains, letters.translate(codes), key="ground")


def borders(lines: Iterable[tuple[BorderKind, Segment]]) -> Iterator[Node]:
    chunks: defaultdict[tuple[BorderKind, int, int], list[Segment]] = defaultdict(list)
    for kind, line in lines:
        x, y = middle(line)
        chunks[kind, int(y) // _CHUNK, int(x) // _CHUNK].append(line)
    for (kind, row, column), chunk in sorted(chunks.items(), key=lambda pair: pair[0]):
        rule = grounds().borders[kind]
        yield Segments(
            tuple(chunk), rule.color, rule.width, rule.dashed, key=f"{kind}-{row}-{column}"
        )


@lru_cache(16)
def charted_borders(kind: BorderKind, lines: Layer) -> list[Node]:
    """As `borders`, from a chart. A step reveals few, so most chunks are those of the last."""
    rounded = lines.array.astype(float).round(3)
    x, y = ((rounded[:, :2] + rounded[:, 2:]) / 2).astype(int).T // _CHUNK
    chunks = (y * (x.max() + 1) + x).astype(np.uint16)
    order = np.argsort(chunks, kind="stable")
    rounded, chunks = rounded.take(order, axis=0), chunks.take(order)
    starts = np.flatnonzero(chunks[1:] != chunks[:-1]) + 1
    spans = pairwise((0, *starts.tolist(), len(chunks)))
    return [_charted_chunk(kind, rounded[start:end].tobytes()) for start, end in spans]


@lru_cache(1024)
def _charted_chunk(kind: BorderKind, lines: bytes) -> Node:
    [node] = borders((kind, line) for line in iter_unpack("4d", lines))
    return node


def doors(all_doors: Iterable[Door]) -> Iterator[Node]:
    """One that stands open is a thin, broken line."""
    groups: defaultdict[tuple[BorderKind, bool], list[Segment]] = defaultdict(list)
    for door in all_doors:
        groups[door.border.kind, door.is_open].append(door.border.line)
    for (kind, is_open), lines in sorted(groups.items()):
        rule = grounds().borders[kind]
        width, key = 7 if is_open else rule.width, f"{kind}-{'open' if is_open else 'shut'}"
        yield Segments(tuple(lines), rule.color, width, rule.dashed or is_open, key=key)


@lru_cache(8)
def shades(rows: int, columns: int, in_sight: Layer, explored: Layer | None) -> list[Node]:
    """What is out of sight is dim, and what is not explored is black. The Master gets no black."""
    nodes: list[Node] = []
    for top in range(0, rows, _CHUNK):
        strip = Area(top, 0, min(_CHUNK, rows - top), columns)
        known = _parts(explored, strip).tobytes() if explored else None
        nodes += _shaded_strip(strip, _parts(in_sight, strip).tobytes(), known)
    return nodes


@lru_cache(128)
def _shaded_strip(strip: Area, in_sight: bytes, explored: bytes | None) -> list[Node]:
    """A row of chunks. A step changes one or two."""

    def part(bits: bytes, area: Area) -> bytes:
        lines = Layer((strip.rows * FINE, len(bits) // (strip.rows * FINE)), "u1", bits)
        return _parts(lines, area).tobytes()

    nodes: list[Node] = []
    for area in _chunks(strip.rows, strip.columns, _CHUNK):
        known = explored and part(explored, area)
        runs = _runs(part(in_sight, area), known, area.rows * FINE, area.columns * FINE)
        key = f"shade-{strip.top}-{area.left}"
        nodes.append(Shade(area.but(top=strip.top), runs, FINE, key=key))
    return nodes


@lru_cache(1024)
def _runs(in_sight: bytes, explored: bytes | None, height: int, width: int) -> tuple[int, ...]:
    def unpacked(bits: bytes) -> NDArray[np.uint8]:
        packed = np.frombuffer(bits, np.uint8).reshape(height, -1)
        return np.unpackbits(packed, axis=1, count=width).ravel()

    unseen = _DIM if explored is None else _BLACK - unpacked(explored)
    levels = unseen * (1 - unpacked(in_sight))
    ends = np.append(np.flatnonzero(levels[1:] != levels[:-1]), len(levels) - 1)
    # Runs take the three levels in turn, so a level that is passed over gets one of no length.
    turns = np.cumsum((_rises(levels[ends]) - 1) % 3 + 1) - 1
    runs = np.zeros(turns[-1] + 1, int)
    runs[turns] = _rises(ends)
    return tuple(runs.tolist())


def _rises(numbers: NDArray[Any]) -> NDArray[np.int64]:
    """From each number to the next, starting at -1."""
    rises = numbers.astype(np.int64)
    rises[1:] -= numbers[:-1]
    rises[0] += 1
    return rises
