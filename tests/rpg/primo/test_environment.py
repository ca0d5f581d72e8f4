"""The twenty environmental effects. A trap's check has to beat 12."""

import pytest

from systems.rpg.geometry import apart
from systems.rpg.primo.rules.budget import actions_left
from systems.rpg.primo.rules.effects import hurt
from systems.rpg.primo.rules.environment import Use
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import Strike
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.reserve import reserve_of
from systems.rpg.primo.rules.rolling import reckon
from systems.rpg.primo.rules.scene import Actions
from systems.rpg.primo.rules.words import trap_in_words, use_in_words
from systems.rpg.primo.tables import tables
from tests.rpg.primo.arena import Arena, conditions

GIFT, USE = Invoke("Gift"), Use((1, 2))
FAR_CORNER, BY_THE_CORNER = (7, 0), Move((6, 1))


def beside(feature, power="Invocation", **more):
    arena = Arena(power, **more)
    arena.fixture(feature)
    return arena


def nearing(feature, *faces, **more):
    arena = Arena(**more)
    arena.fixture(feature, FAR_CORNER)
    arena.do(BY_THE_CORNER, faces=faces)
    return arena


@pytest.mark.parametrize(("face", "life"), [(11, 18), (12, 20)])
def test_the_creature_of_hyperio_takes_two_life_on_a_failed_aud_check_and_holds_one_hyperio(
    face, life
):
    arena = nearing("Creature of hyperio", face, numbers={"Aud": 1})
    assert arena.do(Use(FAR_CORNER)) == []
    assert (arena.ada.life, arena.ada.hyperio) == (life, 2)
    arena.turn_of()
    assert arena.refusal(Use(FAR_CORNER)) == "Creature of hyperio is used up."


def test_the_river_of_fire_burns_whoever_crosses_it_for_three_turns_on_a_failed_mae_check():
    arena = Arena(numbers={"Mae": 2})
    for column in range(6):
        arena.fixture("River of liquid fire", (4, column))
    assert arena.do(Move((3, 1))) == []
    arena.do(Move((6, 1)), faces=[10])
    assert arena.over_rounds(3, lambda: arena.ada.life) == [19, 18, 17, 17]
    arena.do(Move((3, 1)), faces=[11])
    assert arena.ada.life == 17


def test_the_sidereal_rune_gives_advantage_to_attack_for_two_turns():
    arena = beside("Sidereal rune")
    arena.do(USE)
    assert arena.scene.actions == Actions(0, 1)
    assert arena.over_rounds(2, lambda: arena.contest(GIFT, arena.foe).attack.check.edge) == [
        1,
        1,
        0,
    ]


def test_the_solemn_stones_accelerate_for_two_turns_and_only_from_beside_them():
    arena = beside("Solemn stones")
    assert (
        arena.refusal(Use(arena.fixture("Solemn stones", FAR_CORNER)))
        == "Stand beside Solemn stones first."
    )
    arena.do(USE)
    assert arena.over_rounds(2, lambda: conditions(arena.ada)) == [["Accelerated"]] * 2 + [[]]


def test_the_lucky_supplies_stun_for_one_turn_on_a_failed_mae_check_and_hold_a_tech_tool():
    arena = nearing("Lucky supplies", 12)
    assert arena.over_rounds(2, lambda: conditions(arena.ada)) == [["Stunned"]] * 2 + [[]]
    arena.do(Use(FAR_CORNER))
    assert arena.ada.build.tools == ("Blunt blade", "Autonomous mine")


def test_the_abandoned_mtm_gives_one_hyperio_once():
    arena = beside("Abandoned MTM")
    arena.do(USE)
    assert (arena.ada.hyperio, arena.refusal(USE)) == (2, "Abandoned MTM is used up.")


def test_the_cybernetic_man_lends_a_technological_flow_once():
    arena = beside("Cybernetic man")
    arena.do(USE)
    arena.turn_of()
    arena.cast(flows=("Atom",))
    assert (arena.foe.life, "Atom" in reserve_of(arena.ada)) == (17, False)
    assert "used up" in arena.refusal(USE)


