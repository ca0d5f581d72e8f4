"""The types that a game has declared: their names in saves, and their audiences."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias, get_args, get_origin, get_type_hints

import msgspec
from msgspec.inspect import CustomType, type_info

from ecs.columns import Columns
from ecs.errors import PluginError
from ecs.match.audience import Audience
from ecs.match.references import referring_fields
from ecs.match.seats import Viewer
from ecs.values import Component, Entity, Event, Resource, Value

Migration: TypeAlias = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns the saved fields of one version of a component into those of the next."""

_encode = msgspec.json.Encoder().encode


class Row(NamedTuple):
    """One component as it is saved. `data` is JSON, or None where a change removed it."""

    entity: Entity
    name: str
    version: int
    data: bytes | None


class UnreadableState(Exception):
    """Saved rows do not fit the game as it is now loaded."""


@dataclass(frozen=True, slots=True)
class _Declaration:
    kind: type[Component]
    name: str
    version: int
    migrations: Mapping[int, Migration] = field(default_factory=dict)


class Kinds:
    """Every component, resource and event of one game."""

    def __init__(self) -> None:
        self._by_kind: dict[type[Component], _Declaration] = {}
        self._by_name: dict[str, _Declaration] = {}
        self.audiences: dict[type[Value], Audience] = {}
        self.shown_by: dict[type[Value], set[type[Any]]] = {}
        """For each kind that some audience depends on, the kinds that have such an audience."""
        self.bulky: set[type[Component]] = set()
        """The kinds whose old values are too large for a history to hold on to."""

    def __contains__(self, kind: object) -> bool:
        return kind in self._by_kind

    def declare(
        self, kind: type[Component], name: str, version: int, migrations: Mapping[int, Migration]
    ) -> None:
        """Give a component its name and version in saves."""
        if not (isinstance(kind, type) and issubclass(kind, Component)):
            raise PluginError(f"{kind!r} must be a subclass of Component or Resource.")
        if kind in self._by_kind:
            raise PluginError(f"{kind.__name__} is declared twice. Remove one declaration.")
        if name in self._by_name:
            raise PluginError(f"Two components are named {name!r}. Give one another `name=`.")
        require_storable(kind)
        self._by_kind[kind] = self._by_name[name] = _Declaration(kind, name, version, migrations)
        if issubclass(kind, Columns):
            self.bulky.add(kind)

    def show(self, kind: type[Value], audience: Audience) -> None:
        """Let an audience see a kind."""
        if issubclass(kind, Event | Resource) and audience.key not in (None, kind):
            raise PluginError(
                f"{kind.__name__} belongs to no entity, so its audience must be EVERYONE or "
                f"shown_by({kind.__name__}, ...)."
            )
        referring_fields(kind)
        self.audiences[kind] = audience
        if audience.key:
            self.shown_by.setdefault(audience.key, set()).add(kind)

    def visible(self, components: Iterable[Component], viewer: Viewer) -> list[Component]:
        """Those of one entity's components that `viewer` may see."""
        held: dict[Any, Component] = {type(component): component for component in components}
        audiences = self.audiences
        return [
            component
            for kind, component in held.items()
            if (audience := audiences.get(kind)) and audience.admits(viewer, held.get(audience.key))
        ]

    def onlookers(self, components: Iterable[Component], viewers: Sequence[Viewer]) -> set[Viewer]:
        """Those of `viewers` who may see any of one entity's components."""
        held: dict[Any, Component] = {type(component): component for component in components}
        return {
            viewer
            for audience in set(map(self.audiences.get, held))
            if audience
            for viewer in audience.among(viewers, held.get(audience.key))
        }

    def row(self, entity: Entity, kind: type[Component], value: Component | None) -> Row:
        declared = self._by_kind[kind]
        data = None if value is None else _encode(value)
        return Row(entity, declared.name, declared.version, data)

    def rows(self, contents: Iterable[tuple[Entity, Iterable[Component]]]) -> list[Row]:
        """Whole entities as rows, in an order that does not depend on their history."""
        return sorted(
            self.row(entity, type(component), component)
            for entity, components in contents
            for component in components
        )

    def read(self, row: Row) -> Component:
        """The component in a row, migrated to today's version."""
        declared = self._by_name.get(row.name)
        if declared is None:
            raise UnreadableState(f"it holds {row.name!r}, which no loaded plug-in declares")
        if row.version > declared.version:
            raise UnreadableState(f"its {row.name!r} comes from a newer version of the game")
        data = row.data or b""
        try:
            for version in range(row.version, declared.version):
                if version not in declared.migrations:
                    raise UnreadableState(f"{row.name!r} has no migration from version {version}")
                data = _encode(declared.migrations[version](msgspec.json.decode(data)))
            return msgspec.json.decode(data, type=declared.kind)
        except UnreadableState:
            raise
        except msgspec.DecodeError as error:
            raise UnreadableState(f"its {row.name!r} cannot be read ({error})") from error
        except Exception as error:  # A migration is a plug-in's code.
            raise UnreadableState(f"its {row.name!r} cannot be read ({error!r})") from error


def require_storable(kind: type[Value]) -> None:
    """Refuse a kind that could change in place, or would come back from a save different."""
    _require_frozen(kind, kind.__name__, set())
    try:
        msgspec.json.Decoder(kind)
    except TypeError as error:
        raise PluginError(f"{kind.__name__} cannot be saved: {error}") from error


def _require_frozen(annotation: Any, place: str, visited: set[type]) -> None:
    origin = get_origin(annotation) or annotation
    if origin in (list, dict, set, frozenset, bytearray, object, Any):
        raise PluginError(f"{place} cannot be saved as {annotation}. Use a tuple or a Mapping.")
    if isinstance(origin, type) and issubclass(origin, Value):
        if origin not in visited:
            visited.add(origin)
            hints = get_type_hints(origin)
            for name in origin.__struct_fields__:
                _require_frozen(hints[name], f"{origin.__name__}.{name}", visited)
    elif origin is not annotation:
        for argument in get_args(annotation):
            _require_frozen(argument, place, visited)
    elif isinstance(origin, type) and origin.__module__ == "numpy":
        raise PluginError(f"{place} cannot be saved as a numpy type. Use a Layer.")
    elif isinstance(origin, type) and isinstance(type_info(origin), CustomType):
        name = origin.__name__
        raise PluginError(f"{place} cannot be saved as {name}. Make {name} a subclass of Value.")
