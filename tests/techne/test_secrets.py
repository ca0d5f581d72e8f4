"""No answer reaches the table, a guesser or a rival before the reveal.

Each test plays the same challenge with two different answers, and compares what screens were sent.
"""

import pytest

import switchscreen as ss
from ecs.match.chance import Seed
from ecs.match.sessions import Sessions
from switchscreen.testing import Screen
from systems.techne.challenge import Solution
from systems.techne.challenges.charade import Riddle
from systems.techne.challenges.choice import Choices
from systems.techne.challenges.order import Figures, Jumble
from systems.techne.challenges.strings import Hints
from systems.techne.challenges.surreal import Oddities
from systems.techne.challenges.true_false import Claim
from systems.techne.starting import Start
from tests.techne.party import CHALLENGES, PERFORMED, SECOND, briefed, playing
from tests.techne.test_difficulties import APPLIES

SEATS = 8
"""Four teams with a phone for each member: seat 0 performs, and seat 1 guesses."""
VIEWERS = [*range(SEATS), None]
PAIRS = [(name, "") for name in CHALLENGES]
PAIRS += [(name, difficulty) for difficulty, names in APPLIES.items() for name in names]


def watch(party, viewers):
    sessions = Sessions(party.match)
    return sessions, {viewer: Screen(sessions, viewer) for viewer in viewers}


def all_that_was_sent(party, screens):
    return {v: (screen.received, party.view(v).rows()) for v, screen in screens.items()}


def reseed(seed):
    """From here on, other content is drawn."""

    def system(current: ss.ResMut[Seed]):
        current.set(Seed(str(seed)))

    return system


@pytest.mark.parametrize(("name", "difficulty"), [pair for pair in PAIRS if pair[0] in PERFORMED])
def test_a_performers_secret_changes_no_byte_but_theirs_and_the_referees(name, difficulty):
    has_one_referee = difficulty in ("all_vs_all", "blind")
    referees = [2] if has_one_referee else [2, 3] if name in ("rebus", "forbidden") else []
    sent, secrets = [], []
    for seed in (1, 2):
        party = briefed(name, difficulty, seats=SEATS)
        party.match.arrange(reseed(seed))
        sessions, screens = watch(party, VIEWERS)
        while party.phase != "playing":
            sessions.submit(0, Start(has_read=party.phase == "reading"))
        sessions.advance(30 * SECOND)
        sent.append(all_that_was_sent(party, screens))
        secrets.append(party.peek())
    assert secrets[0] != secrets[1]
    assert [viewer for viewer in VIEWERS if sent[0][viewer] != sent[1][viewer]] == [0, *referees]


def other_solutions(
    solutions: ss.Write[Solution],
    figures: ss.Write[Figures],
    oddities: ss.Write[Oddities],
    hints: ss.Write[Hints],
):
    for lane in solutions:
        solutions[lane] = Solution(("something else",), "for another reason")
    for lane in figures:
        figures[lane] = Figures(("1", "2", "3", "4"))
    for lane in oddities:
        oddities[lane] = Oddities(())
    for lane in hints:
        hints[lane] = Hints(hints[lane].places[::-1])


@pytest.mark.parametrize(("name", "difficulty"), [p for p in PAIRS if p[0] not in PERFORMED])
def test_the_solution_of_a_puzzle_changes_no_byte_of_anyones(name, difficulty):
    party = playing(name, difficulty, seats=SEATS)
    before = all_that_was_sent(party, watch(party, VIEWERS)[1])
    party.match.arrange(other_solutions)
    assert all_that_was_sent(party, watch(party, VIEWERS)[1]) == before


@pytest.mark.parametrize("name", ["jukebox", "strings", "charade", "surreal"])
def test_an_answer_is_not_spelt_out_in_anything_that_is_sent_until_the_reveal(name):
    party = playing(name, level=4, seats=SEATS)
    answer = party.peek().answers[0].encode()
    sessions, screens = watch(party, VIEWERS)
    sessions.submit(0, party.wrong_answer())
    sessions.advance(party.time_left - 1)
    assert not any(answer in data for screen in screens.values() for data in screen.received)
    sessions.advance(1)
    assert all(answer in screen.received[-1] for screen in screens.values())


@pytest.mark.parametrize(
    ("name", "kind", "readers"),
    [
        ("quiz", Choices, [0, 1]),
        ("order", Jumble, [0, 1]),
        ("charade", Riddle, [0, 1]),
        ("true_false", Claim, [0]),
    ],
)
def test_the_tablets_part_goes_only_to_those_who_read_it(name, kind, readers):
    party = playing(name, seats=SEATS)
    assert [viewer for viewer in VIEWERS if party.view(viewer).all(kind)] == readers


def test_a_near_miss_is_shown_to_no_rival():
    party = playing("charade", "first", seats=SEATS)
    sessions, screens = watch(party, range(2, SEATS))
    sessions.submit(0, party.wrong_answer())
    assert all(len(screen.received) == 1 for screen in screens.values())