def test_the_lopsided_crystal_drains_up_to_four_in_its_zone_once():
    arena = Arena()
    others = arena.ally((5, 0)), *arena.foes((4, 0), (0, 5), (2, 7))
    arena.fixture("Lopsided crystal", FAR_CORNER)
    arena.do(BY_THE_CORNER, faces=[12, 13, 1, 1])
    assert [each.hyperio for each in (arena.ada, *others, arena.foe)] == [0, 1, 0, 1, 1, 0]
    assert arena.do(Move((6, 0))) == []


def test_the_energizing_wall_charges_for_three_turns_and_takes_two_life_on_a_failed_des_check():
    arena = beside("Energizing wall", hyperio=0)
    arena.do(USE, faces=[12])
    assert (arena.ada.life, arena.over_rounds(2, lambda: arena.ada.hyperio)) == (18, [1, 2, 3])
    assert arena.ada.having("charge") == []


def test_the_flying_binoculars_spot_the_hidden_and_take_hyperio_after_one_use():
    arena, left = beside("Flying binoculars"), []
    for _ in range(2):
        arena.give(arena.foe, "Invisible")
        arena.do(USE)
        left.append((conditions(arena.foe), arena.ada.hyperio))
    assert left == [([], 1), ([], 0)]


def test_the_steaming_wagon_lends_rain_and_chain_for_one_hyperio():
    arena = beside("Steaming wagon")
    near, far = arena.foes((7, 5), (2, 15))
    assert "no such area" in arena.refusal(GIFT.but(area="Rain"), near)
    arena.do(USE)
    assert (arena.ada.hyperio, arena.refusal(GIFT.but(area="Chain"), arena.foe, far)) == (0, "")
    arena.cast(area="Rain")
    assert [each.life for each in (arena.foe, near, far)] == [19, 19, 20]


def test_the_jeep_shelters_three_behind_ten_life_points_for_two_turns_and_has_three_moves():
    arena = beside("Sleeping jeep")
    crew = arena.ada, arena.ally((1, 1)), arena.ally((1, 3)), arena.ally((7, 0))
    arena.do(USE)
    arena.do(Move((2, 7)))
    assert actions_left(arena.scene, arena.ada) == Actions(1, 1, 1)
    arena.turn_of(arena.foe)
    hurt(arena.scene, crew[2], 1)
    sheltered = arena.over_rounds(2, lambda: [each.life_points - 20 for each in crew])
    assert sheltered == [[9, 9, 9, 0], [9, 9, 9, 0], [0, 0, 0, 0]]


def test_passengers_ride_with_the_jeep_until_they_step_out():
    arena = beside("Sleeping jeep")
    stays, leaves, afoot = arena.ally((1, 1)), arena.ally((1, 3)), arena.ally((7, 0))
    arena.do(USE)
    arena.do(Move((2, 8)))
    assert [apart(each.cell, (2, 8)) for each in (stays, leaves, afoot)] == [1, 1, 8]
    assert [apart(cell, (2, 8)) for cell in arena.scene.fixtures] == [1]
    arena.turn_of(leaves)
    arena.do(Move((7, 7)), by=leaves)
    arena.turn_of()
    arena.do(Move((2, 14)))
    assert (apart(stays.cell, (2, 14)), stays.life_points) == (1, 30)
    assert (leaves.cell, leaves.life_points) == ((7, 7), 20)


def test_a_jeep_that_has_lost_ten_life_points_goes_no_farther():
    arena = beside("Sleeping jeep")
    passenger = arena.ally((1, 1))
    arena.do(USE)
    hurt(arena.scene, passenger, 11)
    assert (passenger.life, actions_left(arena.scene, arena.ada)) == (19, Actions(1, 1, 0))


