from collections import Counter

import pytest

import switchscreen as ss
from tests.ecs.toy import toy_match


def rolls(*streams, seed=1):
    made = []

    def roll(chance: ss.Chance):
        made.extend(chance.stream(*stream).below(10**9) for stream in streams)

    toy_match(seed=seed).arrange(roll)
    return made


def test_a_roll_in_one_stream_shifts_no_other():
    assert rolls(("cache", 0), ("cache", 1), ("meteor",))[2] == rolls(("meteor",))[0]


def test_seeds_purposes_owners_and_repeats_all_roll_differently():
    made = rolls(("a",), ("a",), ("b",), ("a", 0), ("a", 1)) + rolls(("a",), seed=2)
    assert len(set(made)) == 6


def test_a_die_is_fair():
    dice = ss.Dice("fair")
    faces = Counter(dice.between(1, 6) for _ in range(12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 2000) ** 2 / 2000 for count in faces.values()) < 20.5  # χ², p = 0.001


def test_a_shuffle_reaches_every_order_about_equally():
    dice = ss.Dice("shuffle")
    orders = Counter(tuple(dice.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in orders.values()) < 20.5


def test_choosing_from_nothing_is_an_error():
    with pytest.raises(ValueError, match="nothing to choose"):
        ss.Dice().choice([])
