"""How a system's signature says what it touches."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeAlias, get_args, get_origin, get_type_hints

from ecs.errors import PluginError
from ecs.values import Component, Resource
from ecs.world import World


@dataclass(frozen=True, slots=True)
class Access:
    """The kinds of component, resource and event that a system may touch."""

    reads: frozenset[type] = frozenset()
    writes: frozenset[type] = frozenset()
    wakes_on: frozenset[type] = frozenset()
    """The system runs only in an input that emitted or wrote one of these; always, if empty."""
    structural: bool = False
    """It may add or remove any component."""

    def __or__(self, other: "Access") -> "Access":
        return Access(
            self.reads | other.reads,
            self.writes | other.writes,
            self.wakes_on | other.wakes_on,
            self.structural or other.structural,
        )

    def contested(self, other: "Access") -> list[str]:
        """The names of what makes the order of two systems matter."""
        kinds = self._disturbs(other) | other._disturbs(self)
        names = sorted(kind.__name__ for kind in kinds)
        return names or (["entities"] if self.structural and other.structural else [])

    def _disturbs(self, other: "Access") -> set[type]:
        return {
            kind
            for kind in other.reads | other.writes
            if kind in self.writes or (self.structural and _belongs_to_entities(kind))
        }


def _belongs_to_entities(kind: type) -> bool:
    return issubclass(kind, Component) and not issubclass(kind, Resource)


class Param:
    """A typed parameter of a system: its only way to the world."""

    def __init__(self, world: World, *kinds: Any) -> None:
        self._world = world
        self._kinds = kinds

    @classmethod
    def access(cls, *kinds: Any) -> Access:
        """What a parameter annotated `cls[*kinds]` touches."""
        return Access(reads=frozenset(kinds))


class Bundle(Param):
    """Parameters that travel together, with the methods that they share.

    Annotate attributes with parameter types, as in a system's signature.
    """

    def __init__(self, world: World) -> None:
        for name, (param, kinds) in _member_recipes(type(self)).items():
            setattr(self, name, param(world, *kinds))

    @classmethod
    def access(cls, *_: Any) -> Access:
        return access_of(cls.__name__, _members(cls))


Recipe: TypeAlias = tuple[type[Param], tuple[Any, ...]]
"""A type of parameter and its kinds: `param(world, *kinds)` makes one."""


def recipe_of(annotation: Any) -> Recipe:
    return get_origin(annotation) or annotation, get_args(annotation)


_members: Callable[[type], Mapping[str, Any]] = cache(get_type_hints)
_member_recipes: Callable[[type], Mapping[str, Recipe]] = cache(
    lambda bundle: {name: recipe_of(annotation) for name, annotation in _members(bundle).items()}
)


def access_of(owner: str, annotations: Mapping[str, Any]) -> Access:
    """All that the parameters of the system or bundle named `owner` touch."""
    access = Access()
    for name, annotation in annotations.items():
        param = get_origin(annotation) or annotation
        if not (isinstance(param, type) and issubclass(param, Param)):
            raise PluginError(
                f"{owner}: annotate `{name}` with a parameter type, such as Query[...], "
                "Read[...], Write[...], Res[...] or Edits."
            )
        if getattr(annotation, "__parameters__", ()):
            raise PluginError(
                f"{owner}: say what `{name}` touches, as in {param.__name__}[Position]."
            )
        access |= param.access(*get_args(annotation))
    return access
