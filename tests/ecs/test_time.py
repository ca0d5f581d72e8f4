"""Timers, and prompts that stop the game until they are answered or run out."""

import pytest

import switchscreen as ss
from tests.ecs.toy import Number, Poke, Shown, Total, poke_offers, toy_match


class Answer(ss.Command):
    digit: int


def append(total, digit):
    total.set(Total(total.value.value * 10 + digit))


def ask(command, seat, prompts: ss.Prompts):
    for other in (1, 2):
        prompts.ask(other, Answer(9), Number(other), within=1000 * other if command.value else None)


def answer(command, seat, sender: ss.Sender, about: ss.Read[Number], total: ss.ResMut[Total]):
    assert about[sender.prompt] == Number(seat)
    append(total, command.digit)


def ring(expired: ss.Events[ss.Expired], numbers: ss.Read[Number], total: ss.ResMut[Total]):
    for event in expired:
        append(total, numbers[event.entity].value)


def register(game):
    game.command(Poke, ask, poke_offers)
    offers = [ss.Offer(Answer, digit=ss.Between(1, 9))]
    game.command(Answer, answer, lambda *_: offers, prompted=True)
    game.stage("ring", ring)


@pytest.fixture
def match():
    return toy_match(register, seats=3)


def digits(match):
    return match.view(None).resource(Total).value


def test_timers_run_out_in_order_and_not_a_millisecond_early(match):
    def start(timers: ss.Timers):
        timers.start(500, Number(2))
        timers.start(200, Number(1))
        timers.start(500, Number(3))

    match.arrange(start)
    match.advance(199)
    assert (digits(match), match.next_timer()) == (0, 1)
    match.advance(301)
    assert (digits(match), match.next_timer()) == (123, None)


def test_the_clock_stands_while_no_timer_runs(match):
    before = match.digest()
    match.advance(10**9)
    assert (match.digest(), match.history) == (before, [])


@pytest.mark.parametrize("milliseconds", [-1, 0.5, "1"])
def test_time_passes_only_forwards_in_whole_milliseconds(match, milliseconds):
    with pytest.raises(ValueError, match="whole milliseconds"):
        match.advance(milliseconds)


def test_a_prompt_stops_the_seat_in_turn_until_all_have_answered(match):
    match.submit(0, Poke(0))
    assert (match.waiting_on(), len(match.legal(0)), match.next_timer()) == ([1, 2], 0, None)
    with pytest.raises(ss.Refused, match="Waiting for Sky and Jade"):
        match.submit(0, Poke(0))
    with pytest.raises(ss.Refused, match="Answer the question first"):
        match.submit(1, Poke(0))
    match.submit(2, Answer(4))
    match.submit(1, Answer(5))
    assert (digits(match), match.waiting_on()) == (45, [0])


def test_silence_plays_the_default_and_an_answer_stops_the_timer(match):
    match.submit(0, Poke(1))
    match.advance(1000)
    assert (digits(match), match.waiting_on()) == (9, [2])
    match.submit(2, Answer(1))
    match.advance(5000)
    assert digits(match) == 91


def test_nobody_answers_unasked(match):
    with pytest.raises(ss.Refused, match="Nobody is asking"):
        match.submit(0, Answer(1))


def test_a_pending_prompt_keeps_its_remaining_time_through_a_restore(match):
    match.submit(0, Poke(1))
    match.advance(400)
    restored = match.restore(match.game, match.setup, match.rows())
    assert (restored.waiting_on(), restored.next_timer()) == ([1, 2], 600)


def test_the_prompt_that_a_seat_is_shown_is_the_one_that_it_answers(match):
    def ask_twice(prompts: ss.Prompts):
        for number in (9, 1):
            prompts.ask(1, Answer(9), Number(number), Shown((1,)))

    match.arrange(ask_twice)
    view = match.view(1)
    assert view.get(view.prompt(1), Number) == Number(9)
