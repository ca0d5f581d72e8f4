"""Checks, and the odds that are shown before one, against a count of every throw."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from systems.rpg.primo.rules import rounds
from systems.rpg.primo.rules.checks import Check, chance_to_pass, edge_of, scaled
from systems.rpg.primo.rules.contests import settle
from systems.rpg.primo.rules.deed import Act, Ruling
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import Strike
from tests.rpg.primo.arena import Arena, Faces

EDGES = -1, 0, 1
GIFT = Invoke("Gift")


def every_total(bonus, edge):
    keep = {1: max, 0: lambda a, _: a, -1: min}[edge]
    return Counter(keep(a, b) + bonus for a, b in product(range(1, 21), repeat=2))


@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize("ties_succeed", [False, True])
def test_a_check_must_exceed_its_threshold_unless_ties_succeed(edge, ties_succeed):
    totals = every_total(2, edge)
    for threshold in range(24):
        passing = sum(n for total, n in totals.items() if total + ties_succeed > threshold)
        odds = chance_to_pass(Check(2, edge), threshold, ties_succeed=ties_succeed)
        assert odds == Fraction(passing, 400)


def assert_the_odds_are_exact(arena, deed, *targets):
    """Play the contest once with every way that its dice can fall."""
    contest, act = arena.contest(deed, *targets), Act(arena.scene, arena.ada, targets)
    probe = Faces([])
    settle(act, probe, contest)
    counts = {body: Counter() for body in contest.defenses}
    for faces in product(range(1, 21), repeat=len(probe.asked)):
        degrees = settle(act, Faces(faces), contest)
        arena.scene.lines.clear()
        arena.scene.rolls.clear()
        for body, count in counts.items():
            count[degrees.get(body, "none")] += 1
    for body, count in counts.items():
        exact = {each: Fraction(count[each], count.total()) for each in ("full", "half", "none")}
        assert contest.odds(body) == exact
    return len(probe.asked)


@pytest.mark.parametrize(
    ("condition", "bearer"),
    [
        ("Camouflaged", "ada"),
        ("Destabilized", "ada"),
        ("Camouflaged", "foe"),
        ("Destabilized", "foe"),
    ],
)
def test_the_odds_of_an_opposed_check_with_advantage_or_disadvantage(condition, bearer):
    arena = Arena(numbers={"Aud": 3})
    arena.give(getattr(arena, bearer), condition)
    assert assert_the_odds_are_exact(arena, GIFT, arena.foe) == 3


def test_the_odds_of_a_strike_and_of_a_simplified_check():
    arena = Arena()
    henchman = arena.add("Henchman", (3, 3), uses_score=True)
    assert assert_the_odds_are_exact(arena, Strike("Blunt blade"), arena.foe) == 2
    assert assert_the_odds_are_exact(arena, GIFT, henchman) == 1
    assert arena.contest(GIFT, henchman).odds(henchman) == {
        "full": Fraction(13, 20),
        "half": Fraction(1, 20),
        "none": Fraction(6, 20),
    }


@pytest.mark.parametrize("power", ["Manifestation", "Cure"])
def test_the_odds_of_an_area_that_threatens_more_than_it_reaches(power):
    arena = Arena(power, "Flask-device")
    arena.ada.cell = 6, 0
    arena.add("Nimble", (2, 4), numbers={"Aud": 3})
    arena.add("Third", (3, 3), uses_score=True)
    assert assert_the_odds_are_exact(arena, GIFT, arena.foe) == 3


def test_a_tie_gives_half_a_gift_and_no_maneuver():
    gift, strike = Arena("Tension"), Arena()
    gift.cast(faces=(9, 10))
    strike.do(Strike("Blunt blade"), strike.foe, faces=(10, 10))
    assert (gift.foe.life, strike.foe.life) == (19, 20)
    assert [scaled(amount, "half") for amount in (0, 1, 2, 5)] == [0, 1, 1, 2]


def test_advantage_keeps_the_higher_of_two_dice_and_is_cancelled_by_any_disadvantage():
    assert [Check(1, edge).total([4, 17]) for edge in (1, -1)] == [18, 5]
    assert [edge_of(edges) for edges in ([], [1, 1], [1, 1, -1], [0, -1])] == [0, 1, 0, -1]


@pytest.mark.parametrize(
    ("ruling", "asked", "life"),
    [
        (Ruling(edge=1), ["Attack, die 1 of 2", "Attack, die 2 of 2", "Defense"], 18),
        (Ruling(is_sudden=True), ["Attack"], 18),
        (Ruling(verdict="half"), [], 19),
    ],
)
def test_the_master_gives_an_edge_a_surprise_or_the_verdict(ruling, asked, life):
    arena = Arena()
    assert [purpose for _, purpose in arena.do(GIFT, arena.foe, ruling=ruling)] == asked
    assert arena.foe.life == life


def test_initiative_of_13_11_1_and_20_gives_the_order_20_13_11_1():
    arena = Arena(turns=False, numbers={"Des": 2})
    kringle, will = arena.ally(), arena.ally((4, 2))
    rounds.begin(arena.scene, Faces([11, 11, 1, 20]), "Des")
    order = [arena.scene.bodies[each.pawn] for each in arena.scene.battle.order]
    assert order == [arena.foe, arena.ada, kringle, will]
    assert (arena.scene.battle.round, arena.scene.current) == (1, arena.foe)


def test_a_double_turn_is_two_initiatives():
    arena = Arena(turns=False)
    arena.foe.build = arena.foe.build.but(has_double_turn=True)
    rounds.begin(arena.scene, Faces([10, 15, 5]), None)
    assert [each.name for each in arena.scene.battle.order] == ["Foe", "Ada", "Foe"]
