"""A match as one viewer knows it. Screens, bots, legal moves and refusals all start here."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, overload

import msgspec

from ecs.errors import Refused
from ecs.match.commands import Command
from ecs.match.kinds import Row
from ecs.match.lens import Columns
from ecs.match.offers import Legal, Offer
from ecs.match.prompts import Prompt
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

    # Reading

    def all(self, kind: type[A]) -> Mapping[Entity, A]:
        """Every visible component of one kind, in the order in which the viewer met them."""
        return self.columns.get(kind, {})  # type: ignore[return-value]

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
        value = self.get(ROOT, kind)
        if value is None:
            raise LookupError(f"{kind.__name__} is not set, or not shown to this viewer.")
        return value

    def derive(self, function: Callable[["View"], T]) -> T:
        """`function(self)`, worked out once for this view."""
        if function not in self._derived:
            self._derived[function] = function(self)
        result: T = self._derived[function]
        return result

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
        return next((entity for entity, asked in self.query(Prompt) if asked.seat == seat), None)

    def waiting_on(self) -> tuple[Seat, ...]:
        """The seats that may act now."""
        return waiting_on(self.outcome, self.turn, list(self.all(Prompt).values()))

    def offers(self, kind: type[Command], seat: Seat | None = None) -> list[Offer]:
        """The offers of one kind to the viewer. The table says which seat it asks for."""
        seat = self._acting(seat)
        key = kind, seat
        if key not in self._derived:
            closed = self._closed(kind, seat)
            offers = [] if closed else list(self.game.commands[kind].offers(self, seat))
            self._derived[key] = offers
        result: list[Offer] = self._derived[key]
        return result

    def legal(self, seat: Seat | None = None) -> Legal:
        """Every command on offer, as a lazy sequence."""
        return Legal(offer for kind in self.game.commands for offer in self.offers(kind, seat))

    def refusal(self, command: Command, seat: Seat | None = None) -> str:
        """Why `command` is not on offer, or "" if it is."""
        kind = type(command)
        if closed := self._closed(kind, self._acting(seat)):
            return closed
        offers = [offer for offer in self.offers(kind, seat) if offer.concerns(command)]
        offers.sort(key=lambda offer: not offer.why_not)  # The game's own words say the most.
        objections = [offer.objection(command) for offer in offers] or ["You can't do that now."]
        return objections[0] if all(objections) else ""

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

    def _closed(self, kind: type[Command], seat: Seat) -> str:
        """Why no command of this kind is open to `seat`, whatever the game offers."""
        rule = self.game.commands[kind]
        if self.outcome:
            return "The game is over."
        waiting = self.derive(View.waiting_on)
        if seat not in waiting:
            if self.all(Prompt):
                return f"Waiting for {' and '.join(self.names[each] for each in waiting)}."
            return "It is not your turn."
        if self.all(Prompt) and (prompt := self.prompt(seat)) is not None:
            if self.all(Prompt)[prompt].answer != kind.__name__:
                return "Answer the question first."
        elif rule.prompted:
            return "Nobody is asking you that."
        if self.viewer is None and seat in self.automated:
            return "A bot is playing that seat."
        return "Do that on your tablet." if self.viewer is None and not rule.table else ""

    # Ways out

    def page(self, focus: Focus | None = None) -> Page:
        """This view's screen, with every command on it checked against the offers."""
        tree = self.game.draw(self, focus or self.game.focus())
        return lay_out(tree, self.viewer, self.refusal)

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


def waiting_on(outcome: Outcome | None, turn: Turn, prompts: list[Prompt]) -> tuple[Seat, ...]:
    """Nobody once it is over; else the seats that are asked something; else those in turn."""
    if outcome:
        return ()
    return tuple(sorted({prompt.seat for prompt in prompts})) or turn.seats
