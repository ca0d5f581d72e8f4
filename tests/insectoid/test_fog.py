"""I5: the Center's fog. I6: the closed homes, and invasion."""

from ecs import TABLE
from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build
from systems.insectoid.capture import Capture
from systems.insectoid.damage import Struck
from systems.insectoid.features import Source
from systems.insectoid.land import OBSTACLE, UNKNOWN
from systems.insectoid.movement import Move
from systems.insectoid.orders import Assign
from systems.insectoid.sections import CENTER, homes
from systems.insectoid.skills import UseSkill
from tests.insectoid.arena import CASTLE, RIVAL_CASTLE, Arena


def known(arena, viewer, area=CENTER):
    ground = arena.scene(viewer).ground
    return {cell for cell in area if ground[cell] != UNKNOWN}


def test_the_center_begins_under_fog_with_all_that_is_in_it():
    arena = Arena()
    mite = arena.monster("mite", (10, 12))
    arena.source("metal", (11, 12))
    for viewer in (0, 1, TABLE):
        assert known(arena, viewer) == set()
        assert arena.seen(mite, viewer) is None
    assert arena.scene(TABLE).features(Source) == []


def test_a_unit_sees_as_far_as_its_sight_for_everyone():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 9))
    arena.play(Move(worker, (10, 11)))
    for viewer in (0, 1, TABLE):
        assert known(arena, viewer) == {(9, 12), (10, 12), (11, 12), (10, 13)}


def test_a_scout_sees_four_cells():
    arena = Arena()
    arena.put("scout", 0, (10, 11))
    assert max(column for _, column in known(arena, TABLE)) == 15


def test_an_obstacle_is_seen_and_hides_what_is_behind_it():
    arena = Arena()
    arena.shape({(10, 12): OBSTACLE})
    arena.put("scout", 0, (10, 11))
    assert known(arena, TABLE) & {(10, column) for column in range(12, 20)} == {(10, 12)}


def test_what_was_seen_on_the_way_stays_open():
    arena = Arena()
    mite = arena.monster("mite", (10, 13))
    worker = arena.put("worker", 0, (7, 11))
    arena.play(Move(worker, (13, 11)))
    arena.remove(worker)
    assert {(row, 13) for row in range(7, 14)} <= known(arena, TABLE)
    assert arena.seen(mite, 1).cell == (10, 13)


def test_a_unit_killed_on_arrival_has_opened_the_fog_and_is_seen_to_die():
    arena = Arena()
    worker = arena.put("worker", 1, (10, 8), hp=1, energy=0)
    arena.end_turn()
    arena.set_stock(1)
    arena.play(Assign(worker, arena.source("metal", (10, 22))))
    arena.set_stock(1, energy=1)
    arena.monster("mite", (12, 14))
    arena.end_turn()
    assert worker not in arena
    assert (10, 16) in known(arena, TABLE)
    blows = [event for event in arena.match.events(TABLE) if isinstance(event, Struck)]
    assert [blow.target for blow in blows] == [(10, 14)]


def test_a_site_sees_one_cell_and_the_finished_spire_four():
    arena = Arena()
    worker = arena.put("worker", 0, (10, 9))
    arena.play(Move(worker, (10, 10)), Build(worker, "spire", (10, 11)))
    assert known(arena, TABLE) == {(10, 12)}
    arena.put("spire", 0, (16, 11))
    assert (16, 15) in known(arena, TABLE)


def test_a_unit_at_home_lifts_no_fog():
    arena = Arena()
    arena.put("scout", 0, (21, 11))
    assert known(arena, 0) == set()


def test_a_home_shows_on_its_owners_tablet_only():
    arena = Arena()
    assert len(known(arena, 0, homes(2)[0])) == 50
    assert arena.scene(0).at[CASTLE].kind == "castle"
    for viewer in (1, TABLE):
        assert known(arena, viewer, homes(2)[0]) == set()
        assert [f for f in arena.scene(viewer).figures.values() if f.side == 0] == []


