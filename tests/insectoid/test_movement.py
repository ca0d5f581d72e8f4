"""I11: what a move costs. I7: a move into the unknown. I27: groups, and moves from the table."""

import pytest

from ecs import TABLE
from systems.insectoid.land import OBSTACLE
from systems.insectoid.movement import March, Move
from tests.insectoid.arena import Arena

TOO_FAR = "It can't get there with the E that it has."


def corridor(arena, frictions=()):
    """Row 10 of the West, between crags, with frictions from column 1 on."""
    crags = {(row, column): OBSTACLE for row in (9, 11) for column in range(12)}
    arena.shape(crags | {(10, column): each for column, each in enumerate(frictions, 1)})


def paid(arena, unit, to, **how):
    before = arena.energy(unit)
    arena.play(Move(unit, to), **how)
    return before - arena.energy(unit)


@pytest.mark.parametrize(
    ("kind", "frictions", "carrying", "price"),
    [
        ("worker", [0, 0, 0], None, 3),
        ("worker", [0, 5, 0], None, 4),
        ("worker", [0, 5, 0], "metal", 6),
        ("worker", [0, 0], "energy", 3),
        ("worker", [1, 1, 1, 1], None, 5),
        ("worker", [10, 10], None, 4),
        ("titan", [0, 5, 0], None, 7),
        ("titan", [10], "plasma", 6),
    ],
)
def test_a_move_costs_mov_times_friction_and_half_more_laden_rounded_up_once(
    kind, frictions, carrying, price
):
    arena = Arena()
    corridor(arena, frictions)
    unit, goal = arena.put(kind, 0, (10, 0), carrying=carrying), (10, len(frictions))
    assert arena.reach(unit)[goal] == price
    assert paid(arena, unit, goal) == price
    assert arena[unit].cell == goal


def test_units_move_in_four_directions_as_far_as_their_energy_goes():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 5), energy=1)
    assert arena.reach(worker) == {(9, 5): 1, (11, 5): 1, (10, 4): 1, (10, 6): 1}
    assert arena.refusal(Move(worker, (11, 6))) == TOO_FAR


def test_a_unit_may_move_again_while_it_has_energy():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 0))
    arena.play(Move(worker, (10, 4)), Move(worker, (12, 4)))
    assert arena.refusal(Move(worker, (13, 4))) == "Needs 1 more E."


def test_a_move_takes_the_cheapest_way_round_an_obstacle():
    """I3, I11."""
    arena = Arena()
    arena.shape({(10, 3): OBSTACLE, (9, 3): 10})
    worker = arena.put("worker", 0, (10, 2))
    assert arena.refusal(Move(worker, (10, 3))) == TOO_FAR
    assert paid(arena, worker, (10, 4)) == 4


def test_a_unit_passes_through_its_own_units_but_cannot_stop_on_them():
    arena = Arena()
    corridor(arena)
    worker = arena.put("worker", 0, (10, 0))
    arena.put("soldier", 0, (10, 1))
    assert arena.refusal(Move(worker, (10, 1))) == TOO_FAR
    assert paid(arena, worker, (10, 2)) == 2


@pytest.mark.parametrize(("kind", "side"), [("soldier", 1), ("mite", -1), ("wall", 0)])
def test_rivals_monsters_and_buildings_block_the_way(kind, side):
    arena = Arena()
    corridor(arena)
    worker = arena.put("worker", 0, (10, 0))
    arena.put(kind, side, (10, 2))
    assert arena.reach(worker) == {(10, 1): 1}


def test_only_the_seat_in_turn_moves_and_only_its_own_units():
    arena = Arena()
    rival = arena.put("worker", 1, (10, 0))
    assert arena.refusal(Move(rival, (10, 1))) == "You can't do that now."
    assert arena.refusal(Move(rival, (10, 1)), seat=1) == "It is not your turn."


def test_unknown_cells_are_priced_as_standard_and_empty():
    """I7."""
    arena = Arena()
    arena.shape({(10, 14): OBSTACLE, (10, 15): 10})
    arena.monster("mite", (10, 16))
    worker = arena.put("worker", 0, (10, 11))
    assert [arena.reach(worker)[10, column] for column in (14, 15, 16, 17)] == [3, 4, 5, 6]


@pytest.mark.parametrize("surprise", [OBSTACLE, 3, "mite"])
def test_a_move_stops_before_something_new_and_is_paid_up_to_there(surprise):
    """I7."""
    arena = Arena()
    if surprise == "mite":
        arena.monster("mite", (10, 15))
    else:
        arena.shape({(10, 15): surprise})
    worker = arena.put("worker", 0, (10, 11))
    assert paid(arena, worker, (10, 17)) == 3
    assert arena[worker].cell == (10, 14)
    assert arena.heard(TABLE) == ["Blocked"]


def test_a_stopped_move_ends_on_a_free_cell():
    """I7."""
    arena = Arena()
    arena.put("wall", 0, (21, 4))
    arena.put("soldier", 0, (20, 4))
    worker = arena.put("worker", 0, (18, 4))
    assert paid(arena, worker, (22, 4), at_table=True) == 1
    assert arena[worker].cell == (19, 4)


def test_a_unit_crosses_its_border_in_one_move_from_either_screen():
    """I6."""
    arena = Arena()
    worker = arena.put("worker", 0, (19, 3))
    arena.play(Move(worker, (22, 3)), at_table=True)
    assert (arena[worker].cell, arena.seen(worker, TABLE)) == ((22, 3), None)
    arena.play(Move(worker, (19, 3)))
    assert arena.seen(worker, TABLE).cell == (19, 3)


def test_the_table_cannot_move_a_unit_that_is_at_home():
    """I27."""
    arena = Arena()
    worker = arena.put("worker", 0, (22, 3))
    assert arena.refusal(Move(worker, (20, 3)), at_table=True) == "You can't do that now."


def test_a_group_gathers_round_its_goal_each_paying_its_own_way():
    """I27."""
    arena = Arena()
    near, far = arena.put("worker", 0, (10, 3)), arena.put("scout", 0, (10, 0))
    arena.play(March((far, near), (10, 6)), at_table=True)
    assert (arena[near].cell, arena.energy(near)) == ((10, 6), 3)
    assert (arena[far].cell, arena.energy(far)) == ((10, 5), 3)


def test_each_of_a_group_goes_as_far_as_its_energy_allows():
    """I27."""
    arena = Arena()
    corridor(arena)
    tired, fresh = arena.put("worker", 0, (10, 0), energy=2), arena.put("worker", 0, (10, 1))
    arena.play(March((tired, fresh), (10, 11)))
    assert (arena[tired].cell, arena[fresh].cell) == ((10, 2), (10, 7))


def test_a_group_lines_up_behind_a_goal_that_has_no_room_round_it():
    """I27."""
    arena = Arena()
    arena.shape({(6, 0): OBSTACLE})
    group = tuple(arena.put("scout", 0, (5, column)) for column in (5, 6, 7))
    arena.play(March(group, (5, 0)))
    assert [arena[unit].cell for unit in group] == [(5, 0), (5, 1), (5, 2)]


def test_a_group_holds_only_ones_own_units_each_once():
    """I27."""
    arena = Arena()
    own, rival = arena.put("worker", 0, (10, 0)), arena.put("worker", 1, (12, 0))
    for group in [(own, rival), (own, own), ()]:
        assert arena.refusal(March(group, (10, 4))) == "Choose units of yours that can still move."
    assert arena.refusal(March((own,), (0, 0))) == "That is not on the planet."
    assert arena.refusal(March((own,), (-1, 5))) == "That is not on the planet."
