from systems.insectoid.turns import EndTurn
from tests.insectoid.test_defence import attacked, vitals


def test_a_button_defends_when_asked_and_otherwise_ends_the_turn():
    arena, target = attacked()
    arena.match.submit(1, arena.match.button(1))
    assert vitals(arena, target) == (12 - 3, 8 - 2)
    assert arena.match.button(0) == EndTurn()
