"""Columns: many rows in one component, as frozen arrays."""

import doctest
import sys

import numpy as np
import pytest

import switchscreen as ss
from ecs import columns, layers


class Sparks(ss.Columns, ss.Resource):
    place: ss.Layer = ss.column("int16", 2)
    life: ss.Layer = ss.column("uint8")
    name: str = "sparks"


SPARKS = Sparks().added(3, place=[(0, 0), (2, 5), (4, 1)], life=[1, 2, 3])


@pytest.mark.parametrize("module", [columns, layers])
def test_the_examples_in_the_docstrings_hold(module):
    failed, attempted = doctest.testmod(module)
    assert (failed, attempted > 0) == (0, True)


def test_new_rows_hold_zero_in_the_columns_that_are_left_out():
    more = SPARKS.added(2, place=(7, 8))
    assert more.count == 5
    assert more.place.array[2:].tolist() == [[4, 1], [7, 8], [7, 8]]
    assert more.life.array.tolist() == [1, 2, 3, 0, 0]


def test_a_change_shares_the_columns_that_it_leaves_alone_and_keeps_no_tie_to_its_array():
    life = np.array([9, 8, 7], np.uint8)
    changed = SPARKS.but(life=life, name="embers")
    life[0] = 0
    assert (changed.life.array.tolist(), changed.name) == ([9, 8, 7], "embers")
    assert changed.place is SPARKS.place


def test_the_last_row_may_go_and_others_come():
    none = SPARKS.kept([False] * 3)
    assert none == Sparks()
    assert none.kept([]).but(place=[]).added(1, life=4).life.array.tolist() == [4]


def test_layers_add_and_subtract_like_arrays():
    doubled = SPARKS.place + SPARKS.place
    assert doubled.array.tolist() == [[0, 0], [4, 10], [8, 2]]
    assert doubled - SPARKS.place == SPARKS.place
    assert Sparks().life + Sparks().life == Sparks().life


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: SPARKS.but(life=SPARKS.life.array / 2), "Sparks.life holds whole numbers"),
        (lambda: SPARKS.but(life=[1, 2, 256]), "Sparks.life is uint8, and cannot hold 256"),
        (lambda: SPARKS.but(life=-1), "cannot hold -1"),
        (lambda: SPARKS.but(life=[1, 2]), r"needs the shape \(3,\), not \(2,\)"),
        (lambda: SPARKS.but(life=SPARKS.place), r"needs the shape \(3,\), not \(3, 2\)"),
        (lambda: SPARKS.but(place=[(1,), (1, 2), ()]), "rows of one length"),
        (lambda: SPARKS.but(lfie=1), "no column 'lfie'. It has: place, life"),
        (lambda: SPARKS.added(1, name="x"), "no column 'name'"),
        (lambda: SPARKS.added(-1), "cannot get -1 more rows"),
        (lambda: SPARKS.kept([0, 1, 2]), "needs a bool for each of its 3 rows"),
        (lambda: SPARKS.life + SPARKS.place, "can only add another like it"),
        (lambda: SPARKS.life - 1, "can only subtract another like it"),
        (lambda: ss.column("float32"), "integers or bools"),
        (lambda: ss.column("number"), "needs a numpy type"),
        (lambda: ss.column("int8", 0), "width is a whole number from 1"),
        (lambda: ss.Columns().count, "needs a field such as"),
    ],
)
def test_a_mistake_is_explained(mistake, message):
    with pytest.raises(ss.PluginError, match=message):
        mistake()


class Age(ss.Command):
    by: int


def age(command: Age, _: ss.Seat, sparks: ss.ResMut[Sparks]):
    sparks.change(place=sparks.value.place + sparks.value.place)
    sparks.change(life=sparks.value.life.array.astype(int) - command.by)


def sparks_match():
    def plugin(catalog):
        game = catalog.new_game("sparks", title="Sparks", summary="", seats=(1, 1))
        game.component(Sparks, ss.EVERYONE)
        game.content(SPARKS)
        game.command(Age, age, lambda *_: [ss.Offer(Age, by=ss.Between(0, 9))])

    return ss.Match.begin(ss.Catalog({"sparks": plugin})["sparks"], 1, seed=1)


def test_an_input_that_fails_leaves_every_column_as_it_was():
    match = sparks_match()
    with pytest.raises(ss.PluginError, match=r"age: Sparks\.life is uint8, and cannot hold -1"):
        match.submit(0, Age(2))
    assert match.view(0).resource(Sparks) == SPARKS


def test_a_steps_mark_follows_what_it_wrote_to_the_columns():
    def mark(by):
        match = sparks_match()
        match.submit(0, Age(by))
        return match.history[-1].mark

    assert mark(1) == mark(1) != mark(0)


def test_a_history_does_not_hold_on_to_old_columns():
    match = sparks_match()
    match.submit(0, Age(0))
    data = match.view(0).resource(Sparks).place.data
    for _ in range(2):  # The last input's events still have its sender's view.
        match.submit(0, Age(0))
    control = bytes(bytearray(data))
    assert sys.getrefcount(data) == sys.getrefcount(control)
