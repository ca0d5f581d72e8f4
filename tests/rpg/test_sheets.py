"""Characters: getting one, its statistics, and its belongings."""

import pytest

import switchscreen as ss
from systems.rpg.catalogue import Revise
from systems.rpg.classic import Classic
from systems.rpg.joining import Decide, Pick, Propose, Release
from systems.rpg.outlooks import Roster, Sheet
from systems.rpg.places import Pawn
from systems.rpg.records import Creature, Detail, Effect, Formula, Item, Skill
from systems.rpg.ruleset import Draft
from systems.rpg.screens.look import Attention
from systems.rpg.sheets import Afflict, Equip, Rest, UseItem
from systems.rpg.things import Put
from tests.rpg.tale import PLAIN, TABLE, Tale

DRAFT = Draft("Newcomer", "portraits/elf", "Warrior", {"Hp": 3, "Pwr": 2, "Obn": 1})


def test_a_table_is_one_master_and_one_to_eight_players():
    assert ss.load_catalog()["rpg"].seats == range(2, 10)


def test_a_made_character_is_a_calling_and_six_points_and_plays_once_approved():
    tale = Tale()
    tale.do(Propose(DRAFT), 3)
    assert tale.sheet(3) is None
    assert "looking at" in tale.refusal(Propose(DRAFT), 3)
    tale.do(Decide(tale.find("Newcomer")))
    [warrior] = [each for each in Classic().callings if each.name == "Warrior"]
    gained = {
        s: n - warrior.statistics.get(s, 0) for s, n in tale.sheet(3).creature.statistics.items()
    }
    assert {name: n for name, n in gained.items() if n} == {"Hp": 6, "Pwr": 2, "Obn": 1}
    assert tale.names_seen() == ["Mage", "Newcomer", "Rogue"]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"points": {"Hp": 3}}, "Spend all your points: 3 to go."),
        ({"points": {"Hp": 3, "Pwr": 3, "Dex": 1}}, "You have 6 points."),
        ({"points": {"Pwr": 6}}, "Put at most 3 points on one statistic."),
        (
            {"points": {"Pwr": 3, "Dex": 3, "Spd": 3, "Cra": -3}},
            "Put at most 3 points on one statistic.",
        ),
        ({"name": " "}, "Give it a name."),
        ({"calling": "God"}, "Pick a calling."),
        ({"art": "../../secret"}, "There is no such picture."),
    ],
)
def test_an_unfair_or_unfinished_character_is_refused(change, reason):
    assert Tale().refusal(Propose(DRAFT.but(**change)), 3) == reason


def test_a_declined_character_is_dropped_if_it_was_made_and_freed_if_it_was_picked():
    tale = Tale()
    tale.create(Creature("Spare", role="hero", statistics=PLAIN))
    for order, name in ((Propose(DRAFT), "Newcomer"), (Pick("Spare"), "Spare")):
        tale.do(order, 3)
        tale.do(Decide(tale.find(name), approves=False))
    free = [face.name for face in tale.view(3).resource(Roster).faces if face.seat is None]
    assert (free, tale.all(Sheet, 3)) == (["Spare"], [])


def test_only_a_player_with_no_living_character_gets_another():
    tale = Tale()
    assert tale.refusal(Propose(DRAFT), 1) == "You have a character."
    assert tale.refusal(Pick("Mage"), 3) == "Someone has that character."
    assert tale.refusal(Propose(DRAFT)) == "That is for the players."
    tale.revise("Rogue", spent={"Hp": 20})
    tale.do(Propose(DRAFT), 1)
    tale.do(Decide(tale.find("Newcomer")))
    assert [sheet.creature.name for sheet in tale.all(Sheet, 1)] == ["Newcomer"]


def test_a_retired_character_leaves_the_map_and_can_be_picked_again():
    tale = Tale()
    tale.do(Release(tale.find("Mage")))
    assert (tale.names_seen(), tale.sheet(2)) == (["Rogue"], None)
    tale.do(Pick("Mage"), 3)


def test_a_player_has_their_own_sheet_only():
    tale = Tale()
    sheets = [[s.creature.name for s in tale.all(Sheet, viewer)] for viewer in (1, 2, 3, TABLE)]
    assert sheets == [["Rogue"], ["Mage"], [], []]


def test_equipment_changes_the_statistics_at_once_for_the_master_too_and_one_item_fills_a_slot():
    tale = Tale(inventory={"Blade": 1, "Maul": 1, "Ampoule": 1})
    tale.create(Item("Blade", slot="weapon", bonuses={"Atk": 2}))
    tale.create(Item("Maul", slot="weapon", bonuses={"Atk": 5, "Spd": -2}))
    seen = []
    for name in ("Blade", "Maul", "Maul"):
        tale.do(Equip(name), 1)
        assert tale.sheet().statistics == tale.statistics("Rogue")
        seen.append([tale.statistics("Rogue").values[each] for each in ("Atk", "Spd")])
    assert seen == [[2, 4], [5, 2], [0, 4]]
    assert tale.refusal(Equip("Ampoule"), 1) == "That can't be equipped."
    assert tale.refusal(Equip("Blade"), 2) == "You don't have that."


