"""Time in a match. It passes only through `Match.advance`, and only while a timer runs."""

from ecs.access import Bundle
from ecs.edits import Edits
from ecs.resources import Res
from ecs.values import Component, Entity, Event, Resource


class Clock(Resource):
    """Milliseconds of match time."""

    now: int = 0


class Timer(Component):
    """Runs out at `due` on the match's clock, `length` milliseconds after it began. It is public.

    Despawn its entity to cancel it, or write another `due` to move it.
    """

    due: int
    length: int


class Expired(Event):
    """A timer ran out. Its entity has lost the `Timer`, and kept the rest."""

    entity: Entity


class Timers(Bundle):
    """A system's way to start timers."""

    _clock: Res[Clock]
    _edits: Edits

    @property
    def now(self) -> int:
        """The match's clock, against which a timer is `due`."""
        return self._clock.value.now

    def start(self, milliseconds: int, *components: Component) -> Entity:
        """Spawn a timer, with `components` that say what it is for."""
        if milliseconds <= 0:
            raise ValueError(f"A timer needs a positive length, not {milliseconds}.")
        timer = Timer(self._clock.value.now + milliseconds, milliseconds)
        return self._edits.spawn(timer, *components)
