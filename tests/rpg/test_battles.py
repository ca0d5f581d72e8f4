"""Battles: order, moves, blows, areas, effects, death and experience."""

import pytest

from systems.rpg.actions import Act
from systems.rpg.atlas import Bring, PutOnTable
from systems.rpg.battles import EndBattle, NextTurn, StartBattle
from systems.rpg.dice import Thrown
from systems.rpg.geometry import template
from systems.rpg.outlooks import Battle, Template, Vista
from systems.rpg.painting import Paint
from systems.rpg.places import Pawn, Place, Showing
from systems.rpg.plans import Imports, Plan
from systems.rpg.proposals import Amend, Discard, Proposal
from systems.rpg.records import Effect, Item, Skill
from systems.rpg.sheets import Afflict, Equip
from systems.rpg.things import Alter, Put, Remove
from systems.rpg.walking import Walk
from tests.rpg.tale import IN_THE_VAULT, PLAIN, TABLE, Tale

BESIDE = 2, 2


def fight(*skills, **rogue):
    """The Rogue acts first, beside an orc, and always hits."""
    tale = Tale(skills=tuple(skill.name for skill in skills), **rogue)
    for skill in skills:
        tale.create(skill)
    tale.set_statistics("Rogue", Spd=6)
    tale.formula("Hit", "100")
    tale.formula("Bare hands", "2")
    tale.enemy("Orc", BESIDE, statistics={**PLAIN, "Spd": 5}, bounty=120)
    tale.do(StartBattle())
    return tale


def test_a_battle_switches_the_table_to_the_battle_map_and_orders_turns_by_speed():
    tale = Tale()
    tale.enemy("Wolf", (0, 4), statistics={**PLAIN, "Spd": 9})
    tale.enemy("Slug", (5, 4), statistics={**PLAIN, "Spd": 1})
    tale.set_statistics("Mage", Spd=5)
    tale.do(PutOnTable(Showing(tale.place, "game")))
    tale.do(StartBattle())
    assert tale.view(TABLE).resource(Vista).map == "battle"
    assert (tale.order, tale.current) == (["Wolf", "Mage", "Rogue", "Slug"], "Wolf")
    assert tale.refusal(PutOnTable(Showing(tale.place, "game"))) == "End the battle first."


def test_an_enemy_joins_when_it_is_seen_and_the_turn_stays_where_it_was():
    tale = fight()
    tale.enemy("Ghoul", IN_THE_VAULT, statistics={**PLAIN, "Spd": 9})
    tale.enemy("Spider", (0, 0), hidden=True)
    tale.next_turn()
    assert tale.order == ["Rogue", "Orc", "Mage"]
    tale.open_door()
    assert (tale.order, tale.current) == (["Ghoul", "Rogue", "Orc", "Mage"], "Orc")


def test_one_who_leaves_the_map_in_their_turn_hands_it_on():
    tale = fight()
    tale.next_turn()
    tale.do(Remove(tale.find("Orc 1")))
    assert (tale.order, tale.current) == (["Rogue", "Mage"], "Mage")


def test_turns_go_round_past_the_fallen_and_a_player_ends_only_their_own_once():
    tale = fight()
    tale.revise("Orc 1", spent={"Hp": 20})
    ending = NextTurn.now(tale.view())
    assert tale.refusal(ending, 2) == "It is not your turn."
    tale.do(ending, 1)
    assert (tale.current, tale.refusal(ending, TABLE)) == ("Mage", "That turn is over.")
    tale.next_turn()
    assert (tale.current, tale.view().resource(Battle).round) == ("Rogue", 2)


def test_a_player_walks_in_their_turn_as_far_as_their_move_and_mud_counts_double():
    tale = fight()
    tale.do(Paint(tale.place, "m", tuple((row, 3) for row in range(6))))
    assert tale.refusal(Walk(tale.figure("Mage", 2), (0, 0)), 2) == "It is not your turn."
    tale.walk("Rogue", (2, 5), seat=1)
    assert (
        tale.refusal(Walk(tale.figure("Rogue", 1), (4, 5)), 1) == "That is 2 steps, and you have 1."
    )
    tale.walk("Rogue", (5, 0), seat=TABLE)


