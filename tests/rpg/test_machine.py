"""The Event Machine, with the source's three cases."""

import pytest

from ecs.match.sessions import Sessions
from switchscreen.testing import Screen
from switchscreen.ui import Area, Burst, Toast
from systems.rpg.catalogue import Delete
from systems.rpg.dice import Thrown
from systems.rpg.machine import Inquiry, WorkOut
from systems.rpg.notices import JournalEntry, Notice
from systems.rpg.places import Door, Prop, Veil
from systems.rpg.plans import Border
from systems.rpg.proposals import Amend, Discard, Overrule, Proposal, Reword
from systems.rpg.records import Consequence, Creature, Detail, Interaction, Item
from systems.rpg.things import Remove
from tests.rpg.tale import DOORWAY, HALL, PLAIN, TABLE, WALLS, Tale

REAGENTS = "Cobalt", "Ariyria", "Ampoule"


def with_door(kind="door", lock=0, **rogue):
    return Tale(HALL.but(borders=(*WALLS, Border(DOORWAY, kind, lock))), **rogue)


def told(tale, viewer):
    return [notice.handout.text for notice in tale.all(Notice, viewer)]


@pytest.mark.parametrize(("power", "moves"), [(13, True), (-7, False)])
def test_moving_a_bookshelf_sets_power_against_its_weight_and_reveals_what_it_hid(power, moves):
    tale = with_door("secret door")
    shelf = tale.put(Prop("Bookshelf", (2, 5)))
    tale.put(Veil(Area(0, 6, 6, 6), "check"))
    tale.set_statistics("Rogue", Pwr=power)
    tale.attempt("Rogue", "Move", shelf)
    assert f"Pwr {power}".replace("-", "−") in tale.proposal.working[1].replace("-", "−").replace(
        "(", ""
    )
    assert "Weight 14" in tale.proposal.working[2]
    tale.apply()
    assert (tale.all(Prop)[0].cell != (2, 5), len(tale.chart().doors), not tale.all(Veil)) == (
        moves,
    ) * 3


def test_picking_a_lock_takes_the_ability_and_a_lockpick_and_then_the_door_opens():
    tale = with_door(lock=15)
    door = tale.last(Door)
    picking = WorkOut(Inquiry(tale.find("Rogue"), "Lock Picking", door))
    assert tale.refusal(picking) == "Rogue has not learnt Lock Picking."
    tale.revise("Rogue", skills=("Lock Picking",), statistics={**PLAIN, "Dex": 14})
    assert tale.refusal(picking) == "Rogue needs a tool: Lockpick."
    tale.revise("Rogue", inventory={"Lockpick": 1})
    opened = []
    for verb in ("Open", "Lock Picking", "Open"):
        tale.attempt("Rogue", verb, door)
        tale.apply()
        opened.append(tale.all(Door)[0].is_open)
    assert opened == [False, False, True]


@pytest.fixture
def alchemist():
    inventory = {"Ampoule": 3, "Cobalt": 1, "Ariyria": 1, "Bitterleaf": 1}
    return Tale(skills=("Alchemy",), inventory=inventory, statistics={**PLAIN, "Dex": 9})


def test_alchemy_asks_for_reagents_and_uses_up_two_ampoules_a_cobalt_and_an_ariyria(alchemist):
    inquiry = Inquiry(alchemist.find("Rogue"), "Alchemy")
    asked = [
        alchemist.refusal(WorkOut(inquiry.but(reagents=REAGENTS[:count]))) for count in range(3)
    ]
    assert asked == ["Which reagents?", "It needs more reagents.", "It needs more reagents."]
    alchemist.attempt("Rogue", "Alchemy", reagents=REAGENTS)
    alchemist.apply()
    assert alchemist.sheet().creature.inventory == {
        "Ampoule": 1,
        "Bitterleaf": 1,
        "Healing Potion": 2,
    }
    assert "has fewer" in alchemist.refusal(WorkOut(inquiry.but(reagents=REAGENTS)))
    assert "No recipe" in alchemist.refusal(WorkOut(inquiry.but(reagents=("Cobalt", "Bitterleaf"))))


def test_the_master_may_overrule_a_check_and_a_spoilt_mixture_still_uses_its_reagents(alchemist):
    alchemist.attempt("Rogue", "Alchemy", reagents=REAGENTS)
    alchemist.do(Overrule(alchemist.last(Proposal)))
    assert not alchemist.proposal.passed
    alchemist.apply()
    assert alchemist.get("Rogue").inventory == {"Ampoule": 1, "Bitterleaf": 1}


