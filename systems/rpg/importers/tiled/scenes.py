"""A map made ready to use: groups flattened, tiles unpacked, templates filled in, edges found."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs import BadFile, Remarks
from systems.rpg.importers.structures import read_colour
from systems.rpg.importers.surveys import require_few, whole_cells
from systems.rpg.importers.tiled.documents import too_deep
from systems.rpg.importers.tiled.encodings import gids_of
from systems.rpg.importers.tiled.format import (
    DEEPEST_GROUPS,
    Chunk,
    Layer,
    Map,
    Object,
    Template,
    Tileset,
)
from systems.rpg.importers.tiled.placing import Spot, bounds_of, object_frame, outline_of
from systems.rpg.importers.tiled.roles import Role, role_of
from systems.rpg.importers.tiled.sources import Sources
from systems.rpg.importers.tiled.tiles import NUMBER, Stamp, Tiles
from systems.rpg.importers.wording import named

MOST_LAYERS = 1_000
MOST_TILESETS = 500
MOST_CELLS = 8_000_000
MOST_TILES = 1_000_000
MOST_KINDS_OF_TILE = 100_000
MOST_OBJECTS = 20_000


@dataclass(frozen=True)
class Sheet:
    """A layer, with what it has from its groups. `x` and `y` are its offset."""

    layer: Layer
    x: float = 0
    y: float = 0
    is_visible: bool = True
    shade: tuple[float, ...] = (1, 1, 1, 1)
    """What red, green, blue and alpha are multiplied by."""
    role: Role = ""
    cells: NDArray[np.int64] = field(default_factory=lambda: np.empty((0, 3), np.int64))
    """The column, row and gid of each tile."""
    objects: Sequence[Object] = ()
    picture: Stamp | None = None


@dataclass(frozen=True)
class Scene:
    """The sheets' offsets put its top left corner at (0, 0)."""

    source: Map
    tiles: Tiles
    sheets: Sequence[Sheet]
    columns: int
    rows: int


def make_scene(source: Map, path: str, sources: Sources, remarks: Remarks) -> Scene:
    if not source.infinite:
        if not (source.width and source.height):
            raise BadFile("It has no width or no height. Save it again from Tiled.")
        whole_cells(source.width, source.height)
    require_few(len(source.tilesets), MOST_TILESETS, "tilesets")
    tiles = Tiles(source.tilesets, path, sources)
    sheets = [
        replace(
            sheet,
            cells=_cells(sheet.layer, source),
            objects=[_object(each, path, sources, tiles) for each in sheet.layer.objects],
            picture=_picture(sheet.layer, path, sources) if sheet.is_visible else None,
        )
        for sheet in _used_sheets(source, remarks)
    ]
    _look_up_tiles(sheets, tiles, remarks)
    if not source.infinite:
        return Scene(source, tiles, sheets, source.width, source.height)
    spots = [spot for sheet in sheets for spot in _extremes(sheet, source, tiles)]
    if not spots:
        raise BadFile("It is an infinite map with nothing on it.")
    left, top, right, bottom = bounds_of(spots)
    width, height = source.tilewidth, source.tileheight
    left, top = math.floor(left / width) * width, math.floor(top / height) * height
    moved = [replace(sheet, x=sheet.x - left, y=sheet.y - top) for sheet in sheets]
    return Scene(
        source, tiles, moved, *whole_cells((right - left) / width, (bottom - top) / height)
    )


def _used_sheets(source: Map, remarks: Remarks) -> list[Sheet]:
    """Collision layers are often hidden, and count all the same."""
    sheets: list[Sheet] = []
    for sheet in _flattened(source.layers, Sheet(Layer()), 0):
        if sheet.is_visible or sheet.role in ("wall", "door"):
            sheets.append(sheet)
            require_few(len(sheets), MOST_LAYERS, "layers")
        else:
            remarks.warn("Skipped as hidden", f"the layer {named(sheet.layer.name)}")
    chunks = [chunk for sheet in sheets for chunk in _chunks(sheet.layer, source)]
    cells = sum(max(64, chunk.width * chunk.height) for chunk in chunks)
    require_few(cells, MOST_CELLS, "cells in its layers")
    require_few(sum(len(sheet.layer.objects) for sheet in sheets), MOST_OBJECTS, "objects")
    return sheets


