"""I10: how a colony starts, and what each turn brings."""

import pytest

import switchscreen
from systems.insectoid.features import Source
from systems.insectoid.sections import distance, homes
from systems.insectoid.turns import EndTurn
from tests.insectoid.arena import CASTLE, Arena


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_colony_starts_with_a_castle_two_workers_a_scout_and_small_sources(seats):
    """I2, I10."""
    arena = Arena(match=switchscreen.new_match("insectoid", seats=seats, seed=3))
    for seat, home in enumerate(homes(seats)):
        scene = arena.scene(seat)
        pieces = scene.pieces(seat)
        assert sorted(piece.kind for piece in pieces) == ["castle", "scout", "worker", "worker"]
        assert all(piece.cell in home for piece in pieces)
        sources = {(s.goods, s.reserve) for _, cell, s in scene.features(Source) if cell in home}
        assert sources == {("energy", 20), ("metal", 200), ("plasma", 200)}
        assert (scene.stock.metal, scene.stock.plasma) == (200, 200)


def test_later_seats_start_with_more_energy():
    """The first seat's turn has begun, so it has its first 2 as well."""
    arena = Arena(4)
    assert [arena.stock(seat).energy for seat in range(4)] == [5 + 2, 6, 6, 6]


def test_seats_play_in_order_and_a_round_ends_after_the_last():
    arena, turns = Arena(3), []
    for _ in range(4):
        turns.append((arena.match.round, arena.match.waiting_on()))
        arena.play(EndTurn(), at_table=True)
    assert turns == [(1, [0]), (1, [1]), (1, [2]), (2, [0])]


def test_the_castle_yields_two_energy_at_the_start_of_its_owners_turn():
    arena = Arena()
    arena.set_stock(0)
    arena.end_turn()
    assert arena.stock(0).energy == 0
    arena.end_turn()
    assert arena.stock(0).energy == 2


def test_each_reactor_yields_one_more():
    arena = Arena()
    arena.set_stock(0)
    arena.put("reactor", 0, (10, 2))
    arena.put("reactor", 0, (24, 3))
    arena.end_round()
    assert arena.stock(0).energy == 4


def test_the_castle_gives_a_worker_to_a_colony_that_has_none():
    arena = Arena()
    first, second = arena.pieces(0, "worker")
    arena.remove(first)
    arena.end_round()
    assert arena.pieces(0, "worker") == [second]
    arena.remove(second)
    arena.end_round()
    (worker,) = arena.pieces(0, "worker")
    assert (distance(arena[worker].cell, CASTLE), arena.energy(worker)) == (1, 6)
    assert arena.stock(0).plasma == 200


def test_the_free_worker_comes_even_if_the_castle_is_hemmed_in():
    arena = Arena()
    arena.remove(*arena.pieces(0, "worker"), *arena.pieces(0, "scout"))
    for cell in homes(2)[0]:
        if 0 < distance(cell, CASTLE) <= 2:
            arena.put("wall", 0, cell)
    arena.end_round()
    (worker,) = arena.pieces(0, "worker")
    assert distance(arena[worker].cell, CASTLE) == 3
