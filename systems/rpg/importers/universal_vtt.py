"""Universal VTT maps, as Dungeondraft, Dungeon Alchemist and others export them."""

import base64
import math
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from PIL import Image

from ecs import BadFile, File, Imported, Remarks
from ecs.ui import Segment
from systems.rpg.importers.grids import guess_grid
from systems.rpg.importers.pictures import flattened, keep, largest_cell, open_picture
from systems.rpg.importers.structures import Number, Point, read_colour, structured
from systems.rpg.importers.surveys import (
    MOST_DOORS,
    MOST_LAMPS,
    MOST_SEGMENTS,
    Survey,
    as_import,
    require_few,
    whole_cells,
)
from systems.rpg.plans import SMALLEST_CELL, Border, Imports, Lamp

_FORMATS = 0.2, 0.3, 1.0
_SUFFIXES = ".dd2vtt", ".uvtt", ".df2vtt"
_USUAL_REACH = 4.0
_DARK_BELOW = 0.5
_BAKED_DARK_BELOW = 0.25
"""A baked picture shows its own dusk, so only deep night also limits sight."""


class _Resolution(Struct):
    map_origin: Point | None = None
    map_size: Point | None = None
    pixels_per_grid: Number | None = None


class _Portal(Struct):
    bounds: list[Point] | None = None
    position: Point | None = None
    rotation: Number | None = None
    closed: bool | None = None


class _Light(Struct):
    position: Point | None = None
    range: Number | None = None
    color: str | None = None


class _Environment(Struct):
    ambient_light: str | None = None
    baked_lighting: bool | None = None


class _Map(Struct):
    format: Number | None = None
    resolution: _Resolution | None = None
    line_of_sight: list[list[Point]] | None = None
    objects_line_of_sight: list[list[Point]] | None = None
    portals: list[_Portal] | None = None
    lights: list[_Light] | None = None
    environment: _Environment | None = None
    image: str | None = None


def read_universal_vtt(file: File) -> Imported[Imports] | None:
    if not _is_universal_vtt(file):
        return None
    source, remarks = structured(file.json, _Map), Remarks()
    if source.format is not None and source.format not in _FORMATS:
        remarks.warn("Read as format 0.3, though it states another", f"{source.format:g}")
    resolution = source.resolution or _Resolution()
    origin = resolution.map_origin or Point(0, 0)
    borders = [*_walls(source, origin), *_portals(source.portals or (), origin, remarks)]
    lamps = _lamps(source.lights or (), origin, remarks)
    if size := _stated_size(resolution):
        whole_cells(*size)  # To refuse it before the picture is decoded.
    image = _picture(source.image or "")
    width, height = size or _implied_size(file, resolution, image, borders, remarks)
    columns, rows = whole_cells(width, height)
    kept, cell = None, 0
    if image is None:
        remarks.warn("It has no picture", "the map is a plain floor")
    else:
        if abs(image.width / image.height * height / width - 1) > 0.02:
            remarks.warn("Stretched to fit the grid", "the picture")
        cell = max(SMALLEST_CELL, min(round(image.width / width), largest_cell(columns, rows)))
        kept = keep(flattened(image, (math.ceil(width * cell), math.ceil(height * cell))))
    is_dim, warnings = _is_dim(source.environment or _Environment()), remarks.conclude()
    survey = Survey(
        columns, rows, kept, cell, borders=borders, lamps=lamps, is_dim=is_dim, warnings=warnings
    )
    return as_import(file, survey)


def _is_universal_vtt(file: File) -> bool:
    value = file.json
    if not isinstance(value, dict):
        return False
    if isinstance(resolution := value.get("resolution"), dict) and resolution.keys() & set(
        _Resolution.__struct_fields__
    ):
        return True
    known = value.keys() & set(_Map.__struct_fields__)
    is_named = file.suffix in _SUFFIXES or value.get("format") in _FORMATS
    return any(key.endswith("line_of_sight") for key in known) or (is_named and bool(known))