def test_an_attack_changes_nothing_until_the_master_applies_it_and_he_may_change_or_discard_it():
    tale = fight()
    attack = Act(tale.figure("Rogue", 1), "Attack", BESIDE)
    tale.do(attack, 1)
    assert (tale.left("Orc 1"), tale.all(Proposal, 1)) == (20, [])
    assert "looking at" in tale.refusal(attack, 1)
    tale.do(Discard(tale.last(Proposal)))
    tale.do(attack, 1)
    tale.do(Amend(tale.last(Proposal), 0, -7))
    tale.apply()
    assert tale.left("Orc 1") == 13


@pytest.mark.parametrize(
    ("is_magic", "attacker", "defence", "damage"),
    [
        (False, {}, 0, 5),
        (False, {"Atk": 2, "Pwr": 9, "Spt": 30, "Dex": 5}, 0, 11),
        (True, {"Atk": 2, "Pwr": 30, "Spt": 6, "Dex": 5}, 0, 10),
        (False, {}, 3, 2),
        (True, {}, 99, 1),
    ],
)
def test_damage_adds_atk_power_or_spirit_and_dexterity_less_defence(
    is_magic, attacker, defence, damage
):
    tale = fight(Skill("Blow", damage="5", is_magic=is_magic))
    tale.set_statistics("Rogue", **attacker)
    tale.set_statistics("Orc 1", Def=defence)
    tale.act("Rogue", BESIDE, "Blow")
    assert tale.left("Orc 1") == 20 - damage


@pytest.mark.parametrize(("hit", "left"), [("12", 20), ("13", 18)])
def test_an_attack_hits_if_it_reaches_eight_and_the_targets_speed(hit, left):
    tale = fight()
    tale.formula("Hit", hit)
    tale.act("Rogue", BESIDE)
    assert tale.left("Orc 1") == left


@pytest.mark.parametrize(("skills", "damage"), [((), 60), (("Roll With It",), 57)])
def test_a_critical_hit_does_half_as_much_again_and_a_passive_takes_five_percent_off(
    skills, damage
):
    tale = fight(Skill("Blow", damage="40"))
    tale.revise("Orc 1", skills=skills, statistics={"Hp": 100, "Spd": 50})
    tale.formula("Hit", "1d1")
    tale.act("Rogue", BESIDE, "Blow")
    assert tale.left("Orc 1") == 100 - damage


def test_a_sword_ability_needs_a_sword_equipped_its_cost_and_its_range():
    cut = Skill("Cut", requires="Sword", cost=6, damage="3")
    tale = fight(cut, inventory={"Sabre": 1})
    tale.create(Item("Sabre", slot="weapon", tags=("Sword",), damage="7"))
    order = Act(tale.figure("Rogue", 1), "Cut", BESIDE)
    assert tale.refusal(order, 1) == "It needs a Sword equipped."
    tale.do(Equip("Sabre"), 1)
    assert tale.refusal(order.but(aim=(2, 3)), 1) == "Its range is 1."
    tale.do(order, 1)
    tale.apply()
    assert tale.refusal(order, 1) == "It needs 2 more Sp."
    tale.act("Rogue", BESIDE)
    assert (tale.left("Rogue", "Sp"), tale.left("Orc 1")) == (4, 10)


def test_a_player_acts_only_with_their_own_pawn_and_in_its_turn():
    tale = fight()
    assert "Wait for your turn" in tale.refusal(Act(tale.figure("Mage", 2), "Attack", BESIDE), 2)
    assert "pawn of yours" in tale.refusal(Act(tale.figure("Rogue", 2), "Attack", BESIDE), 2)


def test_healing_adds_spirit_and_never_misses():
    tale = fight(Skill("Knit", heals="4", is_helpful=True))
    tale.formula("Hit", "0")
    tale.set_statistics("Rogue", Spt=6)
    tale.revise("Mage", spent={"Hp": 10})
    tale.act("Rogue", (1, 1), "Knit")
    assert tale.left("Mage") == 16


def drawn(cells):
    return ["".join(".#"[(row, column) in cells] for column in range(5)) for row in range(5)]


