"""The inside of an input: its systems run on the world, and count whole or not at all."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from hashlib import sha256
from typing import Any, TypeAlias

import msgspec

from ecs.match.aliases import introduce
from ecs.match.commands import Command
from ecs.match.game import Game
from ecs.match.history import digest_of
from ecs.match.kinds import Kinds, Row
from ecs.match.prompts import Die
from ecs.match.rolls import Roll, Rolled, land
from ecs.match.seats import Seat
from ecs.match.sender import Sent
from ecs.match.timers import Clock, Expired, Timer
from ecs.match.views import View
from ecs.schedule import runner
from ecs.system import System
from ecs.values import Entity, Event
from ecs.world import ROOT, World

Record: TypeAlias = Callable[[Callable[[], list[Row]]], None]
"""Is given a function that encodes what an input wrote. If it raises, the input is undone."""


class Engine:
    """Checks nothing: `Match` does. Its other methods are steps for `apply`."""

    def __init__(self, game: Game, world: World) -> None:
        self._game = game
        self._world = world
        world.declared = game.kinds
        self._handlers: dict[type[Command], Callable[..., None]] = {}

    def apply(
        self, steps: Iterable[Callable[[], None]], record: Record | None = None
    ) -> list[Event]:
        """Run `steps`, then the stages, and give their events."""
        world = self._world
        try:
            for step in steps:
                step()
            self._stages()
            for event in world.events if Die in world.written else ():
                if type(event) is Rolled and world.journal.get((event.entity, Die)):
                    world.despawn(event.entity)
            for kind in world.written:
                self._game.require_declared(kind, "A system")
            introduce(world, self._game.kinds)
            if record:
                record(self._changes())
        except BaseException:
            world.roll_back()
            raise
        events = world.events
        world.commit()
        return events

    def handle(self, command: Command, seat: Seat, view: View, prompt: Entity | None) -> None:
        kind = type(command)
        if kind not in self._handlers:
            self._handlers[kind] = self._game.commands[kind].system.bind(self._world)
        self._world.emit(Sent(view, prompt))
        self._handlers[kind](command, seat)
        if prompt is not None and kind is not Roll:
            self._world.despawn(prompt)

    def land(self, prompt: Entity, seat: Seat, value: int) -> None:
        self._landing(prompt, seat, value)

    def set_clock(self, now: int) -> None:
        self._world.put(ROOT, Clock(now))

    def ring(self, timer: Entity) -> None:
        self._world.remove(timer, Timer)
        self._world.emit(Expired(timer))

    def mark_at_once(self) -> str:
        """The mark of an input that wrote `Columns`, which a history must not hold on to.

        Their bytes are hashed as they are, since JSON would take longer than the systems did.
        """
        kinds, parts = self._game.kinds, []
        for entity, kind in self._world.journal:
            value = self._world.get(entity, kind)
            if kind in kinds.bulky:
                data = msgspec.msgpack.encode(value)
                parts.append(kinds.row(entity, kind, None)._replace(data=sha256(data).digest()))
            else:
                parts.append(kinds.row(entity, kind, value))
        return digest_of(sorted(parts))[:16]

    def _changes(self) -> Callable[[], list[Row]]:
        get = self._world.get
        changes = [(entity, kind, get(entity, kind)) for entity, kind in self._world.journal]
        # A history keeps this, and the collector is slowed by the count of tuples, not their size.
        return partial(_rows, self._game.kinds, *zip(*changes, strict=True))

    @cached_property
    def _stages(self) -> Callable[[], None]:
        return runner(self._game.systems, self._world)

    @cached_property
    def _landing(self) -> Callable[..., None]:
        return System(land, inputs=3).bind(self._world)


def _rows(kinds: Kinds, *columns: tuple[Any, ...]) -> list[Row]:
    return sorted(kinds.row(*change) for change in zip(*columns, strict=True))
