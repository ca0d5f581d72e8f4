"""Teams, their turns, and the three ways to end a game."""

import pytest

import switchscreen as ss
from switchscreen.bots.playthrough import play_through
from systems.techne.census import length_of_game
from systems.techne.challenges.performing import Foul, Guessed, Script
from systems.techne.practice import Finish, Practise
from systems.techne.rewards import GoOn
from systems.techne.starting import Start
from systems.techne.teams import DropSharer, JoinTeam, NameSharer, NotReady, Ready, teams_in
from tests.techne.party import SECOND, Party, briefed, playing

FIVE = ("draw", "music", "gesture", "words", "question")


def seating(party):
    return [team.seats for team in teams_in(party.view()).values()]


@pytest.mark.parametrize(
    ("seats", "sizes"), [(2, [1, 1]), (6, [1] * 6), (7, [3, 2, 2]), (12, [2] * 6), (18, [3] * 6)]
)
def test_a_few_seats_are_a_team_each_and_more_are_paired(seats, sizes):
    assert [len(each) for each in seating(Party(seats))] == sizes


def test_two_phones_can_make_one_team_and_empty_teams_are_dropped():
    party = Party(4, ready=False)
    party.play(JoinTeam(0), seat=1)
    party.play(JoinTeam(3), seat=2)
    for seat in range(4):
        party.play(Ready(), seat)
    assert seating(party) == [(0, 1), (3, 2)]
    assert party.refusal(JoinTeam(3))


def test_a_person_may_take_ready_back_until_the_last_is_ready():
    party = Party(3, ready=False)
    party.play(Ready(), seat=2)
    party.play(Ready(revocable=True))
    assert party.refusal(JoinTeam(1))
    party.play(NotReady())
    party.play(JoinTeam(1))
    party.play(Ready(revocable=True), seat=1)
    assert (party.phase, party.match.waiting_on()) == ("teams", [0, 1])
    party.play(Ready(revocable=True))
    assert seating(party) == [(1, 0), (2,)]
    assert party.refusal(NotReady())


def test_a_game_needs_two_teams_of_at_most_three():
    party = Party(2, ready=False)
    party.play(JoinTeam(0), seat=1)
    assert "two teams" in party.refusal(Ready())
    party = Party(18, ready=False)
    party.play(JoinTeam(0), seat=17)
    assert "at most 3" in party.refusal(Ready())


def performers(party, count):
    found = []
    for _ in range(count):
        party.play(Practise("mime"))
        party.start()
        seats = [seat for seat in range(party.match.seats) if party.view(seat).all(Script)]
        found.append((party.challenge.performer, *seats))
        party.lose()
        party.play(GoOn())
    return found


def test_partners_swap_at_each_challenge_and_only_the_performers_phone_has_the_secret():
    assert performers(Party(8, length="practice"), 3) == [(0, 0), (1, 1), (0, 0)]


def test_three_who_share_a_tablet_take_turns():
    party = Party(2, ready=False, length="practice")
    party.play(NameSharer(2, "Third"))
    party.play(DropSharer())
    party.play(NameSharer(2, " Last "))
    assert party.team().sharers == ("Player 1", "Player 2", "Last")
    assert party.refusal(NameSharer(3, "Fourth"))
    party.play(Ready(), 0)
    party.play(Ready(), 1)
    assert performers(party, 4) == [(0, 0), (1, 0), (2, 0), (0, 0)]


def lose_a_turn(party):
    party.land_on(0)
    party.lose()
    party.play(GoOn(), party.captain)


def test_teams_play_in_order_round_after_round():
    party, turns = Party(), []
    for _ in range(4):
        turns.append((party.match.round, party.progress.team))
        lose_a_turn(party)
    assert turns == [(1, 0), (1, 1), (1, 2), (2, 0)]


@pytest.mark.parametrize(
    ("length", "held", "ends"), [("full", 5, True), ("full", 4, False), ("short", 2, True)]
)
def test_six_trophies_win_or_three_in_a_short_game(length, held, ends):
    party = Party(8, length=length)
    party.set_team(trophies=FIVE[:held])
    party.land_on(party.station("logic"))
    party.win()
    party.play(GoOn())
    assert party.match.outcome == (ss.Outcome((0, 1), (held + 1,) * 2 + (0,) * 6) if ends else None)


def test_a_timed_game_finishes_its_round_and_the_most_trophies_win_then_the_most_wins():
    party = Party(length="timed", minutes=20)
    party.set_team(0, trophies=FIVE[:1], won=9)
    party.set_team(1, trophies=FIVE[:2], won=2)
    party.set_team(2, trophies=FIVE[:2], won=3)
    party.wait(20 * 60 * SECOND)
    for _ in range(3):
        assert party.match.outcome is None
        lose_a_turn(party)
    assert party.match.outcome == ss.Outcome((2,), (1, 2, 2))


def test_in_practice_any_team_picks_a_challenge_until_one_finishes():
    party = Party(length="practice")
    party.play(Practise("story", 4, "first"), seat=2)
    assert (party.challenge.team, party.challenge.level) == (2, 4)
    party.win()
    party.play(GoOn(), seat=2)
    party.play(Finish(), seat=1)
    assert party.match.outcome.winners == (2,)
    assert Party().refusal(Practise("story"))


def test_a_games_length_is_its_clocks_and_half_a_minute_between_challenges():
    party = Party(length="practice")
    performers(party, 18)
    assert length_of_game([party.view()]) == {
        "Minutes": 18 * 3.5,
        "Percent under 60 minutes": 0,
        "Percent over 90 minutes": 0,
        "Challenges played": 18,
        "Challenges won": 0,
    }


def test_a_button_starts_confirms_a_guess_and_for_a_referee_buzzes_a_foul():
    assert briefed("forbidden").match.button(0) == Start()
    party = playing("forbidden")
    assert [type(party.match.button(seat)) for seat in range(3)] == [Guessed, Foul, type(None)]
    assert playing("piano").match.button(0) is None


@pytest.mark.parametrize("bot", ["standin", "quick"])
@pytest.mark.parametrize("seats", [2, 9])
def test_stand_ins_finish_a_game_winning_some_challenges_and_losing_others(bot, seats):
    party = Party(seats, ready=False, length="short")
    for _ in play_through(party.match, [bot] * seats):
        pass
    teams = teams_in(party.view()).values()
    assert max(party.match.outcome.scores) == 3
    assert 3 <= sum(team.won for team in teams) < sum(team.played for team in teams)