def test_luck_shifts_every_other_statistic_and_speed_sets_the_move():
    tale = Tale()
    before = tale.statistics("Rogue")
    tale.set_statistics("Rogue", Lck=8)
    after = tale.statistics("Rogue")
    shifts = {name: after.values[name] - before.values[name] for name in before.values}
    assert [name for name, shift in shifts.items() if shift == 2] == [
        "Hp", "Sp", "Mp", "Atk", "Def", "Spd", "Pwr", "Spt", "Dex", "Cra", "Obn",
    ]  # fmt: skip
    assert (before.move, after.move) == (5, 6)


def test_a_passive_ability_and_an_effect_count_by_themselves():
    tale = Tale(skills=("Sturdy",))
    tale.create(Skill("Sturdy", use="passive", bonuses={"Def": 1}))
    tale.create(Effect("Stoneskin", bonuses={"Def": 3}))
    toggle = Afflict(tale.find("Rogue"), "Stoneskin")
    defences = []
    for _ in range(2):
        tale.do(toggle)
        defences.append(tale.sheet().statistics.values["Def"])
    assert defences == [4, 1]


def test_a_potion_is_used_up_and_fills_a_pool_no_further_than_its_size():
    tale = Tale(inventory={"Tonic": 2}, spent={"Hp": 12})
    tale.create(Item("Tonic", restores={"Hp": 8}))
    lives = []
    for _ in range(2):
        tale.do(UseItem("Tonic"), 1)
        lives.append(tale.left("Rogue"))
    assert (lives, tale.get("Rogue").inventory) == ([16, 20], {})


def test_a_rest_restores_the_living_only():
    tale = Tale(spent={"Hp": 5, "Sp": 5})
    tale.revise("Mage", spent={"Hp": 20})
    tale.do(Rest())
    assert (tale.left("Rogue"), tale.left("Rogue", "Sp"), tale.left("Mage")) == (20, 10, 0)


def test_experience_leads_to_levels_of_a_hundred_more_each():
    tale = Tale()
    tale.revise("Rogue", experience=310)
    rogue = tale.sheet().creature
    assert (rogue.level, rogue.experience, rogue.statistics["Hp"]) == (3, 10, 30)


def test_the_formulas_are_data_and_a_change_applies_to_everyone_at_once():
    tale = Tale()
    tale.formula("Move", "Spd * 2")
    assert tale.sheet(2).statistics.move == 8


@pytest.mark.parametrize(
    ("text", "reason"),
    [("1d6", "The formula Move"), ("Sped", "Did you mean Spd"), ("4 / Atk", "zero"), ("", "Write")],
)
def test_a_formula_that_cannot_be_worked_out_is_refused(text, reason):
    tale = Tale()
    order = Revise(tale.find("Move", Formula), tale.get("Move", Formula).but(formula=text))
    assert reason in tale.refusal(order)


def test_levels_end_at_99_and_leave_a_sheet_that_can_be_edited():
    tale = Tale(statistics={**PLAIN, "Hp": 9990})
    tale.formula("Next level", "0")
    tale.revise("Rogue", experience=9999)
    tale.revise("Rogue", text="A legend.")
    assert (tale.get("Rogue").level, tale.get("Rogue").statistics["Hp"]) == (99, 9999)


def test_the_largest_pool_can_be_emptied():
    tale = Tale(statistics={"Hp": 9999, "Lck": 40}, spent={"Hp": 9998})
    tale.revise("Rogue", spent={"Hp": 9999})
    assert tale.statistics("Rogue").is_down


def test_a_bonus_that_goes_does_not_kill_and_neither_a_bonus_nor_a_level_raises_the_dead():
    tale = Tale(inventory={"Charm": 1})
    tale.create(Item("Charm", slot="trinket", bonuses={"Hp": 5}))
    tale.create(Effect("Vigour", bonuses={"Hp": 5}))
    tale.do(Equip("Charm"), 1)
    tale.revise("Rogue", spent={"Hp": 23})
    tale.do(Equip("Charm"), 1)
    tale.revise("Mage", spent={"Hp": 20})
    tale.do(Afflict(tale.find("Mage"), "Vigour"))
    tale.revise("Mage", experience=100)
    assert (tale.left("Rogue"), tale.left("Mage")) == (1, 0)


def test_a_player_reads_what_their_observation_reaches_of_what_they_carry():
    tale = Tale(inventory={"Idol": 1})
    tale.create(Item("Idol", details=(Detail(4, "Hollow."), Detail(9, "Cursed."))))
    tale.set_statistics("Rogue", Obn=4)
    page = tale.view(1).page(Attention(tab="Object"))
    assert tale.sheet().items[0].details == (Detail(4, "Hollow."),)
    assert "Hollow." in [getattr(placed.node, "text", "") for placed in page.nodes.values()]


def test_a_character_who_waited_in_hiding_is_seen_once_a_player_has_them():
    tale = Tale()
    spare = tale.create(Creature("Spare", role="hero", statistics=PLAIN))
    tale.do(Put(tale.place, Pawn((4, 4), hidden=True), spare))
    tale.do(Pick("Spare"), 3)
    tale.do(Decide(spare))
    assert tale.names_seen() == ["Mage", "Rogue", "Spare"]
