"""Whether a layer, an object or a tile says that it is a wall or a door."""

import re
from typing import Literal, TypeAlias

from systems.rpg.importers.tiled.format import Labelled

Role: TypeAlias = Literal["wall", "door", "neither", ""]
"""With "" it does not say, and takes after its layer."""

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_DOOR = re.compile(r"(door|doorway|gate)s?")
_WALL = re.compile(r"(wall|collision|collider?|obstacle|fixture|solid)s?|blocked|impassable")
_ORNAMENT = re.compile(r"(deco|decor|decoration|decal|shadow|torch|torche|key|no|non|not)s?")
_UNNAMED_LAYER = re.compile(r"(objects?( layer)?)?")
_NO = "false", "0", "no", "none"


def role_of(thing: Labelled) -> Role:
    """A property counts for more than a class, and a class for more than a name."""
    listed = thing.properties
    pairs = listed.items() if isinstance(listed, dict) else [(p.name, p.value) for p in listed]
    said = {
        (_role_in(name), _is_true(value))
        for name, value in pairs
        if len(set(_words(name)) - {"is", "has"}) == 1  # Not "wallColour".
    }
    if ("door", True) in said:
        return "door"
    if ("wall", True) in said:
        return "wall"
    role = _role_in(thing.class_) or _role_in(thing.type) or _role_in(thing.name)
    return "neither" if (role or "wall", False) in said else role


def is_unnamed(layer_name: str) -> bool:
    """Whether an object layer still has a name such as Tiled gives it."""
    return bool(_UNNAMED_LAYER.fullmatch(" ".join(_words(layer_name))))


def _is_true(value: object) -> bool:
    return bool(value) and not (isinstance(value, str) and value[:9].casefold() in _NO)


def _words(label: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(label[:200])]


def _role_in(label: str) -> Role:
    words = _words(label)
    is_door, is_wall = any(map(_DOOR.fullmatch, words)), any(map(_WALL.fullmatch, words))
    if (is_door or is_wall) and any(map(_ORNAMENT.fullmatch, words)):
        return "neither"
    return "wall" if is_wall else "door" if is_door else ""
