"""Adventure effects: what they work out, that they work once, and what recharges them."""

import pytest

from systems.rpg.primo.rules.deed import Act
from systems.rpg.primo.rules.invoking import Invoke
from systems.rpg.primo.rules.resting import rest
from systems.rpg.primo.rules.rolling import reckon, roll
from systems.rpg.primo.rules.ventures import Recharge, Venture
from tests.rpg.primo.arena import CATALOGUE, TWO_MORE, Arena, Faces, conditions

AT_ONE_AND_THREE = pytest.mark.parametrize(("flows", "n"), [((), 1), (TWO_MORE, 3)])


@pytest.mark.parametrize("power", CATALOGUE.powers, ids=lambda power: power.name)
def test_it_works_once_until_one_of_its_recharges_or_a_rest(power):
    arena, venture = Arena(power.name, turns=False), Venture(power.name)
    target = [] if power.venture in ("told", "keep") else [arena.ada]
    assert venture.needs_the_master(Act(arena.scene, arena.ada))
    assert len(power.recharges) in (2, 3)
    for way in (*power.recharges, None):
        arena.do(venture, *target)
        assert "used up, until it is recharged" in arena.refusal(venture, *target)
        assert arena.refusal(Recharge(power.name, "Whistle")) == "That does not recharge it."
        if way:
            arena.do(Recharge(power.name, way))
    rest(arena.scene)
    assert arena.refusal(venture, *target) == ""


@pytest.mark.parametrize(
    ("power", "before", "after"),
    [
        ("Remedy", 2, 20),
        ("Remedy", 1, 1),
        ("Recover", 0, 4),
        ("Recover", 9, 9),
        ("Cure", 1, 4),
        ("Martyrdom", 0, 20),
    ],
)
def test_what_it_heals(power, before, after):
    arena = Arena(power, turns=False)
    patient = arena.ally(life=before)
    arena.do(Venture(power), patient)
    assert patient.life == after


@AT_ONE_AND_THREE
@pytest.mark.parametrize("power", ["Martyrdom", "Camouflage"])
def test_it_takes_one_target_a_flow(power, flows, n):
    arena = Arena(power, turns=False)
    party = [arena.ally((4, column), life=1) for column in range(4)]
    assert (
        arena.refusal(Venture(power, flows), *party[: n + 1])
        == "It takes one target for each flow."
    )
    arena.do(Venture(power, flows), *party[:n])
    assert sum(each.life == 20 or conditions(each) == ["Camouflaged"] for each in party) == n


@AT_ONE_AND_THREE
def test_cure_feeds_one_a_flow_and_the_food_gives_advantage_on_one_check(flows, n):
    arena = Arena("Cure", turns=False)
    party = [arena.ally((4, column)) for column in range(4)]
    arena.do(Venture("Cure", flows), *party)
    assert [advantages(arena, each, "Des") for each in party] == [1] * n + [0] * (4 - n)


def advantages(arena, who, characteristic):
    count = 0
    while (reckoning := reckon(arena.scene, who, "ability", [characteristic])).check.edge:
        roll(arena.scene, Faces([]), reckoning, "a check")
        count += 1
    return count


@AT_ONE_AND_THREE
@pytest.mark.parametrize(
    ("power", "name", "other"),
    [("Psycho-physicality", "Aud", "Mae"), ("Agility", "Mae", "Des"), ("Substance", "Des", "Aud")],
)
def test_it_hands_out_two_advantages_a_flow_on_one_characteristic(power, name, other, flows, n):
    arena = Arena(power, turns=False)
    pair = arena.ada, arena.ally()
    arena.do(Venture(power, flows), *pair)
    assert [advantages(arena, each, c) for c in (other, name) for each in pair] == [0, 0, n, n]


@AT_ONE_AND_THREE
def test_slumber_and_repulsion_take_those_with_up_to_two_life_points_a_flow(flows, n):
    for power, yields in (("Slumber", "is Incapacitated."), ("Repulsion", "must answer truly.")):
        arena = Arena(power, turns=False)
        weak, strong = (
            arena.add(name, (5, 5), life=2 * n + more) for more, name in enumerate("WS")
        )
        arena.do(Venture(power, flows), weak, strong)
        assert [each.text for each in arena.scene.lines[-2:]] == [
            f"W {yields}",
            "S is too strong for it.",
        ]


def test_a_summoning_that_is_made_permanent_keeps_its_powers_for_itself():
    arena = Arena("Summoning", powers=("Summoning", "Cure"))
    arena.do(Invoke("Gift", powers=("Cure",)))
    arena.turn_of()
    arena.do(Venture("Summoning"))
    assert arena.over_rounds(4, lambda: len(arena.scene.bodies)) == [3] * 5
    assert arena.ada.build.powers == ("Summoning",)


def test_a_power_that_is_in_no_gift_counts_one_flow_or_those_of_the_reserve():
    arena = Arena(turns=False, powers=("Manifestation", "Agility"))
    act = Act(arena.scene, arena.ada)
    assert [Venture("Agility", flows).strength(act) for flows in ((), TWO_MORE)] == [1, 2]
