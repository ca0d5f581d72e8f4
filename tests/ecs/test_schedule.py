"""Where the order of two systems matters, it has to be stated."""

import pytest

import switchscreen as ss
from ecs.schedule import Schedule
from tests.ecs.toy import Label, Number, Rang


class Counting(ss.Bundle):
    numbers: ss.Write[Number]


def count(counting: Counting): ...
def read(numbers: ss.Read[Number]): ...
def also_read(query: ss.Query[Number, Label]): ...
def relabel(labels: ss.Write[Label]): ...
def breed(edits: ss.Edits): ...
def ring(rang: ss.Emit[Rang]): ...
def listen(rings: ss.Events[Rang]): ...


def schedule(*systems):
    """One stage, with no order among its systems."""
    made = Schedule()
    made.add_stage("main")
    for system in systems:
        made.add("main", system)
    return made


def order(made):
    return [system.function for system in made.order()]


@pytest.mark.parametrize("pair", [(count, read), (read, count), (breed, read), (ring, listen)])
def test_two_conflicting_systems_in_no_order_are_refused_by_name(pair):
    first, second = (system.__name__ for system in pair)
    with pytest.raises(
        ss.PluginError, match=rf"{first} and {second} both use .* after=\[{first}\]"
    ):
        schedule(*pair).order()


def test_systems_that_only_read_or_touch_different_things_need_no_order():
    assert order(schedule(read, also_read)) == [read, also_read]
    assert order(schedule(count, relabel)) == [count, relabel]


def test_a_stated_order_wins_over_the_order_of_adding_and_carries_through_others():
    made = schedule(read)
    made.add("main", relabel, before=[read])
    made.add("main", count, before=[relabel])
    assert order(made) == [count, relabel, read]


def test_a_stage_can_be_put_before_another():
    made = schedule(read)
    made.add_stage("early", before="main")
    made.add("early", count)
    assert order(made) == [count, read]


def test_a_listener_that_runs_before_its_emitter_is_refused():
    made = schedule(listen)
    made.add("main", ring, after=[listen])
    with pytest.raises(ss.PluginError, match="listen would miss the Rang events of ring"):
        made.order()


def test_a_circle_is_refused():
    made = schedule(read)
    made.add("main", count, after=[read], before=[read])
    with pytest.raises(ss.PluginError, match="circle"):
        made.order()


def test_an_unknown_stage_is_refused_with_the_known_ones():
    with pytest.raises(ss.PluginError, match="The stages are: main"):
        schedule().add("mian", read)
