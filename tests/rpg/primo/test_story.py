"""The Master's tools: situations, checks, tellings, rewards, generators and rehearsals."""

import pytest

import switchscreen as ss
from systems.rpg.catalogue import Revise
from systems.rpg.fields import record_fault
from systems.rpg.notices import JournalEntry
from systems.rpg.places import Pawn
from systems.rpg.primo.acting import Do
from systems.rpg.primo.antagonists import Generate, generate
from systems.rpg.primo.records import CHARACTERISTICS, Agenda, Situation, Tool
from systems.rpg.primo.rehearsal import Rehearsal, Rehearse
from systems.rpg.primo.rewards import Award, Prize, Take
from systems.rpg.primo.rules.builds import faults_of
from systems.rpg.primo.rules.maneuvers import GetReady
from systems.rpg.primo.rules.reserve import reserve_of
from systems.rpg.primo.rules.scene import Trial
from systems.rpg.primo.rules.technology import Awaken
from systems.rpg.primo.rules.trials import Attempt
from systems.rpg.primo.ruleset import Primo
from systems.rpg.primo.story import (
    BeginTelling,
    CallCheck,
    Circumstance,
    OpenSituation,
    Settle,
    Tell,
    Telling,
)
from tests.rpg.primo.arena import BOOK
from tests.rpg.primo.saga import HERO, Saga
from tests.rpg.tale import TABLE


@pytest.fixture
def saga():
    return Saga()


def journal(saga):
    return saga.all(JournalEntry, TABLE)[-1].text


def test_a_situation_shows_its_aspects_keeps_its_notes_and_puts_tech_tools_to_sleep(saga):
    saga.revise("Ada", build=HERO.but(tools=("Mortar",)))
    saga.act("Ada", Awaken("Mortar"), seat=1)
    station = saga.create(
        Situation("Station", "It is quiet.", ("A creaking door",), notes="A spy!")
    )
    saga.do(OpenSituation(station))
    assert saga.view(TABLE).resource(Circumstance) == Circumstance(
        "Station", "It is quiet.", ("A creaking door",)
    )
    assert (b"creaking" in (shown := saga.view(TABLE).to_json()), b"spy" in shown) == (True, False)
    assert saga.body("Ada").having("awake") == []


@pytest.mark.parametrize(
    ("characteristics", "edge", "faces", "total"),
    [((), 0, [9], 10), (("Des",), 0, [9], 7), (("Aud", "Des"), 0, [9], 8), ((), -1, [9, 3], 4)],
)
def test_a_check_is_with_the_signature_or_one_or_two_characteristics(
    saga, characteristics, edge, faces, total
):
    saga.set_statistics("Ada", Des=-2)
    saga.by_hand()
    saga.do(CallCheck(Trial("Climb", characteristics, edge=edge, who=(saga.find("Ada"),))))
    assert saga.refusal(Do(saga.doing("Bo", Attempt(), seat=2)), 2) == "No check is asked of you."
    saga.act("Ada", Attempt(), seat=1)
    saga.throw(1, *faces)
    assert ([each.total for each in saga.scene(2).trial.attempts], saga.report().lines[-1]) == (
        [total],
        "Ada fails.",
    )


@pytest.mark.parametrize(("face", "price"), [(13, "slight"), (8, "serious"), (1, "grave")])
def test_a_success_at_a_cost_is_dearer_the_worse_the_roll(saga, face, price):
    saga.by_hand()
    saga.do(CallCheck(Trial("Close the portal", threshold=14, who=(saga.find("Ada"),))))
    saga.act("Ada", Attempt(), seat=1)
    saga.throw(1, face)
    saga.do(Settle("stakes", "A hand comes through."))
    assert (
        journal(saga)
        == f"Close the portal: It succeeds, but the stakes rise ({price}). A hand comes through."
    )


def test_a_combined_action_stops_the_turns_and_each_who_joins_gives_one_up(saga):
    saga.enemy()
    saga.fight("Ada")
    saga.do(
        CallCheck(
            Trial("Break the chains", is_combined=True, who=(saga.find("Ada"), saga.find("Bo")))
        )
    )
    ready = Do(saga.doing("Ada", GetReady(), seat=1))
    assert saga.refusal(ready, 1) == "The turns wait for the combined action."
    for seat, name in ((2, "Bo"), (1, "Ada")):
        saga.act(name, Attempt(), seat=seat)
    saga.do(Settle("success"))
    assert "no action left" in saga.refusal(ready, 1)
    turns = []
    for _ in range(5):
        saga.next_turn()
        turns.append(saga.current)
    assert (turns[:2], sorted(turns[2:])) == (["Brute", "Ada"], ["Ada", "Bo", "Brute"])


def tell_it_all(saga):
    tellers = []
    while part := (telling := saga.view().resource(Telling)).current:
        other = 1 + part.seat % 2
        assert saga.refusal(Tell(telling.index), other) == f"{part.name} is telling."
        saga.do(Tell(telling.index, f"Part {telling.index}" * bool(part.seat)), part.seat)
        tellers.append((part.seat, part.cue))
    return tellers


def test_a_montage_goes_round_the_table_and_each_sets_the_next_a_problem(saga):
    saga.do(BeginTelling("montage", "The arena", (saga.find("Bo"),)))
    assert tell_it_all(saga) == [
        (2, "Tell how Bo gets through. Then set Ada a new problem."),
        (1, "Tell how Ada gets through."),
        (0, "Tell how it ends."),
    ]
    assert journal(saga) == "A montage: The arena\nBo: Part 0\nAda: Part 1"


