"""The commands of this game say themselves what is wrong with them."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, Concatenate, Literal, Self, TypeVar

from ecs import Command, Game, Offer, Seat, Vetted, View
from systems.rpg.places import MASTER

O = TypeVar("O", bound="Order")  # noqa: E741

LONGEST_NAME = 40
LONGEST_TEXT = 4000
GONE = "That is not there any more."


class Order(Command):
    sender: ClassVar[Literal["master", "player", "anyone"]] = "master"
    at_table: ClassVar[bool] = False
    """The table may send it too, for the Master."""

    def fault(self, _view: View, _seat: Seat, /) -> str:
        """Why it cannot be done, or "" if it can."""
        return ""

    @classmethod
    def examples(cls, _view: View, _seat: Seat, /) -> Iterable[Self]:
        """Some for a random bot to choose from. Those with a fault are dropped."""
        return [cls()]


def add_order(game: Game, kind: type[O], system: Callable[Concatenate[O, Seat, ...], None]) -> None:
    def offers(view: View, seat: Seat) -> Iterator[Offer]:
        if kind.sender == "master" and seat != MASTER:
            yield Offer(kind, "Only the Master may do that.")
        elif kind.sender == "player" and seat == MASTER:
            yield Offer(kind, "That is for the players.")
        else:
            yield Vetted(
                kind, lambda order: order.fault(view, seat), lambda: kind.examples(view, seat)
            )

    game.command(kind, system, offers, table=kind.at_table)


def unless(holds: object, fault: str) -> str:
    return "" if holds else fault


def name_fault(name: str) -> str:
    return (
        unless(name.strip(), "Give it a name.")
        or unless("\n" not in name, "Keep a name on one line.")
        or text_fault(name, LONGEST_NAME)
    )


def text_fault(text: str, limit: int = LONGEST_TEXT) -> str:
    if len(text) > limit:
        return f"Use at most {limit:,} characters."
    is_plain = text.isprintable() or not any(
        unicodedata.category(each) in ("Cc", "Cs") for each in text.replace("\n", "")
    )
    return unless(is_plain, "Use plain text.")


def message_fault(text: str) -> str:
    return unless(text.strip(), "Type something first.") or text_fault(text)
