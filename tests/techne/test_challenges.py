"""What holds for each of the 18 challenges."""

import pytest

import switchscreen as ss
from systems.techne.challenge import Lane, Solution
from systems.techne.challenges.performing import Foul
from systems.techne.judging import GiveUp
from systems.techne.rules import load_rules
from systems.techne.starting import Start
from tests.techne.party import CHALLENGES, SECOND, briefed, playing

each_challenge = pytest.mark.parametrize("name", CHALLENGES)


def test_there_are_three_challenges_in_each_of_six_categories():
    categories = [load_rules().challenges[name].category for name in CHALLENGES]
    expected = ["draw", "music", "gesture", "words", "question", "logic"]
    assert categories == [category for category in expected for _ in range(3)]
    assert list(load_rules().challenges) == list(CHALLENGES)


@each_challenge
def test_it_is_won_with_the_last_answer_that_it_needs_even_in_its_last_millisecond(name):
    seconds, goal = CHALLENGES[name]
    party = playing(name)
    party.right(goal - 1)
    party.wait(seconds * SECOND - 1)
    assert party.phase == "playing"
    party.right()
    assert party.verdict.won


@each_challenge
def test_it_is_lost_when_time_runs_out_one_answer_short(name):
    seconds, goal = CHALLENGES[name]
    party = playing(name)
    party.right(goal - 1)
    late = party.right_answer()
    party.wait(seconds * SECOND)
    assert (party.verdict.won, party.verdict.reason) == (False, "Time ran out.")
    assert party.refusal(late)


@each_challenge
def test_it_is_lost_by_giving_up_which_only_the_challengers_may(name):
    party = playing(name)
    give_up = GiveUp(party.challenge.number)
    assert party.refusal(give_up, seat=1)
    party.play(give_up)
    assert not party.verdict.won


@pytest.mark.parametrize(
    ("name", "mistakes"),
    [("quiz", 1), ("story", 1), ("order", 2), ("true_false", 3), ("surreal", 9)],
)
def test_it_is_lost_by_so_many_wrong_answers(name, mistakes):
    party = playing(name)
    for _ in range(mistakes):
        assert party.phase == "playing"
        party.wrong()
    assert not party.verdict.won


@pytest.mark.parametrize("name", ["jukebox", "strings", "charade"])
def test_a_wrong_typed_answer_costs_nothing_and_the_item_stays(name):
    party = playing(name)
    solution, left = party.peek(), party.time_left
    party.wrong()
    assert (party.score(), party.peek(), party.time_left) == (0, solution, left)


@pytest.mark.parametrize("name", ["rebus", "forbidden"])
def test_it_is_lost_by_a_foul_which_only_the_next_team_may_buzz(name):
    party = playing(name)
    assert party.refusal(Foul(party.lane(0)[0]), seat=0)
    [lane] = party.view(1).all(Lane)
    assert party.refusal(Foul(lane), seat=2)
    party.play(Foul(lane), seat=1)
    assert (party.verdict.won, party.verdict.reason) == (False, "The referee buzzed a foul.")


@each_challenge
def test_its_clock_starts_when_the_team_is_ready(name):
    party = briefed(name)
    assert party.match.next_timer() is None
    assert party.refusal(Start(), seat=1)
    party.play(Start())
    assert party.time_left == CHALLENGES[name][0] * SECOND


@each_challenge
def test_its_solution_is_shown_to_everyone_at_the_end(name):
    party = playing(name)
    solution = party.peek()
    party.lose()
    for viewer in (0, 1, 2, None):
        assert list(party.view(viewer).all(Solution).values()) == [solution]


@pytest.mark.parametrize(("timers", "seconds"), [("longer", 270), ("double", 360)])
def test_longer_timers_give_more_time(timers, seconds):
    assert playing("mime", timers=timers).time_left == seconds * SECOND


def test_a_clock_survives_a_save(tmp_path):
    party = playing("strings")
    party.wait(12 * SECOND)
    ss.Match.save(party.match, tmp_path / "party.sqlite")
    party.match = ss.load_match(tmp_path / "party.sqlite")
    assert (party.time_left, party.match.next_timer()) == (228 * SECOND, 3 * SECOND)
