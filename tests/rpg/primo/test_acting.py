"""Deeds in a real campaign: who may do them, real dice, the Master's leave, and taking back."""

import pytest

from systems.rpg.battles import EndBattle
from systems.rpg.catalogue import Create, Delete, Revise
from systems.rpg.dice import Thrown
from systems.rpg.joining import Decide
from systems.rpg.notices import JournalEntry
from systems.rpg.outlooks import Sheet
from systems.rpg.places import Prop
from systems.rpg.primo.acting import Answer, Do, Petition, Plead
from systems.rpg.primo.characters import Gift
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.joining import Present, RolledMtm, RollMtm
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.mastery import Bestow, Lift, Redo, Rescale, SetHouseRules, last_attack
from systems.rpg.primo.records import Condition, Flow, Power, Tool
from systems.rpg.primo.rules.deed import Ruling
from systems.rpg.primo.rules.environment import Use
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import GetReady
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.scene import Actions
from systems.rpg.primo.rules.technology import Activate
from systems.rpg.primo.rules.ventures import Venture
from systems.rpg.primo.screens.intent import Intent
from systems.rpg.primo.turns import BeginTurns, Repose, UseObject
from systems.rpg.records import Interaction, Item, Skill
from systems.rpg.things import Remove
from tests.rpg.primo.saga import HERO, Saga
from tests.rpg.tale import TABLE

DART = Invoke("Dart")


@pytest.fixture
def saga():
    saga = Saga()
    saga.enemy(uses_score=True)
    return saga


def test_a_real_d20_makes_a_players_rolls_and_is_asked_for_twice_under_advantage(saga):
    saga.by_hand()
    saga.do(BeginTurns("Des"))
    assert saga.throw(1, 20) == ["Initiative"]
    saga.turn_of("Ada")
    saga.act("Ada", DART.but(flows=("Water",)), "Brute", seat=1)
    assert saga.left("Brute 1", "Life") == 9
    assert saga.throw(1, 2, 15) == ["Attack, die 1 of 2", "Attack, die 2 of 2"]
    working = "2d20 (2, 15) + Aud 1 + Fire 1 + Water 1 = 18, advantage: signature flow"
    assert saga.report().lines[0] == f"Ada, attack: {working}."
    assert (saga.left("Brute 1", "Life"), saga.all(Thrown, 2)[-1].result.total) == (7, 18)


def test_a_player_defends_with_a_real_d20_and_the_attack_is_the_same_whatever_it_shows(saga):
    saga.carry("Brute 1", (2, 2))
    saga.fight("Brute")
    saga.by_hand()
    start, attacks, lives = saga.match, set(), []
    for face in (1, 20):
        saga.match = start.clone()
        saga.act("Brute", Invoke("Maul"), "Ada")
        assert saga.throw(1, face) == ["Defense"]
        attacks.add(saga.report().lines[0])
        lives.append(saga.left("Ada", "Life"))
    assert (len(attacks), lives) == (1, [2, 5])


def test_a_die_that_does_not_come_is_thrown_on_the_screen(saga):
    saga.by_hand()
    saga.do(BeginTurns())
    saga.match.advance(saga.match.next_timer())
    assert (saga.round, sorted(saga.order)) == (1, ["Ada", "Bo", "Brute"])


def test_an_mtm_is_rolled_with_a_real_d20_for_its_player_alone(saga):
    saga.by_hand(3)
    saga.do(RollMtm(), 3)
    assert saga.throw(3, 1, 2, 5) == ["MTM: colour", "MTM: chassis", "MTM: subsystem"]
    [rolled] = saga.all(RolledMtm, 3)
    assert (rolled.mtm.colours, rolled.mtm.subsystems, saga.all(RolledMtm, 1)) == (
        ("Crimson",),
        ("Clone",),
        [],
    )


def test_an_illegal_action_is_refused_with_its_rule_and_the_master_can_allow_it(saga):
    saga.fight("Bo")
    doing = saga.doing("Ada", GetReady(), seat=1)
    assert saga.refusal(Do(doing), 1) == "It is not Ada's turn."
    assert saga.refusal(Do(doing, Ruling(waives=True)), 1) == "Only the Master rules."
    saga.do(Plead(doing), 1)
    assert [len(saga.all(Petition, seat)) for seat in range(3)] == [1, 1, 0]
    assert saga.refusal(Answer(saga.last(Petition, 1)), 1) == "Only the Master may do that."
    saga.do(Answer(saga.petition))
    assert (len(saga.body("Ada").having("ready")), saga.scene().actions.secondaries) == (1, 0)


