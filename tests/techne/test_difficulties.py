"""The nine Additional Difficulties, on every challenge."""

import pytest

from ecs.match.sessions import Sessions
from switchscreen import ui
from switchscreen.testing import Screen
from systems.techne.challenge import Lane, Solution
from systems.techne.challenges.jukebox import Melody
from systems.techne.challenges.performing import Guessed, Script, Stolen
from systems.techne.judging import GiveUp
from systems.techne.practice import Practise
from systems.techne.rewards import GoOn
from systems.techne.scoring import Pass
from systems.techne.starting import Start
from tests.techne.party import CHALLENGES, PERFORMED, SECOND, Party, briefed, playing

ON_THE_TABLE_ALONE = ["cube", "surreal", "story"]
MORE = {"five_draw": 5, "jukebox": 7, "cube": 14, "strings": 13, "true_false": 13, "surreal": 5}
APPLIES = {
    "all_vs_all": PERFORMED,
    "pvp": ["jukebox", "cube", "strings", "true_false"],
    "first": ["quiz", "order", "charade", "story"],
    "more_answer": list(MORE),
    "time": list(CHALLENGES),
    "mirror": PERFORMED,
    "blind": ["draw_guess", "five_draw", "rebus", "mime", "marionette", "back_draw"],
    "blear": [name for name in CHALLENGES if name not in ON_THE_TABLE_ALONE],
    "string": [name for name in CHALLENGES if name not in (*PERFORMED, "jukebox")],
}


def wherever(difficulty):
    return pytest.mark.parametrize("name", APPLIES[difficulty])


def script_lane(party, seat):
    [lane] = party.view(seat).all(Script)
    return lane


@pytest.mark.parametrize("difficulty", APPLIES)
def test_a_difficulty_is_refused_where_it_does_not_apply(difficulty):
    party = Party(length="practice")
    for name in CHALLENGES:
        refusal = party.view().refusal(Practise(name, 1, difficulty))
        assert ("does not apply" in refusal) == (name not in APPLIES[difficulty])


@wherever("all_vs_all")
def test_all_vs_all_is_lost_to_a_rival_who_says_it_first_and_who_wins_a_card(name):
    party = playing(name, "all_vs_all")
    party.play(Stolen(script_lane(party, 1), team=2), seat=1)
    assert (party.verdict.won, party.verdict.rival, len(party.hand(2))) == (False, 2, 7)
    playing(name, "all_vs_all").win()


def test_without_all_vs_all_nobody_steals():
    party = playing("forbidden")
    assert party.refusal(Stolen(script_lane(party, 1), team=1), seat=1)


@pytest.mark.parametrize("difficulty", ["all_vs_all", "blind"])
def test_one_opponent_referees_and_no_other_sees_the_secret(difficulty):
    party = playing("rebus", difficulty, seats=8)
    assert [seat for seat in range(8) if party.view(seat).all(Script)] == [0, 2]


@wherever("pvp")
def test_pvp_is_lost_when_a_rival_has_scored_more_by_the_end(name):
    party, goal = playing(name, "pvp"), CHALLENGES[name][1]
    for _ in range(goal + 1):
        party.right(seat=2)
        if name == "jukebox":
            party.play(Pass(party.lane()[0], party.lane()[1].item))
    party.right(goal)
    assert party.phase == "playing"
    caught_up = playing(name, "pvp")
    caught_up.match = party.match.clone()
    caught_up.right()
    assert caught_up.verdict.won
    party.lose()
    assert (party.verdict.reason, party.verdict.rival) == ("A rival scored more.", 2)


@wherever("pvp")
def test_pvp_still_needs_the_usual_points(name):
    party = playing(name, "pvp")
    party.right(CHALLENGES[name][1] - 1)
    party.lose()
    assert (party.verdict.won, party.verdict.rival) == (False, None)


def test_rivals_at_the_jukebox_hear_the_same_tune_name_it_once_and_cannot_skip_it():
    party = playing("jukebox", "pvp")
    assert party.peek(Melody, seat=1) == party.peek(Melody)
    assert "Only the challengers" in party.refusal(Pass(party.lane(1)[0], 0), seat=1)
    answer = party.right_answer(seat=1)
    party.play(answer, seat=1)
    assert party.refusal(answer, seat=1)
    assert all(not lane.log for lane in party.view(None).all(Lane).values())
    party.right()
    party.right(seat=1)
    assert (party.score(), party.score(seat=1)) == (1, 2)


def test_a_rivals_mistake_at_true_and_false_costs_a_point_and_none_of_the_challengers_time():
    party = playing("true_false", "pvp")
    party.right(2, seat=1)
    party.wrong(seat=1)
    assert (party.score(seat=1), party.time_left) == (1, 120 * SECOND)


