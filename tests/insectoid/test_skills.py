"""I21: each unit's Skill."""

import pytest

from ecs import TABLE
from systems.insectoid.attacks import Attack
from systems.insectoid.defence import Defend
from systems.insectoid.energy import Recharge
from systems.insectoid.harvest import Deliver, Extract
from systems.insectoid.land import OBSTACLE, UNKNOWN
from systems.insectoid.pieces import Captive, Health
from systems.insectoid.sections import CENTER, distance
from systems.insectoid.skills import UseSkill
from tests.insectoid.arena import CASTLE, RIVAL_CASTLE, Arena

HERE = (10, 2)


def test_a_skill_is_used_once_a_turn_and_from_the_tablet():
    arena = Arena()
    arena.shape({(10, 3): OBSTACLE, (10, 1): OBSTACLE})
    borer = arena.put("borer", 0, HERE)
    assert arena.refusal(UseSkill(borer, (10, 3)), at_table=True) == "Do that on your tablet."
    arena.play(UseSkill(borer, (10, 3)))
    assert arena.refusal(UseSkill(borer, (10, 1))) == "It has used its skill this turn."
    arena.end_round()
    assert arena.refusal(UseSkill(borer, (10, 1))) == ""


def test_a_skill_needs_its_e():
    arena = Arena()
    worker = arena.put("worker", 0, HERE, energy=3)
    assert arena.refusal(UseSkill(worker, HERE)) == "Needs 1 more E."


def test_haul_doubles_the_next_load_only():
    arena = Arena()
    worker, source = arena.put("worker", 0, HERE), arena.source("metal", (10, 3))
    depot = arena.put("depot", 0, (10, 1))
    arena.play(UseSkill(worker, HERE))
    assert arena.energy(worker) == 2
    arena.end_round()
    arena.play(Extract(worker, source), Deliver(worker, depot))
    assert (arena.stock(0).metal, arena.tally(0).harvest) == (300, 1)
    arena.end_round()
    arena.play(Recharge(worker), Extract(worker, source))
    assert arena[worker].hands.load.amount == 50


def test_survey_shows_a_distant_patch_to_its_owner_only():
    """I5, I21."""
    arena = Arena()
    scout, mite = arena.put("scout", 0, (10, 4)), arena.monster("mite", (11, 16))
    arena.play(UseSkill(scout, (10, 16)))
    patch = {cell for cell in CENTER if distance(cell, (10, 16)) <= 3}
    assert {cell for cell in CENTER if arena.scene(0).ground[cell] != UNKNOWN} == patch
    assert (arena.seen(mite, 0).cell, arena.energy(scout)) == ((11, 16), 4)
    for viewer in (1, TABLE):
        assert (arena.scene(viewer).ground[CENTER.slices] == UNKNOWN).all()
        assert arena.seen(mite, viewer) is None


@pytest.mark.parametrize("cell", [(10, 17), (3, 7), (10, 8)])
def test_survey_reaches_twelve_cells_and_looks_at_the_center_only(cell):
    arena = Arena(4)
    assert arena.refusal(UseSkill(arena.put("scout", 0, (10, 4)), cell))


def test_bore_turns_an_adjacent_obstacle_into_rocky_ten():
    arena = Arena()
    arena.shape({(10, 3): OBSTACLE, (12, 2): OBSTACLE})
    borer = arena.put("borer", 0, HERE)
    assert arena.refusal(UseSkill(borer, (12, 2)))
    arena.play(UseSkill(borer, (10, 3)))
    assert (arena.scene(TABLE).ground[10, 3], arena.energy(borer)) == (10, 4)


def test_boring_opens_the_view_behind_the_crag():
    arena = Arena()
    arena.shape({(10, 12): OBSTACLE})
    arena.play(UseSkill(arena.put("borer", 0, (10, 11)), (10, 12)))
    assert arena.scene(TABLE).ground[10, 13] == 0


def test_frenzy_allows_a_second_attack_out_of_one_charge():
    arena = Arena()
    soldier, reactor = arena.put("soldier", 0, HERE), arena.put("reactor", 1, (10, 3))
    assert arena.refusal(UseSkill(soldier, HERE)) == "Attack first."
    arena.play(Attack(soldier, reactor), UseSkill(soldier, HERE), Attack(soldier, reactor))
    assert (arena[reactor].hp, arena.energy(soldier)) == (5, 0)
    arena.play(Recharge(soldier))
    assert arena.refusal(Attack(soldier, reactor)) == "It has attacked this turn."


@pytest.mark.parametrize(("kind", "hp"), [("titan", 22), ("wall", 16)])
def test_acid_takes_away_the_def_of_a_unit_or_a_building(kind, hp):
    arena = Arena()
    spitter, target = arena.put("spitter", 0, HERE), arena.put(kind, 1, (10, 4))
    arena.play(UseSkill(spitter, (10, 4)), Attack(spitter, target))
    assert (arena[target].hp, arena.energy(spitter)) == (hp, 1)


def test_acid_lasts_one_round():
    arena = Arena(3)
    spitter, wall = arena.put("spitter", 0, HERE), arena.put("wall", 1, (10, 4))
    arena.play(UseSkill(spitter, (10, 4)))
    arena.end_turn()
    arena.end_turn()
    arena.play(Attack(arena.put("soldier", 2, (10, 5)), wall))
    assert arena[wall].hp == 15
    arena.end_turn()
    arena.play(Attack(spitter, wall))
    assert arena[wall].hp == 14


def test_quake_hits_every_adjacent_cell_friend_or_foe_but_spares_captives():
    arena = Arena()
    titan = arena.put("titan", 0, HERE)
    rival, own = arena.put("reactor", 1, (10, 3)), arena.put("reactor", 0, (10, 1))
    diagonal, captive = arena.put("reactor", 1, (9, 3)), arena.put("worker", 1, (9, 2), Captive(0))
    arena.play(UseSkill(titan, HERE))
    assert [arena[piece].hp for piece in (rival, own, diagonal, captive)] == [6, 6, 15, 6]
    assert arena.energy(titan) == 8


def test_a_quake_asks_each_defender_for_each_unit():
    arena = Arena(3)
    titan = arena.put("titan", 0, HERE)
    places = [(1, (10, 3)), (1, (10, 1)), (2, (9, 2))]
    soldiers = [arena.put("soldier", side, cell) for side, cell in places]
    arena.play(UseSkill(titan, HERE))
    assert arena.match.waiting_on() == [1, 2]
    arena.play(Defend(pay=False), seat=2)
    arena.match.advance(10_000)
    assert [arena[soldier].hp for soldier in soldiers] == [5, 5, 3]
    assert arena.match.waiting_on() == [0]


@pytest.mark.parametrize(("castle", "cell"), [(CASTLE, (24, 7)), (RIVAL_CASTLE, (1, 24))])
def test_a_quake_that_fells_a_castle_leaves_no_question_about_the_dead(castle, cell):
    arena = Arena(3)
    arena.change(arena.at(castle), Health(1))
    titan = arena.put("titan", 0, cell)
    arena.put("soldier", 2, (cell[0], cell[1] + 1))
    arena.play(UseSkill(titan, cell))
    assert arena.match.waiting_on() == [0]