def test_in_a_scenario_the_involved_react_and_then_the_others_add_to_it(saga):
    saga.do(BeginTelling("scenario", "Before the launch", (saga.find("Bo"),)))
    assert [(seat, cue.split()[0]) for seat, cue in tell_it_all(saga)] == [
        (2, "Tell"),
        (1, "Add"),
        (0, "Tell"),
    ]


def reward(saga, kind, given="", chosen="", **more):
    saga.do(Award(saga.find("Ada"), kind, given))
    assert saga.all(Prize, 2) == []
    saga.do(Take(saga.last(Prize, 1), given or chosen, **more), 1)
    return saga.get("Ada").build


def test_each_kind_of_reward(saga):
    assert reward(saga, "relationship", chosen="The Water Tribe").relationships == (
        "The Water Tribe",
    )
    assert reward(saga, "predisposition").level == 2
    assert reward(saga, "power", "Slumber").powers[-1] == "Slumber"
    assert reward(saga, "subsystem", chosen="Smoke").mtm.subsystems == ("Far lenses", "Smoke")
    reward(saga, "flow", chosen="Spirit", increase=2)
    reward(saga, "one-use flow", "Void")
    reward(saga, "hyperio")
    ada = saga.body("Ada", 1)
    assert (reserve_of(ada), ada.number("Des"), ada.hyperio) == (["Water", "Spirit", "Void"], 2, 2)


def test_a_tool_that_cannot_be_used_yet_is_stowed(saga):
    for name in ("Javelin-lance", "Bolas", "Fabric armor", "Bare bow"):
        build = reward(saga, "tool", name)
    assert (build.tools, build.stowed) == (
        ("Propeller", "Bolas", "Fabric armor"),
        ("Javelin-lance", "Bare bow"),
    )
    assert saga.left("Ada", "Life") == 6


def test_a_secret_tool_is_the_masters_to_give_and_no_players_to_choose(saga):
    saga.create(Tool("Relic", is_secret=True))
    saga.do(Award(saga.find("Ada"), "tool"))
    assert saga.refusal(Take(saga.last(Prize, 1), "Relic"), 1) == "Ada cannot get that tool."
    assert reward(saga, "tool", "Relic").tools[-1] == "Relic"


def many(rank):
    creatures = [generate(rank, BOOK, ss.Dice(seed)) for seed in range(150)]
    for each in creatures:
        assert record_fault(each, Primo()) == ""
        assert list(faults_of(each.build, BOOK, each.statistics)) == []
        assert each.build.attitude and each.build.tactic
    return creatures


def spread(creatures, measure):
    return sorted({measure(each) for each in creatures})


def test_a_henchman_has_one_life_point_defense_one_and_one_gift():
    all_ = many("henchman")
    assert spread(
        all_, lambda c: (c.statistics["Life"], c.statistics["Defense"], len(c.build.gifts))
    ) == [(1, 1, 1)]
    assert all(
        spread(all_, lambda c, n=name: c.statistics[n]) == [-1, 0, 1] for name in CHARACTERISTICS
    )


def test_a_specialist_has_one_to_three_life_points_for_each_character():
    all_ = many("specialist")
    assert spread(all_, lambda c: c.build.life_each) == [1, 2, 3]
    assert spread(all_, lambda c: c.statistics["Defense"]) == list(range(8, 15))
    assert spread(all_, lambda c: c.statistics[c.build.signature]) == list(range(6))
    assert spread(all_, lambda c: len(c.build.gifts)) == [1, 2, 3]
    others = {c.statistics[n] for c in all_ for n in CHARACTERISTICS if n != c.build.signature}
    assert others == set(range(-2, 3))


def test_a_nemesis_has_a_double_turn_and_a_plan_and_henchmen_come_in_numbers(saga):
    assert all(each.build.has_double_turn for each in many("nemesis"))
    saga.do(Generate("nemesis"))
    saga.do(Generate("henchman", (4, 4), 3))
    [agenda] = saga.all(Agenda)
    assert (bool(agenda.goal and agenda.fear), len(agenda.plan), len(saga.all(Pawn))) == (
        True,
        3,
        5,
    )
    saga.do(Revise(saga.last(Agenda), agenda.but(achieved=1)))
    assert saga.all(Agenda, 1) == []


def rehearsed(saga, *foes, fights=30):
    before = saga.view(1).rows(), saga.all(Pawn)
    saga.do(Rehearse(saga.place, foes, fights))
    while (wait := saga.match.next_timer()) is not None:
        saga.match.advance(wait)
    assert (saga.view(1).rows(), saga.all(Pawn)) == before
    return saga.view().resource(Rehearsal)


def test_a_rehearsal_tells_an_easy_fight_from_a_deadly_one_and_changes_nothing(saga):
    rat = saga.enemy("Rat", (2, 9), hidden=True, life=1, uses_score=True)
    ogres = [
        saga.enemy(name, (row, 9), life=30, has_double_turn=True) for row, name in enumerate("AB")
    ]
    easy, deadly = rehearsed(saga, rat), rehearsed(saga, *ogres)
    assert (easy.fights, easy.won, easy.verdict, easy.heroes) == (30, 30, "Easy", ("Ada", "Bo"))
    assert (deadly.lost, deadly.falls, deadly.verdict) == (30, (30, 30), "Deadly")
