"""A game, as its plug-in describes it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, partial
from hashlib import blake2b
from pathlib import Path
from typing import Any, Concatenate, TypeAlias, TypeVar

import msgspec

from ecs.edits import remedy_for_undeclared
from ecs.errors import PluginError
from ecs.files.file import File
from ecs.match.aliases import Introduced, Known
from ecs.match.audience import EVERYONE, Audience
from ecs.match.chance import Dice, Draws, Seed
from ecs.match.commands import Command
from ecs.match.importers import Imported, Importer
from ecs.match.kinds import Kinds, Migration, require_storable
from ecs.match.offers import Offer
from ecs.match.prompts import Die, Prompt, Silence
from ecs.match.reads import Reads, reads_of
from ecs.match.rolls import Roll, roll_offers, throw
from ecs.match.screens.actions import Focus
from ecs.match.screens.cues import Cue
from ecs.match.screens.nodes import Node, Text
from ecs.match.screens.panels import with_panels
from ecs.match.seats import Outcome, Seat, Seats, Turn
from ecs.match.settings import Setting
from ecs.match.timers import Clock, Timer
from ecs.match.views import View
from ecs.schedule import Function, Schedule
from ecs.system import System
from ecs.values import Component, Event, Resource
from ecs.world import Spawned

E = TypeVar("E", bound=Event)
F = TypeVar("F", bound=Focus)
K = TypeVar("K", bound=Command)
R = TypeVar("R", bound=Resource)

Offers: TypeAlias = Callable[[View, Seat], Iterable[Offer]]
Bot: TypeAlias = Callable[[View, Dice], Command]
"""Chooses a seat's next command from that seat's view."""
Pace: TypeAlias = Callable[[View, Dice], int | None]
"""The milliseconds that a bot takes before it acts on a view, or None if it leaves it be."""
Measure: TypeAlias = Callable[[Sequence[View]], Mapping[str, float]]
"""Labelled numbers about a finished match, from each seat's last view."""


@dataclass(frozen=True, slots=True)
class CommandRule:
    """How one kind of command is offered and carried out."""

    system: System
    offers: Offers
    table: bool
    prompted: bool
    reads: Reads | None


@dataclass(frozen=True, slots=True)
class Benchmark:
    """A match in which `bench` times the timers. See `Game.benchmark`."""

    title: str
    ticks: int
    seats: int
    options: Mapping[str, Any]


def random_bot(view: View, dice: Dice) -> Command:
    """Any legal command."""
    return dice.choice(view.legal())


def _rolling_when_asked(bot: Bot, view: View, dice: Dice) -> Command:
    is_asked = view.all(Die) and view.prompt(view.viewer) in view.all(Die)
    return Roll() if is_asked else bot(view, dice)


