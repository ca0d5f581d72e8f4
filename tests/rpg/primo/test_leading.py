"""What the book leaves to the Master: initiative, the cost of actions, checks and antagonists."""

import pytest

from systems.rpg.battles import EndBattle
from systems.rpg.dice import Thrown
from systems.rpg.geometry import apart
from systems.rpg.joining import Decide, Release
from systems.rpg.places import Prop
from systems.rpg.primo.acting import Answer
from systems.rpg.primo.joining import Present
from systems.rpg.primo.rules.budget import actions_left
from systems.rpg.primo.rules.environment import Improvise, Use
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.scene import Actions, Trial
from systems.rpg.primo.rules.trials import reckoning_for
from systems.rpg.primo.story import CallCheck
from systems.rpg.primo.turns import Allot, BeginTurns
from tests.rpg.primo.saga import HERO, Saga


@pytest.fixture
def saga():
    return Saga()


def left(saga):
    return actions_left(saga.scene(), saga.scene().current)


def test_initiative_can_be_rolled_once_for_a_whole_session(saga):
    saga.by_hand(1)
    saga.by_hand(2)
    saga.do(BeginTurns())
    saga.match.land(1, 20, 2)
    saga.throw(2, 19)
    saga.do(EndBattle())
    saga.enemy()
    before = len(saga.all(Thrown))
    saga.do(BeginTurns(keeps=True))
    assert [name for name in saga.order if name != "Brute"] == ["Bo", "Ada"]
    assert len(saga.all(Thrown)) == before + 1


def test_the_master_may_allow_something_as_a_free_action(saga):
    saga.fight()
    for is_free, expected in ((True, Actions(1, 1)), (False, Actions(1, 0))):
        saga.act("Ada", Improvise("I open the door"), seat=1)
        saga.do(Answer(saga.petition, is_free=is_free))
        assert left(saga) == expected


def test_the_master_charges_an_action_for_hard_ground_or_gives_one(saga):
    saga.fight()
    for gives, expected in ((True, (1, 2)), (False, (1, 1)), (False, (1, 0)), (False, (0, 0))):
        saga.do(Allot(gives))
        assert left(saga) == Actions(*expected)
    assert saga.refusal(Allot(False)) == "That takes 1 secondary, and there is no action left."


@pytest.mark.parametrize(("is_either", "bonus"), [(False, 4), (True, 3)])
def test_a_check_takes_the_sum_of_two_characteristics_or_the_better(saga, is_either, bonus):
    saga.set_statistics("Ada", Mae=3)
    saga.do(CallCheck(Trial("Climb", ("Aud", "Mae"), who=(saga.find("Ada"),), is_either=is_either)))
    assert reckoning_for(saga.scene(), saga.body("Ada")).check.bonus == bonus


def test_a_specialists_life_follows_the_party_and_a_newcomer_raises_no_fallen_one(saga):
    saga.enemy(life=0, life_each=2)
    saga.enemy("Ogre", (4, 4), life=0, life_each=3)
    assert (saga.left("Brute 1", "Life"), saga.body("Ogre").life) == (4, 6)
    saga.revise("Ogre 1", spent={"Life": 6})
    saga.do(Present("Cy", "portraits/stranger", HERO), 3)
    saga.do(Decide(saga.find("Cy")))
    assert (saga.left("Brute 1", "Life"), saga.body("Ogre").life) == (6, 0)
    saga.do(Release(saga.find("Bo")))
    assert saga.body("Brute").life == 4


def test_a_jeep_is_driven_across_the_map_and_undo_brings_it_back(saga):
    jeep = saga.put(Prop("Sleeping jeep", (2, 2)))
    saga.fight()
    saga.act("Ada", Use((2, 2)), seat=1)
    saga.act("Ada", Move((5, 5)), seat=1)
    assert [
        apart(cell, (5, 5)) for cell in (saga.view().get(jeep, Prop).cell, saga.cell("Bo"))
    ] == [1, 1]
    saga.undo()
    assert saga.view().get(jeep, Prop).cell == (2, 2)
