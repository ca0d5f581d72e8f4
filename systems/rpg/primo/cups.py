"""Where a scene's dice come from: a seed, and for some players a real d20."""

from collections.abc import Collection, Iterable, Sequence
from typing import ClassVar, Self

from ecs import Dice, ResMut, Resource, Seat, View
from systems.rpg.orders import Order
from systems.rpg.primo.rules.checks import SIDES
from systems.rpg.primo.rules.scene import Body


class RealDice(Resource):
    """The seats that roll a real die."""

    seats: tuple[Seat, ...] = ()


class RollByHand(Order):
    sender: ClassVar = "player"
    is_on: bool = True

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls(True), cls(False)]


def roll_by_hand(order: RollByHand, seat: Seat, real: ResMut[RealDice]) -> None:
    others = {*real.value.seats} - {seat}
    real.set(RealDice(tuple(sorted(others | {seat} if order.is_on else others))))


class DieWanted(Exception):
    """A real die is due. Ask for it, and then play the whole deed again with one more face."""

    def __init__(self, seat: Seat, purpose: str) -> None:
        self.seat, self.purpose = seat, purpose


class SeededCup:
    """The same seed and faces always give the same rolls."""

    def __init__(
        self, seed: int, by_hand: Collection[Seat] = (), faces: Sequence[int] = ()
    ) -> None:
        self._dice, self._by_hand, self._faces = Dice("cup", seed), by_hand, iter(faces)

    def d20(self, thrower: Body, purpose: str) -> int:
        return self.throw(thrower.was.seat, purpose)

    def throw(self, seat: Seat | None, purpose: str) -> int:
        if seat is None or seat not in self._by_hand:
            return self._dice.between(1, SIDES)
        if (face := next(self._faces, None)) is None:
            raise DieWanted(seat, purpose)
        return face

    def below(self, bound: int) -> int:
        return self._dice.below(bound)


def new_seed(dice: Dice) -> int:
    return dice.below(2**53)
