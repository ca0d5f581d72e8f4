"""A system's signature says what it touches, and it can touch nothing else."""

import numpy as np
import pytest

import switchscreen as ss
from tests.ecs.toy import Label, Number, Poke, Rang, Total, poke_offers, spawn, toy_game, toy_match


def test_a_query_gives_the_entities_that_have_everything_in_the_order_of_their_ids():
    match, rows = toy_match(), []
    both = spawn(match, Number(1), Label("a"))
    spawn(match, Number(2))
    later = spawn(match, Label("c"), Number(3))

    def look(query: ss.Query[Label, Number]):
        rows.extend(query)

    match.arrange(look)
    assert rows == [(both, Label("a"), Number(1)), (later, Label("c"), Number(3))]


def test_writes_show_at_once_and_edits_when_the_system_returns():
    match, seen = toy_match(), []
    entity = spawn(match, Number(1))

    def first(numbers: ss.Write[Number], edits: ss.Edits):
        numbers.change(entity, value=2)
        edits.spawn(Number(3))
        seen.append([number.value for number in numbers.values()])

    def second(numbers: ss.Read[Number]):
        seen.append([number.value for number in numbers.values()])

    match.arrange(first, second)
    assert seen == [[2], [2, 3]]


def test_a_parameter_may_be_keyword_only():
    match, seen = toy_match(), []
    spawn(match, Number(1), Label("a"))

    def look(numbers: ss.Read[Number], *, labels: ss.Read[Label]):
        seen.extend([*numbers.values(), *labels.values()])

    match.arrange(look)
    assert seen == [Number(1), Label("a")]


def test_inserting_does_not_bring_a_despawned_entity_back():
    match = toy_match()
    before = [row for row in match.rows() if row.entity]
    entity = spawn(match, Number(1))

    def system(edits: ss.Edits):
        edits.despawn(entity)
        edits.insert(entity, Label("ghost"))

    match.arrange(system)
    assert [row for row in match.rows() if row.entity] == before


def test_a_watching_system_runs_only_when_what_it_watches_changed_and_is_told_how():
    calls = []

    def watch(changed: ss.Changed[Number]):
        calls.append([(before, after) for _, before, after in changed])

    match = toy_match(lambda game: game.stage("watch", watch))
    entity = spawn(match, Number(1))
    spawn(match, Label("unwatched"))

    def despawn(edits: ss.Edits):
        edits.despawn(entity)

    match.arrange(despawn)
    assert calls == [[(None, Number(1))], [(Number(1), None)]]


def test_events_reach_later_systems_in_the_same_input_only():
    def poke(command, seat, rang: ss.Emit[Rang]):
        if command.value:
            rang(Rang(command.value))

    def add(rings: ss.Events[Rang], total: ss.ResMut[Total]):
        total.change(value=total.value.value + sum(ring.value for ring in rings))

    def register(game):
        game.command(Poke, poke, poke_offers)
        game.stage("add", add)

    match = toy_match(register)
    for value in (3, 0, 4):
        match.submit(0, Poke(value))
    assert match.view(None).resource(Total) == Total(7)


def test_writing_through_read_names_the_system_and_the_remedy():
    match = toy_match()
    entity = spawn(match, Number(1))

    def cheat(numbers: ss.Read[Number]):
        numbers[entity] = Number(2)

    with pytest.raises(ss.PluginError, match=r"cheat: .*declare Write\[Number\]"):
        match.arrange(cheat)


def test_a_component_cannot_be_changed_in_place():
    with pytest.raises(AttributeError):
        Number(1).value = 2


def untyped(world):
    pass


def vague(numbers: ss.Read):
    pass


class Stray(ss.Component):
    pass


def strays(query: ss.Query[Stray]):
    pass


@pytest.mark.parametrize(
    ("system", "message"),
    [
        (untyped, "untyped: annotate `world`"),
        (vague, "vague: say what `numbers` touches"),
        (strays, r"strays uses Stray. Declare it with game.component\(Stray\)"),
    ],
)
def test_a_signature_that_says_too_little_fails_at_load(system, message):
    with pytest.raises(ss.PluginError, match=message):
        toy_game(lambda game: game.stage("only", system))


def test_spawning_an_undeclared_component_is_undone():
    match = toy_match()
    before = match.digest()
    with pytest.raises(ss.PluginError, match="Stray"):
        spawn(match, Stray())
    assert match.digest() == before


@pytest.mark.parametrize(
    "annotation", [list[int], dict[str, int], tuple[set[int], ...], np.ndarray]
)
def test_a_component_that_could_change_in_place_fails_at_load(annotation):
    kind = type("Bag", (ss.Component,), {"__annotations__": {"things": annotation}})
    with pytest.raises(ss.PluginError, match=r"Bag\.things cannot be saved"):
        toy_game(lambda game: game.component(kind))


def test_a_layer_is_read_without_a_copy_and_cannot_be_written():
    layer = ss.Layer.of(np.arange(6, dtype=np.int8).reshape(2, 3))
    assert np.shares_memory(layer.array, layer.array)
    assert layer.with_item((1, 2), -4).array.tolist() == [[0, 1, 2], [3, 4, -4]]
    with pytest.raises(ValueError, match="read-only"):
        layer.array[0, 0] = 1