def test_nobody_invades_before_round_five():
    arena = Arena(round=4)
    scout = arena.put("scout", 0, (5, 28))
    assert arena.refusal(Move(scout, (4, 28)))
    arena.end_round()
    assert arena.refusal(Move(scout, (4, 28))) == ""


def test_an_invader_sees_the_whole_home_and_its_owner_is_alerted():
    arena = Arena(3, round=5)
    scout = arena.put("scout", 0, (6, 28))
    arena.play(Move(scout, (4, 28)))
    assert len(known(arena, 0, homes(3)[2])) == 50
    assert arena.scene(0).at[RIVAL_CASTLE].kind == "castle"
    assert [arena.heard(viewer) for viewer in (2, 1, TABLE)] == [["has invaded your home!"], [], []]
    assert [arena.seen(scout, viewer) for viewer in (1, TABLE)] == [None, None]
    arena.play(Move(scout, (3, 28)))
    assert arena.heard(2) == []


def test_a_home_closes_when_the_invader_leaves():
    arena = Arena(round=5)
    scout = arena.put("scout", 0, (4, 28))
    arena.play(Move(scout, (6, 28)))
    assert known(arena, 0, homes(2)[1]) == set()
    assert RIVAL_CASTLE not in arena.scene(0).at


def test_a_home_closes_at_once_when_the_invader_is_captured():
    arena = Arena(round=5)
    scout = arena.put("scout", 1, (22, 3))
    arena.put("soldier", 0, (22, 2))
    arena.put("soldier", 0, (22, 4))
    assert CASTLE in arena.scene(1).at
    arena.play(Capture(scout))
    assert known(arena, 1, homes(2)[0]) == set()


def test_a_unit_beside_a_home_sees_its_border_and_may_attack_there():
    arena = Arena()
    wall, behind = arena.put("wall", 1, (4, 28)), arena.put("wall", 1, (3, 28))
    soldier = arena.put("soldier", 0, (5, 28))
    border = {(4, column) for column in range(20, 30)} | {(row, 20) for row in (1, 2, 3)}
    assert known(arena, 0, homes(2)[1]) == border
    assert (arena.seen(behind, 0), arena.seen(wall, TABLE)) == (None, None)
    arena.play(Attack(soldier, wall))
    assert arena[wall].hp == 18


def test_a_piece_that_attacks_out_of_a_home_is_shown_for_a_round():
    arena = Arena()
    spitter, wall = arena.put("spitter", 0, (22, 3)), arena.put("wall", 1, (20, 3))
    arena.play(Attack(spitter, wall))
    (struck,) = [event for event in arena.match.events(TABLE) if isinstance(event, Struck)]
    assert struck.source == (22, 3)
    arena.end_turn()
    assert [arena.seen(spitter, viewer).cell for viewer in (1, TABLE)] == [(22, 3), (22, 3)]
    arena.end_turn()
    assert [arena.seen(spitter, viewer) for viewer in (1, TABLE)] == [None, None]


def test_acid_and_capture_out_of_a_home_show_the_piece_too():
    arena = Arena()
    spitter, soldier = arena.put("spitter", 0, (22, 3)), arena.put("soldier", 0, (21, 9))
    arena.put("wall", 1, (20, 3))
    arena.put("soldier", 0, (19, 9))
    mite = arena.monster("mite", (20, 9))
    arena.play(UseSkill(spitter, (20, 3)), Capture(mite))
    assert [arena.seen(each, TABLE).cell for each in (spitter, soldier)] == [(22, 3), (21, 9)]


def test_a_walk_out_of_a_home_is_shown_from_the_border_on():
    arena = Arena()
    worker = arena.put("worker", 0, (23, 3))
    arena.play(Move(worker, (19, 3)))
    paths = {viewer: arena.match.events(viewer)[0].path for viewer in (0, TABLE)}
    assert paths[TABLE] == ((20, 3), (19, 3))
    assert paths[0] == ((23, 3), (22, 3), (21, 3), (20, 3), (19, 3))
