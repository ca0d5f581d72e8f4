"""Rolls in the usual notation, open or secret, on a screen or with real dice, and their log."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Self

from ecs import (
    Bundle,
    Chance,
    Component,
    Edits,
    Emit,
    Event,
    Events,
    Read,
    Refused,
    Rolled,
    Rolls,
    Seat,
    Sender,
    View,
    Viewer,
)
from systems.rpg.notation import Result, parse
from systems.rpg.orders import Order, text_fault, unless
from systems.rpg.outlooks import EVERYBODY, Sheet
from systems.rpg.places import MASTER

PATIENCE = 45_000
"""The milliseconds that everyone waits for a real die, before it is thrown on the screen."""


class Thrown(Component):
    seat: Seat
    result: Result
    to: tuple[Viewer, ...]

    @property
    def is_secret(self) -> bool:
        return self.to != EVERYBODY


class Landed(Event):
    thrown: Thrown


class InHand(Component):
    """A roll with real dice, on the prompt for its next one."""

    text: str
    names: Mapping[str, int]
    faces: tuple[int, ...] = ()


class Purpose(Component):
    """On the prompt for a real die: what it is rolled for."""

    words: str


class Throw(Order):
    """A secret roll is seen by whoever makes it, and by the Master."""

    sender: ClassVar = "anyone"
    text: str
    is_secret: bool = False
    by_hand: bool = False

    def fault(self, view: View, seat: Seat, /) -> str:
        try:
            parse(self.text, names_for(view, seat))
        except ValueError as error:
            return str(error)
        return text_fault(self.text) or unless(
            not (self.is_secret and self.by_hand), "A real die is no secret."
        )

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls("2d20kh1+3"), cls("4d6dl1", is_secret=True), cls("1d20", by_hand=True)]


def names_for(view: View, seat: Seat) -> Mapping[str, int]:
    """The statistics of a seat's character."""
    sheets = [sheet for sheet in view.all(Sheet).values() if sheet.seat == seat]
    return sheets[0].statistics.values if sheets else {}


class Log(Bundle):
    _rolls: Rolls
    _landed: Emit[Landed]
    _edits: Edits

    def add(self, thrown: Thrown) -> None:
        self._edits.spawn(thrown)
        self._landed(Landed(thrown))

    def go_on(self, seat: Seat, roll: InHand) -> None:
        """Ask for the next real die, or log the roll if it has them all."""
        formula = parse(roll.text, roll.names)
        try:
            if sides := formula.next_die(roll.faces):
                self._rolls.ask(seat, sides, roll, within=PATIENCE)
            else:
                self.add(Thrown(seat, formula.result(roll.faces), EVERYBODY))
        except ValueError as error:
            # Refusing now would leave the prompt standing for ever.
            self.add(Thrown(seat, Result(0, str(error), "", ()), EVERYBODY))


def log_for_the_master(edits: Edits, title: str, results: Iterable[Result]) -> None:
    """The program's own rolls hold the numbers of enemies and things, so they are secret."""
    for result in results:
        if result.dice:
            edits.spawn(Thrown(MASTER, result.but(remark=f"{title} · {result.remark}"), (MASTER,)))


def throw(order: Throw, seat: Seat, sender: Sender, chance: Chance, log: Log) -> None:
    names = names_for(sender.view, seat)
    if order.by_hand:
        log.go_on(seat, InHand(order.text, names))
        return
    dice = chance.stream("secret" if order.is_secret else "open", seat)
    try:
        result = parse(order.text, names).throw(dice)
    except ValueError as error:
        raise Refused(str(error)) from None
    log.add(Thrown(seat, result, (seat, MASTER) if order.is_secret else EVERYBODY))


def read_real_dice(rolled: Events[Rolled], in_hand: Read[InHand], log: Log) -> None:
    for die in rolled:
        if roll := in_hand.get(die.entity):
            log.go_on(die.seat, roll.but(faces=(*roll.faces, die.value)))
