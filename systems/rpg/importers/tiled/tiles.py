"""What a tile's number stands for: its picture, its size and its collision shapes."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache

from PIL import Image

from systems.rpg.importers.surveys import require_few
from systems.rpg.importers.tiled.format import Object, Tile, Tileset
from systems.rpg.importers.tiled.roles import Role, role_of
from systems.rpg.importers.tiled.sources import Sources

FLIPPED_ACROSS, FLIPPED_DOWN, TRANSPOSED = 1 << 31, 1 << 30, 1 << 29
NUMBER = (1 << 28) - 1
MOST_SHAPES = 100


@dataclass(frozen=True, eq=False)
class Stamp:
    """A tile, or an image layer's picture: the part `box` of `image`, if that came along."""

    image: Image.Image | None
    box: tuple[int, int, int, int]
    tileset: Tileset
    role: Role = ""
    shapes: tuple[Object, ...] = ()

    @property
    def size(self) -> tuple[int, int]:
        left, top, right, bottom = self.box
        return max(1, right - left), max(1, bottom - top)


class Tiles:
    """A tileset is read when a tile of it is first wanted, so unused ones may be missing."""

    def __init__(self, tilesets: list[Tileset], beside: str, sources: Sources) -> None:
        self._references = sorted(tilesets, key=lambda each: each.firstgid)
        self._beside = beside
        self._sources = sources
        self._stamp = cache(self._make_stamp)
        self._numbered: dict[int, dict[int, Tile]] = {}
        """By the identity of a tileset, which a map may refer to many times."""
        self._first_gids = {
            sources.path_of(each.source, beside): each.firstgid for each in tilesets if each.source
        }
        self.unknown: list[int] = []
        """Numbers that no tileset has."""

    def stamp(self, gid: int) -> Stamp | None:
        return self._stamp(gid & NUMBER)

    def renumbered(self, gid: int, tileset: Tileset, beside: str) -> int:
        """The map's number for a template's tile, or 0."""
        first = self._first_gids.get(self._sources.locate(tileset.source, beside))
        return 0 if first is None else gid - tileset.firstgid + first

    def _load(self, index: int) -> tuple[Tileset, dict[int, Tile], str] | None:
        tileset, path = self._references[index], self._beside
        if tileset.source:
            path = self._sources.locate(tileset.source, path)
            if (found := self._sources.document(path, Tileset)) is None:
                return None
            tileset = found
        tiles = tileset.tiles
        if id(tileset) not in self._numbered:
            by_id = tiles if isinstance(tiles, dict) else {tile.id: tile for tile in tiles}
            self._numbered[id(tileset)] = by_id
        return tileset, self._numbered[id(tileset)], path

    def _make_stamp(self, number: int) -> Stamp | None:
        index = bisect_right(self._references, number, key=lambda each: each.firstgid) - 1
        if index < 0:
            self.unknown.append(number)
            return None
        if (loaded := self._load(index)) is None:
            return None
        tileset, tiles, path = loaded
        place = number - self._references[index].firstgid
        tile = tiles.get(place) or Tile()
        if tile.image:
            image = self._sources.image(tile.image, path)
            width, height = image.size if image else (tile.imagewidth, tile.imageheight)
            right = min(width, tile.x + (tile.width or width))
            box = tile.x, tile.y, right, min(height, tile.y + (tile.height or height))
        elif tileset.image:
            image = self._sources.image(tileset.image, path, tileset.transparentcolor)
            box = _box_in_sheet(tileset, place, image.width if image else 0)
        else:
            image, box = None, (0, 0, 0, 0)
        left, top, right, bottom = box
        is_there = not image or (left < right <= image.width and top < bottom <= image.height)
        if not (is_there and (tile.image or tileset.image)):
            self.unknown.append(number)
            return None
        objects = tile.objectgroup.objects if tile.objectgroup else []
        require_few(len(objects), MOST_SHAPES, "collision shapes on one tile")
        shapes = tuple(map(self._sources.shape, objects))
        return Stamp(image, box, tileset, role_of(tile), shapes)


def _box_in_sheet(tileset: Tileset, place: int, sheet_width: int) -> tuple[int, int, int, int]:
    """From the picture's width, since `columns` and `tilecount` are often missing or stale."""
    width, height, gap = tileset.tilewidth, tileset.tileheight, tileset.spacing
    columns = max(1, (sheet_width - tileset.margin + gap) // max(1, width + gap))
    row, column = divmod(place, columns)
    left, top = tileset.margin + column * (width + gap), tileset.margin + row * (height + gap)
    return left, top, left + width, top + height