class Game:
    """What a plug-in registers. Get one from `Catalog.new_game`."""

    def __init__(
        self, name: str, title: str, summary: str, seats: range, cover: str, revision: int
    ) -> None:
        self.name = name
        self.title = title
        self.summary = summary
        self.seats = seats
        self.cover = cover
        self.revision = revision
        self.plugins: list[str] = []
        """The plug-ins that made this game what it is."""
        self.source_files: list[Path] = []
        self.kinds = Kinds()
        self.commands: dict[type[Command], CommandRule] = {}
        self.bots: dict[str, Bot] = {"random": random_bot}
        self.paces: dict[str, Pace] = {}
        self.on_button: Callable[[View], Command | None] | None = None
        self.measures: dict[str, Measure] = {}
        self.benchmarks: list[Benchmark] = []
        self.setup_systems: list[System] = []
        self.has_master = False
        self.attachments_of: Callable[[View], Iterable[str]] = lambda _: ()
        self.match_title: Callable[[View], str] | None = None
        self.carried: list[type[Resource]] = []
        self.remembered: list[type[Resource]] = []
        self.importers: list[Importer] = []
        self.option_kind: type[Resource] | None = None
        self.settings: tuple[Setting, ...] = ()
        self.cues: dict[type[Event], Callable[[Any, View], Iterable[Cue]]] = {}
        self.focus: type[Focus] = Focus
        self.is_real_time = False
        self.draw: Callable[[View, Any], Node] = lambda *_: Text(f"{title} has no screen yet.")
        self.panels: list[Callable[[View], Node | None]] = []
        self._contents: list[Resource | Callable[[], Resource]] = []
        self._amendments: list[tuple[type[Resource], Callable[[Any], Resource]]] = []
        self._schedule = Schedule()
        for secret in (Spawned, Seed, Draws, Clock, Silence, Known, Introduced):
            self.component(secret, name=f"match.{secret.__name__}")
        for public in (Seats, Turn, Outcome, Timer, Prompt):
            self.component(public, EVERYONE, name=f"match.{public.__name__}")

    # State

    def component(
        self,
        kind: type[Component],
        audience: Audience | None = None,
        *,
        name: str | None = None,
        version: int = 1,
        migrations: Mapping[int, Migration] | None = None,
    ) -> None:
        """Declare a component or a resource. With no audience it stays on the host.

        Saves know it by `name`, which is the class's unless given. When its fields change,
        raise `version`, and add a migration under the number of the version that it reads.
        """
        self.kinds.declare(kind, name or kind.__name__, version, migrations or {})
        if audience:
            self.kinds.show(kind, audience)

    def content(self, value: Resource | Callable[[], Resource]) -> None:
        """Start every match with a declared resource: tables of rules, say. Saves keep a copy.

        If it is slow to load, give a function that makes it. That is called once, when needed.
        """
        self._contents.append(value if isinstance(value, Resource) else cache(value))

    def amend(self, kind: type[R], change: Callable[[R], R]) -> None:
        """Change some of a game's content, as an extension does: `change` gives a changed copy."""
        self._amendments.append((kind, change))

    def carry(self, kind: type[Resource]) -> None:
        """Let whoever begins a match bring a declared resource. Each field needs a default."""
        self.carried.append(kind)

    def remember(self, kind: type[Resource]) -> None:
        """Carry a resource from each match at a table to the next: what was asked before, say."""
        self.carry(kind)
        self.remembered.append(kind)

    def importer(
        self,
        kind: str,
        resource: type[R],
        read: Callable[[File], Imported[R] | None],
        *,
        formats: str,
        fallback: bool = False,
    ) -> None:
        """Let the host add packs of a `kind`, "questions" say, from the files that `read` knows.

        `read` gives None for a file of another format, and raises `BadFile` for a faulty one.
        `resource` is carried, and has only tuples: a match gets those of every pack, joined.
        `formats` tells people what to bring. A `fallback` gets what no other importer knows.
        """
        if resource not in self.carried:
            name = resource.__name__
            raise PluginError(f"An importer fills {name}. First call game.carry({name}).")
        self.importers.append(Importer(kind, resource, read, formats, fallback))

    def attachments(self, used: Callable[[View], Iterable[str]]) -> None:
        """Name the attachments that a match uses, from seat 0's view. An export holds them."""
        self.attachments_of = used

    def options(self, kind: type[Resource], *settings: Setting) -> None:
        """Make a declared resource from `new_match`'s `options`. Each field needs a default.

        The lobby offers the fields that have a `Setting`. To refuse a combination, raise
        `ValueError` in the resource's `__post_init__`.
        """
        self.option_kind = kind
        self.settings = settings

    def event(
        self, kind: type[E], audience: Audience, cue: Callable[[E, View], Iterable[Cue]]
    ) -> None:
        """Show an event to an audience, as the animations that `cue` yields.

        An event that only systems read needs no declaration.
        """
        self.kinds.show(kind, audience)
        self.cues[kind] = cue

    # Rules

    def setup(self, *systems: Function) -> None:
        """Add systems that run once, in this order, before the stages first run."""
        self.setup_systems += map(System, systems)

    def command(
        self,
        kind: type[K],
        system: Callable[Concatenate[K, Seat, ...], None],
        offers: Offers,
        *,
        table: bool = False,
        prompted: bool = False,
    ) -> None:
        """Add a command. `system(command, seat, ...)` runs when `offers` has it; then the stages.

        `offers` is asked only about a seat that may act. With `table`, the table may send the
        command for a seat, from its own view. With `prompted`, it only answers a prompt.
        """
        if any(known.__name__ == kind.__name__ for known in self.commands):
            raise PluginError(f"Two commands are named {kind.__name__}. Rename one.")
        require_storable(kind)
        handler = System(system, inputs=2)
        self.commands[kind] = CommandRule(handler, offers, table, prompted, reads_of(offers))

    def stage(
        self, name: str, *systems: Function, before: str | None = None, after: str | None = None
    ) -> None:
        """Add a stage, last or right next to another, with systems that run in the order given."""
        self._schedule.add_stage(name, before=before, after=after)
        self._schedule.add(name, *systems)

    def system(
        self,
        system: Function,
        *,
        stage: str,
        after: Iterable[Function] = (),
        before: Iterable[Function] = (),
    ) -> None:
        """Add a system to a stage, ordered against those there that touch the same things."""
        self._schedule.add(stage, system, after=after, before=before)

    @property
    def stages(self) -> dict[str, list[Function]]:
        """The stages in running order, with their systems."""
        return self._schedule.stages

    # Players

    def hosted_by_a_master(self) -> None:
        """Make seat 0 the Master's, and let people come and go.

        A host then begins a match with all of its seats, and lists empty ones in `View.vacant`.
        """
        self.has_master = True

    def title_of(self, title: Callable[[View], str]) -> None:
        """Say what the list of saves calls a match, from the table's view: a campaign's name."""
        self.match_title = title

    def screen(
        self, draw: Callable[[View, F], Node], focus: type[F], *, real_time: bool = False
    ) -> None:
        """Describe every viewer's screen. `focus` is what one screen remembers between taps.

        A tap that was aimed in another turn is refused, unless the game runs in `real_time`.
        """
        self.is_real_time = real_time
        self.draw = draw
        self.focus = focus

    def panel(self, draw: Callable[[View], Node | None]) -> None:
        """Add to the screens of another's game. `draw` gives None when it has nothing to show.

        A tablet has it at the top. The table has it in each dock on the rim, unless it is a `Dock`
        or a `Dialog` itself.
        """
        self.panels.append(draw)

    def bot(self, name: str, bot: Bot, *, pace: Pace | None = None) -> None:
        """Add a bot. Register them from weakest to strongest; `random` is always there.

        A bot is not asked about a roll: the die is thrown for it. In a game against the clock,
        give it a `pace`. That is asked again whenever the seat's view changes, or it has played.
        """
        if pace:
            self.paces[name] = pace
        self.bots[name] = partial(_rolling_when_asked, bot)

    def button(self, choose: Callable[[View], Command | None]) -> None:
        """Say what a seat's real button plays, from that seat's view; None plays nothing.

        Without this, it answers a prompt with its default. A pending roll is thrown either way.
        """
        self.on_button = choose

    def measure(self, title: str, measure: Measure) -> None:
        """Add a chart to the report of a study: each label's mean over its games."""
        self.measures[title] = measure

    def benchmark(
        self,
        title: str,
        *,
        ticks: int,
        seats: int | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        """For a game that runs by itself: have `bench` time its timers in place of its commands.

        Nobody acts, and five rounds of `ticks` timers run out. The figure is the mean time of one,
        in the best of the last three rounds.
        """
        if type(ticks) is not int or ticks < 1:
            raise PluginError(f"The benchmark {title!r} needs 1 or more ticks, not {ticks!r}.")
        seats = self.seats[0] if seats is None else seats
        self.benchmarks.append(Benchmark(title, ticks, seats, options or {}))

    # For the platform

    @cached_property
    def systems(self) -> list[System]:
        """The stages' systems in running order. Reading this checks the whole game."""
        systems = self._schedule.order()
        handlers = [rule.system for rule in self.commands.values()]
        used = [
            (system.name, kind)
            for system in (*self.setup_systems, *handlers, *systems)
            for kind in system.access.reads | system.access.writes
        ]
        if Roll not in self.commands and any(kind is Die for _, kind in used):
            self.component(Die, EVERYONE, name="match.Die")
            self.command(Roll, throw, roll_offers, table=True, prompted=True)
        used += [("An audience", kind) for kind in self.kinds.shown_by]
        made = (value for value in self._contents if isinstance(value, Resource))
        used += [("The content", type(value)) for value in made]
        used += [("What is carried", kind) for kind in self.carried]
        used += [("The options", self.option_kind)] if self.option_kind else []
        for user, kind in used:
            if issubclass(kind, Component):
                self.require_declared(kind, user)
        return systems

    @cached_property
    def contents(self) -> list[Resource]:
        loaded = (each if isinstance(each, Resource) else each() for each in self._contents)
        values = {type(value): value for value in loaded}
        for kind in values:
            self.require_declared(kind, "The content")
        for kind, change in self._amendments:
            if kind not in values:
                known = ", ".join(each.__name__ for each in values) or "none"
                raise PluginError(f"{kind.__name__} is no content to amend. That is: {known}.")
            values[kind] = change(values[kind])
            if type(values[kind]) is not kind:
                raise PluginError(f"{change.__name__} must return the changed {kind.__name__}.")
        return list(values.values())

    def screen_of(self, view: View, focus: Focus) -> Node:
        """The game's own screen, with the panels that were added to it."""
        screen = self.draw(view, focus)
        return with_panels(screen, [draw(view) for draw in self.panels]) if self.panels else screen

    def require_declared(self, kind: type[Component], user: str) -> None:
        if kind not in self.kinds:
            raise PluginError(f"{user} uses {kind.__name__}. {remedy_for_undeclared(kind)}")

    @cached_property
    def fingerprint(self) -> str:
        """Changes when the rules do: with `revision`, the plug-ins, or the content."""
        rules = msgspec.json.encode([self.revision, self.plugins, self.contents])
        return blake2b(rules, digest_size=8).hexdigest()

    @cached_property
    def source(self) -> str:
        """Changes with any edit to the plug-ins' code, even one that changes no rule."""
        code = b"".join(file.read_bytes() for file in self.source_files)
        return blake2b(code, digest_size=8).hexdigest()
