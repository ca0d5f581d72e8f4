"""I19: buildings make units, and the Forge researches upgrades."""

import pytest

from ecs import TABLE
from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build
from systems.insectoid.energy import Recharge
from systems.insectoid.land import OBSTACLE
from systems.insectoid.movement import Move
from systems.insectoid.pieces import Position
from systems.insectoid.production import Produce, Research
from systems.insectoid.rules import Ability, Amounts
from systems.insectoid.sections import beside, distance
from tests.insectoid.arena import CASTLE, Arena

HATCHED = "It has just hatched, and acts next turn."


def workshop(kind):
    arena = Arena()
    arena.set_stock(0, energy=9, metal=1000, plasma=1000)
    return arena, arena.at(CASTLE) if kind == "castle" else arena.put(kind, 0, (10, 3))


@pytest.mark.parametrize(
    ("maker", "kind", "plasma", "hp", "energy"),
    [
        ("castle", "worker", 50, 6, 6),
        ("castle", "scout", 60, 5, 8),
        ("hatchery", "borer", 80, 10, 8),
        ("hatchery", "soldier", 100, 12, 8),
        ("hatchery", "spitter", 120, 7, 8),
        ("forge", "titan", 200, 26, 12),
    ],
)
def test_a_unit_costs_its_plasma_and_six_e_and_appears_alongside_charged(
    maker, kind, plasma, hp, energy
):
    arena, building = workshop(maker)
    before = arena.energy(building)
    arena.play(Produce(building, kind))
    unit = arena[arena.pieces(0, kind)[-1]]
    assert (arena.stock(0).plasma, arena.energy(building)) == (1000 - plasma, before - 6)
    assert (unit.hp, unit.charge.energy) == (hp, energy)
    assert distance(unit.cell, arena[building].cell) == 1


@pytest.mark.parametrize(
    ("maker", "kind"),
    [("castle", "soldier"), ("hatchery", "worker"), ("hatchery", "titan"), ("depot", "worker")],
)
def test_a_building_makes_only_its_own_kinds(maker, kind):
    arena, building = workshop(maker)
    assert arena.refusal(Produce(building, kind)) == "You can't do that now."


def test_a_building_makes_one_unit_a_turn():
    arena, hatchery = workshop("hatchery")
    arena.play(Produce(hatchery, "borer"), at_table=True)
    assert arena.refusal(Produce(hatchery, "borer")) == "It has produced this turn."
    arena.end_round()
    arena.play(Produce(hatchery, "borer"))
    arena.end_round()
    assert arena.refusal(Produce(hatchery, "borer")) == "Needs 6 more E."


def test_a_new_unit_acts_next_turn():
    arena, hatchery = workshop("hatchery")
    arena.play(Produce(hatchery, "soldier"))
    (soldier,) = arena.pieces(0, "soldier")
    arena.change(soldier, Position((10, 4)))
    wall = arena.put("wall", 1, (10, 5))
    acts = [Move(soldier, (9, 4)), Attack(soldier, wall), Build(soldier, "wall", (9, 4))]
    assert {arena.refusal(act) for act in acts} == {HATCHED}
    arena.end_round()
    assert {arena.refusal(act) for act in acts} == {""}


def test_a_unit_needs_plasma_and_room():
    arena, hatchery = workshop("hatchery")
    arena.shape(dict.fromkeys(beside((10, 3)), OBSTACLE))
    assert arena.refusal(Produce(hatchery, "borer")) == "There is no room beside it."
    arena.set_stock(0, plasma=79)
    assert arena.refusal(Produce(hatchery, "borer")) == "Needs 1 more Plasma."


@pytest.mark.parametrize(
    ("upgrade", "metal", "plasma", "changes"),
    [
        ("capacitors", 0, 100, {"energy": 10}),
        ("carapace", 150, 0, {"hp": 9, "defence": Ability(2, 2)}),
        ("mandibles", 0, 150, {"melee": Ability(2, 2), "ranged": Ability(3, 5)}),
    ],
)
def test_an_upgrade_costs_goods_and_six_e_and_improves_the_colonys_units_only(
    upgrade, metal, plasma, changes
):
    arena, forge = workshop("forge")
    own, rival = arena.put("spitter", 0, (12, 3)), arena.put("spitter", 1, (14, 3))
    plain, forge_traits = arena[own].traits, arena[forge].traits
    arena.play(Research(forge, upgrade))
    assert (arena.stock(0), arena.energy(forge)) == (Amounts(9, 1000 - metal, 1000 - plasma), 6)
    assert arena[own].traits == plain.but(**changes)
    assert (arena[own].hp, arena.energy(own)) == (changes.get("hp", 7), changes.get("energy", 8))
    assert (arena[rival].traits, arena[forge].traits) == (plain, forge_traits)


def test_units_made_later_have_the_upgrades_too():
    arena, forge = workshop("forge")
    arena.play(Research(forge, "carapace"), Research(forge, "capacitors"), Recharge(forge))
    arena.play(Produce(forge, "titan"))
    (titan,) = arena.pieces(0, "titan")
    assert (arena[titan].hp, arena.energy(titan)) == (28, 14)


def test_an_upgrade_is_researched_once_at_a_forge_and_everyone_is_told():
    arena, forge = workshop("forge")
    hatchery = arena.put("hatchery", 0, (14, 3))
    assert arena.refusal(Research(hatchery, "mandibles")) == "You can't do that now."
    arena.play(Research(forge, "mandibles"))
    assert arena.heard(TABLE) == ["has researched Mandibles."]
    assert arena.refusal(Research(forge, "mandibles")) == "You can't do that now."
