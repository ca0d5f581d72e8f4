"""I25: three secret missions each, possible on the map and impossible at home."""

from collections import Counter
from statistics import mean

import pytest

import switchscreen
from ecs import TABLE, Dice
from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build, Work
from systems.insectoid.capture import Capture
from systems.insectoid.features import Load
from systems.insectoid.harvest import Deliver
from systems.insectoid.missions import Mission, deal_hand, possible_missions
from systems.insectoid.movement import Move
from systems.insectoid.pieces import WILD, Charge, Hands, Site
from systems.insectoid.rules import load_rules
from systems.insectoid.sections import SECTIONS, homes
from tests.insectoid.arena import CASTLE, Arena

RULES = load_rules()
PLACES = {"West": (10, 3), "East": (10, 25), "North": (2, 15), "South": (23, 15), "Center": (9, 15)}
AT_HOME = (24, 3)
EXAMPLES = {"unit": "worker", "building": "depot", "monster": "mite"}
EVERY_MISSION = {
    mission.but(seat=0): None
    for seat, home in enumerate(homes(4))
    for mission, _ in possible_missions(RULES, seat, home)
}


def do_once(arena, mission, cell, done):
    """Do one of what a mission counts, round a cell, and clear the helpers away."""
    row, column = cell
    kind = EXAMPLES.get(mission.element, mission.element)
    side = 1 if RULES.species.get(kind) and RULES.species[kind].price.metal else WILD
    side = 1 if mission.element == "unit" else side
    if mission.objective in ("own", "reach"):
        arena.put(kind, 0, (row, column + done))
        return
    titans = [arena.put("titan", 0, (row, column + step)) for step in (-1, 1)]
    if mission.objective == "gather":
        porter = arena.put("worker", 0, (24, 7))
        arena.change(porter, Hands(Load(kind, 5, cell)))
        arena.play(Deliver(porter, arena.at(CASTLE)))
        arena.remove(porter)
    elif mission.objective == "build":
        arena.set_stock(0, metal=1000)
        arena.play(Build(titans[0], kind, cell))
        while arena[arena.at(cell)].site:
            arena.change(titans[0], Charge(12))
            arena.play(Work(titans[0], arena.at(cell)))
        arena.remove(arena.at(cell))
    else:
        target = arena.put(kind, side, cell, hp=1, energy=0)
        arena.play(Capture(target) if mission.objective == "capture" else Attack(titans[0], target))
        arena.remove(target)
    arena.remove(*titans)


def progress_after(mission, cell, times):
    arena = Arena()
    entity, progress = arena.add(mission), []
    for done in range(times):
        do_once(arena, mission, cell, done)
        progress.append(arena.get(entity, Mission).progress)
    return progress, arena.score(0).missions


@pytest.fixture(scope="module")
def hands():
    tables = [(game, 2 + game % 3) for game in range(1002)]
    return [
        (seat, home, deal_hand(RULES, seat, home, Dice(game, seat)))
        for game, seats in tables
        for seat, home in enumerate(homes(seats))
    ]


def test_each_player_is_dealt_three_missions_and_sees_only_those():
    match = switchscreen.new_match("insectoid", seats=4, seed=2)
    for seat in range(4):
        assert [mission.seat for mission in match.view(seat).all(Mission).values()] == [seat] * 3
    assert not match.view(TABLE).all(Mission)


def test_a_hand_holds_three_of_the_six_objectives(hands):
    assert {len({mission.objective for mission in hand}) for _, _, hand in hands} == {3}
    counts = Counter(mission.objective for _, _, hand in hands for mission in hand)
    assert set(counts) == {"build", "own", "destroy", "capture", "gather", "reach"}
    assert min(counts.values()) > len(hands) / 5


def test_hands_are_about_equally_hard_in_every_corner(hands):
    efforts = {
        home: {each.but(seat=0): effort for each, effort in possible_missions(RULES, 0, home)}
        for home in homes(4)
    }
    totals = {home: [] for home in homes(4)}
    for _, home, hand in hands:
        totals[home].append(sum(efforts[home][mission.but(seat=0)] for mission in hand))
    assert {(min(each), max(each)) for each in totals.values()} == {(26, 30)}
    means = [mean(each) for each in totals.values()]
    assert max(means) - min(means) < 0.3


def test_missions_name_only_what_every_planet_has(hands):
    """The Center always has Dens, which release every monster but the Behemoth."""
    there = {"energy", "metal", "plasma", "den", "mite", "stalker", "leech", "burrower", *EXAMPLES}
    there |= {kind for maker in RULES.species.values() for kind in maker.makes}
    there |= set(RULES.buildable)
    for mission in {mission.but(seat=0) for _, _, hand in hands for mission in hand}:
        assert mission in EVERY_MISSION
        assert mission.element in there
        assert mission.section in ("", *SECTIONS)


def test_every_mission_is_fulfilled_by_doing_what_it_says_and_no_sooner():
    for mission in EVERY_MISSION:
        outcome = progress_after(mission, PLACES[mission.section or "West"], mission.amount)
        assert outcome == (list(range(1, mission.amount + 1)), 1), str(mission)


def test_no_mission_advances_at_home_or_in_the_wrong_section():
    for mission in {mission.but(amount=1): None for mission in EVERY_MISSION}:
        assert progress_after(mission, AT_HOME, 1) == ([0], 0), str(mission)
        if mission.section:
            elsewhere = PLACES["East" if mission.section == "West" else "West"]
            assert progress_after(mission, elsewhere, 1) == ([0], 0), str(mission)


@pytest.mark.parametrize("section", ["", "West"])
def test_a_mission_to_own_counts_finished_pieces_in_the_open_at_one_time(section):
    arena = Arena()
    mission = arena.add(Mission(0, "own", "spire", 2, section))
    arena.put("spire", 1, (8, 2))
    arena.put("spire", 0, AT_HOME)
    arena.put("spire", 0, (9, 2), Site(0, 10))
    arena.remove(arena.put("spire", 0, (10, 2)))
    arena.put("spire", 0, (11, 2))
    assert arena.get(mission, Mission).progress == 1


def test_another_kind_another_verb_or_another_seats_deed_does_not_count():
    arena = Arena()
    wanted = [(0, "destroy", "stalker"), (0, "capture", "mite"), (1, "destroy", "mite")]
    missions = [arena.add(Mission(*each, 1)) for each in wanted]
    arena.play(Attack(arena.put("soldier", 0, (10, 2)), arena.monster("mite", (10, 3))))
    assert [arena.get(mission, Mission).progress for mission in missions] == [0, 0, 0]


def test_a_fulfilled_mission_is_shown_to_all_and_stays_fulfilled():
    arena = Arena()
    arena.add(Mission(0, "reach", "unit", 2, "Center"))
    recruit = arena.put("mite", 0, (10, 11))
    arena.put("worker", 0, (12, 12))
    assert not arena.match.view(TABLE).all(Mission)
    arena.play(Move(recruit, (10, 12)))
    assert arena.heard(1) == ["fulfils a mission: Reach the Center with 2 units at once."]
    arena.play(Move(recruit, (10, 11)))
    (shown,) = arena.match.view(TABLE).all(Mission).values()
    assert (shown.done, arena.score(0).missions) == (True, 1)


def test_missions_read_as_sentences():
    assert str(Mission(0, "capture", "stalker", 1)) == "Capture a Stalker"
    assert str(Mission(0, "own", "spire", 2, "North")) == "Own 2 Spires in the North"
    assert str(Mission(0, "destroy", "unit", 3)) == "Destroy 3 rival units"