def test_the_master_may_reword_strike_out_or_discard_and_until_then_nobody_else_knows(alchemist):
    before = alchemist.view(1), alchemist.view(TABLE)
    alchemist.attempt("Rogue", "Alchemy", reagents=REAGENTS)
    alchemist.do(Discard(alchemist.last(Proposal)))
    alchemist.attempt("Rogue", "Alchemy", reagents=REAGENTS)
    alchemist.do(Reword(alchemist.last(Proposal), "It fizzes."))
    alchemist.do(Amend(alchemist.last(Proposal), 0, None))
    assert (alchemist.view(1), alchemist.view(TABLE)) == before
    alchemist.apply()
    assert (told(alchemist, TABLE), alchemist.get("Rogue").inventory["Ampoule"]) == (
        ["It fizzes."],
        3,
    )
    assert alchemist.all(JournalEntry, 2)[-1].text == "It fizzes."


def test_an_outcome_can_be_shown_to_chosen_players_alone(alchemist):
    entries = alchemist.all(JournalEntry)
    alchemist.attempt("Rogue", "Alchemy", reagents=REAGENTS)
    alchemist.apply(2)
    assert [len(told(alchemist, viewer)) for viewer in (1, 2, TABLE)] == [0, 1, 0]
    assert alchemist.all(JournalEntry) == entries


def test_the_machine_asks_for_whatever_is_missing():
    tale = Tale()
    rogue = tale.find("Rogue")
    inquiries = Inquiry(), Inquiry(rogue), Inquiry(rogue, "Move"), Inquiry(rogue, "Juggle", rogue)
    assert [tale.refusal(WorkOut(each)) for each in inquiries] == [
        "Who acts?",
        "What does Rogue do?",
        "Move what?",
        "No rule covers Juggle on Rogue. Add one in Setting.",
    ]


@pytest.mark.parametrize(("observation", "layers"), [(3, 1), (4, 2), (9, 3)])
def test_observation_decides_which_layers_a_player_is_told_in_private(observation, layers):
    tale = Tale()
    tale.create(Item("Idol", text="Stone.", details=(Detail(4, "Hollow."), Detail(9, "Trapped."))))
    tale.set_statistics("Rogue", Obn=observation)
    tale.attempt("Rogue", "Watch", tale.put(Prop("Idol", (0, 0))))
    tale.apply()
    assert "\n".join(["Stone.", "Hollow.", "Trapped."][:layers]) in told(tale, 1)
    assert not any("Stone." in text for viewer in (2, TABLE) for text in told(tale, viewer))


def test_charisma_counts_with_an_npc_and_a_passive_is_put_before_the_master():
    tale = Tale(skills=("Cat's Eye",))
    tale.attempt("Rogue", "Talk", tale.create(Creature("Host", statistics=PLAIN)))
    assert "Cra" in tale.proposal.working[1]
    assert tale.proposal.working[-1].startswith("Cat's Eye: ")


def test_opening_a_chest_empties_it_into_the_actors_pack_and_taking_a_thing_takes_it_off_the_map():
    tale = Tale()
    tale.attempt("Rogue", "Open", tale.put(Prop("Chest", (0, 0), {"Cobalt": 2})))
    tale.apply()
    tale.attempt("Rogue", "Take", tale.put(Prop("Torch", (0, 2))))
    tale.apply()
    assert (tale.get("Rogue").inventory, tale.all(Prop)) == (
        {"Cobalt": 2, "Torch": 1},
        [Prop("Chest", (0, 0))],
    )


def test_a_rule_and_an_item_that_the_master_has_just_made_work_at_once():
    tale = Tale(inventory={"Nettle": 1})
    tale.create(Item("Nettle", tags=("stinging",), properties={"Sting": 30}))
    ouch = Consequence("hurt", "2 + Level"), Consequence("use_up", name="Nettle")
    rule = Interaction("Ouch", "Touch", "Stinging", check="1d20", against="Sting")
    tale.create(rule.but(failure="{target} stings {actor}.", on_failure=ouch))
    tale.attempt("Rogue", "Touch", tale.find("Rogue"), carried="Nettle")
    tale.apply()
    assert (told(tale, TABLE), tale.left("Rogue")) == (["Nettle stings Rogue."], 17)
    assert tale.get("Rogue").inventory == {}


