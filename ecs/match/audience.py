"""Who may see a component or an event. With no audience, nobody does."""

from collections.abc import Callable, Container, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from ecs.match.seats import Owner, Viewer
from ecs.values import Value

V = TypeVar("V", bound=Value)


@dataclass(frozen=True, slots=True, eq=False)
class Audience:
    """`EVERYONE`, `OWNER`, or a rule made by `shown_by`."""

    key: type[Any] | None
    viewers: Callable[[Any], Container[Viewer]]

    def admits(self, viewer: Viewer, key: Value | None) -> bool:
        """Whether `viewer` is in, given the value of the kind `self.key`, if there is one."""
        return self.key is None or (key is not None and viewer in self.viewers(key))

    def among(self, viewers: Iterable[Viewer], key: Value | None) -> Iterable[Viewer]:
        """Those of `viewers` whom it admits, with one call of the rule."""
        if self.key is None:
            return viewers
        return () if key is None else filter(self.viewers(key).__contains__, viewers)


def shown_by(key: type[V], viewers: Callable[[V], Container[Viewer]]) -> Audience:
    """An audience that a rule reads from one value: `shown_by(Seen, lambda seen: seen.by)`.

    For a component, `key` is any component of the same entity, itself included; an entity
    without it shows nothing. For an event or a resource, `key` is its own kind. Since a rule
    reads nothing else, a view is brought up to date at the cost of what changed. Fog, teams and
    rooms are therefore systems that keep such a component up to date.
    """
    return Audience(key, viewers)


EVERYONE = Audience(None, lambda _: ())
"""Every seat, and the table."""

OWNER = shown_by(Owner, lambda owner: (owner.seat,))
"""The seat in the entity's `Owner` component."""
