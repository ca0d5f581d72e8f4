"""A match as one viewer knows it. Screens, bots, legal moves and refusals all start here."""

from collections.abc import Callable, Iterator, Mapping
from itertools import repeat
from operator import is_
from typing import TYPE_CHECKING, Any, TypeVar, overload

import msgspec

from ecs.errors import PluginError, Refused
from ecs.match.commands import Command
from ecs.match.gates import Gates
from ecs.match.kinds import Row
from ecs.match.lens import NO_COLUMN, Column, Columns
from ecs.match.offers import Legal, Offer
from ecs.match.prompts import Prompt
from ecs.match.reads import Reads, reads_of
from ecs.match.screens.actions import Focus
from ecs.match.screens.feed import Feed
from ecs.match.screens.pages import Page, lay_out
from ecs.match.seats import Outcome, Seat, Seats, Turn, Viewer
from ecs.values import Component, Entity, Resource
from ecs.world import ROOT

if TYPE_CHECKING:
    from ecs.match.game import Game

A = TypeVar("A", bound=Component)
B = TypeVar("B", bound=Component)
C = TypeVar("C", bound=Component)
R = TypeVar("R", bound=Resource)
T = TypeVar("T")


class View:
    """An unchanging snapshot. It holds no secret, and no way back to the match."""

    def __init__(
        self,
        game: "Game",
        viewer: Viewer,
        columns: Columns,
        names: tuple[str, ...],
        automated: tuple[Seat, ...] = (),
        vacant: tuple[Seat, ...] = (),
        kept: "dict[Reads, _Part] | None" = None,
    ) -> None:
        self.game = game
        self.viewer = viewer
        self.names = names
        """What to call each seat."""
        self.automated = automated
        """The seats that bots play."""
        self.vacant = vacant
        """The seats that neither a person nor a bot has. No rule reads it."""
        self.columns = columns
        self._derived: dict[object, Any] = {}
        self._offers: dict[tuple[type[Command], Seat], list[Offer]] = {}
        self._parts: dict[Reads | None, View] = {}
        self._kept = {} if kept is None else kept  # the latest parts of this viewer's views

    def successor(self, columns: Columns) -> "View":
        """The viewer's next view. It inherits what was derived from columns that are the same."""
        people = self.names, self.automated, self.vacant
        return View(self.game, self.viewer, columns, *people, self._kept)

    # Reading

    def all(self, kind: type[A]) -> Mapping[Entity, A]:
        """Every visible component of one kind, in the order in which the viewer met them."""
        return self.columns.get(kind, NO_COLUMN)  # type: ignore[return-value]

    def get(self, entity: Entity, kind: type[A]) -> A | None:
        return self.all(kind).get(entity)

    @overload
    def query(self, a: type[A], /) -> Iterator[tuple[Entity, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> Iterator[tuple[Entity, A, B]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> Iterator[tuple[Entity, A, B, C]]: ...
    def query(self, *kinds: type[Component]) -> Iterator[tuple[Any, ...]]:
        """The entities of which all these components are visible."""
        columns = [self.all(kind) for kind in kinds]
        for entity in columns[0]:
            components = [column.get(entity) for column in columns]
            if None not in components:
                yield entity, *components

    def resource(self, kind: type[R]) -> R:
        value = self.all(kind).get(ROOT)
        if value is None:
            raise LookupError(f"{kind.__name__} is not set, or not shown to this viewer.")
        return value

    def derive(self, function: Callable[["View"], T]) -> T:
        """`function(self)`, worked out once for this view; or less often, with `reads`."""
        if function not in self._derived:
            part = self._part(reads_of(function))
            self._derived[function] = function(self) if part is self else part.derive(function)
        result: T = self._derived[function]
        return result

    def _part(self, kinds: Reads | None) -> "View":
        """A view of some kinds alone: the same object for as long as their columns are."""
        if kinds is None:
            return self
        if kinds not in self._parts:
            columns, part = self._columns_of(kinds), self._kept.get(kinds)
            if part is None or not all(map(is_, columns, part.columns.values())):
                if part:
                    part.forget()
                part = self._kept[kinds] = _Part(self, kinds, columns)
            self._parts[kinds] = part
        return self._parts[kinds]

    def _columns_of(self, kinds: Reads) -> list[Column]:
        return list(map(self.columns.get, kinds, repeat(NO_COLUMN)))

    @property
    def seats(self) -> range:
        return self.resource(Seats).all

    @property
    def turn(self) -> Turn:
        return self.resource(Turn)

    @property
    def outcome(self) -> Outcome | None:
        return self.get(ROOT, Outcome)

    # What may be done

    def prompt(self, seat: Viewer) -> Entity | None:
        """The prompt that `seat` has to answer next."""
        prompts = self.all(Prompt).items()
        return next((entity for entity, asked in prompts if asked.seat == seat), None)

    def waiting_on(self) -> tuple[Seat, ...]:
        """The seats that may act now."""
        return self.derive(Gates).waiting

    def offers(self, kind: type[Command], seat: Seat | None = None) -> list[Offer]:
        """The offers of one kind to the viewer. The table says which seat it asks for."""
        seat = self._acting(seat)
        return [] if self.derive(Gates).refusals(seat)[kind] else self._offered(kind, seat)

    def legal(self, seat: Seat | None = None) -> Legal:
        """Every command on offer, as a lazy sequence."""
        seat = self._acting(seat)
        offers: list[Offer] = []
        for kind, refusal in self.derive(Gates).refusals(seat).items():
            if not refusal:
                offers += self._offered(kind, seat)
        return Legal(offers)

    def refusal(self, command: Command, seat: Seat | None = None) -> str:
        """Why `command` is not on offer, or "" if it is."""
        kind, seat = type(command), self._acting(seat)
        if refusal := self.derive(Gates).refusals(seat)[kind]:
            return refusal
        why_not = objection = ""
        for offer in self._offered(kind, seat):
            if offer.concerns(command):
                if not (reason := offer.objection(command)):
                    return ""
                why_not, objection = why_not or offer.why_not, objection or reason
        return why_not or objection or "You can't do that now."  # The game's own words say most.

    def check(self, command: object, seat: Seat | None = None) -> Command:
        """`command`, with arguments of exactly the declared types; or raise `Refused`."""
        kind = type(command)
        if not issubclass(kind, Command) or kind not in self.game.commands:
            raise Refused(f"{self.game.title} has no such command.")
        try:
            typed = msgspec.convert(msgspec.to_builtins(command), kind)
        except (msgspec.ValidationError, TypeError, UnicodeError) as error:
            raise Refused(f"This {kind.__name__} is malformed: {error}") from None
        if reason := self.refusal(typed, seat):
            raise Refused(reason)
        return typed

    def _acting(self, seat: Seat | None) -> Seat:
        acting = self.viewer if seat is None else seat
        if acting is None or self.viewer not in (None, acting):
            raise ValueError("A seat's view acts for that seat; the table's must name one.")
        return acting

    def _offered(self, kind: type[Command], seat: Seat) -> list[Offer]:
        rule, key = self.game.commands[kind], (kind, seat)
        part = self._parts.get(rule.reads) or self._part(rule.reads)
        if key not in part._offers:
            part._offers[key] = list(rule.offers(part, seat))
        return part._offers[key]

    # Ways out

    def page(self, focus: Focus | None = None, earlier: Page | None = None) -> Page:
        """This view's screen, with every command on it checked against the offers."""
        tree = self.game.screen_of(self, focus or self.game.focus())
        return lay_out(tree, self.viewer, self.refusal, earlier)

    def to_json(self) -> bytes:
        """The bytes that a joining client gets."""
        return Feed("game").show(self.page()) or b""

    def rows(self) -> list[Row]:
        """The view's data, to be carried to another process; see `from_rows`."""
        return sorted(
            self.game.kinds.row(entity, kind, component)
            for kind, column in self.columns.items()
            for entity, component in column.items()
        )

    @staticmethod
    def from_rows(game: "Game", viewer: Viewer, names: tuple[str, ...], rows: list[Row]) -> "View":
        columns: Columns = {}
        for row in rows:
            component = game.kinds.read(row)
            columns.setdefault(type(component), {})[row.entity] = component
        return View(game, viewer, columns, names)


class _Part(View):
    """What a function with `reads` is given."""

    def __init__(self, whole: View, kinds: Reads, columns: list[Column]) -> None:
        people = whole.names, whole.automated, whole.vacant
        own = dict(zip(kinds, columns, strict=True))
        super().__init__(whole.game, whole.viewer, own, *people, whole._kept)
        self._kinds = kinds

    def all(self, kind: type[A]) -> Mapping[Entity, A]:
        try:
            return self.columns[kind]  # type: ignore[return-value]
        except KeyError:
            raise self._undeclared(kind) from None

    def forget(self) -> None:
        """Drop what was derived. It refers back here, so only the slow collector would free it."""
        self._derived, self._offers, self._parts = {}, {}, {}

    def _part(self, kinds: Reads | None) -> View:
        return self if kinds is self._kinds else super()._part(kinds)

    def _columns_of(self, kinds: Reads) -> list[Column]:
        try:
            return list(map(self.columns.__getitem__, kinds))
        except KeyError as missing:
            raise self._undeclared(*missing.args) from None

    def _undeclared(self, kind: type[Component]) -> PluginError:
        declared = ", ".join(sorted(each.__name__ for each in self.columns))
        return PluginError(f"{kind.__name__} is read under @reads({declared}). Add it there.")