def test_an_illegal_build_is_refused_with_its_rule_and_the_master_can_allow_it(saga):
    greedy = Present("Cy", "portraits/stranger", HERO.but(tools=("Propeller", "Bolas")))
    assert saga.refusal(greedy, 3) == "At the Initial power degree you have at most 2 tool points."
    saga.do(greedy.but(pleads=True), 3)
    assert b"To approve is to overrule: At the Initial" in saga.view().to_json()
    saga.do(Decide(saga.find("Cy")))
    assert saga.body("Cy", 3).build.tools == ("Propeller", "Bolas")


@pytest.mark.parametrize(
    ("build", "refusal"),
    [
        (HERO.but(flows=("Fire", "Custard")), "There is no “Custard”."),
        (HERO.but(origin="Martian"), "There is no such origin."),
        (HERO.but(gifts=HERO.gifts * 2), "Give each gift its own name."),
        (HERO.but(has_double_turn=True), "That is for the Master's creatures."),
        (HERO.but(gifts=()), "Line up at least one gift."),
    ],
)
def test_a_build_that_makes_no_sense_cannot_even_be_pleaded_for(saga, build, refusal):
    assert saga.refusal(Present("Cy", "portraits/stranger", build, pleads=True), 3) == refusal


def test_the_house_rules_say_what_a_newcomer_starts_with(saga):
    saga.do(SetHouseRules(HouseRules(starting_hyperio=3, starting_subsystems=0)))
    assert "at most 0 subsystems" in saga.refusal(Present("Cy", "portraits/stranger", HERO), 3)
    saga.do(Present("Cy", "portraits/stranger", HERO.but(mtm=HERO.mtm.but(subsystems=()))), 3)
    assert (saga.left("Cy", "Hyperio"), saga.left("Ada", "Hyperio")) == (3, 1)


def test_what_is_narrative_waits_for_the_master_and_costs_nothing_if_declined(saga):
    left = []
    for grants in (False, True):
        saga.act("Ada", Activate("Far lenses"), seat=1)
        saga.do(Answer(saga.petition, grants))
        left.append(saga.left("Ada", "Hyperio"))
    assert left == [1, 0]


def test_nobody_acts_for_another_and_the_table_only_moves_pawns(saga):
    assert saga.refusal(Do(saga.doing("Bo", GetReady(), seat=1)), 1) == "That is not yours to play."
    saga.fight()
    assert (
        saga.refusal(Do(saga.doing("Ada", GetReady(), seat=TABLE)), TABLE) == "Do that on a tablet."
    )
    assert (
        saga.refusal(Do(saga.doing("Ada", Move((2, 8)), seat=TABLE)), TABLE)
        == "There is no way there."
    )
    saga.open_door()
    saga.act("Ada", Move((2, 8)), seat=TABLE)
    assert (saga.cell("Ada"), saga.report().title) == ((2, 8), "Ada: Move to Vault")
    assert "no action left" in saga.refusal(Do(saga.doing("Ada", Move((2, 9)), seat=TABLE)), TABLE)


def test_the_master_changes_how_an_attack_came_out_again_and_again_and_undoes_it_at_once(saga):
    saga.fight()
    saga.do(Do(saga.doing("Ada", DART.but(flows=("Water",)), "Brute"), Ruling(verdict="full")))
    found = []
    for verdict in ("none", "full", "half", "none"):
        saga.do(Redo(last_attack(saga.view()), verdict))
        found.append((saga.left("Brute 1", "Life"), len(saga.body("Brute").having("harm"))))
        assert (saga.scene().actions, len(saga.body("Ada").having("spent"))) == (Actions(1, 1), 1)
    saga.undo()
    assert (found, saga.all(Lasting)) == ([(9, 0), (7, 1), (8, 1), (9, 0)], [])
    assert saga.scene().actions == Actions()


