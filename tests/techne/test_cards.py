"""The six cards, and the wait for a Ghost."""

import pytest

from systems.techne.cards import LetPass, PlayCard
from systems.techne.challenge import Lane, Pending
from systems.techne.challenges.choice import Choices
from systems.techne.challenges.performing import Script, Stolen
from systems.techne.challenges.strings import Blanks
from systems.techne.hands import Hand
from systems.techne.rewards import GoOn
from systems.techne.starting import Start
from tests.techne.party import CHALLENGES, GHOST_WAIT, SECOND, Party, briefed, playing
from tests.techne.test_difficulties import APPLIES

each_challenge = pytest.mark.parametrize("name", CHALLENGES)
CARDS = ["bet", "bonus", "clock", "ghost", "reset", "settle"]


def without(card):
    return [each for each in CARDS if each != card]


@each_challenge
def test_clock_adds_two_and_a_half_minutes(name):
    party = playing(name)
    party.card("clock")
    assert party.time_left == (CHALLENGES[name][0] + 150) * SECOND
    assert party.hand() == without("clock")


def test_clock_may_be_played_before_the_start():
    party = briefed("quiz")
    party.card("clock")
    party.start()
    assert party.time_left == 180 * SECOND


@each_challenge
def test_reset_starts_again_with_new_content_and_the_same_performer(name):
    party = playing(name)
    party.right(CHALLENGES[name][1] - 1)
    before, performer = party.peek(), party.challenge.performer
    party.wait(10 * SECOND)
    party.card("reset")
    assert party.phase == "briefing"
    party.start()
    assert (party.score(), party.time_left) == (0, CHALLENGES[name][0] * SECOND)
    assert (party.peek() != before, party.challenge.performer) == (True, performer)


@pytest.mark.parametrize(
    ("difficulty", "name"), [(d, name) for d, names in APPLIES.items() for name in names]
)
def test_after_settle_a_challenge_goes_on_as_if_it_had_no_difficulty(difficulty, name):
    seconds, goal = CHALLENGES[name]
    party = playing(name, difficulty)
    party.card("settle")
    assert (party.challenge.difficulty, party.time_left) == ("", seconds * SECOND)
    [lane] = party.view().all(Lane).values()
    assert lane.screen == playing(name).lane()[1].screen
    party.right(goal)
    party.play(GoOn())
    assert (party.phase, party.team().won) == ("menu", 1)


def test_settle_wins_at_once_where_only_the_difficulty_stood_in_the_way():
    more = playing("cube", "more_answer")
    more.right(10)
    mirror = playing("mime", "mirror")
    mirror.win()
    mirror.play(GoOn())
    string = playing("quiz", "string")
    string.right(screen="tablet")
    for party in (more, mirror, string):
        party.card("settle")
        assert (party.verdict.won, party.team().won) == (True, 1)
        assert all(party.view(viewer).to_json() for viewer in (0, 1, None))


def test_settle_takes_the_choices_of_string_off_the_table_and_ends_stealing():
    party = playing("quiz", "string")
    party.card("settle")
    assert not party.view(None).all(Choices)
    party = playing("mime", "all_vs_all")
    party.card("settle")
    assert party.refusal(Stolen(party.lane()[0], 1))


def test_settle_before_the_start_leaves_no_referee_where_none_is_needed():
    party = briefed("mime", "blind")
    party.card("settle")
    party.play(Start())
    assert (party.phase, party.view(1).all(Script)) == ("playing", {})


def test_settle_while_the_secret_is_being_read_keeps_it():
    party = briefed("mime", "blind")
    party.play(Start())
    secret = party.peek()
    party.card("settle")
    party.start()
    assert party.peek() == secret


@each_challenge
def test_bonus_gives_one_answer_in_a_multiple_choice_challenge_and_is_refused_in_others(name):
    party = playing(name)
    if name in ("quiz", "story", "true_false"):
        party.card("bonus")
        assert (party.score(), party.phase == "verdict") == (1, name != "true_false")
    else:
        assert party.refusal(PlayCard("bonus")) == "This is no multiple-choice challenge."


@each_challenge
def test_bet_raises_the_level_and_is_refused_once_the_content_is_shown(name):
    party = briefed(name, level=2)
    party.card("bet")
    assert party.challenge.level == 3
    assert "before the challenge starts" in playing(name).refusal(PlayCard("bet"))


@pytest.mark.parametrize(
    ("reward", "cards", "phase"),
    [("card", 2, "rolling"), ("steps", 1, "moving"), ("throw", 1, "moving"), ("jump", 2, "moving")],
)
def test_a_bet_that_is_won_brings_a_larger_reward(reward, cards, phase):
    party = Party()
    party.set_space(1, category="gesture", reward=reward, level=1, difficulty="")
    party.deal(0, "bet")
    party.land_on(1)
    party.card("bet")
    party.win()
    party.play(GoOn())
    assert (len(party.hand()), party.phase, party.progress.team) == (cards, phase, 0)


