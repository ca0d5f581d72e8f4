"""One playing of a game: the single way in for every input."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from itertools import groupby
from numbers import Integral
from typing import Any, Self, TypeVar

import msgspec

from assets.theme import THEME
from ecs.errors import Refused
from ecs.match.aliases import introduce
from ecs.match.commands import Command
from ecs.match.game import Game
from ecs.match.history import Input, Landed, Played, Setup, Step, Waited, digest_of
from ecs.match.kinds import Row
from ecs.match.lens import Lens
from ecs.match.offers import Legal
from ecs.match.opening import make_setup, opening_resources
from ecs.match.prompts import Die, Prompt, Silence
from ecs.match.rolls import Roll, Rolled, land
from ecs.match.seats import TABLE, Outcome, Seat, Turn, Viewer
from ecs.match.sender import Sent
from ecs.match.timers import Clock, Expired, Timer
from ecs.match.views import View, waiting_on
from ecs.schedule import runner
from ecs.system import System
from ecs.values import Component, Entity, Event, Resource, Value
from ecs.world import ROOT, World

V = TypeVar("V", bound=Value)


class Match:
    """A function of its setup and its inputs. An input applies whole, or not at all."""

    def __init__(self, game: Game, setup: Setup, world: World, history: Iterable[Step]) -> None:
        self.game = game
        self.setup = setup
        self.history = list(history)
        self.names = tuple(look.name for look in THEME.seats[: setup.seats])
        """What screens call the seats. No rule reads it."""
        self.automated: tuple[Seat, ...] = ()
        """The seats that no person plays, so that the table does not act for them."""
        self.on_step: Callable[[Step, list[Row]], None] | None = None
        """Told of each input and its changes before they count. If it raises, they are undone."""
        self._world = world
        self._events: list[Event] = []
        self._lenses: dict[Viewer, Lens] = {}
        self._views: dict[Viewer, View] = {}
        self._handlers: dict[type[Command], Callable[..., None]] = {}

    @classmethod
    def begin(
        cls,
        game: Game,
        seats: int,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
        carried: Iterable[Resource] = (),
    ) -> Self:
        """Set a game up. With no seed, it gets 128 random bits. See `Game.carry`."""
        setup = make_setup(game, seats, seed, options or {}, carried)
        match = cls(game, setup, World([(ROOT, opening_resources(game, setup))]), ())
        match.arrange(*(system.function for system in game.setup_systems))
        return match

    @classmethod
    def restore(
        cls, game: Game, setup: Setup, rows: Iterable[Row], history: Iterable[Step] = ()
    ) -> Self:
        """Rebuild a match from `rows()`, or raise `UnreadableState`."""
        by_entity = groupby(sorted(rows), key=lambda row: row.entity)
        contents = ((entity, map(game.kinds.read, held)) for entity, held in by_entity)
        return cls(game, setup, World(contents), history)

    def clone(self) -> Self:
        """An independent copy, secrets included, that is attached to no save."""
        twin = type(self)(self.game, self.setup, World(self._world.contents()), self.history)
        twin.names = self.names
        return twin

    # Looking

    @property
    def seats(self) -> int:
        return self.setup.seats

    @property
    def outcome(self) -> Outcome | None:
        return self._world.get(ROOT, Outcome)

    @property
    def round(self) -> int:
        return self._world.resource(Turn).round

    @property
    def now(self) -> int:
        """Milliseconds of match time."""
        return self._world.resource(Clock).now

    def waiting_on(self) -> list[Seat]:
        """The seats that may act now."""
        prompts = [prompt for _, prompt in self._all(Prompt)]
        return list(waiting_on(self.outcome, self._world.resource(Turn), prompts))

    def next_timer(self) -> int | None:
        """Milliseconds until a timer runs out, or None if none is running."""
        dues = [] if self.outcome else [timer.due for _, timer in self._all(Timer)]
        return max(0, min(dues) - self.now) if dues else None

    def view(self, seat: Viewer) -> View:
        """What a seat sees, or for None the table. The same object until that changes."""
        columns = self._lens(seat).columns()
        view = self._views.get(seat)
        people = tuple(self.names), self.automated
        if view is None or view.columns is not columns or (view.names, view.automated) != people:
            view = self._views[seat] = View(self.game, seat, columns, *people)
        return view

    def legal(self, seat: Seat) -> Legal:
        """The commands that `submit` would accept from `seat`, as a lazy sequence."""
        return self.view(seat).legal()

    def rolls(self, seat: Seat) -> list[Entity]:
        """The rolls that `seat` is asked for, by the world's ids, which are never used twice."""
        return [prompt for prompt in self._prompts(seat) if self._world.get(prompt, Die)]

    def button(self, seat: Seat) -> Command | None:
        """What a real button would play for `seat` now. It may still be refused."""
        prompt = next(iter(self._prompts(seat)), None)
        if prompt is not None and self._world.get(prompt, Die):
            return Roll()
        if self.game.on_button:
            return self.game.on_button(self.view(seat))
        return None if prompt is None else self._default(prompt)

    def events(self, viewer: Viewer) -> list[Event]:
        """What `viewer` may hear of the last `submit` or `advance`."""
        return self._lens(viewer).events(self._events)

    def translate(self, value: V, source: Viewer, target: Viewer) -> V:
        """A value made from one viewer's view, with the ids of another's."""
        return self._lens(target).outward(self._lens(source).inward(value))

    def memories(self) -> list[Resource]:
        """What the table should keep for the next match. See `Game.remember`."""
        return [self._world.resource(kind) for kind in self.game.remembered]

    def rows(self) -> list[Row]:
        """The whole state, secrets included."""
        return self.game.kinds.rows(self._world.contents())

    def digest(self) -> str:
        """A hash of the whole state. It would help guess secrets, so players never get it."""
        return digest_of(self.rows())

    # Acting

    def submit(self, seat: Seat, command: Command, *, at_table: bool = False) -> None:
        """Play a command, or raise `Refused` having changed nothing.

        With `at_table`, the command was made from the table's view, and is checked against that.
        """
        seat = self._checked(seat)
        viewer = TABLE if at_table else seat
        view = self.view(viewer)
        command = view.check(command, seat)
        arguments = msgspec.json.encode(command).decode()
        played = Played(seat, type(command).__name__, arguments, at_table)
        prompt = next(iter(self._prompts(seat)), None)
        inward = self._lens(viewer).inward(command)
        self._events = self._apply(played, partial(self._handle, inward, seat, view, prompt))

    def land(self, seat: Seat, sides: int, value: int) -> None:
        """Answer a seat's roll with what a real die shows, or raise `Refused`.

        This is no command, so no screen and no bot can send it.
        """
        seat = self._checked(seat)
        if self.outcome or not self.rolls(seat):
            raise Refused("Nobody is asking you to roll.")
        prompt = self._prompts(seat)[0]
        die = self._world.get(prompt, Die)
        if die is None:
            raise Refused("Answer the question first.")
        if type(sides) is not int or sides != die.sides:
            raise Refused(f"Roll a d{die.sides}, not a d{sides}.")
        if type(value) is not int or not 1 <= value <= sides:
            raise Refused(f"A d{sides} cannot show {value!r}.")
        landing = partial(self._landing, prompt, seat, value)
        self._events = self._apply(Landed(seat, sides, value), landing)

    def advance(self, milliseconds: int) -> None:
        """Let time pass. Timers run out in order; while none is running, the clock stands."""
        if type(milliseconds) is not int or milliseconds < 0:
            raise ValueError(f"Time passes in whole milliseconds, forwards: not {milliseconds!r}.")
        self._events = []
        while (remaining := self.next_timer()) is not None and (milliseconds or not remaining):
            self._events += self._wait(min(milliseconds, remaining))
            milliseconds -= min(milliseconds, remaining)

    def repeat(self, recorded: Input) -> None:
        """Apply an input from another match's history."""
        if isinstance(recorded, Waited):
            self._events = self._wait(recorded.milliseconds)
        elif isinstance(recorded, Landed):
            self.land(recorded.seat, recorded.sides, recorded.value)
        else:
            command = self._command(recorded.command, recorded.arguments)
            automated, self.automated = self.automated, ()  # Seats may have changed hands since.
            try:
                self.submit(recorded.seat, command, at_table=recorded.at_table)
            finally:
                self.automated = automated

    def arrange(self, *systems: Callable[..., None]) -> None:
        """Run systems outside the rules, then the stages: a test's way to set up a position.

        This is no input, so a match arranged after its start cannot be replayed.
        """
        bound = [System(system).bind(self._world) for system in systems]

        def run() -> None:
            for system in bound:
                system()

        self._events = self._apply(None, run)

    # The inside of an input

    def _apply(self, cause: Input | None, begin: Callable[[], None]) -> list[Event]:
        world = self._world
        try:
            begin()
            self._stages()
            for event in world.events:
                if type(event) is Rolled and world.journal.get((event.entity, Die)):
                    world.despawn(event.entity)
            for kind in world.written:
                self.game.require_declared(kind, "A system")
            introduce(world, self.game.kinds)
            if cause:
                self._record(cause)
        except BaseException:
            world.roll_back()
            raise
        events = world.events
        world.commit()
        return events

    def _record(self, cause: Input) -> None:
        get, row = self._world.get, self.game.kinds.row
        changes = [(entity, kind, get(entity, kind)) for entity, kind in self._world.journal]

        def rows() -> list[Row]:
            return sorted(row(*change) for change in changes)

        step = Step(cause, rows)
        if self.on_step:
            self.on_step(step, rows())
        self.history.append(step)

    def _handle(self, command: Command, seat: Seat, view: View, prompt: Entity | None) -> None:
        kind = type(command)
        if kind not in self._handlers:
            self._handlers[kind] = self.game.commands[kind].system.bind(self._world)
        self._world.events.append(Sent(view, prompt))
        self._handlers[kind](command, seat)
        if prompt is not None and kind is not Roll:
            self._world.despawn(prompt)

    def _wait(self, milliseconds: int) -> list[Event]:
        """Move the clock, and let the first timer that is then due run out."""
        world, now = self._world, self.now + milliseconds
        due = sorted((timer.due, entity) for entity, timer in self._all(Timer) if timer.due <= now)
        entity = due[0][1] if due else None
        expire: Callable[[], None] | None = None
        if entity is not None:
            prompt, answer = world.get(entity, Prompt), self._default(entity)
            if prompt and answer:
                expire = partial(self._handle, answer, prompt.seat, self.view(prompt.seat), entity)
            else:
                expire = partial(self._ring, entity)

        def tick() -> None:
            world.put(ROOT, Clock(now))
            if expire:
                expire()

        return self._apply(Waited(milliseconds), tick)

    def _ring(self, timer: Entity) -> None:
        self._world.remove(timer, Timer)
        self._world.events.append(Expired(timer))

    @cached_property
    def _stages(self) -> Callable[[], None]:
        return runner(self.game.systems, self._world)

    @cached_property
    def _landing(self) -> Callable[..., None]:
        return System(land, inputs=3).bind(self._world)

    def _checked(self, seat: Seat) -> Seat:
        if isinstance(seat, bool) or not isinstance(seat, Integral) or not 0 <= seat < self.seats:
            raise Refused(f"There is no seat {seat!r} in this match.")
        return int(seat)

    def _prompts(self, seat: Seat) -> list[Entity]:
        return [entity for entity, asked in self._all(Prompt) if asked.seat == seat]

    def _default(self, entity: Entity) -> Command | None:
        prompt, silence = self._world.get(entity, Prompt), self._world.get(entity, Silence)
        return self._command(prompt.answer, silence.arguments) if prompt and silence else None

    def _command(self, name: str, arguments: str) -> Command:
        for kind in self.game.commands:
            if kind.__name__ == name:
                return msgspec.json.decode(arguments, type=kind)
        raise Refused(f"{self.game.title} has no command {name}.")

    def _lens(self, viewer: Viewer) -> Lens:
        if viewer not in self._lenses:
            if viewer is not TABLE and viewer not in range(self.seats):
                raise ValueError(f"This match has seats 0 to {self.seats - 1}, not {viewer!r}.")
            self._lenses[viewer] = Lens(self._world, self.game.kinds, viewer)
        return self._lenses[viewer]

    def _all(self, kind: type[Component]) -> Sequence[tuple[Entity, Any]]:
        return [(entity, self._world.get(entity, kind)) for entity in self._world.holders(kind)]