def _shifted(point: Point, origin: Point) -> tuple[float, float]:
    return round(point.x - origin.x, 6), round(point.y - origin.y, 6)


def _line(start: Point, end: Point, origin: Point) -> Segment:
    return (*_shifted(start, origin), *_shifted(end, origin))


def _walls(source: _Map, origin: Point) -> list[Border]:
    chains = [*(source.line_of_sight or ()), *(source.objects_line_of_sight or ())]
    require_few(sum(len(chain) - 1 for chain in chains if chain), MOST_SEGMENTS, "wall segments")
    return [Border(_line(*ends, origin)) for chain in chains for ends in pairwise(chain)]


def _portals(portals: Sequence[_Portal], origin: Point, remarks: Remarks) -> list[Border]:
    require_few(len(portals), MOST_DOORS, "doors")
    borders = []
    for number, portal in enumerate(portals, 1):
        if portal.bounds and len(portal.bounds) > 1:
            start, end = portal.bounds[0], portal.bounds[-1]
        elif middle := portal.position:
            remarks.warn("Taken as one cell wide, for want of bounds", f"portal {number}")
            across, down = math.cos(portal.rotation or 0) / 2, math.sin(portal.rotation or 0) / 2
            start = Point(middle.x - across, middle.y - down)
            end = Point(middle.x + across, middle.y + down)
        else:
            remarks.warn("Skipped for want of a position", f"portal {number}")
            continue
        borders.append(Border(_line(start, end, origin), "door" if portal.closed else "opening"))
    return borders


def _lamps(lights: Sequence[_Light], origin: Point, remarks: Remarks) -> list[Lamp]:
    require_few(len(lights), MOST_LAMPS, "lights")
    lamps = []
    for number, light in enumerate(lights, 1):
        if light.position is None:
            remarks.warn("Skipped for want of a position", f"light {number}")
            continue
        reach = _USUAL_REACH if light.range is None else light.range
        lamp = Lamp(*_shifted(light.position, origin), reach)
        colour = read_colour(light.color)
        lamps.append(lamp.but(color=f"#{bytes(colour[:3]).hex()}") if colour else lamp)
    return lamps


def _is_dim(environment: _Environment) -> bool:
    red, green, blue, alpha = read_colour(environment.ambient_light) or (0, 0, 0, 0)
    shade = (1 - (0.3 * red + 0.59 * green + 0.11 * blue) / 255) * alpha / 255
    return 1 - shade < (_BAKED_DARK_BELOW if environment.baked_lighting else _DARK_BELOW)


def _picture(written: str) -> Image.Image | None:
    if written.startswith("data:"):
        written = written.partition(",")[2]
    if not written or written.isspace():
        return None
    try:
        data = base64.b64decode(written + "==", b"-_")
    except ValueError:
        raise BadFile("Its picture is damaged or cut short. Export it again.") from None
    return open_picture(data, "Its picture")


def _stated_size(resolution: _Resolution) -> tuple[float, float] | None:
    size = resolution.map_size
    return (size.x, size.y) if size and min(size.x, size.y) >= 0.5 else None


def _implied_size(
    file: File,
    resolution: _Resolution,
    image: Image.Image | None,
    borders: Sequence[Border],
    remarks: Remarks,
) -> tuple[float, float]:
    if image is not None:
        cell = resolution.pixels_per_grid or 0
        if cell < 1:
            remarks.warn("Guessed, since the file does not state it", "the size of a cell")
            cell = guess_grid(file.stem, image).cell
        return image.width / cell, image.height / cell
    if not borders:
        raise BadFile("It has no size, no picture and no walls. Export it again.")
    remarks.warn("Taken from its walls, since the file does not state it", "the map's size")
    return max(max(each.line[::2]) for each in borders), max(
        max(each.line[1::2]) for each in borders
    )