def test_an_object_takes_a_secondary_action_of_ones_own_turn(saga):
    saga.create(Item("Salve", restores={"Life": 1}))
    saga.revise("Ada", inventory={"Salve": 3}, spent={"Life": 4})
    saga.fight("Bo")
    assert saga.refusal(UseObject("Salve"), 1) == "It is not Ada's turn."
    saga.turn_of("Ada")
    for _ in range(2):
        saga.do(UseObject("Salve"), 1)
    assert "no action left" in saga.refusal(UseObject("Salve"), 1)
    assert (saga.left("Ada", "Life"), saga.get("Ada").inventory) == (3, {"Salve": 1})


def test_a_request_shows_the_rule_that_it_breaks_by_now(saga):
    saga.fight()
    saga.act("Ada", Venture("Cure", ("Water",)), "Bo", seat=1)
    saga.act("Ada", DART.but(flows=("Water",)), "Brute", seat=1)
    page = repr(saga.match.game.draw(saga.view(), Intent("Battle")))
    assert "Water is spent until a rest." in page and "Overrule, and allow it" in page


def test_a_trap_is_sprung_on_the_way_that_is_walked(saga):
    saga.open_door()
    saga.carry("Ada", (5, 4))
    saga.carry("Bo", (2, 8))
    saga.put(Prop("River of liquid fire", (2, 6)))
    saga.act("Ada", Move((5, 8)), seat=1)
    assert saga.report().lines[0] == "River of liquid fire: a check of Mae must beat 12."


@pytest.mark.parametrize(
    ("kind", "name"), [(Condition, "Inhibited"), (Tool, "Bare hands"), (Flow, "Electromagnetism")]
)
def test_what_the_rules_know_by_name_is_neither_renamed_nor_deleted(saga, kind, name):
    entity, record = saga.find(name, kind), saga.get(name, kind)
    refusals = [
        saga.refusal(Revise(entity, record.but(name="Other"))),
        saga.refusal(Delete(entity)),
    ]
    assert refusals == [f"The rules know “{name}” by its name, so it stays."] * 2
    saga.revise(name, kind, text="In other words.")


def test_a_double_is_played_by_its_summoner_takes_turns_and_vanishes(saga):
    saga.revise("Ada", build=HERO.but(gifts=(Gift("Call", "Fire", "Summoning", "Propeller"),)))
    saga.fight()
    saga.act("Ada", Invoke("Call", powers=("Invocation",)), seat=1)
    saga.turn_of("Ada's double")
    saga.act("Ada's double", Invoke("Invocation"), "Brute", seat=1)
    for _ in range(3):
        saga.next_turn()
        saga.turn_of("Ada")
    assert (len(saga.order), "Ada's double" in saga.names_seen()) == (3, False)


def test_a_double_that_stays_outlasts_a_rest(saga):
    saga.act("Ada", Venture("Summoning", powers=("Cure",)))
    saga.do(Repose())
    assert saga.body("Ada's double", 1).build.powers == ("Cure",)
    assert "Cure" not in saga.get("Ada").build.powers


def test_a_latecomer_acts_last_a_double_turn_is_added_at_once_and_the_gone_drop_out(saga):
    saga.fight("Brute")
    saga.enemy("Late", (4, 4))
    saga.revise("Late 1", build=saga.get("Late 1").build.but(has_double_turn=True))
    assert saga.order[3:] == ["Late", "Late"]
    saga.do(Remove(saga.find("Brute 1")))
    saga.view().page()
    saga.next_turn()
    assert sorted(saga.order) == ["Ada", "Bo", "Late", "Late"]


def test_a_condition_from_the_master_lasts_its_bearers_turns_and_any_wound_wakes_a_sleeper(saga):
    saga.fight("Bo")
    ada = saga.find("Ada")
    saga.do(Bestow(Lasting(ada, "condition", "Inhibited")))
    saga.do(Bestow(Lasting(ada, "condition", "Incapacitated", until="rest")))
    saga.turn_of("Ada")
    saga.revise("Ada", spent={"Life": 1})
    assert saga.statistics("Ada").effects == ("Inhibited",)
    saga.next_turn()
    saga.turn_of("Ada")
    assert saga.statistics("Ada").effects == ()


def test_an_invisible_enemy_leaves_the_table_and_keeps_its_turn(saga):
    saga.fight()
    saga.do(Bestow(Lasting(saga.find("Brute 1"), "condition", "Invisible", until="rest")))
    assert (saga.names_seen(), "Brute" in saga.order) == (["Ada", "Bo"], True)
    saga.do(Lift(saga.last(Lasting)))
    assert "Brute" in saga.names_seen()


