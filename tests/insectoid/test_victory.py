"""I22: the fall of a colony. I22 and I24: the three endings."""

import pytest

from ecs import TABLE, Outcome
from systems.insectoid.attacks import Attack
from systems.insectoid.missions import Mission
from systems.insectoid.movement import Move
from systems.insectoid.pieces import Health, Site
from systems.insectoid.turns import EndTurn
from systems.insectoid.undo import Undo
from tests.insectoid.arena import Arena

PLENTY = 1000


def first_war_point(arena):
    return arena.rules.score.levels["war"][0]


def topple(arena, seat):
    """A Soldier of the seat in turn gives a Castle its last blow."""
    (castle,) = arena.pieces(seat, "castle")
    arena.change(castle, Health(1))
    row, column = arena[castle].cell
    soldier = arena.put("soldier", arena.in_turn, (row - 1 if row < 13 else row + 1, column))
    arena.play(Attack(soldier, castle))


def test_the_first_to_ten_points_wins_at_once():
    arena = Arena()
    arena.set_tally(
        0, harvest=PLENTY, meteors=PLENTY, colony=PLENTY, war=first_war_point(arena) - 1
    )
    assert (arena.score(0).points, arena.match.outcome) == (9, None)
    arena.play(Attack(arena.put("soldier", 0, (10, 2)), arena.monster("mite", (10, 3))))
    assert arena.match.outcome == Outcome(winners=(0,), scores=(10, 0))
    assert arena.refusal(EndTurn()) == "The game is over."


def test_the_last_colony_standing_wins_whatever_the_score():
    arena = Arena()
    arena.set_tally(1, harvest=PLENTY)
    topple(arena, 1)
    assert arena.match.outcome == Outcome(winners=(0,), scores=(0, 3))


@pytest.mark.parametrize(("leaders", "scores"), [((1,), (0, 3, 0)), ((0, 2), (3, 0, 3))])
def test_after_round_sixty_the_highest_score_wins_and_equals_share(leaders, scores):
    arena = Arena(3, round=59)
    for seat in leaders:
        arena.set_tally(seat, harvest=PLENTY)
    for _ in range(5):
        arena.end_turn()
    assert (arena.match.round, arena.match.outcome) == (60, None)
    arena.end_turn()
    assert (arena.match.round, arena.match.outcome) == (60, Outcome(leaders, scores))


def test_a_fallen_colony_does_not_win_on_points():
    arena = Arena(3, round=60)
    arena.set_tally(2, harvest=PLENTY)
    arena.set_tally(1, war=first_war_point(arena))
    topple(arena, 2)
    arena.end_round()
    assert arena.match.outcome.winners == (1,)


def test_a_colony_whose_castle_falls_loses_every_piece():
    arena = Arena(3)
    arena.put("worker", 1, (10, 2), carrying="metal")
    arena.put("depot", 1, (10, 4), Site(0, 6))
    topple(arena, 1)
    assert (arena.pieces(1), arena.colony(1).fallen, arena.match.outcome) == ([], True, None)
    assert (arena.heard(TABLE), arena.tally(0).war) == (["has lost the Castle, and is out."], 1)


def test_a_fallen_player_is_passed_over_while_no_monster_is_in_sight():
    arena = Arena(3)
    arena.monster("mite", (10, 16))
    topple(arena, 1)
    arena.end_turn()
    assert arena.match.waiting_on() == [2]


def test_a_fallen_player_moves_the_monsters_and_does_nothing_else():
    arena = Arena(3)
    mite, worker = arena.monster("mite", (10, 2)), arena.put("worker", 0, (15, 2), energy=0)
    assert arena.refusal(Move(mite, (10, 3))) == "You can't do that now."
    topple(arena, 1)
    arena.end_turn()
    assert {type(command) for command in arena.match.legal(1)} == {Move, EndTurn}
    arena.play(Move(mite, (10, 0)), Undo(mite), Move(mite, (14, 2)), at_table=True)
    assert (arena[mite].cell, arena.energy(mite)) == ((14, 2), 2)
    arena.end_round()
    assert arena[worker].hp == 4


def test_every_mission_is_shown_when_the_game_is_over():
    arena = Arena()
    arena.add(Mission(1, "destroy", "den", 1))
    topple(arena, 1)
    assert len(arena.match.view(TABLE).all(Mission)) == 1
