"""A d20 and a bonus, with advantage or disadvantage, and the exact odds of each result."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Literal, TypeAlias, TypeVar

from ecs import Value

T = TypeVar("T")
Degree: TypeAlias = Literal["full", "half", "none"]

SIDES = 20


class Check(Value):
    bonus: int = 0
    edge: int = 0
    """1 for advantage, and -1 for disadvantage."""

    @property
    def dice(self) -> int:
        return 2 if self.edge else 1

    def total(self, faces: Sequence[int]) -> int:
        return (max if self.edge > 0 else min)(faces) + self.bonus

    def odds(self) -> dict[int, Fraction]:
        """The chance of each total."""
        faces = range(1, SIDES + 1)
        if not self.edge:
            return {face + self.bonus: Fraction(1, SIDES) for face in faces}
        ranks = faces if self.edge > 0 else reversed(faces)
        return {
            face + self.bonus: Fraction(2 * rank - 1, SIDES**2)
            for face, rank in zip(faces, ranks, strict=True)
        }


def edge_of(edges: Iterable[int]) -> int:
    """Advantages do not add up, and any disadvantage cancels them."""
    signs = {(edge > 0) - (edge < 0) for edge in edges}
    return sum(signs)


def passes(total: int, threshold: int, *, ties_succeed: bool = False) -> bool:
    return total > threshold or (ties_succeed and total == threshold)


def chance_to_pass(check: Check, threshold: int, *, ties_succeed: bool = False) -> Fraction:
    odds = check.odds().items()
    passing = (p for total, p in odds if passes(total, threshold, ties_succeed=ties_succeed))
    return sum(passing, Fraction())


def degree_of(attack: int, defense: int, *, is_maneuver: bool = False) -> Degree:
    """Against the defender's roll, or in a simplified check their defense score."""
    if attack == defense:
        return "none" if is_maneuver else "half"
    return "full" if attack > defense else "none"


def combat_odds(
    attack: Check, defense: Check | int, *, is_maneuver: bool = False
) -> dict[Degree, Fraction]:
    against = defense.odds() if isinstance(defense, Check) else {defense: Fraction(1)}
    odds: dict[Degree, Fraction] = {"full": Fraction(), "half": Fraction(), "none": Fraction()}
    for total, chance in attack.odds().items():
        for other, others_chance in against.items():
            odds[degree_of(total, other, is_maneuver=is_maneuver)] += chance * others_chance
    return odds


def scaled(amount: int, degree: Degree) -> int:
    """Half an effect rounds down, to no less than 1."""
    return {"full": amount, "half": max(amount // 2, min(amount, 1)), "none": 0}[degree]


def caught(rolls: Mapping[T, int], targets: int, *, is_helpful: bool = False) -> list[T]:
    """Whom an area effect reaches: the lowest rolls, or the highest if it helps, ties included."""
    reached = sorted(rolls.values(), reverse=is_helpful)[: targets or None]
    return [who for who, roll in rolls.items() if roll in reached]


def order_of(initiatives: Mapping[T, int]) -> list[T]:
    return sorted(initiatives, key=initiatives.__getitem__, reverse=True)
