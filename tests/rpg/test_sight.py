"""What the party sees and remembers, and where its pawns can go."""

import pytest

from switchscreen.ui import Area
from systems.rpg.painting import Fence, Paint
from systems.rpg.places import Light, Pawn, Prop, Veil, Zone
from systems.rpg.plans import Border, Lamp
from systems.rpg.records import Effect
from systems.rpg.sheets import Equip
from systems.rpg.things import Remove
from systems.rpg.walking import Walk
from tests.rpg.tale import DOORWAY, HALL, IN_THE_VAULT, TABLE, WALLS, Tale

DARK = HALL.but(is_dark=True)
VAULT = Area(0, 6, 6, 6)


def behind(kind):
    return Tale(HALL.but(borders=(Border((6.0, 0.0, 6.0, 6.0), kind),)))


def test_a_closed_door_hides_a_room_and_opening_it_shows_the_room_and_who_is_in_it():
    tale = Tale()
    tale.enemy("Ghoul", IN_THE_VAULT)
    assert (tale.sees((5, 5)), tale.knows((2, 6)), tale.names_seen()) == (
        True,
        False,
        ["Mage", "Rogue"],
    )
    tale.open_door()
    assert (tale.sees(IN_THE_VAULT), tale.knows((5, 6))) == (True, False)
    assert "Ghoul" in tale.names_seen()


def test_explored_ground_and_its_objects_are_remembered_but_not_who_stands_there():
    tale = Tale()
    tale.enemy("Ghoul", IN_THE_VAULT)
    tale.put(Prop("Chest", (2, 8)))
    tale.open_door()
    tale.open_door(False)
    assert (tale.knows(IN_THE_VAULT), tale.sees(IN_THE_VAULT)) == (True, False)
    assert ([prop.name for prop in tale.chart().props], "Ghoul" in tale.names_seen()) == (
        ["Chest"],
        False,
    )


def test_what_a_pawn_sees_on_its_way_is_explored_too():
    tale = Tale()
    tale.carry("Mage", (0, 0))
    tale.carry("Rogue", (0, 5))
    tale.open_door()
    assert not tale.knows((2, 11))
    tale.walk("Rogue", (5, 5))
    assert (tale.knows((2, 11)), tale.sees((2, 11))) == (True, False)


@pytest.mark.parametrize(
    ("kind", "is_seen_through", "is_walked_through"),
    [
        ("wall", False, False),
        ("door", False, False),
        ("secret door", False, False),
        ("curtain", False, True),
        ("window", True, False),
        ("gate", True, False),
        ("chasm", True, False),
        ("magic", True, False),
        ("opening", True, True),
    ],
)
def test_what_each_border_stops(kind, is_seen_through, is_walked_through):
    tale = behind(kind)
    assert tale.sees(IN_THE_VAULT) == is_seen_through
    way_is_barred = tale.view(TABLE).refusal(Walk(tale.figure("Rogue", TABLE), (2, 6)), 0)
    assert (not way_is_barred) == is_walked_through


def test_a_wall_at_an_angle_stops_sight_and_steps():
    tale = Tale(HALL.but(borders=(Border((3.2, 0.0, 9.1, 6.0)),)))
    assert (tale.sees((5, 7)), tale.sees((0, 5))) == (True, False)
    assert (
        tale.refusal(Walk(tale.figure("Rogue", TABLE), (1, 5)), TABLE) == "There is no way there."
    )


def test_in_the_dark_only_what_is_lit_or_within_arms_length_is_seen():
    tale = Tale(DARK, inventory={"Torch": 1})
    assert (tale.sees((2, 2)), tale.sees((2, 3))) == (True, False)
    tale.open_door()
    tale.put(Light(Lamp(9.5, 2.5, 1)))
    assert (tale.sees(IN_THE_VAULT), tale.sees((2, 7))) == (True, False)
    tale.do(Equip("Torch"), 1)
    assert (tale.sees((2, 6)), tale.sees((2, 7))) == (True, False)


def test_a_light_does_not_shine_through_a_wall_and_an_object_can_be_one():
    tale = Tale(DARK)
    tale.put(Light(Lamp(6.5, 4.5, 9)))
    assert not tale.sees((4, 5))
    tale.put(Prop("Torch", (5, 5)))
    assert tale.sees((4, 5))