def _flattened(layers: list[Layer], group: Sheet, depth: int) -> Iterator[Sheet]:
    if depth > DEEPEST_GROUPS:
        raise too_deep()
    for layer in layers:
        *tint, alpha = (level / 255 for level in read_colour(layer.tintcolor) or (255,) * 4)
        own = *tint, alpha * min(max(layer.opacity, 0), 1)
        sheet = Sheet(
            layer,
            group.x + layer.offsetx,
            group.y + layer.offsety,
            group.is_visible and layer.visible,
            tuple(outer * inner for outer, inner in zip(group.shade, own, strict=True)),
            role_of(layer) or group.role,
        )
        yield from _flattened(layer.layers, sheet, depth + 1) if layer.layers else [sheet]


def _chunks(layer: Layer, source: Map) -> list[Chunk]:
    if layer.data is None or (source.infinite and not str(layer.data[:1000]).strip("[] \n\t")):
        return layer.chunks
    return [Chunk(0, 0, layer.width or source.width, layer.height or source.height, layer.data)]


def _cells(layer: Layer, source: Map) -> NDArray[np.int64]:
    parts = [np.empty((0, 3), np.int64)]
    for chunk in _chunks(layer, source):
        gids = gids_of(chunk, layer)
        rows, columns = np.nonzero(gids & NUMBER)
        parts.append(np.column_stack((columns + chunk.x, rows + chunk.y, gids[rows, columns])))
    return np.concatenate(parts)


def _object(written: dict[str, Any], beside: str, sources: Sources, tiles: Tiles) -> Object:
    if isinstance(reference := written.get("template"), str):
        path = sources.locate(reference, beside)
        if template := sources.document(path, Template):
            model = dict(template.object)
            if template.tileset:
                gid = sources.shape(model).gid
                model["gid"] = tiles.renumbered(gid, template.tileset, path)
            both = [each.get("properties", []) for each in (model, written)]
            written = model | written
            if all(isinstance(each, list) for each in both):
                written["properties"] = both[0] + both[1]
    return sources.shape(written)


def _picture(layer: Layer, beside: str, sources: Sources) -> Stamp | None:
    image = sources.image(layer.image, beside, layer.transparentcolor) if layer.image else None
    return Stamp(image, (0, 0, *image.size), Tileset()) if image else None


def _look_up_tiles(sheets: Sequence[Sheet], tiles: Tiles, remarks: Remarks) -> None:
    require_few(sum(len(sheet.cells) for sheet in sheets), MOST_TILES, "tiles")
    gids = {gid for sheet in sheets for gid in sheet.cells[:, 2].tolist()}
    require_few(len(gids), MOST_KINDS_OF_TILE, "different tiles")
    for gid in sorted(gids | {thing.gid for sheet in sheets for thing in sheet.objects} - {0}):
        tiles.stamp(gid)
    for number in tiles.unknown:
        remarks.warn("Skipped as in no tileset", f"tile {number}")


def _extremes(sheet: Sheet, source: Map, tiles: Tiles) -> list[Spot]:
    spots: list[Spot] = []
    if len(sheet.cells):
        for column, row, _ in (
            sheet.cells.min(axis=0).tolist(),
            (sheet.cells.max(axis=0) + 1).tolist(),
        ):
            spots.append((column * source.tilewidth, row * source.tileheight))
    if sheet.picture:
        spots += [(0, 0), sheet.picture.size]
    for thing in sheet.objects:
        is_tile = bool(thing.gid)
        outline = object_frame(thing, tiles.stamp(thing.gid)).outline() if is_tile else []
        spots += outline or outline_of(thing)
    return [(x + sheet.x, y + sheet.y) for x, y in spots]
