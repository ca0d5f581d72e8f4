"""Finds a map's walls and doors: in its objects, its tiles' collision shapes and its layers."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ecs import Remarks
from ecs.ui import Segment
from systems.rpg.importers.surveys import MOST_DOORS, MOST_SEGMENTS, require_few
from systems.rpg.importers.tiled.doorways import door_lines
from systems.rpg.importers.tiled.format import Object
from systems.rpg.importers.tiled.placing import (
    Frame,
    Spot,
    bounds_of,
    object_frame,
    outline_of,
    tile_frame,
)
from systems.rpg.importers.tiled.roles import Role, is_unnamed, role_of
from systems.rpg.importers.tiled.scenes import Scene, Sheet
from systems.rpg.importers.tiled.tiles import Stamp
from systems.rpg.importers.wording import named
from systems.rpg.plans import Border

_CELL: list[Spot] = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]


def find_borders(scene: Scene, remarks: Remarks) -> list[Border]:
    finder = _Finder(scene)
    for sheet in scene.sheets:
        finder.add_tiles(sheet)
        for thing in sheet.objects:
            finder.add_object(sheet, thing, remarks)
    walls = finder.walls()
    doors = [Border(_rounded(line), "door") for line in door_lines(finder.doors, walls)]
    return [*(Border(_rounded(line)) for line in walls), *doors]


class _Finder:
    """Works in cells. Solid cells are outlined together, so that a thick wall has no seams."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._lines: list[Segment] = []
        self._solid: defaultdict[Spot, NDArray[np.bool_]] = defaultdict(
            lambda: np.zeros((scene.rows, scene.columns), bool)
        )
        """By the fraction of a cell that their layers are offset by."""
        self.doors: list[list[Spot]] = []

    def add_tiles(self, sheet: Sheet) -> None:
        x, y = self._in_cells([(sheet.x, sheet.y)])[0]
        ordered = sheet.cells[np.argsort(sheet.cells[:, 2], kind="stable")]
        gids, starts = np.unique(ordered[:, 2], return_index=True)
        for gid, cells in zip(gids.tolist(), np.split(ordered[:, :2], starts[1:]), strict=False):
            stamp = self._scene.tiles.stamp(gid)
            role = _role_of_tile(stamp, sheet.role)
            chains = [_CELL]
            if role == "wall" and stamp and stamp.shapes:
                frame = tile_frame(stamp, gid, self._scene.source)
                chains = [self._in_cells(chain) for chain in _shapes_in(stamp, frame)]
            if role == "wall" and any(map(_fills_cell, chains)):
                self._fill(cells, x, y)
            elif role in ("wall", "door"):
                for chain in chains:
                    for left, top in (cells + np.array((x, y))).tolist():
                        self._add(role, [(left + across, top + down) for across, down in chain])

    def add_object(self, sheet: Sheet, thing: Object, remarks: Remarks) -> None:
        role = role_of(thing)
        if thing.gid:
            stamp = self._scene.tiles.stamp(thing.gid)
            role, frame = role or _role_of_tile(stamp, sheet.role), object_frame(thing, stamp)
            shapes = _shapes_in(stamp, frame) if stamp and role == "wall" else []
            chains = shapes or [frame.outline()]
        else:
            is_plain = not (thing.name or thing.type or thing.class_ or thing.properties)
            role = (
                role or sheet.role or ("wall" if is_plain and is_unnamed(sheet.layer.name) else "")
            )
            chains = [outline_of(thing)]
            if role not in ("wall", "door") or not chains[0]:
                label = named(thing.name) if thing.name else f"object {thing.id}"
                remarks.warn("Skipped as neither a wall nor a door", label)
        for chain in filter(None, chains):
            self._add(role, self._in_cells([(x + sheet.x, y + sheet.y) for x, y in chain]))

    def walls(self) -> list[Segment]:
        lines = list(self._lines)
        doorways = [bounds_of(door) for door in self.doors]
        for (x, y), solid in self._solid.items():
            for left, top, right, bottom in doorways:
                solid[_span(top - y, bottom - y), _span(left - x, right - x)] = False
            lines += [(x + a, y + at, x + b, y + at) for at, a, b in _edges(solid)]
            lines += [(x + at, y + a, x + at, y + b) for at, a, b in _edges(solid.T)]
            require_few(len(lines), MOST_SEGMENTS, "wall segments")
        return lines

    def _add(self, role: Role, chain: list[Spot]) -> None:
        if role == "door":
            self.doors.append(chain)
            require_few(len(self.doors), MOST_DOORS, "doors")
        elif role == "wall":
            self._lines += [(*start, *end) for start, end in pairwise(chain)]
            require_few(len(self._lines), MOST_SEGMENTS, "wall segments")

    def _fill(self, cells: NDArray[np.int64], x: float, y: float) -> None:
        columns, rows = (cells + np.array((round(x), round(y)))).T
        solid = self._solid[round(x - round(x), 3), round(y - round(y), 3)]
        inside = (rows >= 0) & (rows < solid.shape[0]) & (columns >= 0) & (columns < solid.shape[1])
        solid[rows[inside], columns[inside]] = True

    def _in_cells(self, spots: Sequence[Spot]) -> list[Spot]:
        source = self._scene.source
        return [(x / source.tilewidth, y / source.tileheight) for x, y in spots]


def _role_of_tile(stamp: Stamp | None, layer_role: Role) -> Role:
    if stamp is None or (layer_role == "door" and stamp.role != "neither"):
        return layer_role
    return stamp.role or layer_role or ("wall" if stamp.shapes else "")


def _shapes_in(stamp: Stamp, frame: Frame) -> list[list[Spot]]:
    width, height = stamp.size
    outlines = [outline for shape in stamp.shapes if len(outline := outline_of(shape)) > 1]
    return [[frame.at(x / width, y / height) for x, y in outline] for outline in outlines]


def _fills_cell(chain: list[Spot]) -> bool:
    """Shapes are drawn freehand, so near enough will do."""
    is_box = len(chain) == len(_CELL) and chain[0] == chain[-1]
    return is_box and all(any(math.dist(spot, each) < 0.1 for each in chain) for spot in _CELL)


def _span(start: float, end: float) -> slice:
    """The cells whose middles lie between the two."""
    return slice(max(0, math.ceil(start - 0.501)), max(0, math.floor(end + 0.501)))


def _edges(solid: NDArray[np.bool_]) -> Iterator[tuple[int, int, int]]:
    """Each run of edges between a solid cell and a free one above or below: y, first x, last x."""
    is_edge = np.diff(solid, axis=0, prepend=False, append=False)
    ys, xs = np.nonzero(np.diff(is_edge, axis=1, prepend=False, append=False))
    return zip(ys[::2].tolist(), xs[::2].tolist(), xs[1::2].tolist(), strict=True)


def _rounded(line: Segment) -> Segment:
    x1, y1, x2, y2 = (round(each, 6) + 0.0 for each in line)
    return x1, y1, x2, y2