def test_a_bet_at_a_station_adds_a_card_and_a_throw_to_the_trophy():
    party = Party()
    party.deal(0, "bet", "bet")
    party.land_on(party.station("words"))
    party.card("bet")
    assert "already" in party.refusal(PlayCard("bet"))
    party.win()
    party.play(GoOn())
    assert (party.team().trophies, len(party.hand()), party.progress.team) == (("words",), 2, 0)


@pytest.mark.parametrize(
    ("party", "card", "seat", "reason"),
    [
        (lambda: briefed("quiz"), "reset", 0, "There is nothing to start again yet."),
        (lambda: briefed("quiz"), "bonus", 0, "Wait for the question."),
        (lambda: playing("quiz"), "settle", 0, "This challenge has no Difficulty."),
        (lambda: briefed("quiz", level=5), "bet", 0, "This is the hardest level already."),
        (lambda: playing("quiz"), "ghost", 0, "Keep it until a rival plays a card."),
        (lambda: playing("quiz", "first"), "bonus", 1, "Keep it for a challenge of your own."),
    ],
)
def test_a_card_is_refused_where_it_does_not_apply(party, card, seat, reason):
    party = party()
    before = party.hand(seat)
    assert party.refusal(PlayCard(card), seat) == reason
    assert party.hand(seat) == before


def test_a_card_that_is_not_held_is_refused():
    party = playing("quiz")
    party.deal(0)
    assert party.refusal(PlayCard("clock")) == "You have no Clock."


@pytest.mark.parametrize("card", ["clock", "reset", "settle", "bonus"])
def test_ghost_cancels_a_card_and_takes_it(card):
    party = playing("quiz", "time")
    before = party.challenge, party.peek()
    party.play(PlayCard(card))
    party.card("ghost", seat=2)
    assert ((party.challenge, party.peek()), party.time_left) == (before, 20 * SECOND)
    assert (party.hand(0), party.hand(2)) == (without(card), sorted([*without("ghost"), card]))


def test_ghost_cancels_a_bet():
    party = briefed("quiz")
    party.play(PlayCard("bet"))
    party.card("ghost", seat=1)
    assert (party.challenge.level, party.hand(1).count("bet")) == (1, 2)


def test_a_ghost_can_be_ghosted_and_the_first_card_then_stands():
    party = playing("quiz")
    party.play(PlayCard("clock"))
    party.wait(3 * SECOND)
    party.play(PlayCard("ghost", on=1), seat=1)
    party.wait(3 * SECOND)
    party.card("ghost")
    assert party.time_left == 180 * SECOND
    assert (party.hand(0), party.hand(1)) == (without("clock"), without("ghost"))


@pytest.mark.parametrize("late", [PlayCard("ghost", on=1), LetPass(on=1)])
def test_an_answer_to_one_card_does_not_count_for_a_ghost_that_slipped_in_before_it(late):
    party = playing("quiz")
    party.play(PlayCard("clock"))
    party.play(PlayCard("ghost", on=1), seat=1)
    assert party.refusal(late, seat=2) == "Another card was played first. Look again."
    party.play(late.but(on=2), seat=2)


def test_nobody_ghosts_their_own_card_and_only_a_ghost_answers_one():
    party = playing("quiz")
    party.play(PlayCard("clock"))
    assert party.refusal(PlayCard("ghost", on=1))
    assert party.refusal(PlayCard("reset"), seat=1) == "Only a Ghost can be played on a card."


def test_the_wait_is_the_same_with_no_ghost_about_and_when_everyone_lets_it_pass():
    party = playing("quiz")
    party.deal(1)
    party.deal(2)
    party.play(PlayCard("clock"))
    assert party.match.waiting_on() == [1, 2]
    for seat in (1, 2):
        party.play(LetPass(), seat)
    party.wait(GHOST_WAIT - 1)
    assert party.view(None).all(Pending)
    party.wait(1)
    assert party.match.waiting_on() == [0]


def test_clocks_and_answers_stop_during_the_wait():
    party = playing("strings", "pvp")
    party.wait(239 * SECOND)
    party.right()
    letters, answer = party.shown(Blanks), party.right_answer(seat=1)
    party.play(PlayCard("settle"))
    assert party.refusal(answer, seat=1)
    party.wait(GHOST_WAIT)
    assert (party.time_left, party.shown(Blanks)) == (SECOND, letters)
    party.card("clock")
    assert party.match.next_timer() == 5 * SECOND


def test_only_its_own_team_sees_a_hand():
    party = playing("quiz", seats=8)
    assert [len(party.view(viewer).all(Hand)) for viewer in (0, 1, 7, None)] == [1, 1, 1, 0]
    party.card("clock", seat=1)
    assert (party.hand(0), party.hand(2)) == (without("clock"), CARDS)


def test_teams_that_play_later_start_with_more_cards():
    party = Party(6)
    assert [len(party.hand(seat)) for seat in range(6)] == [1, 1, 2, 2, 3, 3]
