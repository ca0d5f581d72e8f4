"""The twelve areas of effect, and the properties of tools."""

import pytest

from systems.rpg.primo.characters import BARE_HANDS
from systems.rpg.primo.records import Tool
from systems.rpg.primo.rules.book import Book
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.maneuvers import Strike
from systems.rpg.primo.rules.resting import rest
from systems.rpg.primo.rules.rounds import close_situation
from systems.rpg.primo.rules.technology import Awaken
from systems.rpg.primo.tables import tables
from tests.rpg.primo.arena import BOOK, Arena

GIFT = Invoke("Gift")
BESIDE, IN_THE_ZONE, AFAR = (3, 3), (6, 5), (2, 15)


def with_area(area, power="Manifestation", **properties):
    arena = Arena(power, "Custom")
    arena.scene.book = Book([*BOOK.entries, Tool("Custom", areas=(area,), **properties)])
    if tables().areas[area].is_tech:
        arena.do(Awaken("Custom"))
    return arena


def lost(*bodies):
    return [20 - body.life for body in bodies]


@pytest.mark.parametrize(
    ("area", "reached"),
    [
        ("Touch", 1), ("Hand-to-hand", 1), ("Short distance", 2), ("Long distance", 3),
        ("Small area", 2), ("Large area", 2), ("Circle", 1), ("Pool", 1),
        ("Cone", 2), ("Chain", 3), ("Cluster", 2), ("Rain", 2),
    ],
)  # fmt: skip
def test_it_reaches_someone_beside_in_the_zone_or_afar(area, reached):
    arena = with_area(area)
    refusals = [arena.refusal(GIFT, each) for each in arena.foes(BESIDE, IN_THE_ZONE, AFAR)]
    assert [not each for each in refusals] == [True] * reached + [False] * (3 - reached)


@pytest.mark.parametrize(
    ("area", "edges"),
    [
        ("Touch", [1, 0]),
        ("Hand-to-hand", [0, 0]),
        ("Short distance", [1, 1, 0]),
        ("Long distance", [1, 1, 1, 0]),
    ],
)
def test_who_has_advantage_of_the_armed_and_unarmed_beside_one_in_the_zone_and_afar(area, edges):
    arena = with_area(area)
    unarmed = arena.foes(BESIDE, IN_THE_ZONE, AFAR, gift=("Earth", "Cure", BARE_HANDS))
    foes = [arena.foe, *unarmed][: len(edges)]
    assert [arena.contest(GIFT, each).defenses[each].check.edge for each in foes] == edges


@pytest.mark.parametrize(
    ("area", "most"),
    [
        ("Touch", 1),
        ("Long distance", 1),
        ("Circle", 2),
        ("Pool", 1),
        ("Cone", 3),
        ("Chain", 4),
        ("Cluster", 2),
    ],
)
def test_its_user_picks_up_to_so_many_allies_or_opponents(area, most):
    arena = with_area(area)
    cells = (
        [(2, column) for column in range(4, 9)]
        if area == "Chain"
        else [(1, 3), (1, 2), (1, 1), (2, 1)]
    )
    crowd = [arena.ally(cells[0]), *arena.foes(*cells[1:])]
    assert arena.refusal(GIFT, *crowd[: most + 1]) == f"Here you choose at most {most}."
    arena.cast(*crowd[:most])
    assert lost(*crowd, arena.foe) == [2] * most + [0] * (len(crowd) + 1 - most)


def test_a_cone_takes_those_who_stand_together_and_a_chain_those_on_a_line():
    cone, chain = with_area("Cone"), with_area("Chain")
    assert "stand together" in cone.refusal(GIFT, cone.foe, *cone.foes(IN_THE_ZONE))
    assert "on one line" in chain.refusal(GIFT, *chain.foes(IN_THE_ZONE, AFAR))


@pytest.mark.parametrize(("faces", "harm"), [((5, 9, 7), [2, 0, 2, 0]), ((5, 7, 7), [2, 2, 2, 0])])
def test_a_small_area_takes_the_two_lowest_rolls_of_a_huddle_friend_or_foe_with_ties(faces, harm):
    arena = with_area("Small area")
    crowd = arena.foe, *arena.foes((2, 4)), arena.ally((3, 3)), *arena.foes(IN_THE_ZONE)
    arena.cast(faces=(20, *faces))
    assert lost(*crowd, arena.ada) == [*harm, 0]


