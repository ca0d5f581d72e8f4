"""Prompts that a die answers: one thrown on a screen, or a real one."""

from collections.abc import Iterator
from typing import Any

from ecs.access import Access, Bundle
from ecs.edits import Edits
from ecs.events import Emit
from ecs.match.chance import Chance
from ecs.match.commands import Command
from ecs.match.offers import Offer
from ecs.match.prompts import Die, Prompt, Prompts, Silence
from ecs.match.seats import Seat
from ecs.match.sender import Sender
from ecs.match.timers import Timer
from ecs.queries import Read
from ecs.values import Component, Entity, Event

MOST_SIDES = 1_000_000


class Roll(Command):
    """Throws the die that the seat is asked for, with the match's chance."""


class Rolled(Event):
    """A die shows `value`, from 1 to `sides`.

    `entity` is the one that `Rolls.ask` gave. It keeps its `about` until the stages have run.
    """

    entity: Entity
    seat: Seat
    sides: int
    value: int


class Rolls(Bundle):
    """A system's way to have a seat roll a die."""

    _prompts: Prompts

    @classmethod
    def access(cls, *_: Any) -> Access:
        return super().access() | Access(writes=frozenset({Die}))

    def ask(self, seat: Seat, sides: int, *about: Component, within: int | None = None) -> Entity:
        """Stop the game until `seat` has rolled a die. A `Rolled` event follows.

        It is a prompt, and queues with the seat's others. After `within` milliseconds the die
        is thrown for the seat.
        """
        if type(sides) is not int or not 2 <= sides <= MOST_SIDES:
            raise ValueError(f"A die has 2 to {MOST_SIDES:,} sides, not {sides!r}.")
        return self._prompts.ask(seat, Roll(), Die(sides), *about, within=within)


class Settling(Bundle):
    """Closes a question with a number, wherever that came from."""

    dice: Read[Die]
    _rolled: Emit[Rolled]
    _edits: Edits

    def settle(self, prompt: Entity, seat: Seat, value: int) -> None:
        self._rolled(Rolled(prompt, seat, self.dice[prompt].sides, value))
        self._edits.remove(prompt, Prompt, Silence, Timer, Die)


def throw(_: Roll, seat: Seat, sender: Sender, chance: Chance, settling: Settling) -> None:
    value = chance.stream("match.roll", seat).between(1, settling.dice[sender.prompt].sides)
    settling.settle(sender.prompt, seat, value)


def land(prompt: Entity, seat: Seat, value: int, settling: Settling) -> None:
    settling.settle(prompt, seat, value)


def roll_offers(*_: object) -> Iterator[Offer]:
    yield Offer(Roll)
