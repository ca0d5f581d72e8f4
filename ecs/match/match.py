"""One playing of a game: the single way in for every input."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import groupby
from numbers import Integral
from typing import Any, Self, TypeVar

import msgspec

from assets.theme import THEME
from ecs.errors import Refused
from ecs.match.commands import Command
from ecs.match.engine import Engine
from ecs.match.game import Game
from ecs.match.history import Input, Landed, Played, Setup, Step, Waited, digest_of
from ecs.match.kinds import Row, UnreadableState
from ecs.match.lens import Lens
from ecs.match.offers import Legal
from ecs.match.opening import ESSENTIAL, make_setup, opening_resources
from ecs.match.pending import Pending, decode_command
from ecs.match.prompts import Die, Prompt
from ecs.match.rolls import Roll
from ecs.match.seats import TABLE, Outcome, Seat, Turn, Viewer
from ecs.match.timers import Clock
from ecs.match.views import View
from ecs.system import System
from ecs.values import Entity, Event, Resource, Value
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
        self.vacant: tuple[Seat, ...] = ()
        """The seats that neither a person nor a bot has. No rule reads it."""
        self.on_step: Callable[[Step, list[Row]], None] | None = None
        """Told of each input and its changes before they count. If it raises, they are undone."""
        self._world = world
        self._pending = Pending(game, world)
        self._engine = Engine(game, world)
        self._events: list[Event] = []
        self._lenses: dict[Viewer, Lens] = {}
        self._views: dict[Viewer, View] = {}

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
        world = World(contents)
        for kind in ESSENTIAL:
            if world.get(ROOT, kind) is None:
                raise UnreadableState(f"it lacks {kind.__name__!r}")
        return cls(game, setup, world, history)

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
        return list(self._pending.seats())

    def next_timer(self) -> int | None:
        """Milliseconds until a timer runs out, or None if none is running."""
        first = None if self.outcome else self._pending.first_timer()
        return max(0, first[0] - self.now) if first else None

    def view(self, seat: Viewer) -> View:
        """What a seat sees, or for None the table. The same object until that changes."""
        columns = self._lens(seat).columns()
        view = self._views.get(seat)
        people = tuple(self.names), self.automated, self.vacant
        if view is None or (view.names, view.automated, view.vacant) != people:
            view = self._views[seat] = View(self.game, seat, columns, *people)
        elif view.columns is not columns:
            view = self._views[seat] = view.successor(columns)
        return view

    def legal(self, seat: Seat) -> Legal:
        """The commands that `submit` would accept from `seat`, as a lazy sequence."""
        return self.view(seat).legal()

    def rolls(self, seat: Seat) -> list[Entity]:
        """The rolls that `seat` is asked for, by the world's ids, which are never used twice."""
        return self._pending.rolls(seat)

    def button(self, seat: Seat) -> Command | None:
        """What a real button would play for `seat` now. It may still be refused."""
        prompt = self._pending.prompt(seat)
        if prompt is not None and self._world.get(prompt, Die):
            return Roll()
        if self.game.on_button:
            return self.game.on_button(self.view(seat))
        return None if prompt is None else self._pending.default(prompt)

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
        inward = self._lens(viewer).inward(command)
        handle = partial(self._engine.handle, inward, seat, view, self._pending.prompt(seat))
        self._events = self._engine.apply([handle], partial(self._record, played))

    def land(self, seat: Seat, sides: int, value: int) -> None:
        """Answer a seat's roll with what a real die shows, or raise `Refused`.

        This is no command, so no screen and no bot can send it.
        """
        seat = self._checked(seat)
        prompt = self._pending.prompt(seat)
        if self.outcome or prompt is None or not self.rolls(seat):
            raise Refused("Nobody is asking you to roll.")
        die = self._world.get(prompt, Die)
        if die is None:
            raise Refused("Answer the question first.")
        if type(sides) is not int or sides != die.sides:
            raise Refused(f"Roll a d{die.sides}, not a d{sides}.")
        if type(value) is not int or not 1 <= value <= sides:
            raise Refused(f"A d{sides} cannot show {value!r}.")
        land, landed = partial(self._engine.land, prompt, seat, value), Landed(seat, sides, value)
        self._events = self._engine.apply([land], partial(self._record, landed))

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
            command = decode_command(self.game, recorded.command, recorded.arguments)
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
        self._events = self._engine.apply(bound)

    def _wait(self, milliseconds: int) -> list[Event]:
        """Move the clock, and let the first timer that is then due run out."""
        now, first = self.now + milliseconds, self._pending.first_timer()
        steps = [partial(self._engine.set_clock, now)]
        if first and first[0] <= now:
            steps.append(self._expiry(first[1]))
        return self._engine.apply(steps, partial(self._record, Waited(milliseconds)))

    def _expiry(self, timer: Entity) -> partial[None]:
        """A prompt's timer gives its default answer, and any other rings."""
        prompt, answer = self._world.get(timer, Prompt), self._pending.default(timer)
        if prompt and answer:
            return partial(self._engine.handle, answer, prompt.seat, self.view(prompt.seat), timer)
        return partial(self._engine.ring, timer)

    def _record(self, cause: Input, changes: Callable[[], list[Row]]) -> None:
        is_bulky = not self.game.kinds.bulky.isdisjoint(self._world.written)
        step = Step(cause, self._engine.mark_at_once() if is_bulky else changes)
        if self.on_step:
            self.on_step(step, changes())
        self.history.append(step)

    def _checked(self, seat: Seat) -> Seat:
        is_whole = type(seat) is int or (isinstance(seat, Integral) and not isinstance(seat, bool))
        if not is_whole or not 0 <= seat < self.setup.seats:
            raise Refused(f"There is no seat {seat!r} in this match.")
        return int(seat)

    def _lens(self, viewer: Viewer) -> Lens:
        if viewer not in self._lenses:
            if viewer is not TABLE and viewer not in range(self.seats):
                raise ValueError(f"This match has seats 0 to {self.seats - 1}, not {viewer!r}.")
            self._lenses[viewer] = Lens(self._world, self.game.kinds, viewer)
        return self._lenses[viewer]