def test_cats_eye_sees_in_the_dark_on_its_own_tablet_alone():
    tale = Tale(DARK, skills=("Cat's Eye",))
    tale.enemy("Bat", (2, 5))
    for viewer in (1, 2, TABLE):
        assert ("Bat" in tale.names_seen(viewer), tale.knows((2, 5), viewer)) == (viewer == 1,) * 2


def test_the_dead_see_nothing():
    tale = Tale()
    tale.revise("Mage", spent={"Hp": 20})
    tale.carry("Mage", IN_THE_VAULT)
    assert not tale.knows((2, 10))


def test_a_hidden_enemy_or_object_is_not_there_until_the_master_shows_it():
    tale = Tale()
    spider, trap = (
        tale.enemy("Spider", (3, 3), hidden=True),
        tale.put(Prop("Chest", (4, 4), hidden=True)),
    )
    assert ("Spider" in tale.names_seen(), tale.chart().props) == (False, ())
    tale.alter(spider, Pawn, hidden=False)
    tale.alter(trap, Prop, hidden=False)
    assert ("Spider" in tale.names_seen(), len(tale.chart().props)) == (True, 1)


def test_a_hidden_area_stays_black_even_in_plain_view_until_the_master_says_so():
    tale = Tale()
    veil = tale.put(Veil(VAULT, "master"))
    tale.enemy("Ghoul", IN_THE_VAULT)
    tale.open_door()
    tale.walk("Rogue", (2, 6))
    assert (tale.knows(IN_THE_VAULT), "Ghoul" in tale.names_seen()) == (False, False)
    tale.do(Remove(veil))
    assert (tale.knows(IN_THE_VAULT), "Ghoul" in tale.names_seen()) == (True, True)


def test_a_hidden_area_can_wait_for_its_door_or_for_a_players_pawn():
    by_door, by_pawn = Tale(), Tale()
    by_door.put(Veil(VAULT, "door"))
    by_pawn.put(Veil(VAULT, "enters"))
    by_pawn.enemy("Ghoul", (0, 0))
    for tale in (by_door, by_pawn):
        tale.open_door()
    by_pawn.carry("Ghoul 1", IN_THE_VAULT)
    assert (by_door.knows(IN_THE_VAULT), by_pawn.knows(IN_THE_VAULT)) == (True, False)
    by_pawn.walk("Rogue", (2, 6))
    assert by_pawn.knows(IN_THE_VAULT)


def test_a_secret_door_is_charted_exactly_as_a_wall_until_it_opens():
    secret = Tale(HALL.but(borders=(*WALLS, Border(DOORWAY, "secret door", lock=12))))
    assert secret.chart() == behind("wall").chart()
    secret.open_door()
    assert [door.border.line for door in secret.chart().doors] == [DOORWAY]


def test_a_pawn_goes_round_what_blocks_it_and_not_onto_another():
    tale = Tale()
    tale.put(Prop("Bookshelf", (2, 2)))
    tale.do(Paint(tale.place, "L", ((4, 4),)))
    rogue = tale.figure("Rogue", TABLE)
    assert tale.refusal(Walk(rogue, (2, 2)), TABLE) == "There is no way there."
    assert tale.refusal(Walk(rogue, (4, 4)), TABLE) == "There is no way there."
    assert tale.refusal(Walk(rogue, (1, 1)), TABLE) == "Someone is standing there."
    tale.walk("Rogue", (2, 3))
    assert tale.cell("Rogue") == (2, 3)


def test_a_step_into_the_unknown_stops_short_of_what_is_really_there():
    tale = Tale(DARK)
    tale.do(Paint(tale.place, "L", ((2, 3),)))
    tale.walk("Rogue", (2, 3))
    assert tale.cell("Rogue")[1] == 2


def test_a_player_moves_their_own_pawn_only():
    tale = Tale()
    tale.walk("Rogue", (4, 4), seat=1)
    assert tale.refusal(Walk(tale.figure("Mage", 1), (0, 0)), 1) == "That is not your pawn."


def test_a_zone_puts_its_effect_on_whoever_passes_through():
    tale = Tale()
    tale.create(Effect("Soaked"))
    tale.put(Zone(Area(0, 3, 6, 1), "Soaked"))
    tale.walk("Mage", (0, 2))
    tale.walk("Rogue", (2, 5))
    assert ([e.name for e, _ in tale.sheet(1).effects], tale.sheet(2).effects) == (["Soaked"], ())


def test_a_wall_drawn_in_play_changes_sight_at_once():
    tale = Tale()
    tale.do(Fence(tale.place, (3.0, 0.0, 3.0, 6.0)))
    assert not tale.sees((2, 4))
