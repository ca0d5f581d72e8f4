from hypothesis import given, settings
from hypothesis import strategies as st

from ecs import Entity
from ecs.world import World
from tests.ecs.toy import Label, Number

WRITES = st.lists(
    st.tuples(
        st.integers(1, 5),
        st.sampled_from([Number(1), Number(2), Label("a"), Label("b"), Number, Label, None]),
    )
)


def write(world, writes):
    for entity, what in writes:
        if what is None:
            world.despawn(entity)
        elif isinstance(what, type):
            world.remove(entity, what)
        else:
            world.put(entity, what)


def state(world):
    return {entity: set(held) for entity, held in world.contents()}, world.holders(Number, Label)


@settings(derandomize=True, deadline=None)
@given(WRITES, WRITES)
def test_rolling_back_undoes_any_writes(kept, undone):
    world = World()
    write(world, kept)
    world.commit()
    before = state(world)
    write(world, undone)
    state(world)
    world.roll_back()
    assert state(world) == before
    assert list(world.changed_since(world.tick)) == []


@settings(derandomize=True, deadline=None)
@given(WRITES, WRITES)
def test_a_column_holds_what_the_entities_do_in_the_order_of_their_ids(early, late):
    world = World()
    write(world, early)
    column = world.column(Number)
    write(world, late)
    expected = [(e, each) for e, held in world.contents() for each in held if type(each) is Number]
    assert column == dict(expected)
    assert list(world.column(Number).items()) == expected


def test_only_what_was_committed_after_a_tick_has_changed_since():
    world = World()
    write(world, [(1, Number(1)), (2, Number(1)), (3, Number(1))])
    world.commit()
    tick = world.tick
    write(world, [(1, Number(2)), (2, Number(1)), (3, None)])
    world.commit()
    assert set(world.changed_since(tick)) == {(1, Number), (3, Number)}


def test_an_id_is_never_given_twice():
    world = World()
    first = world.reserve()
    world.put(first, Number(1))
    world.despawn(first)
    assert World(world.contents()).reserve() == Entity(first + 1)
