"""One source of legality: what is listed is what is accepted."""

import random

import numpy as np
import pytest

import switchscreen as ss
from ecs.match.offers import Legal
from tests.ecs.toy import Number, Poke, Shown, Total, poke_offers, spawn, toy_match


class Place(ss.Command):
    piece: str
    cell: ss.Cell
    loud: bool = False


class Say(ss.Command):
    words: str


class Take(ss.Command):
    thing: ss.Entity


def nothing(command, seat):
    pass


def place_offers(view, seat):
    yield ss.Offer(Place, piece=ss.OneOf("ab"), cell=ss.OneOf({(0, 0): 1, (0, 1): 2}, "Too far."))
    yield ss.Offer(Place, "Needs 3 more E.", piece="c")


def register(game):
    game.command(Place, nothing, place_offers)
    game.command(Say, nothing, lambda *_: [ss.Offer(Say, words=ss.Words(5, "hi"))])
    game.command(Poke, nothing, poke_offers, table=True)


def test_legal_is_a_sequence_whose_indexing_agrees_with_its_iteration():
    legal = toy_match(register).legal(0)
    assert len(legal) == 4 + 1 + 10
    assert [legal[index] for index in range(len(legal))] == list(legal)
    assert (legal[-1], legal[3:5]) == (Poke(9), [Place("b", (0, 1)), Say("hi")])
    assert random.Random(1).choice(legal) in legal
    with pytest.raises(IndexError):
        legal[15]


def test_a_huge_offer_is_counted_and_sampled_without_being_built():
    class Guess(ss.Command):
        a: int
        b: int

    offer = ss.Offer(Guess, a=ss.Between(0, 10**6 - 1), b=ss.Between(0, 10**6 - 1))
    legal = toy_match(lambda game: game.command(Guess, nothing, lambda *_: [offer])).legal(0)
    assert (len(legal), legal[3 * 10**6 + 4]) == (10**12, Guess(3, 4))


@pytest.mark.parametrize(
    ("seat", "command", "reason"),
    [
        (1, Poke(1), "It is not your turn."),
        (2, Poke(1), "no seat 2"),
        (True, Poke(1), "no seat True"),
        (0, Poke(10), "from 0 to 9"),
        (0, Poke(1.0), "malformed"),
        (0, Poke(True), "malformed"),
        (0, Poke(np.int64(1)), "malformed"),
        (0, Place("a", (0, 0, 0)), "malformed"),
        (0, Place("a", (5, 5)), "Too far."),
        (0, Place("c", (0, 0)), "Needs 3 more E."),
        (0, Place("a", (0, 0), loud=True), "not one of the choices"),
        (0, Say("too long"), "at most 5"),
        (0, Say(" "), "Type something"),
        (0, Say("a\nb"), "plain text"),
        (0, Say("\ud800"), "plain text|malformed"),
        (0, Take(1), "no such command"),
        (0, "poke", "no such command"),
    ],
)
def test_a_refusal_gives_its_reason_and_changes_nothing(seat, command, reason):
    match = toy_match(register)
    before = match.digest()
    with pytest.raises(ss.Refused, match=reason):
        match.submit(seat, command)
    assert (match.digest(), match.history) == (before, [])


def test_a_seat_may_be_a_numpy_integer():
    match = toy_match(register)
    match.submit(np.int64(0), Poke(1))
    assert type(match.history[0].input.seat) is int


def test_free_text_is_accepted_beyond_the_example():
    match = toy_match(register)
    match.submit(0, Say("é👩‍🚀"))
    assert len(match.history) == 1


def test_the_table_sends_only_the_commands_declared_for_it():
    match = toy_match(register)
    match.submit(0, Poke(1), at_table=True)
    with pytest.raises(ss.Refused, match="on your tablet"):
        match.submit(0, Say("hi"), at_table=True)


def test_a_commands_entities_are_the_senders_ids_and_reach_the_system_as_the_worlds():
    def take(command, seat, numbers: ss.Read[Number], total: ss.ResMut[Total]):
        total.set(Total(numbers[command.thing].value))

    def offers(view, seat):
        yield ss.Offer(Take, thing=ss.OneOf(view.all(Number)))

    match = toy_match(lambda game: game.command(Take, take, offers))
    spawn(match, Number(10), Shown((1,)))
    spawn(match, Number(20), Shown((0,)))
    assert list(match.legal(0)) == [Take(1)]
    match.submit(0, Take(1))
    assert match.view(0).resource(Total) == Total(20)


def test_the_table_does_not_act_for_a_bot():
    match = toy_match(register)
    match.automated = (0,)
    with pytest.raises(ss.Refused, match="A bot is playing"):
        match.submit(0, Poke(1), at_table=True)
    assert Poke(1) in match.legal(0)


def test_a_tables_command_replays_although_a_bot_has_the_seat_by_now():
    played, replayed = toy_match(register), toy_match(register)
    played.submit(0, Poke(1), at_table=True)
    replayed.automated = (0,)
    replayed.repeat(played.history[0].input)
    assert (replayed.history[0].mark, replayed.automated) == (played.history[0].mark, (0,))


def test_a_vetted_offer_allows_whatever_passes_and_lists_the_examples_that_do():
    class Swap(ss.Command):
        give: int
        take: int

    def objection(swap):
        return "" if swap.give >= swap.take else "Give as much as you take."

    offer = ss.Vetted(Swap, objection, lambda: [Swap(1, 2), Swap(2, 2)])
    legal = Legal([offer])
    assert (list(legal), legal[0], list(offer.choices("give"))) == ([Swap(2, 2)], Swap(2, 2), [2])
    assert Swap(900, 7) in legal
    assert offer.objection(Swap(7, 900)) == "Give as much as you take."
