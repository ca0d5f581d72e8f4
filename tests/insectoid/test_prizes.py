"""I4: Comets and the Column."""

import switchscreen
from ecs import TABLE
from systems.insectoid.features import Prize
from systems.insectoid.movement import Move
from systems.insectoid.pieces import WILD
from systems.insectoid.rules import Ability
from systems.insectoid.sections import beside
from tests.insectoid.arena import Arena


def test_a_comet_is_worth_two_meteors_and_is_taken_once():
    arena = Arena()
    arena.lay(Prize("comet"), (10, 13))
    scout = arena.put("scout", 0, (10, 11))
    arena.play(Move(scout, (10, 13)), Move(scout, (10, 12)), Move(scout, (10, 13)))
    assert (arena.colony(0).meteors, arena.tally(0).meteors, arena.prizes("comet")) == (2, 2, [])


def test_the_column_doubles_hp_e_damage_and_def_but_no_cost():
    arena = Arena()
    arena.lay(Prize("column"), (10, 13))
    spitter = arena.put("spitter", 0, (10, 12))
    plain = arena[spitter].traits
    arena.play(Move(spitter, (10, 13)))
    doubled = {"melee": Ability(2, 2), "ranged": Ability(3, 8), "defence": Ability(2, 2)}
    assert arena[spitter].traits == plain.but(hp=14, energy=16, **doubled)
    assert (arena[spitter].hp, arena.energy(spitter), arena.prizes("column")) == (14, 15, [])
    assert arena.heard(TABLE) == ["has taken the Column!"]


def test_the_column_of_a_real_planet_is_not_taken_before_round_ten():
    arena = Arena(match=switchscreen.new_match("insectoid", seats=2, seed=5), round=9, fog=False)
    arena.remove(*arena.pieces(WILD))
    (column,) = arena.prizes("column")
    cell = next(near for near in beside(column) if arena.scene(0).is_free(near, 0))
    worker = arena.put("worker", 0, cell)
    assert arena.refusal(Move(worker, column))
    arena.end_round()
    arena.play(Move(worker, column))
    assert arena[worker].hp == 12
