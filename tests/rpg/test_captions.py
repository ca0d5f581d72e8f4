"""The name under a pawn."""

import pytest

from systems.rpg.screens.captions import caption


@pytest.mark.parametrize(
    ("name", "role", "alone", "in_a_crowd"),
    [
        ("Captain of the Cusps", "enemy", "Captain of\nthe Cusps", "Captain"),
        ("Hyperian henchman 2", "enemy", "Hyperian\nhenchman 2", "Henchman 2"),
        ("Anahí Rivas", "hero", "Anahí Rivas", "Anahí"),
        ("Doctor Paz", "npc", "Doctor Paz", "Paz"),
        ("The Widow", "npc", "The Widow", "Widow"),
        ("7", "npc", "7", "7"),
    ],
)
def test_a_name_is_whole_where_there_is_room(name, role, alone, in_a_crowd):
    assert caption(name, role, (2, 2), {(2, 2), (2, 5)}) == alone
    assert caption(name, role, (2, 2), {(2, 2), (2, 3)}) == in_a_crowd
    assert caption(name, role, (2, 2), {(2, 2), (3, 1)}) == in_a_crowd


def test_no_more_than_a_number_covers_the_pawn_below():
    assert [caption(name, "enemy", (2, 2), {(3, 2)}) for name in ("Rat", "Rat 2")] == ["", "2"]