def test_the_templates_of_area_effects():
    assert drawn(template("burst", (0, 0), (2, 2), 9, 2)) == [
        ".###.",
        "#####",
        "#####",
        "#####",
        ".###.",
    ]
    assert drawn(template("cone", (2, 0), (2, 1), 3, 0)) == [
        "..#..",
        ".###.",
        ".###.",
        ".###.",
        "..#..",
    ]
    assert drawn(template("line", (0, 0), (1, 1), 3, 0)) == [
        ".....",
        ".#...",
        "..#..",
        "...#.",
        ".....",
    ]


def test_an_area_hits_all_in_it_friend_or_hidden_but_not_behind_a_wall_and_the_table_shows_it():
    tale = fight(Skill("Blast", damage="4", range=9, shape="burst", size=2))
    tale.enemy("Lurker", (4, 4), hidden=True)
    tale.enemy("Ghoul", (4, 6))
    tale.carry("Mage", (5, 5))
    tale.do(Act(tale.find("Rogue"), "Blast", (4, 5)))
    [shown] = tale.all(Template, TABLE)
    assert ((4, 3) in shown.cells, (4, 6) in shown.cells) == (True, False)
    assert tale.proposal.branch.text == "Rogue: Blast. Mage is hit."
    tale.apply()
    assert [tale.left(name) for name in ("Lurker 1", "Mage", "Ghoul 1", "Orc 1")] == [
        16,
        16,
        20,
        20,
    ]
    assert tale.all(Template, TABLE) == []


def test_a_hidden_enemy_that_strikes_is_revealed():
    tale = fight()
    spider = tale.enemy("Spider", (3, 1), hidden=True)
    tale.act("Spider 1", (2, 1))
    assert (tale.view().all(Pawn)[spider].hidden, "Spider" in tale.order) == (False, True)


def test_an_effect_works_on_each_of_its_bearers_turns_and_then_wears_off():
    tale = fight(Skill("Sting", effect="Venom"))
    tale.create(Effect("Venom", turns=2, each_turn={"Hp": -3}, stuns=True))
    tale.act("Rogue", BESIDE, "Sting")
    tale.next_turn()
    assert tale.refusal(Act(tale.find("Orc 1"), "Attack", (2, 1))) == "Venom stops that."
    lives = [tale.left("Orc 1")]
    for _ in range(2):
        tale.next_turn(3)
        lives.append(tale.left("Orc 1"))
    assert lives == [17, 14, 14]


def test_at_no_hp_one_is_dead_and_the_living_get_the_fallen_enemys_experience():
    tale = fight(Skill("Blow", damage="20"))
    tale.revise("Mage", spent={"Hp": 20})
    tale.act("Rogue", BESIDE, "Blow")
    assert tale.refusal(Act(tale.find("Orc 1"), "Attack", (2, 1))) == "The fallen don't act."
    tale.do(EndBattle())
    tale.apply()
    assert [(hero.level, hero.experience) for hero in map(tale.get, ("Rogue", "Mage"))] == [
        (2, 20),
        (1, 0),
    ]
    tale.do(StartBattle())
    tale.do(EndBattle())
    assert tale.all(Proposal) == []


def test_a_fallen_enemy_that_is_cleared_away_still_gives_its_experience_once():
    tale = fight()
    tale.enemy("Rat", (3, 3), bounty=7)
    tale.enemy("Coward", (4, 4), bounty=1000)
    for name in ("Orc 1", "Rat 1"):
        tale.revise(name, spent={"Hp": 20})
    tale.do(Remove(tale.find("Orc 1")))
    tale.undo()
    tale.alter(tale.find("Rat 1"), Pawn, hidden=True)
    for name in ("Orc 1", "Coward 1"):
        tale.do(Remove(tale.find(name)))
    for order in (EndBattle(), StartBattle(), EndBattle()):
        tale.do(order)
    [proposal] = tale.all(Proposal)
    assert [change.amount for change in proposal.branch.changes] == [127, 127]


def test_a_turn_that_is_handed_on_passes_the_fallen_and_brings_a_whole_move_and_a_new_round():
    tale = fight()
    tale.revise("Mage", spent={"Hp": 20})
    tale.next_turn()
    tale.walk("Orc", (5, 5))
    tale.do(Remove(tale.find("Orc 1")))
    battle = tale.view().resource(Battle)
    assert (tale.current, battle.moved, battle.round) == ("Rogue", 0, 2)


