"""What a function made of a view is kept for as long as what it reads stays the same."""

import pytest

import switchscreen as ss
from tests.ecs.toy import Label, Link, Number, Poke, Shown, Total, edit, spawn, toy_match


@ss.reads(Number)
def numbers(view):
    return [number.value for number in view.all(Number).values()]


def test_a_result_is_kept_until_the_viewer_sees_one_of_its_kinds_change():
    match = toy_match()
    mine = spawn(match, Number(1), Shown((0,)))
    first = match.view(0).derive(numbers)
    edit(match, lambda edits: edits.insert(mine, Link(mine), Label("secret")))
    spawn(match, Number(5), Shown((1,)))
    assert match.view(0).all(Link)
    assert match.view(0).derive(numbers) is first
    assert match.view(1).derive(numbers) == [5]
    edit(match, lambda edits: edits.insert(mine, Number(2)))
    assert match.view(0).derive(numbers) == [2]


def test_an_old_view_gives_its_own_result_whenever_it_is_asked():
    match = toy_match()
    old = match.view(0)
    spawn(match, Number(1), Shown((0,)))
    new = match.view(0)
    spawn(match, Number(2), Shown((0,)))
    assert [view.derive(numbers) for view in (new, old, match.view(0))] == [[1], [], [1, 2]]


def test_kept_offers_follow_their_kinds_and_are_closed_out_of_turn():
    asked = []

    @ss.reads(Total)
    def offers(view, seat):
        asked.append(seat)
        yield ss.Offer(Poke, value=ss.Between(0, view.resource(Total).value + 1))

    def poke(command, seat, total: ss.ResMut[Total], turn: ss.ResMut[ss.Turn]):
        total.set(Total(command.value))
        turn.set(ss.Turn((1 - seat,)))

    match, sizes = toy_match(lambda game: game.command(Poke, poke, offers)), []
    for seat, value in [(0, 0), (1, 0), (0, 1), (1, 2)]:
        sizes.append((len(match.legal(0)), len(match.legal(1))))
        match.submit(seat, Poke(value))
    assert sizes == [(2, 0), (0, 2), (2, 0), (0, 3)]
    assert asked == [0, 1, 1]


@pytest.mark.parametrize("peek", [lambda view: view.all(Number), lambda view: view.derive(numbers)])
def test_reading_a_kind_that_was_not_declared_is_an_error(peek):
    view = toy_match().view(0)
    view.derive(numbers)
    with pytest.raises(ss.PluginError, match=r"Number is read under @reads\(Total\)"):
        view.derive(ss.reads(Total)(peek))


def test_reads_needs_its_kinds():
    with pytest.raises(ss.PluginError, match="Write @reads"):
        ss.reads(numbers)
