"""Draws a map's visible layers into one picture, with square cells."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

import numpy as np
from PIL import Image

from ecs import BadFile
from systems.rpg.importers.pictures import MOST_PIXELS_KEPT, VOID, largest_cell
from systems.rpg.importers.structures import read_colour
from systems.rpg.importers.tiled.placing import Frame, Spot, bounds_of, object_frame, tile_frame
from systems.rpg.importers.tiled.scenes import Scene, Sheet
from systems.rpg.importers.tiled.tiles import FLIPPED_ACROSS, FLIPPED_DOWN, TRANSPOSED, Stamp

MOST_WORK = 2_500_000_000
"""In pixels pasted. The two costs below are in the same unit."""
_COST_OF_A_PASTE = 1_000
_COST_OF_MAKING = 8
_LARGEST_SPRITE = 2 * MOST_PIXELS_KEPT
_CRISP_CELL = 64
_MOST_PIXELS_ENLARGED = 16_000_000
_FLIPS = {
    TRANSPOSED: Image.Transpose.TRANSPOSE,
    FLIPPED_ACROSS: Image.Transpose.FLIP_LEFT_RIGHT,
    FLIPPED_DOWN: Image.Transpose.FLIP_TOP_BOTTOM,
}


def paint(scene: Scene) -> Image.Image | None:
    """None if there is nothing to draw."""
    canvas = _Canvas(scene)
    for sheet in scene.sheets:
        if sheet.is_visible and sheet.shade[3] > 0:
            canvas.draw_picture(sheet)
            canvas.draw_tiles(sheet)
            canvas.draw_objects(sheet)
    return None if canvas.is_blank else canvas.image


def _cell_for(scene: Scene) -> int:
    """Small tiles are enlarged by a whole factor, so that pixel art stays crisp on a table."""
    side = max(scene.source.tilewidth, scene.source.tileheight)
    crisp = min(_CRISP_CELL, math.isqrt(_MOST_PIXELS_ENLARGED // (scene.columns * scene.rows)))
    return min(side * max(1, crisp // side), largest_cell(scene.columns, scene.rows))


class _Canvas:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._cell = cell = _cell_for(scene)
        self._scale = cell / scene.source.tilewidth, cell / scene.source.tileheight
        self._work = 0
        ground = read_colour(scene.source.backgroundcolor) or VOID
        self.image = Image.new("RGB", (scene.columns * cell, scene.rows * cell), ground[:3])
        self.is_blank = True

    def draw_picture(self, sheet: Sheet) -> None:
        if sheet.picture is None:
            return
        frame = Frame(0, 0, 0, 0, *sheet.picture.size)
        sprite, left, top = self._sprite(sheet.picture, frame, sheet.shade, (sheet.x, sheet.y))
        lefts = _repeats(left, sprite.width, self.image.width) if sheet.layer.repeatx else [left]
        tops = _repeats(top, sprite.height, self.image.height) if sheet.layer.repeaty else [top]
        self._charge(len(lefts) * len(tops) * _cost_of(sprite))
        self._paste((sprite, x, y) for x, y in product(lefts, tops))

    def draw_tiles(self, sheet: Sheet) -> None:
        source, sprites = self._scene.source, {}
        columns, rows, gids = sheet.cells.T
        for gid, count in np.column_stack(np.unique(gids, return_counts=True)).tolist():
            if (stamp := self._scene.tiles.stamp(gid)) and stamp.image:
                frame = tile_frame(stamp, gid, source)
                sprites[gid] = self._sprite(stamp, frame, sheet.shade, (sheet.x, sheet.y))
                self._charge(count * _cost_of(sprites[gid][0]))
        across = -1 if source.renderorder.startswith("left") else 1
        down = -1 if source.renderorder.endswith("up") else 1
        self._paste(
            (found[0], found[1] + column * self._cell, found[2] + row * self._cell)
            for column, row, gid in sheet.cells[
                np.lexsort((columns * across, rows * down))
            ].tolist()
            if (found := sprites.get(gid))
        )

    def draw_objects(self, sheet: Sheet) -> None:
        things = [thing for thing in sheet.objects if thing.gid and thing.visible]
        if sheet.layer.draworder != "index":
            things.sort(key=lambda thing: thing.y)
        for thing in things:
            if (stamp := self._scene.tiles.stamp(thing.gid)) and stamp.image:
                shade = *sheet.shade[:3], sheet.shade[3] * min(max(thing.opacity, 0), 1)
                frame = object_frame(thing, stamp)
                self._paste([self._sprite(stamp, frame, shade, (sheet.x, sheet.y))])

    def _sprite(
        self, stamp: Stamp, frame: Frame, shade: Sequence[float], offset: Spot
    ) -> tuple[Image.Image, int, int]:
        """The stamp as the frame shows it, and the pixel of its top left corner."""
        assert stamp.image
        across, down = self._scale
        frame = replace(frame, x=frame.x + offset[0], y=frame.y + offset[1])
        left, top, right, bottom = bounds_of([(x * across, y * down) for x, y in frame.outline()])
        size = max(1, round(right - left)), max(1, round(bottom - top))
        upright = max(1, round(frame.width * across)), max(1, round(frame.height * across))
        area = max(math.prod(size), math.prod(upright) if frame.degrees else 0)
        if area > _LARGEST_SPRITE:
            raise BadFile("A tile or an image in it is far larger than a map can be.")
        self._charge(_COST_OF_MAKING * (area + _COST_OF_A_PASTE) + math.prod(stamp.size))
        is_whole = stamp.box == (0, 0, *stamp.image.size)
        sprite = stamp.image if is_whole else stamp.image.crop(stamp.box)
        for flag, flip in _FLIPS.items():
            if frame.gid & flag:
                sprite = sprite.transpose(flip)
        if frame.degrees:
            sprite = _resized(sprite, upright)
            sprite = sprite.rotate(-frame.degrees, Image.Resampling.BILINEAR, expand=True)
        sprite = _resized(sprite, size)
        if min(shade) < 1:
            table = np.outer(shade, np.arange(256)).round().astype(int)
            sprite = sprite.point(table.ravel().tolist())
        return sprite, round(left), round(top)

    def _paste(self, placed: Iterable[tuple[Image.Image, int, int]]) -> None:
        width, height = self.image.size
        for sprite, left, top in placed:
            if -sprite.width < left < width and -sprite.height < top < height:
                self.image.paste(sprite, (left, top), sprite)
                self.is_blank = False

    def _charge(self, work: int) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise BadFile("It has too much to draw. Merge or hide some layers, or split it up.")


def _cost_of(sprite: Image.Image) -> int:
    return sprite.width * sprite.height + _COST_OF_A_PASTE


def _repeats(start: int, step: int, end: int) -> Sequence[int]:
    return range(start % step - step, end, step)


def _resized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    if size == image.size:
        return image
    is_whole = size[0] % image.width == size[1] % image.height == 0
    return image.resize(size, Image.Resampling.NEAREST if is_whole else Image.Resampling.HAMMING)
