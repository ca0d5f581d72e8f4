"""What the players and the table are told of a fight, and what they are not."""

import pytest

from ecs.ui import Area
from systems.rpg.outlooks import Battle
from systems.rpg.places import Prop, Zone
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.mastery import Bestow, SetHouseRules
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.scenes import Surroundings
from systems.rpg.primo.screens.intent import Intent
from systems.rpg.primo.stagehand import Working
from systems.rpg.primo.story import OpenSituation
from tests.rpg.primo.saga import Saga
from tests.rpg.tale import TABLE

OUTSIDERS = 1, 3, TABLE


def known(saga):
    return [saga.view(viewer).rows() for viewer in OUTSIDERS]


def test_a_report_gives_an_enemys_total_and_only_the_master_its_working():
    saga = Saga()
    saga.enemy(cell=(2, 2))
    saga.fight("Brute")
    saga.act("Brute", Invoke("Maul"), "Ada")
    attack, defense = saga.report(TABLE).lines[:2]
    assert ("Aud" in attack, "d20 (" in defense) == (False, True)
    assert "+ Aud 2 + Rage 1" in saga.all(Working)[-1].lines[0]
    assert [saga.all(Working, viewer) for viewer in OUTSIDERS] == [[], [], []]


def test_what_an_enemy_does_out_of_sight_is_told_to_nobody_and_shifts_no_roll():
    quiet, busy = Saga(), Saga()
    for saga in (quiet, busy):
        saga.enemy()
        saga.enemy("Lurker", (2, 9))
    busy.act("Lurker", Move((4, 10)))
    for saga in (quiet, busy):
        saga.fight()
        saga.act("Ada", Invoke("Dart"), "Brute", seat=1)
    assert known(quiet) == known(busy)
    assert len(busy.view().resource(Battle).order) == 3


def test_nobody_is_told_of_an_effect_that_ends_on_an_enemy_whom_they_have_not_met():
    quiet, busy = Saga(), Saga()
    for saga in (quiet, busy):
        lurker = saga.enemy("Lurker", (2, 9))
    busy.do(Bestow(Lasting(lurker, "condition", "Slowed", until="situation")))
    for saga in (quiet, busy):
        saga.do(OpenSituation())
    assert known(quiet) == known(busy)
    assert busy.all(Working)[-1].lines == ("Someone unseen is no longer Slowed.",)


def test_an_enemy_who_leaves_for_unexplored_ground_tells_nothing_of_it():
    saga = Saga()
    saga.enemy()
    saga.put(Prop("Creature of hyperio", (2, 10)))
    saga.act("Brute", Move((2, 9)))
    assert (saga.report().title, saga.report().lines) == ("Brute: Move", ())
    assert saga.all(Working)[-1].lines[0].startswith("Creature of hyperio")


def test_only_the_explored_part_of_a_zone_and_the_scenery_there_are_published():
    saga = Saga()
    saga.put(Zone(Area(0, 4, 2, 6), "Ledge"))
    for cell, hidden in (((5, 5), False), ((5, 4), True), ((5, 9), False)):
        saga.put(Prop("Sidereal rune", cell, hidden=hidden))
    around = saga.view(TABLE).resource(Surroundings)
    assert around.zones == (Zone(Area(0, 4, 2, 2), "Ledge"), Zone(Area(0, 0, 6, 6), "Hall"))
    assert [each.cell for each in around.fixtures] == [(5, 5)]


@pytest.mark.parametrize(
    ("is_open", "odds"),
    [
        (False, "Against a defense of 8: 70%, of 10: 60%, of 12: 50%"),
        (True, "Brute (defense 7): 75%, and 5% for half"),
    ],
)
def test_a_player_gets_the_exact_odds_against_an_enemy_only_under_open_numbers(is_open, odds):
    saga = Saga()
    saga.enemy(uses_score=True)
    saga.do(SetHouseRules(HouseRules(has_open_numbers=is_open)))
    saga.fight()

    def words(seat, tab):
        focus = Intent(tab, deed=Invoke("Dart"), targets=(saga.body("Brute", seat).entity,))
        return repr(saga.view(seat).game.draw(saga.view(seat), focus))

    assert odds in words(1, "Act")
    assert "Brute 1 (defense 7): 75%, and 5% for half" in words(0, "Battle")
    assert bool(saga.body("Brute", 1).was.numbers) == is_open
