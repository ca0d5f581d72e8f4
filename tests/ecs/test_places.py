from collections import Counter

import pytest

from assets.theme import THEME
from ecs.ui import place_of


def test_each_of_18_seats_has_a_name_and_a_colour_of_its_own():
    assert len({look.name for look in THEME.seats}) == 18
    assert len({look.color for look in THEME.seats}) == 18


@pytest.mark.parametrize("seats", range(1, 10))
def test_up_to_nine_seats_have_a_place_each(seats):
    assert len({place_of(seat, seats) for seat in range(seats)}) == seats


@pytest.mark.parametrize("seats", range(10, 19))
def test_more_seats_share_the_rim_evenly(seats):
    sharing = Counter(place_of(seat, seats) for seat in range(seats))
    assert len(sharing) == 8
    assert "center" not in sharing
    assert max(sharing.values()) - min(sharing.values()) <= 1
