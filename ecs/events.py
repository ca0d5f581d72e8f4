"""The parameters through which systems tell each other what happened."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from ecs.access import Access, Param
from ecs.errors import PluginError
from ecs.values import Event

E = TypeVar("E", bound=Event)


class Events(Param, Generic[E]):
    """The events of one kind that earlier systems emitted during this input.

    The system is skipped when nothing that it watches has happened or changed.
    """

    @classmethod
    def access(cls, *kinds: Any) -> Access:
        return Access(reads=frozenset(kinds), wakes_on=frozenset(kinds))

    def __iter__(self) -> Iterator[E]:
        (kind,) = self._kinds
        if kind not in self._world.news:
            return iter(())
        events: list[Any] = [event for event in self._world.events if type(event) is kind]
        return iter(events)

    def __bool__(self) -> bool:
        return self._kinds[0] in self._world.news


class Emit(Param, Generic[E]):
    """Call it with an event, for later systems and for the screens of its audience."""

    @classmethod
    def access(cls, *kinds: Any) -> Access:
        return Access(writes=frozenset(kinds))

    def __call__(self, event: E) -> None:
        (kind,) = self._kinds
        if type(event) is not kind:
            raise PluginError(f"Emit[{kind.__name__}] cannot send {event!r}.")
        self._world.emit(event)
