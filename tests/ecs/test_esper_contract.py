"""What the store assumes of esper. These fail first if another version behaves differently."""

import esper

from ecs import Entity
from ecs.store import Store
from tests.ecs.toy import Label, Link, Number


def test_two_stores_share_nothing_with_each_other_or_with_esper_itself():
    one, other = Store(), Store()
    one.put(Entity(1), Number(1))
    assert (other.exists(Entity(1)), list(esper.get_entities())) == (False, [])


def test_an_entity_is_created_under_the_id_that_was_asked_for():
    store = Store()
    for entity in (70, 3):
        store.create(Entity(entity), Number(entity))
    assert [store.get(entity, Number) for entity in sorted(store.entities())] == [
        Number(3),
        Number(70),
    ]


def test_a_query_of_three_components_needs_all_three():
    store = Store()
    store.create(Entity(1), Number(1), Label("a"), Link(Entity(1)))
    store.create(Entity(2), Number(2), Link(Entity(1)))
    store.create(Entity(3), Label("c"), Link(Entity(1)))
    store.create(Entity(4), Label("d"), Number(4))
    assert store.holders((Number, Label, Link)) == [1]


def test_a_query_follows_removals_and_is_sorted_whatever_the_history():
    store = Store()
    for entity in (4096, 8, 1024, 1):
        store.put(Entity(entity), Number(0))
    assert store.holders((Number,)) == [1, 8, 1024, 4096]
    store.remove(Entity(8), Number)
    assert store.holders((Number,)) == [1, 1024, 4096]
    assert not store.exists(Entity(8))
