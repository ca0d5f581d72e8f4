"""The three levels of each of the four predispositions. The level below has none of it."""

import pytest

from systems.rpg.primo.characters import EXPERT, MASTERLY, TALENTED, Build, Gift
from systems.rpg.primo.rules.builds import faults_of, numbers_of
from systems.rpg.primo.rules.invoking import Invoke, Rewire
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.resting import rest
from systems.rpg.primo.rules.rounds import close_situation
from systems.rpg.primo.rules.scene import Actions, Trial
from systems.rpg.primo.rules.technology import Activate, Awaken
from systems.rpg.primo.rules.trials import Attempt
from tests.rpg.primo.arena import BOOK, Arena, conditions

GIFT = Invoke("Gift")
SIGNATURES = {
    "elemental": "Water",
    "psychic": "Spirit",
    "sidereal": "Void",
    "technological": "Metal",
}


def nature(name, level):
    return {"predisposition": name, "signature_flow": SIGNATURES[name], "level": level}


def test_a_talented_elemental_who_empowers_with_the_signature_flow_attacks_with_advantage():
    arena = Arena(**nature("elemental", TALENTED))
    attacks = [arena.contest(GIFT.but(flows=(f,)), arena.foe).attack for f in ("Water", "Air")]
    assert [each.check.edge for each in attacks] == [1, 0]


@pytest.mark.parametrize(
    ("name", "flows", "tools"),
    [
        ("elemental", ("Water", "Spirit"), ("Bare hands", "Bare hands")),
        ("psychic", ("Spirit", "Spirit"), ("Bare hands", "Bare bow")),
    ],
)
def test_an_elemental_experts_hands_and_a_psychic_experts_signature_flow_hold_two_gifts(
    name, flows, tools
):
    gifts = tuple(Gift(tool, flow, "Cure", tool) for flow, tool in zip(flows, tools, strict=True))
    build = Build(flows=("Water", "Spirit"), powers=("Cure",), tools=("Bare bow",), gifts=gifts)
    faults = [list(faults_of(build.but(**nature(name, n)), BOOK, {})) for n in (TALENTED, EXPERT)]
    assert list(map(len, faults)) == [1, 0]


@pytest.mark.parametrize(
    ("level", "flows", "lost"),
    [(EXPERT, ("Water",), 3), (MASTERLY, ("Air",), 3), (MASTERLY, ("Water",), 6)],
)
def test_an_elemental_masters_gift_with_the_signature_flow_is_mirrored(level, flows, lost):
    arena = Arena(**nature("elemental", level))
    arena.cast(flows=flows)
    assert 20 - arena.foe.life == lost


def test_a_mirror_gift_has_only_the_elemental_flows():
    arena = Arena(flow="Rage", **nature("elemental", MASTERLY))
    arena.cast(flows=("Water",))
    assert 20 - arena.foe.life == 3 + 2


@pytest.mark.parametrize("rider", ["Destabilized", "Incapacitated", "Rejected"])
def test_a_talented_psychic_who_empowers_with_the_signature_flow_adds_a_condition(rider):
    arena = Arena(**nature("psychic", TALENTED))
    assert "Only a Psychic" in arena.refusal(GIFT.but(flows=("Air",), rider=rider), arena.foe)
    arena.cast(flows=("Spirit",), rider=rider)
    assert (arena.foe.life, arena.over_rounds(1, lambda: conditions(arena.foe))) == (
        17,
        [[rider], []],
    )


@pytest.mark.parametrize(("level", "aud", "edge"), [(EXPERT, 1, 0), (MASTERLY, 3, 1)])
def test_a_psychic_master_has_two_more_in_the_signature_and_resists_the_mind_conditions(
    level, aud, edge
):
    assert numbers_of(Build(origin="Native", **nature("psychic", level)), BOOK)["Aud"] == aud
    edges = []
    for power in ("Instability", "Slumber", "Repulsion", "Tension"):
        arena = Arena(power)
        seer = arena.add("Seer", (3, 3), **nature("psychic", level))
        edges.append(arena.contest(GIFT, seer).defenses[seer].check.edge)
    assert edges == [edge, edge, edge, 0]


@pytest.mark.parametrize(("flow", "spent"), [("Void", Actions(1, 0)), ("Air", Actions(1, 1))])
def test_a_talented_sidereal_who_empowers_with_the_signature_flow_gains_a_secondary_action(
    flow, spent
):
    arena = Arena(**nature("sidereal", TALENTED))
    arena.cast(flows=(flow,))
    assert arena.scene.actions == spent


def failing(level):
    arena = Arena(turns=False, **nature("sidereal", level))
    arena.scene.trial = Trial("Climb", who=(arena.ada.entity,))
    arena.do(Attempt(), faces=[10])
    return arena


def test_a_sidereal_expert_tries_a_failed_check_again_once_between_rests():
    again = Attempt(is_retry=True)
    assert failing(TALENTED).refusal(again) == "Only a Sidereal expert tries again."
    arena = failing(EXPERT)
    arena.do(again, faces=[9])
    assert arena.refusal(again) == "You try again only once between rests."
    rest(arena.scene)
    arena.do(again, faces=[11])
    assert ([each.total for each in arena.scene.trial.attempts], arena.refusal(again)) == (
        [11],
        "You passed.",
    )


@pytest.mark.parametrize(("level", "spent"), [(EXPERT, Actions(1, 1)), (MASTERLY, Actions(0, 1))])
def test_a_sidereal_master_changes_zone_with_one_action(level, spent):
    arena = Arena(**nature("sidereal", level))
    arena.do(Move((2, 7)))
    assert arena.scene.actions == spent


@pytest.mark.parametrize(
    ("flow", "refusal"), [("Metal", ""), ("Oil", "Oil needs at least 1 hyperio.")]
)
def test_a_talented_technological_uses_the_signature_flow_without_hyperio(flow, refusal):
    arena = Arena(flow=flow, hyperio=0, **nature("technological", TALENTED))
    assert arena.refusal(GIFT, arena.foe) == refusal


def test_a_technological_expert_changes_the_power_of_the_signature_flows_gift_for_free():
    def rewiring(flow, level):
        return Arena(
            flow=flow, powers=("Manifestation", "Tension"), **nature("technological", level)
        )

    change = Rewire("Gift", "Tension")
    for arena in (rewiring("Metal", TALENTED), rewiring("Fire", EXPERT)):
        assert arena.refusal(change) == "Gifts are configured at a rest."
    arena = rewiring("Metal", EXPERT)
    arena.do(change)
    arena.cast()
    assert 20 - arena.foe.life == 2 + 2


@pytest.mark.parametrize(("level", "times"), [(EXPERT, 1), (MASTERLY, 2)])
def test_what_a_technological_master_spends_hyperio_on_lasts_twice_as_long(level, times):
    arena = Arena(
        tool="Mortar", hyperio=2, subsystem="Mind drone", **nature("technological", level)
    )
    arena.do(Awaken("Mortar"))
    arena.do(Activate("Mind drone"))
    assert sum(arena.over_rounds(3, lambda: len(conditions(arena.ada)))) == times
    situations = 0
    while arena.ada.having("awake"):
        close_situation(arena.scene)
        situations += 1
    assert situations == times
