"""The Swarm: its rules on tiny positions, the whole beside its slow twin, and its screens."""

from contextlib import closing
from functools import cache

import numpy as np
import pytest

import switchscreen as ss
from ecs.match.sessions import Sessions
from switchscreen import ui
from switchscreen.kernels import Grid, visible
from switchscreen.testing import Screen
from systems.insectoid.rules import load_rules
from systems.insectoid.swarm.breeds import unit_kinds
from systems.insectoid.swarm.meteors import DropMeteor
from systems.insectoid.swarm.scenery import fog_node
from systems.insectoid.swarm.state import Census, Fog, Nests, Planet, Units
from tests.insectoid.plain_swarm import PlainSwarm, bits

TICK_MILLISECONDS = 250
KINDS = unit_kinds(load_rules())
WEST, EAST = (20, 10), (20, 40)


@cache
def opening(seats):
    return ss.new_match("swarm", seats, seed=1)


def position(*rows, rocks=()):
    """Open ground with a nest for each of two sides. A row is side, kind, cell, Hp and E."""
    sides, kinds, cells, hp, energy = zip(*rows, strict=True)

    def arrange(planet: ss.ResMut[Planet], nests: ss.ResMut[Nests], units: ss.ResMut[Units]):
        ground = planet.value.ground.array.copy()
        ground[2:-2, 2:-2] = 0
        for cell, friction in rocks:
            ground[cell] = friction
        planet.set(Planet(ss.Layer.of(ground)))
        wanted = np.array([[0], [1]]) != np.arange(4)
        nests.set(Nests().added(2, cell=[WEST, EAST], side=[0, 1], wanted=wanted))
        kind, tenths = [KINDS.index(kind) for kind in kinds], np.array(energy) * 10
        columns = {"cell": cells, "side": sides, "nest": sides, "hp": hp}
        units.set(Units().added(len(rows), kind=kind, energy=tenths, **columns))

    match = opening(2).clone()
    match.arrange(arrange)
    return match


def after(match, ticks, column):
    match.advance(ticks * TICK_MILLISECONDS)
    return getattr(match.view(None).resource(Units), column).array.tolist()


def test_a_step_costs_what_it_does_in_insectoid():
    match = position((0, "soldier", (20, 20), 12, 0), (0, "titan", (20, 12), 26, 0))
    assert after(match, 6, "cell") == [[20, 26], [20, 15]]


def test_rocky_ground_slows_a_unit():
    wall = [((row, 21), 10) for row in range(2, 100)]
    match = position((0, "soldier", (20, 20), 12, 0), rocks=wall)
    assert [after(match, 1, "cell") for _ in range(3)] == [[[20, 20]], [[20, 21]], [[20, 22]]]


def test_of_two_units_that_want_one_cell_the_first_takes_it():
    match = position((0, "worker", (19, 40), 6, 0), (0, "worker", (20, 39), 6, 0))
    assert after(match, 1, "cell") == [list(EAST), [20, 39]]


def test_a_defender_with_the_energy_blocks_some_of_a_blow():
    def titans_hp(energy):
        rows = (0, "soldier", (20, 20), 12, 2), (1, "titan", (20, 21), 26, energy)
        return after(position(*rows), 1, "hp")[1]

    assert (titans_hp(0), titans_hp(1)) == (26 - 5, 26 - (5 - 4))


def test_a_spitter_stands_and_shoots_from_two_cells_away():
    match = position((0, "spitter", (20, 20), 7, 2), (1, "titan", (21, 21), 26, 0))
    assert after(match, 1, "hp") == [7, 26 - 4]
    assert after(match, 0, "cell") == [[20, 20], [21, 21]]


def test_a_fallen_unit_hatches_beside_its_nest_for_whoever_holds_that():
    match = position((0, "worker", (20, 39), 6, 0), (1, "soldier", (50, 50), 0, 0))
    assert after(match, 1, "side") == [0, 0]
    assert after(match, 0, "cell") == [list(EAST), [19, 40]]
    assert after(match, 0, "hp") == [6, 12]
    assert match.outcome == ss.Outcome(winners=(0,), scores=(2, 0))