def test_the_order_follows_a_new_name_and_drops_an_enemy_that_has_become_an_npc():
    tale = fight()
    tale.revise("Mage", name="Magus")
    tale.revise("Orc 1", role="npc")
    assert tale.order == ["Rogue", "Magus"]


def test_one_whom_an_effect_kills_has_no_turn_and_no_effect_raises_the_dead():
    tale = fight()
    tale.revise("Orc 1", spent={"Hp": 19})
    tale.do(Afflict(tale.find("Orc 1"), "Poisoned"))
    tale.next_turn()
    assert (tale.current, tale.left("Orc 1")) == ("Mage", 0)
    for name in ("Rogue", "Mage"):
        tale.revise(name, spent={"Hp": 20})
        tale.do(Afflict(tale.find(name), "Blessed"))
    tale.next_turn(2)
    assert (tale.left("Rogue"), tale.left("Mage")) == (0, 0)


def test_a_stunned_character_does_not_walk():
    tale = fight()
    tale.do(Afflict(tale.find("Rogue"), "Stunned"))
    assert "you have 0" in tale.refusal(Walk(tale.figure("Rogue", 1), (3, 1)), 1)


def test_a_players_pawn_is_neither_hidden_nor_sent_to_another_place():
    tale = fight()
    tale.do(Bring(Imports((Plan("Meadow", 4, 4),))))
    rogue, meadow = tale.find("Rogue"), tale.find("Meadow", Place)
    assert "can't be hidden" in tale.refusal(Alter(rogue, Pawn((2, 1), hidden=True)))
    assert "can't be hidden" in tale.refusal(Put(tale.place, Pawn((2, 1), hidden=True), rogue))
    assert "party stays" in tale.refusal(Put(meadow, Pawn((0, 0)), rogue))


def test_each_copy_of_an_enemy_has_its_own_number_which_players_never_see():
    tale = fight()
    tale.do(Put(tale.place, Pawn((3, 3)), tale.find("Orc 1")))
    tale.do(Remove(tale.find("Orc 1")))
    tale.do(Put(tale.place, Pawn((4, 4)), tale.find("Orc")))
    assert (tale.cell("Orc 1"), tale.cell("Orc 2")) == ((4, 4), (3, 3))
    assert tale.order == ["Rogue", "Orc", "Orc", "Mage"]


def test_the_table_is_told_only_what_it_sees_of_an_unseen_action():
    tale = fight(Skill("Hex", damage="1", range=20))
    tale.enemy("Witch", (0, 0), hidden=True, skills=("Hex",))
    told = []
    for aim in ((5, 5), (2, 1)):
        tale.do(Act(tale.find("Witch 1"), "Hex", aim))
        told.append(tale.proposal.branch.text)
        tale.do(Discard(tale.last(Proposal)))
    assert told == ["", "Something unseen acts. Rogue is hit."]


def test_a_template_does_not_follow_the_party_to_another_place():
    tale = fight()
    tale.do(Act(tale.find("Rogue"), "Attack", BESIDE))
    tale.do(EndBattle())
    tale.do(Bring(Imports((Plan("Meadow", 4, 4),))))
    tale.do(PutOnTable(Showing(tale.find("Meadow", Place), "battle")))
    assert (tale.all(Template, TABLE), len(tale.all(Proposal))) == ([], 1)


def test_an_attacks_dice_go_into_the_masters_log_alone():
    tale = fight(Skill("Blow", damage="1d6"))
    tale.formula("Hit", "1d20 + 100")
    tale.do(Act(tale.figure("Rogue", 1), "Blow", BESIDE), 1)
    log = [thrown.result for thrown in tale.all(Thrown)]
    assert [each.remark for each in log] == ["Rogue: Blow, Orc 1 · Hit", "Rogue: Blow, Orc 1 · Dmg"]
    assert f"Hit: {log[0].working}" in tale.proposal.working
    assert tale.all(Thrown, 1) == tale.all(Thrown, TABLE) == []
