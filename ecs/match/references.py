"""Finds the entities that a value mentions, so that each viewer can have ids of their own."""

from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeAlias, TypeVar, Union, get_args, get_origin, get_type_hints

from msgspec.structs import replace

from ecs.errors import PluginError
from ecs.values import Entity, Value

V = TypeVar("V", bound=Value)

Rename: TypeAlias = Callable[[Entity], Entity]
_Walk: TypeAlias = Callable[[Any, Rename], Any]

UNSEEN = Entity(-1)
"""Stands, in a view, for an entity that the viewer cannot see."""


def renamed(value: V, rename: Rename) -> V:
    """`value` with every entity in it renamed; the same object if its kind mentions none."""
    fields = referring_fields(type(value))
    if not fields:
        return value
    return replace(value, **{name: walk(getattr(value, name), rename) for name, walk in fields})


@cache
def referring_fields(kind: type[Value]) -> tuple[tuple[str, _Walk], ...]:
    """The fields of `kind` that can hold an entity, each with the function that renames it."""
    hints = get_type_hints(kind)
    walks = ((name, _walk_of(hints[name])) for name in kind.__struct_fields__)
    return tuple((name, walk) for name, walk in walks if walk)


def _walk_of(annotation: Any) -> _Walk | None:
    if not _mentions_entity(annotation, set()):
        return None
    if annotation is Entity:
        return lambda entity, rename: rename(entity)
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is None:
        return renamed
    walks = [_walk_of(argument) or _keep for argument in arguments]
    if origin is tuple and arguments[-1] is Ellipsis:
        return lambda items, rename: tuple(walks[0](item, rename) for item in items)
    if origin is tuple:
        return lambda items, rename: tuple(
            walk(item, rename) for walk, item in zip(walks, items, strict=True)
        )
    if origin is Mapping and walks[0] is _keep:
        return lambda items, rename: {key: walks[1](item, rename) for key, item in items.items()}
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        walk = walks[1 - arguments.index(NoneType)]
        return lambda item, rename: None if item is None else walk(item, rename)
    raise PluginError(
        f"The entities in {annotation} cannot be given a viewer's ids. Use Entity, "
        "Entity | None, a tuple, a Value, or the values of a Mapping."
    )


def _keep(item: Any, _: Rename) -> Any:
    return item


def _mentions_entity(annotation: Any, visited: set[type]) -> bool:
    if annotation is Entity:
        return True
    parts = get_args(annotation)
    if get_origin(annotation) is None and isinstance(annotation, type):
        if annotation in visited or not issubclass(annotation, Value):
            return False
        visited.add(annotation)
        parts = tuple(get_type_hints(annotation).values())
    return any(_mentions_entity(part, visited) for part in parts)
