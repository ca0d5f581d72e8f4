"""Reads a map, a tileset or a template. Its XML is first put into the shape of its JSON."""

import re
from typing import Any, TypeVar
from xml.etree.ElementTree import Element, ParseError, fromstring

from ecs import BadFile, File
from systems.rpg.importers.structures import structured
from systems.rpg.importers.tiled.format import DEEPEST_GROUPS

T = TypeVar("T")

MOST_ELEMENTS = 1_000_000
_MAP = re.compile(r"\s*+(?:<\?[^>]*+>\s*+|<!--(?s:.*?)-->\s*+)*+<(?:map|!DOCTYPE\s+map)[\s>\[]")
_DECLARATION = re.compile(r"<!(ENTITY|ATTLIST)")
_LAYERS = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}


def is_map(file: File) -> bool:
    if file.text.lstrip().startswith("<"):
        return file.suffix == ".tmx" or bool(_MAP.match(file.text))
    return isinstance(file.json, dict) and file.json.keys() >= {"layers", "tilewidth"}


def read_document(file: File, kind: type[T], called: str) -> T:
    try:
        text = file.text.strip()
        value = _converted(_parsed(text)) if text.startswith("<") else file.json
    except BadFile as fault:
        raise fault if called == "It" else BadFile(f"{called}: {fault}") from None
    if value is None:
        raise BadFile(f"{called} is neither XML nor JSON. Save it again from Tiled.")
    return structured(value, kind, called)


def too_deep() -> BadFile:
    return BadFile(f"Its groups are nested over {DEEPEST_GROUPS} deep.")


def _parsed(text: str) -> Element:
    # Only a declaration makes XML unfold, or read another file. Since the parser is given text
    # and not bytes, no encoding can hide one.
    if _DECLARATION.search(text):
        raise BadFile("It declares XML entities, which no Tiled file does.")
    if text.count("<") > MOST_ELEMENTS:
        raise BadFile(f"It has over {MOST_ELEMENTS:,} XML tags. Save its layers as CSV or Base64.")
    try:
        return fromstring(text)
    except ParseError as error:
        raise BadFile(f"Its XML is damaged or cut short ({error}).") from None


def _converted(element: Element, depth: int = 0) -> dict[str, Any]:
    if depth > DEEPEST_GROUPS + 2:
        raise too_deep()
    value: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[Any]] = {}
    for child in element:
        match element.tag, child.tag:
            case "template", "object" | "tileset":
                value[child.tag] = _converted(child, depth + 1)
            case "tile", "objectgroup":
                value[child.tag] = _converted(child, depth + 1)
            case _, "tileset" | "tile" | "object":
                lists.setdefault(f"{child.tag}s", []).append(_converted(child, depth + 1))
            case _, tag if tag in _LAYERS:
                layer = _converted(child, depth + 1) | {"type": _LAYERS[tag]}
                lists.setdefault("layers", []).append(layer)
            case _:
                value |= _detail(child)
    return value | lists


def _detail(element: Element) -> dict[str, Any]:
    """What an element adds to its parent."""
    match element.tag:
        case "properties":
            return {"properties": [dict(each.attrib) for each in element]}
        case "image":
            return {
                "image": element.get("source", "an embedded image"),
                "imagewidth": element.get("width", 0),
                "imageheight": element.get("height", 0),
                "transparentcolor": element.get("trans", ""),
            }
        case "tileoffset":
            return {"tileoffset": {"x": 0, "y": 0, **element.attrib}}
        case "ellipse" | "text":
            return {element.tag: True}
        case "polygon" | "polyline":
            pairs = (pair.partition(",") for pair in element.get("points", "").split())
            return {element.tag: [{"x": x, "y": y} for x, _, y in pairs]}
        case "data":
            chunks = [{**each.attrib, "data": _data(each)} for each in element.findall("chunk")]
            return {**element.attrib, "chunks": chunks, "data": None if chunks else _data(element)}
    return {}


def _data(element: Element) -> str | list[str]:
    return [tile.get("gid", "0") for tile in element.findall("tile")] or element.text or ""