def test_an_outcome_whose_target_has_gone_meanwhile_changes_the_rest():
    tale = Tale()
    chest = tale.put(Prop("Chest", (0, 0), {"Cobalt": 2}))
    tale.attempt("Rogue", "Open", chest)
    tale.do(Remove(chest))
    tale.apply()
    assert tale.get("Rogue").inventory == {"Cobalt": 2}


def test_taking_what_another_carries_hands_over_no_more_than_they_have():
    tale = Tale(inventory={"Dagger": 3}, equipped=("Dagger",))
    carried = []
    for amount in (1, 60):
        tale.attempt("Mage", "Take", tale.find("Rogue"), carried="Dagger")
        tale.do(Amend(tale.last(Proposal), 0, amount))
        tale.apply()
        carried.append([tale.get(name).inventory.get("Dagger") for name in ("Rogue", "Mage")])
    assert (carried, tale.get("Rogue").equipped) == ([[2, 1], [None, 3]], ())


def test_a_wound_or_a_gain_that_is_told_in_private_shows_on_no_other_screen():
    tale = Tale()
    prick = Consequence("hurt", "3"), Consequence("give", "2", "Cobalt")
    tale.create(Interaction("Prick", "Grope", success="Ouch.", on_success=prick))
    tale.attempt("Rogue", "Grope", tale.last(Door))
    sessions = Sessions(tale.match)
    screens = [Screen(sessions, viewer) for viewer in (1, 2, TABLE)]
    sessions.refresh()
    tale.apply(1)
    sessions.publish()
    cues = [[c.text for c in each.cues if isinstance(c, Burst | Toast)] for each in screens]
    assert cues == [["−3", "+2 Cobalt"], [], []]


def test_a_half_written_rule_neither_heals_by_hurting_nor_gives_a_thing_with_no_name():
    tale = Tale(spent={"Hp": 5})
    odd = Consequence("hurt", "Def - 4"), Consequence("give")
    tale.create(Interaction("Odd", "Poke", on_success=odd))
    tale.attempt("Rogue", "Poke", tale.last(Door))
    tale.apply()
    assert (tale.left("Rogue"), tale.get("Rogue").inventory) == (15, {})


def test_the_dead_do_not_act():
    tale = Tale()
    tale.revise("Rogue", spent={"Hp": 20})
    assert "fallen" in tale.refusal(WorkOut(Inquiry(tale.find("Rogue"), "Open", tale.last(Door))))


def test_a_checks_dice_go_into_the_masters_log_alone_and_stay_after_an_undo():
    tale = Tale()
    tale.attempt("Rogue", "Search", tale.last(Door))
    working = tale.proposal.working[1]
    tale.undo()
    [thrown] = tale.all(Thrown)
    assert (f"Check: {thrown.result.working}", tale.all(Thrown, 1)) == (working, [])


def test_of_two_rules_for_one_tag_the_same_wins_after_one_is_deleted_and_brought_back():
    tale = Tale()
    first = tale.create(Interaction("Knock", "Knock", success="Nobody comes."))
    tale.create(Interaction("Knock copy", "Knock", tool="Rope"))
    tale.do(Delete(first))
    tale.undo()
    knock = WorkOut(Inquiry(tale.find("Rogue"), "Knock", tale.last(Door)))
    assert tale.refusal(knock) == "Rogue needs a tool: Rope."


def test_a_statistic_is_tested_against_a_difficulty_or_against_a_creatures():
    tale = Tale(statistics={"Hp": 20, "Pwr": 7})
    test = Inquiry(tale.find("Rogue"), statistic="Pwr")
    assert tale.refusal(WorkOut(test)) == "How hard is it, or against whom?"
    tale.do(WorkOut(test.but(difficulty="Easy")))
    assert "Pwr 7" in tale.proposal.working[1]
    assert tale.proposal.working[2] == "Must reach: 8"
    assert tale.proposal.branch.text == "Rogue passes a test of Pwr."
    tale.apply()
    tale.do(WorkOut(test.but(target=tale.enemy("Ogre", (2, 3), statistics={"Hp": 9, "Pwr": 18}))))
    assert tale.proposal.working[2].endswith("28")
    assert tale.proposal.branch.text == "Ogre gets the better of Rogue."
