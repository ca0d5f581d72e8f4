"""Taking back what an earlier input did."""

import pytest

import switchscreen as ss
from ecs.system import System
from ecs.world import World


class Life(ss.Component):
    points: int


class Name(ss.Component):
    text: str


def run(world, function):
    System(function).bind(world)()
    world.commit()


def test_a_snapshot_restores_what_was_changed_added_and_removed_of_its_kinds_under_the_same_ids():
    world, taken = World([(1, [Life(5), Name("a")]), (2, [Life(6)])]), []
    world.put(1, Life(0))
    world.put(1, Name("b"))
    world.despawn(2)
    world.put(3, Life(7))

    def take(past: ss.Snapshots[Life]):
        taken.append(past.take())

    def restore(past: ss.Snapshots[Life]):
        past.restore(taken[0])

    run(world, take)
    run(world, restore)
    assert {e: set(held) for e, held in world.contents()} == {1: {Life(5), Name("b")}, 2: {Life(6)}}


@pytest.mark.parametrize("slot", [(1, "Life", '{"hearts": 5}'), (1, "Gone", "{}")])
def test_one_that_the_game_has_outgrown_is_refused(slot):
    def restore(past: ss.Snapshots[Life]):
        past.restore(ss.Snapshot((slot,)))

    with pytest.raises(ss.Refused, match="older version"):
        run(World(), restore)
