"""The map editor, and putting maps on the table."""

import pytest

from switchscreen.ui import Area
from systems.rpg.atlas import Bring, DeletePlace, Forget, PutOnTable, RevisePlace
from systems.rpg.joining import Decide, Pick
from systems.rpg.outlooks import Chart, Vista
from systems.rpg.painting import Enclose, Fence, Paint, Rub
from systems.rpg.places import Borders, Door, Pawn, Place, Prop, Showing, Surfaces, Zone
from systems.rpg.plans import Border, Imports, Plan
from systems.rpg.records import Creature
from systems.rpg.things import Put, Remove
from tests.rpg.tale import HALL, IN_THE_VAULT, TABLE, WALLS, Tale

BLANK = Plan("Blank", 4, 5)


def lines(tale):
    return sorted(border.line for border in tale.view().all(Borders)[tale.place].borders)


def rows(tale):
    return tale.view().all(Surfaces)[tale.place].rows


def test_a_room_gets_a_floor_and_walls_and_a_brush_paints_over_it():
    tale = Tale(BLANK)
    tale.do(Enclose(tale.place, ".", Area(1, 1, 2, 3)))
    tale.do(Paint(tale.place, "~", ((1, 2), (0, 0))))
    assert rows(tale) == ("~    ", " .~. ", " ... ", "     ")
    assert lines(tale) == [(1, 1, 4, 1), (1, 3, 1, 1), (4, 1, 4, 3), (4, 3, 1, 3)]


def test_a_door_or_a_gap_replaces_the_wall_under_it_and_a_room_keeps_the_door():
    tale = Tale(BLANK)
    tale.do(Fence(tale.place, (2.0, 0.0, 2.0, 4.0)))
    tale.do(Fence(tale.place, (2.0, 2.0, 2.0, 1.0), "door"))
    tale.do(Fence(tale.place, (2.0, 3.0, 2.0, 4.0), None))
    assert lines(tale) == [(2, 0, 2, 1), (2, 2, 2, 3)]
    tale.do(Enclose(tale.place, ".", Area(0, 0, 3, 2)))
    assert [line for line in lines(tale) if line[0] == line[2] == 2] == [(2, 0, 2, 1), (2, 2, 2, 3)]
    assert len(tale.all(Door)) == 1


def test_the_rubber_takes_things_first_then_doors_then_only_the_wall_that_it_touches():
    tale = Tale()
    tale.put(Prop("Chest", (2, 5)))
    counts = []
    for _ in range(2):
        tale.do(Rub(tale.place, ((2, 5),)))
        counts.append((len(tale.all(Prop)), len(tale.all(Door))))
    assert counts == [(0, 1), (0, 0)]
    tale.do(Rub(tale.place, ((4, 6),)))
    assert lines(tale) == [WALLS[0].line, (6, 3, 6, 4), (6, 5, 6, 6)]


@pytest.mark.parametrize(
    "order",
    [
        lambda place: Paint(place, ".", ((6, 0),)),
        lambda place: Paint(place, "?", ((0, 0),)),
        lambda place: Fence(place, (0.0, 0.0, 13.0, 0.0)),
        lambda place: Fence(place, (1.0, 1.0, 1.0, 1.0)),
        lambda place: Fence(place, (1.0, 1.0, float("nan"), 1.0)),
        lambda place: Enclose(place, ".", Area(5, 5, 2, 2)),
        lambda place: Put(place, Prop("Chest", (-1, 0))),
        lambda place: Put(place, Pawn((0, 0))),
        lambda place: Put(place, Zone(Area(0, 0, 0, 0), "Empty")),
        lambda place: Bring(Imports((Plan("Vast", 257, 3),))),
        lambda place: Bring(Imports((Plan("Torn", 2, 2, surfaces=("..",)),))),
        lambda place: Bring(Imports((BLANK.but(borders=(Border((0.0, 0.0, 9.0, 9.0)),)),))),
    ],
)
def test_what_does_not_fit_a_map_is_refused(order):
    tale = Tale()
    assert tale.refusal(order(tale.place))


def test_each_pawn_of_an_enemy_is_a_numbered_copy_and_an_npc_is_itself():
    tale = Tale()
    first = tale.enemy("Rat", (0, 0))
    tale.do(Put(tale.place, Pawn((0, 1)), tale.find("Rat")))
    host = tale.create(Creature("Host", statistics={"Hp": 5}))
    for cell in ((0, 2), (0, 3)):
        tale.do(Put(tale.place, Pawn(cell), host))
    assert (tale.cell("Rat 2"), tale.cell("Host")) == ((0, 1), (0, 3))
    assert tale.names_seen() == ["Host", "Mage", "Rat", "Rat", "Rogue"]
    tale.do(Remove(first))
    tale.do(Remove(host))
    names = {creature.name for creature in tale.all(Creature)}
    assert ("Rat 1" in names, "Host" in names, "Host" in tale.names_seen()) == (False, True, False)


def test_a_map_that_shrinks_loses_what_falls_off_it_and_the_party_comes_back_on():
    tale = Tale()
    tale.put(Prop("Chest", IN_THE_VAULT))
    tale.put(Zone(Area(0, 3, 2, 6), "Damp"))
    tale.carry("Mage", (2, 10))
    tale.do(RevisePlace(tale.place, tale.get("Hall", Place).but(rows=7, columns=5)))
    assert rows(tale) == (*["....."] * 6, "     ")
    assert (tale.all(Prop), tale.all(Zone)) == ([], [Zone(Area(0, 3, 2, 2), "Damp")])
    assert tale.cell("Mage")[1] < 5


def test_the_party_arrives_at_the_entry_of_whatever_is_put_on_the_table():
    tale = Tale()
    assert (tale.cell("Rogue"), tale.cell("Mage")) == ((2, 1), (1, 1))
    tale.do(Bring(Imports((HALL.but(name="Other", entry=(5, 11), art="places/parchment"),))))
    assert tale.view(TABLE).resource(Vista).name == "Hall"
    tale.do(PutOnTable(Showing(tale.find("Other", Place), "game")))
    vista = tale.view(TABLE).resource(Vista)
    assert (vista.name, vista.art, vista.rows, tale.cell("Rogue")) == (
        "Other",
        "places/parchment",
        0,
        (5, 11),
    )
    assert (tale.all(Chart, TABLE), tale.names_seen()) == ([], [])


def test_a_map_can_be_deleted_with_all_on_it_unless_it_is_on_the_table():
    tale = Tale()
    tale.enemy("Rat", (0, 0))
    assert tale.refusal(DeletePlace(tale.place)) == "It is on the table."
    tale.do(PutOnTable(Showing()))
    tale.do(DeletePlace(tale.place))
    assert (tale.all(Place), tale.all(Door), tale.all(Pawn)) == ([], [], [])
    assert tale.sheet().creature.name == "Rogue"


def test_a_map_can_be_made_unexplored_again():
    tale = Tale()
    tale.open_door()
    tale.open_door(False)
    tale.do(Forget(tale.place))
    assert (tale.knows((2, 3)), tale.knows(IN_THE_VAULT)) == (True, False)


def test_a_latecomer_arrives_beside_the_party_and_not_at_the_entry():
    tale = Tale()
    tale.carry("Rogue", (2, 9))
    tale.create(Creature("Bard", role="hero", statistics={"Hp": 9}))
    tale.do(Pick("Bard"), 3)
    tale.do(Decide(tale.find("Bard")))
    assert tale.cell("Bard") == (1, 9)