def test_a_rival_at_true_and_false_is_out_after_three_mistakes_and_keeps_its_score():
    party = playing("true_false", "pvp")
    party.right(5, seat=1)
    for _ in range(3):
        assert 1 in party.match.waiting_on()
        party.wrong(seat=1)
    assert (party.score(seat=1), party.match.waiting_on()) == (2, [0, 2])


@wherever("first")
def test_first_is_lost_to_a_rival_who_is_right_before_you(name):
    party = playing(name, "first")
    assert party.peek(seat=1) == party.peek()
    party.right(seat=1)
    assert (party.verdict.won, party.verdict.rival) == (False, 1)
    playing(name, "first").win()


@pytest.mark.parametrize("name", ["quiz", "order", "story"])
def test_a_rival_who_is_wrong_first_is_out_and_loses_a_card(name):
    party = playing(name, "first")
    right = party.right_answer(seat=1)
    party.wrong(seat=1)
    assert party.refusal(right, seat=1)
    assert (len(party.hand(1)), party.time_left) == (5, CHALLENGES[name][0] * SECOND)
    party.win()


@wherever("more_answer")
def test_more_answer_needs_more(name):
    party = playing(name, "more_answer")
    party.right(MORE[name] - 1)
    assert party.phase == "playing"
    party.right()
    assert party.verdict.won


@wherever("time")
def test_time_takes_a_third_away(name):
    party = playing(name, "time")
    party.wait(CHALLENGES[name][0] * SECOND * 2 // 3 - 1)
    assert party.phase == "playing"
    party.wait(1)
    assert party.verdict.reason == "Time ran out."


@wherever("mirror")
@pytest.mark.parametrize("wins_again", [True, False])
def test_mirror_must_be_won_again_with_the_roles_exchanged(name, wins_again):
    party = playing(name, "mirror", seats=8)
    first = party.peek()
    party.win()
    assert party.team().won == 0
    party.play(GoOn())
    party.start()
    assert party.peek() != first
    assert [bool(party.view(seat).all(Script)) for seat in (0, 1)] == [False, True]
    party.win() if wins_again else party.lose()
    party.play(GoOn())
    assert (party.phase, party.team().won) == ("menu", wins_again)


@wherever("blind")
def test_blind_shows_the_secret_before_the_clock_starts_and_the_referee_confirms(name):
    party = briefed(name, "blind")
    party.play(Start())
    word = party.shown(Script).words[0]
    assert party.match.next_timer() is None
    assert word in Screen(Sessions(party.match), 0).text().split("\n")
    assert party.refusal(Start())
    party.play(Start(has_read=True))
    assert word not in Screen(Sessions(party.match), 0).text().split("\n")
    for index in range(CHALLENGES[name][1]):
        party.play(Guessed(script_lane(party, 1), index), seat=1)
    assert party.verdict.won


@wherever("blear")
def test_blear_disturbs_the_challengers_tablet_and_no_other_screen(name):
    party = playing(name, "blear")
    hazy = [v for v in (0, 1, 2, None) if Screen(Sessions(party.match), v).nodes(ui.Haze)]
    assert hazy == [0]
    assert not Screen(Sessions(playing(name).match), 0).nodes(ui.Haze)
    party.win()


@wherever("string")
def test_string_poses_two_challenges_which_must_both_be_won(name):
    party, goal = playing(name, "string"), CHALLENGES[name][1]
    assert party.peek(screen="tablet") != party.peek(screen="table") or name == "true_false"
    party.right(goal, screen="tablet")
    assert party.phase == "playing"
    party.right(goal, screen="table")
    assert party.verdict.won


@wherever("string")
def test_under_string_the_table_answers_its_own_challenge_and_not_the_tablets(name):
    party = playing(name, "string")
    table = party.view(None)
    lanes = {lane.screen: entity for entity, lane in table.all(Lane).items()}
    assert not table.refusal(party.right_answer(screen="table").but(lane=lanes["table"]), 0)
    assert table.refusal(party.right_answer(screen="tablet").but(lane=lanes["tablet"]), 0)


def test_string_is_lost_when_either_half_is():
    party = playing("quiz", "string")
    party.right(screen="table")
    party.wrong(screen="tablet")
    assert not party.verdict.won
    assert len(party.view(None).all(Solution)) == 2


def test_a_rival_may_drop_out_and_stays_out():
    party = playing("jukebox", "pvp")
    party.play(GiveUp(party.challenge.number), seat=1)
    party.right()
    assert (party.phase, party.match.waiting_on()) == ("playing", [0, 2])