def test_the_useful_missile_gives_two_gifts_two_more_targets():
    arena = beside("Useful missile")
    foes = arena.foe, *arena.foes((3, 3), (3, 2))
    arena.do(USE)
    for _ in range(2):
        arena.cast(*foes)
        arena.turn_of()
    assert ([each.life for each in foes], arena.refusal(GIFT, *foes)) == (
        [16] * 3,
        "Here you choose at most 1.",
    )


def test_the_effervescent_mineral_clears_the_bad_conditions_of_three():
    arena = beside("Effervescent mineral")
    party = arena.ada, arena.ally((1, 1)), arena.ally((1, 3)), arena.ally((7, 0))
    for each in party:
        arena.give(each, "Destabilized")
        arena.give(each, "Enhanced")
    arena.do(USE)
    assert [len(conditions(each)) for each in party] == [1, 1, 1, 2]


def test_the_haunted_radio_slows_three_and_a_turn_later_doubles_two_gifts():
    arena = beside("Haunted radio", "Punishment")
    others = arena.foes((4, 2), (7, 5))
    arena.do(USE, faces=[13, 12, 12])
    assert [conditions(each) for each in (arena.ada, arena.foe, *others)] == [
        [],
        ["Slowed"],
        ["Slowed"],
        [],
    ]
    lives = []
    for _ in range(4):
        arena.cast()
        lives.append(arena.foe.life)
        arena.turn_of()
    assert lives == [19, 17, 15, 14]


def test_the_magnetic_obelisks_lend_electromagnetism_until_one_leaves_their_zone():
    arena = beside("Magnetic obelisks", "Punishment")
    arena.do(USE)
    arena.turn_of()
    arena.cast(flows=("Electromagnetism",))
    for cell, is_held in (((7, 5), True), ((7, 6), False)):
        arena.turn_of()
        arena.do(Move(cell))
        assert ("Electromagnetism" in reserve_of(arena.ada)) == is_held


def test_the_luminous_obelisks_enhance_the_signature_until_one_lets_go():
    arena, edges = beside("Luminous obelisks", signature="Des"), []
    for _ in range(2):
        arena.do(USE)
        edges.append(
            [reckon(arena.scene, arena.ada, "ability", [c]).check.edge for c in ("Des", "Aud")]
        )
    assert edges == [[1, 0], [0, 0]]


def test_the_gate_obelisks_enhance_and_a_gift_then_inhibits_for_a_turn():
    arena = beside("Gate obelisks")
    arena.do(USE)
    arena.cast()
    held = arena.over_rounds(2, lambda: conditions(arena.ada))
    assert held == [["Enhanced"], ["Enhanced", "Inhibited"], ["Enhanced"]]


def test_the_runic_monolith_reflects_and_a_reflected_gift_costs_one_life_point():
    arena = beside("Runic monolith")
    bully = arena.add("Bully", (3, 3), gift=("Earth", "Tension", "Blunt blade"))
    arena.do(USE)
    arena.turn_of(bully)
    arena.cast(arena.ada, by=bully)
    arena.do(Strike(), arena.ada, by=bully)
    assert (arena.ada.life, bully.life) == (19, 20 - 3 - 1)


def test_the_hyperized_crystal_drains_everyone_in_its_zone_who_fails_a_des_check():
    arena = beside("Hyperized crystal", numbers={"Des": 1})
    others = arena.foes((3, 3), (4, 4), (5, 5), (2, 7))
    arena.do(USE, faces=[12])
    assert [each.hyperio for each in (arena.ada, arena.foe, *others)] == [1, 0, 0, 0, 0, 1]


def test_each_effect_says_what_it_does_and_its_trap_apart():
    features = tables().environment
    assert all(use_in_words(each) or trap_in_words(each) for each in features.values())
    assert use_in_words(features["Energizing wall"]) == "+1 hyperio on each of 3 turns"
    assert trap_in_words(features["Energizing wall"]) == (
        "A trap: whoever uses it must beat 12 with Des, or else: −2 life."
    )
