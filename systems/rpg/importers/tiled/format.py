"""The parts of Tiled's JSON format that we use, under its own names. Lengths are in pixels."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct, field

from systems.rpg.importers.structures import Number, Point

DEEPEST_GROUPS = 32

Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
Side: TypeAlias = Annotated[int, Meta(ge=1, le=65_000)]
Place: TypeAlias = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Gid: TypeAlias = Annotated[int, Meta(ge=0, lt=2**32)]
"""A tile's number in the map, with its flips in the top bits; 0 for none."""


class Property(Struct):
    name: str = ""
    value: Any = None


class Labelled(Struct):
    """`type` is a layer's kind, and anything else's class, as `class` also is."""

    name: str = ""
    type: str = ""
    class_: str = field(name="class", default="")
    properties: list[Property] | dict[str, Any] = []


class Object(Labelled):
    id: Gid = 0
    x: Number = 0
    y: Number = 0
    width: Number = 0
    height: Number = 0
    rotation: Number = 0
    opacity: Number = 1
    visible: bool = True
    gid: Gid = 0
    ellipse: bool = False
    polygon: list[Point] | None = None
    polyline: list[Point] | None = None
    text: Any = None


class Chunk(Struct):
    x: Place = 0
    y: Place = 0
    width: Count = 0
    height: Count = 0
    data: str | list[Gid] = ""


class Layer(Labelled):
    visible: bool = True
    opacity: Number = 1
    tintcolor: str = ""
    offsetx: Number = 0
    offsety: Number = 0
    width: Count = 0
    height: Count = 0
    encoding: str = ""
    compression: str = ""
    data: str | list[Gid] | None = None
    chunks: list[Chunk] = []
    objects: list[dict[str, Any]] = []
    """Each is an `Object` once its template has filled it in."""
    draworder: str = "topdown"
    image: str = ""
    transparentcolor: str = ""
    repeatx: bool = False
    repeaty: bool = False
    layers: "list[Layer]" = []


class Tile(Labelled):
    id: Gid = 0
    image: str = ""
    imagewidth: Count = 0
    imageheight: Count = 0
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    objectgroup: Layer | None = None


class Tileset(Struct):
    firstgid: Gid = 1
    source: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    image: str = ""
    transparentcolor: str = ""
    tileoffset: Point = Point(0, 0)
    objectalignment: str = ""
    tilerendersize: str = "tile"
    tiles: list[Tile] | dict[Gid, Tile] = []
    """By their numbers, before Tiled 1.2."""


class Template(Struct):
    object: dict[str, Any]
    tileset: Tileset | None = None


class Map(Struct):
    tilewidth: Side
    tileheight: Side
    orientation: str = "orthogonal"
    width: Count = 0
    height: Count = 0
    infinite: bool = False
    renderorder: str = "right-down"
    backgroundcolor: str = ""
    tilesets: list[Tileset] = []
    layers: list[Layer] = []
