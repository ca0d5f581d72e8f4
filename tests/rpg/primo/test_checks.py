"""Checks, and their odds against a count of every throw."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from systems.rpg.primo.checks import (
    Check,
    caught,
    chance_to_pass,
    combat_odds,
    degree_of,
    edge_of,
    order_of,
    scaled,
)

EDGES = -1, 0, 1


def every_total(bonus, edge):
    keep = {1: max, 0: lambda a, _: a, -1: min}[edge]
    return Counter(keep(a, b) + bonus for a, b in product(range(1, 21), repeat=2))


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("ties_succeed", [False, True])
def test_a_check_must_exceed_its_threshold_unless_ties_succeed(edge, ties_succeed):
    totals = every_total(2, edge)
    for threshold in range(24):
        passing = sum(n for total, n in totals.items() if total + ties_succeed > threshold)
        assert chance_to_pass(Check(2, edge), threshold, ties_succeed=ties_succeed) == Fraction(
            passing, 400
        )


@pytest.mark.parametrize(("attacker", "defender"), list(product(EDGES, repeat=2)))
def test_the_odds_of_an_opposed_check(attacker, defender):
    counts = Counter()
    for (a, n), (d, m) in product(
        every_total(4, attacker).items(), every_total(1, defender).items()
    ):
        counts["full" if a > d else "half" if a == d else "none"] += n * m
    expected = {degree: Fraction(count, 400**2) for degree, count in counts.items()}
    assert combat_odds(Check(4, attacker), Check(1, defender)) == expected


def test_a_tie_with_the_defense_score_gives_half_a_gift_and_no_maneuver():
    assert combat_odds(Check(3), 10) == {
        "full": Fraction(13, 20),
        "half": Fraction(1, 20),
        "none": Fraction(6, 20),
    }
    assert degree_of(10, 10, is_maneuver=True) == "none"
    assert [scaled(amount, "half") for amount in (0, 1, 2, 5)] == [0, 1, 1, 2]


def test_advantage_keeps_the_higher_of_two_dice_and_is_cancelled_by_any_disadvantage():
    assert [(Check(1, edge).dice, Check(1, edge).total([4, 17])) for edge in (1, -1)] == [
        (2, 18),
        (2, 5),
    ]
    assert [edge_of(edges) for edges in ([], [1, 1], [1, 1, -1], [0, -1])] == [0, 1, 0, -1]


def test_an_area_takes_the_lowest_rolls_or_the_highest_if_it_helps_with_ties():
    rolls = {"a": 3, "b": 9, "c": 9, "d": 15}
    assert (caught(rolls, 1), caught(rolls, 2)) == (["a"], ["a", "b", "c"])
    assert (caught(rolls, 1, is_helpful=True), caught(rolls, 0)) == (["d"], list(rolls))


def test_initiative_runs_from_the_highest():
    assert order_of({total: total for total in (13, 11, 1, 20)}) == [20, 13, 11, 1]