def test_a_large_area_takes_the_four_lowest_rolls_in_the_zone():
    arena = with_area("Large area")
    crowd = arena.foe, *arena.foes((2, 4), (2, 5), (5, 3)), arena.ally((7, 0)), *arena.foes(AFAR)
    arena.cast(faces=(20, 4, 9, 3, 2, 1))
    assert lost(*crowd) == [2, 0, 2, 2, 2, 0]


def test_a_helpful_area_takes_the_highest_rolls():
    arena = with_area("Small area", "Fortress")
    crowd = arena.ally((6, 0)), arena.ally((6, 1)), arena.ally((7, 0))
    arena.cast(crowd[0], faces=(3, 12, 18))
    assert [each.life_points for each in crowd] == [20, 21, 21]


@pytest.mark.parametrize("area", ["Pool", "Cluster"])
def test_the_gift_comes_again_after_one_turn(area):
    arena = with_area(area)
    arena.cast()
    assert arena.over_rounds(2, lambda: lost(arena.foe)) == [[2], [4], [4]]


def test_rain_falls_on_all_of_one_side_in_the_zone():
    arena = with_area("Rain")
    foes, ally = arena.foes((7, 0), (7, 1), (0, 5), IN_THE_ZONE, AFAR), arena.ally()
    arena.cast()
    assert lost(arena.foe, *foes, ally) == [2, 2, 2, 2, 2, 0, 0]


def test_a_tech_tool_sleeps_until_hyperio_wakes_it_for_the_situation():
    arena = Arena("Invocation", "Short rifle")
    asleep = "Short rifle is asleep: wake it with 1 hyperio."
    assert [arena.refusal(each, arena.foe) for each in (GIFT, Strike("Short rifle"))] == [
        asleep
    ] * 2
    arena.do(Awaken("Short rifle"))
    assert arena.over_rounds(3, lambda: arena.refusal(GIFT, arena.foe)) == [""] * 4
    close_situation(arena.scene)
    assert arena.refusal(Awaken("Short rifle")) == "That takes 1 hyperio, and you have 0."


def test_a_tool_with_two_areas_uses_either_and_a_small_one_shoots_far_with_disadvantage():
    arena = Arena(tool="Dart launcher")
    [far] = arena.foes(AFAR)
    assert "only your zone" in arena.refusal(GIFT, far)
    edges = [
        arena.contest(GIFT.but(area=a), far).attack.check.edge for a in (None, "Long distance")
    ]
    assert edges == [0, -1]
    assert arena.refusal(GIFT.but(area="Rain"), far) == "Dart launcher has no such area of effect."


@pytest.mark.parametrize(("origin", "fails"), [("Native", True), ("Post-human", False)])
def test_an_experimental_gun_fires_once_between_rests_unless_its_user_is_post_human(origin, fails):
    arena, shot = (
        Arena("Invocation", "Bionic prostheses", origin=origin),
        GIFT.but(area="Long distance"),
    )
    arena.do(shot, arena.foe)
    arena.turn_of()
    assert ("has fired" in arena.refusal(shot, arena.foe), arena.refusal(GIFT, arena.foe)) == (
        fails,
        "",
    )
    rest(arena.scene)
    assert arena.ada.having("fired") == []


@pytest.mark.parametrize("side", ["allies", "opponents"])
def test_a_tool_may_fail_on_one_side(side):
    arena = with_area("Touch", fails_on=side)
    refusals = {
        "allies": arena.refusal(GIFT, arena.ally()),
        "opponents": arena.refusal(GIFT, arena.foe),
    }
    assert (refusals.pop(side), *refusals.values()) == (f"Custom does not work on {side}.", "")


def test_a_tool_that_must_be_reloaded_takes_a_secondary_action_from_its_second_use():
    arena, spent = with_area("Touch", "Invocation", reloads=True), []
    for _ in range(3):
        arena.cast()
        spent.append(arena.scene.actions.secondaries)
        arena.turn_of()
    assert spent == [0, 1, 1]
