"""I20: the one Meteor, and enhancing a piece."""

import pytest

from ecs import TABLE
from systems.insectoid.land import OBSTACLE
from systems.insectoid.meteors import Enhance
from systems.insectoid.movement import Move
from systems.insectoid.pieces import Charge, Position
from systems.insectoid.rules import Ability
from systems.insectoid.sections import CARDINALS, beside, within
from tests.insectoid.arena import Arena


def taken():
    arena = Arena()
    scout = arena.put("scout", 0, (10, 2))
    arena.meteor((10, 3))
    arena.play(Move(scout, (10, 3)))
    return arena, scout


def test_ending_a_move_on_the_meteor_takes_it_and_the_next_one_lands():
    arena, _ = taken()
    assert (arena.colony(0).meteors, arena.tally(0).meteors) == (1, 1)
    (cell,) = arena.prizes("meteor")
    assert cell != (10, 3)
    assert arena.prizes("meteor", 0) == arena.prizes("meteor", 1) == [cell]


def test_passing_over_the_meteor_does_not_take_it():
    arena = Arena()
    arena.meteor((10, 3))
    arena.play(Move(arena.put("scout", 0, (10, 2)), (10, 4)))
    assert (arena.colony(0).meteors, arena.prizes("meteor")) == (0, [(10, 3)])


def test_a_new_meteor_cannot_be_taken_in_the_turn_that_it_lands():
    arena, _ = taken()
    (cell,) = arena.prizes("meteor")
    own, rival = [near for near in beside(cell) if arena.scene(TABLE).is_free(near, 0)][:2]
    assert arena.refusal(Move(arena.put("scout", 0, own), cell))
    arena.end_turn()
    arena.play(Move(arena.put("scout", 1, rival), cell))
    assert arena.colony(1).meteors == 1


def test_a_meteor_that_has_lain_for_three_rounds_makes_way_for_the_next():
    arena, _ = taken()
    first = arena.prizes("meteor")
    arena.end_round(3)
    assert arena.prizes("meteor") == first
    arena.end_turn()
    assert len(arena.prizes("meteor")) == 1
    assert arena.prizes("meteor") != first


def test_the_meteor_lands_on_a_free_cell_that_can_be_reached_and_that_everyone_sees():
    """All of the open planet is crags, but for an island and a strip at a seat's door."""
    arena, strip = Arena(), {(20, column) for column in range(2, 9)}
    crags = {cell for area in CARDINALS.values() for cell in area} - strip - set(within((9, 5), 2))
    arena.meteor((20, 3))
    arena.shape(dict.fromkeys(crags, OBSTACLE))
    arena.source("metal", (20, 8))
    arena.put("wall", 1, (20, 7))
    scout, landings = arena.put("scout", 0, (20, 2)), set()
    for _ in range(40):
        (cell,) = arena.prizes("meteor")
        arena.change(scout, Position(cell), Charge(8))
        assert arena.prizes("meteor") != [cell]
        landings.add(cell)
    assert landings == strip - {(20, 7), (20, 8)}


def test_monsters_take_no_meteor():
    arena = Arena()
    arena.meteor((10, 3))
    arena.monster("mite", (10, 3))
    assert arena.prizes("meteor") == [(10, 3)]


@pytest.mark.parametrize(
    ("stars", "hp", "energy", "damage"), [(1, 15, 10, 6), (2, 18, 12, 7), (3, 21, 14, 8)]
)
def test_each_meteor_adds_a_quarter_of_hp_and_e_and_one_damage(stars, hp, energy, damage):
    arena = Arena()
    arena.set_colony(0, meteors=4)
    soldier = arena.put("soldier", 0, (10, 2))
    arena.play(*[Enhance(soldier)] * stars, at_table=True)
    assert (arena[soldier].hp, arena.energy(soldier)) == (hp, energy)
    assert (arena[soldier].traits.melee, arena.colony(0).meteors) == (Ability(3, damage), 4 - stars)


def test_a_building_is_enhanced_too_and_fractions_round_up():
    arena = Arena()
    arena.set_colony(0, meteors=1)
    spire = arena.put("spire", 0, (10, 2), hp=10)
    arena.play(Enhance(spire))
    traits = arena[spire].traits
    assert (arena[spire].hp, traits.hp, traits.energy, traits.ranged.amount) == (15, 25, 12, 5)


def test_a_piece_is_enhanced_three_times_at_most():
    arena = Arena()
    arena.set_colony(0, meteors=4)
    worker = arena.put("worker", 0, (10, 2))
    arena.play(*[Enhance(worker)] * 3)
    assert arena.refusal(Enhance(worker)) == "It can't be enhanced further."


def test_enhancing_spends_the_meteor_but_not_its_score():
    arena, scout = taken()
    arena.play(Enhance(scout))
    assert (arena.colony(0).meteors, arena.tally(0).meteors) == (0, 1)
    assert arena.refusal(Enhance(scout)) == "Needs a Meteor: end a move on it to take it."
