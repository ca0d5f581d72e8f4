"""I23: a Den, once seen, releases one or two monsters every three rounds."""

from ecs import TABLE
from systems.insectoid.attacks import Attack
from systems.insectoid.pieces import WILD, Position
from systems.insectoid.sections import distance
from systems.insectoid.skills import UseSkill
from tests.insectoid.arena import Arena

DEN = (10, 16)


def litters(arena, rounds):
    """The kinds released in each round. They are taken away again, to make room."""
    released = []
    for _ in range(rounds):
        before = set(arena.pieces(WILD))
        arena.end_round()
        new = sorted(set(arena.pieces(WILD)) - before)
        assert all(distance(arena[each].cell, DEN) == 1 for each in new)
        released.append([arena[each].kind for each in new])
        arena.remove(*new)
    return released


def test_a_den_sleeps_until_it_is_seen_and_a_survey_does_not_wake_it():
    arena = Arena()
    den, scout = arena.monster("den", DEN), arena.put("scout", 0, (10, 4))
    arena.play(UseSkill(scout, DEN))
    assert litters(arena, 4) == [[]] * 4
    arena.change(scout, Position((10, 13)))
    assert arena.seen(den, TABLE)
    assert litters(arena, 1) != [[]]


def test_a_den_releases_at_the_end_of_the_round_and_then_every_third():
    arena = Arena(fog=False)
    arena.monster("den", DEN)
    releasing = [round for round, litter in enumerate(litters(arena, 8), 1) if litter]
    assert releasing == [1, 4, 7]


def test_mites_come_in_pairs_and_the_other_kinds_alone():
    arena = Arena(fog=False)
    arena.monster("den", DEN)
    seen = {tuple(litter) for litter in litters(arena, 58) if litter}
    assert seen == {("mite", "mite"), ("stalker",), ("leech",), ("burrower",)}


def test_no_den_releases_a_ninth_monster():
    arena = Arena(fog=False)
    for cell in [DEN, (15, 16)]:
        arena.monster("den", cell)
    for column in range(7):
        arena.monster("mite", (5, column))
    arena.end_round(7)
    assert len(arena.pieces(WILD)) == 2 + 8


def test_a_den_that_is_destroyed_releases_no_more_and_counts_for_war():
    arena = Arena()
    den = arena.monster("den", DEN, hp=8)
    arena.play(Attack(arena.put("titan", 0, (10, 15)), den))
    assert litters(arena, 4) == [[]] * 4
    assert (den in arena, arena.tally(0).war) == (False, 1)