def test_life_points_are_doubled_and_halved(saga):
    saga.revise("Brute 1", spent={"Life": 2})
    found = []
    for doubles in (True, False, False):
        saga.do(Rescale(saga.find("Brute 1"), doubles))
        found.append((saga.left("Brute 1", "Life"), saga.statistics("Brute 1").values["Life"]))
    assert found == [(14, 18), (7, 9), (4, 5)]


def test_a_masters_own_flow_power_tool_and_condition_work_at_once_and_follow_a_new_name(saga):
    for record in (
        Condition("Dazzled", edge=-1, edge_on=("attack",)),
        Flow("Moss", characteristics=("Des",), is_secret=True),
        Power("Glare", does="condition", condition="Dazzled", turns=2, is_secret=True),
        Tool("Mirror", areas=("Long distance",), is_secret=True),
    ):
        saga.create(record)
    gift = Gift("Flash", "Moss", "Glare", "Mirror")
    saga.revise(
        "Ada", build=HERO.but(flows=("Moss",), powers=("Glare",), tools=("Mirror",), gifts=(gift,))
    )
    saga.fight()
    saga.by_hand()
    saga.act("Ada", Invoke("Flash"), "Brute", seat=1)
    saga.throw(1, 20)
    saga.revise("Dazzled", Condition, name="Blinded")
    saga.revise("Moss", Flow, name="Lichen")
    assert (saga.statistics("Brute 1").effects, saga.get("Glare", Power).condition) == (
        ("Blinded",),
        "Blinded",
    )
    assert [saga.scene(seat).book.has(Flow, "Lichen") for seat in (1, 2)] == [True, False]
    saga.do(Delete(saga.find("Mirror", Tool)))
    assert [
        (each.creature.build.gifts, each.creature.build.flows) for each in saga.all(Sheet, 1)
    ] == [((), ("Lichen",))]


def test_a_campaign_takes_no_record_of_the_other_ruleset(saga):
    assert saga.refusal(Create(Skill("Shove"))) == "This ruleset has nothing of that kind."


def test_scenery_with_an_environmental_effect_is_used_up_and_undo_brings_it_back(saga):
    row, column = saga.cell("Ada")
    saga.put(Prop("Abandoned MTM", (row + 1, column)))
    saga.act("Ada", Use((row + 1, column)), seat=1)
    again = Do(saga.doing("Ada", Use((row + 1, column)), seat=1))
    assert (saga.left("Ada", "Hyperio"), saga.refusal(again, 1)) == (2, "Abandoned MTM is used up.")
    saga.undo()
    assert saga.view(1).refusal(again) == ""


@pytest.mark.parametrize(
    ("ties_succeed", "bar"), [(False, "Must beat: 5"), (True, "Must reach: 5")]
)
def test_the_event_machine_keeps_to_the_rule_on_ties_and_to_conditions(saga, ties_succeed, bar):
    saga.do(SetHouseRules(HouseRules(ties_succeed=ties_succeed)))
    saga.create(Interaction("Poke", "Poke", check="0 * 1d20 + 5", against="5"))
    saga.do(Bestow(Lasting(saga.find("Ada"), "condition", "Destabilized")))
    saga.attempt("Ada", "Poke", saga.find("Bo"))
    assert (saga.proposal.passed, saga.proposal.working[2]) == (ties_succeed, bar)
    assert "2d20kl1" in saga.proposal.working[1]


def test_a_real_d20_makes_a_players_check_in_the_event_machine(saga):
    saga.create(Interaction("Poke", "Poke", check="1d20 + Aud", against="12"))
    saga.do(Bestow(Lasting(saga.find("Ada"), "edge", "Aud", 1)))
    saga.by_hand()
    saga.attempt("Ada", "Poke", saga.find("Bo"))
    assert saga.throw(1, 12, 4) == ["Poke", "Poke"]
    assert (saga.proposal.passed, saga.proposal.working[1][-4:]) == (True, "= 13")


def test_a_rest_waits_for_the_turns_to_end(saga):
    saga.fight()
    saga.revise("Ada", spent={"Life": 5})
    assert saga.refusal(Repose()) == "End turn-based mode first."
    saga.do(EndBattle())
    saga.do(Repose())
    assert (saga.left("Ada", "Life"), saga.all(JournalEntry)[-1].text) == (5, "The party rests.")
