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
    return odds_against(attack, odds_of(defense), is_maneuver=is_maneuver)


def odds_of(defense: Check | int) -> dict[int, Fraction]:
    return defense.odds() if isinstance(defense, Check) else {defense: Fraction(1)}


def odds_against(
    attack: Check | None, totals: Mapping[int, Fraction], *, is_maneuver: bool = False
) -> dict[Degree, Fraction]:
    """Whatever chance `totals` leave out is a miss. With no `attack` the others are all hits."""
    odds: dict[Degree, Fraction] = {"full": Fraction(), "half": Fraction(), "none": Fraction()}
    if attack is None:
        odds["full"] = sum(totals.values(), Fraction())
    for total, chance in attack.odds().items() if attack else ():
        for other, others_chance in totals.items():
            odds[degree_of(total, other, is_maneuver=is_maneuver)] += chance * others_chance
    return odds | {"none": 1 - odds["full"] - odds["half"]}


def odds_when_caught(
    own: Check | int, others: Sequence[Check | int], targets: int, *, is_helpful: bool = False
) -> dict[int, Fraction]:
    """The chance of each total, and of being caught with it: of fewer than `targets` beating it."""
    sign, spreads, joint = -1 if is_helpful else 1, list(map(odds_of, others)), {}
    for total, chance in odds_of(own).items():
        ahead = [Fraction(1)]  # The chance that none of the others is ahead, that one is, ...
        for spread in spreads if 0 < targets <= len(others) else ():
            p = sum((q for other, q in spread.items() if sign * other < sign * total), Fraction())
            pairs = zip([*ahead, Fraction()], [Fraction(), *ahead], strict=True)
            ahead = [same * (1 - p) + fewer * p for same, fewer in pairs][:targets]
        joint[total] = chance * sum(ahead)
    return joint


def scaled(amount: int, degree: Degree) -> int:
    """Half an effect rounds down, to no less than 1."""
    return {"full": amount, "half": max(amount // 2, min(amount, 1)), "none": 0}[degree]


def caught(rolls: Mapping[T, int], targets: int, *, is_helpful: bool = False) -> list[T]:
    """Whom an area effect reaches: the lowest rolls, or the highest if it helps, ties included."""
    reached = sorted(rolls.values(), reverse=is_helpful)[: targets or None]
    return [who for who, roll in rolls.items() if roll in reached]
