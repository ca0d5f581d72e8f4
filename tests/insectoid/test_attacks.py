"""I18: Mtk beside the attacker, and Rtk two cells away."""

import pytest

from systems.insectoid.attacks import Attack
from tests.insectoid.arena import Arena

NO = "You can't do that now."


@pytest.mark.parametrize(
    ("kind", "steps", "cost", "damage"),
    [
        ("worker", 1, 2, 2),
        ("scout", 1, 2, 2),
        ("borer", 1, 3, 3),
        ("soldier", 1, 3, 5),
        ("spitter", 1, 2, 1),
        ("spitter", 2, 3, 4),
        ("titan", 1, 4, 9),
        ("spire", 2, 3, 4),
    ],
)
def test_an_attack_costs_its_e_and_deals_its_damage(kind, steps, cost, damage):
    arena = Arena()
    attacker, target = arena.put(kind, 0, (10, 2)), arena.put("titan", 1, (10, 2 + steps), energy=0)
    before = arena.energy(attacker)
    arena.play(Attack(attacker, target), at_table=True)
    assert (before - arena.energy(attacker), 26 - arena[target].hp) == (cost, damage)


@pytest.mark.parametrize(
    ("kind", "cell"),
    [("soldier", (10, 4)), ("soldier", (11, 3)), ("spitter", (10, 5)), ("spire", (10, 3))],
)
def test_nothing_is_hit_out_of_range(kind, cell):
    arena = Arena()
    assert arena.refusal(Attack(arena.put(kind, 0, (10, 2)), arena.put("wall", 1, cell))) == NO


def test_rtk_hits_across_a_wall_and_round_a_corner():
    arena = Arena()
    spitter = arena.put("spitter", 0, (10, 2))
    arena.put("wall", 1, (10, 3))
    for cell in [(10, 4), (11, 3)]:
        assert arena.refusal(Attack(spitter, arena.put("worker", 1, cell))) == ""


def test_a_piece_attacks_once_a_turn():
    arena = Arena()
    soldier, wall = arena.put("soldier", 0, (10, 2)), arena.put("wall", 1, (10, 3))
    arena.play(Attack(soldier, wall))
    assert arena.refusal(Attack(soldier, wall)) == "It has attacked this turn."
    arena.end_round()
    arena.play(Attack(soldier, wall))
    assert arena.energy(soldier) == 2


def test_an_attack_needs_its_e_and_an_enemy():
    arena = Arena()
    soldier = arena.put("soldier", 0, (10, 2), energy=2)
    assert arena.refusal(Attack(soldier, arena.put("wall", 1, (10, 3)))) == "Needs 1 more E."
    assert arena.refusal(Attack(soldier, arena.put("wall", 0, (10, 1)))) == NO


@pytest.mark.parametrize(("hp", "survives"), [(6, True), (5, False), (1, False)])
def test_a_piece_is_destroyed_at_no_hp(hp, survives):
    arena = Arena()
    target = arena.put("worker", 1, (10, 3), hp=hp, energy=0)
    arena.play(Attack(arena.put("soldier", 0, (10, 2)), target))
    assert (target in arena) is survives
