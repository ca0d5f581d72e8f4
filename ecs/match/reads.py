"""How a function of a view says what it reads, so that its result outlives that view."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias, TypeVar

from ecs.errors import PluginError
from ecs.values import Component

F = TypeVar("F", bound=Callable[..., Any])

Reads: TypeAlias = frozenset[type[Component]]


def reads(*kinds: type[Component]) -> Callable[[F], F]:
    """Decorates a command's offers, or something that is given to `View.derive`.

    It is then handed a view of these kinds alone, in which reading another raises `PluginError`,
    and is called again only when the viewer has seen one of them change.
    """
    for kind in kinds:
        if not (isinstance(kind, type) and issubclass(kind, Component)):
            raise PluginError(f"Write @reads(Position, ...) with kinds of component, not {kind!r}.")
    declared = _one_of_each(frozenset(kinds))

    def decorate(function: F) -> F:
        function.__reads__ = declared  # type: ignore[attr-defined]
        return function

    return decorate


def reads_of(function: object) -> Reads | None:
    """What a function has declared, or None if it may read anything."""
    return getattr(function, "__reads__", None)


@cache
def _one_of_each(kinds: Reads) -> Reads:
    """Equal sets become one object, which also gives its kinds in one order."""
    return kinds