def test_a_meteor_kills_all_within_eight_cells_and_the_next_comes_after_three_rounds():
    match = position((0, "titan", (28, 40), 26, 0), (1, "titan", (29, 40), 26, 0))
    with pytest.raises(ss.Refused, match="your own"):
        match.submit(0, DropMeteor(0))
    match.submit(0, DropMeteor(1))
    assert after(match, 0, "hp") == [0, 26]
    match.advance(35 * TICK_MILLISECONDS)
    assert match.waiting_on() == [1]
    match.advance(TICK_MILLISECONDS)
    assert match.waiting_on() == [0, 1]


@pytest.mark.parametrize("seats", [3, 4])
def test_a_thousand_units_do_what_they_would_one_at_a_time(seats):
    match = opening(seats).clone()
    held = match.view(None).resource(Census).nests

    def search(costs, goals):
        return Grid(costs).distances_from_any(goals)

    with closing(PlainSwarm(match, search, visible)) as twin:
        for _ in range(6):
            match.advance(10 * TICK_MILLISECONDS)
            twin.run(10)
            twin.assert_same_units_and_nests(match)
    fog = match.view(None).resource(Fog)
    np.testing.assert_array_equal(bits(fog.seen, twin.width), twin.seen)
    np.testing.assert_array_equal(bits(fog.explored, twin.width), twin.explored)
    assert match.view(None).resource(Census).nests != held


@pytest.mark.parametrize("count", [1_000, 1_403, 10_000, 100_000])
def test_every_unit_begins_on_an_open_cell_of_its_own(count):
    view = ss.new_match("swarm", 4, seed=count, options={"units": count}).view(None)
    planet = view.resource(Planet)
    spots = planet.spots(view.resource(Units).cell.array)
    assert len(np.unique(spots)) == sum(view.resource(Census).units) == count
    assert planet.ground.array.take(spots).max() <= 10


def test_a_swarm_too_large_is_refused():
    with pytest.raises(ValueError, match="1,000 to 100,000 units"):
        ss.new_match("swarm", options={"units": 100_001})


def test_the_fog_is_clear_where_seen_dim_where_explored_and_black_elsewhere():
    seen, explored = np.packbits([[0, 1, 1, 0, 0, 0, 0, 0, 1], [0, 1, 1, 1, 0, 1, 0, 0, 1]], axis=1)
    runs = fog_node(Fog().added(2, seen=seen, explored=explored), 3).runs
    assert np.repeat(np.arange(len(runs)) % 3, runs).tolist() == [2, 0, 0, 1, 2, 1, 2, 2, 0]


def test_a_meteor_is_dropped_from_the_table_on_the_nest_nearest_to_the_touch():
    match = position((0, "titan", (22, 10), 26, 0), (1, "titan", (22, 40), 26, 0))
    table = Screen(Sessions(match), None)
    table.tap(table.find(ui.Button, label="Drop a meteor"))
    table.tap(table.find(ui.Board), cells=((30, 20),))
    assert after(match, 0, "hp") == [0, 26]
    assert match.waiting_on() == [0]


def test_a_tap_on_the_table_outlives_the_round_in_which_it_was_aimed():
    match = opening(2).clone()
    sessions = Sessions(match)
    table = Screen(sessions, None)
    aimed_at = table.mirror.revision
    sessions.advance(3000)
    assert match.round == 2
    table.tap(table.find(ui.Button, label="Rules"), revision=aimed_at)
    assert table.find(ui.Dialog, title="How to play", place="north-east")


def test_a_tablet_drops_a_meteor_and_is_sent_the_nests_but_not_the_units():
    match = opening(2).clone()
    rival = int(match.view(0).resource(Nests).side.array.argmax())
    tablet = Screen(Sessions(match), 0)
    tablet.tap(tablet.find(ui.Board), cells=(divmod(rival, 5),))
    assert match.waiting_on() == [1]
    assert [(cue.cell, cue.text) for cue in tablet.cues] == [(divmod(rival, 5), "−40")]
    assert len(tablet.received[0]) < 2000
