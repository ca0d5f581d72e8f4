"""Random play of Insectoid with all of its rules, beside Catanatron, which plays another game."""

import random

import catanatron
import pytest

from benchmarks.comparison import OURS, Work
from switchscreen import new_match
from switchscreen.bots.playthrough import play_through

PEER = "Catanatron"
SEATS = 4
ROUNDS = 3
COMMANDS = 10_000
"""Games follow each other until so many are played: four of ours, and about ten of the peer's."""


def insectoid_games(count):
    return [new_match("insectoid", seats=SEATS, seed=seed) for seed in range(count)]


def play_insectoid(matches):
    choice, matches = random.Random(1).choice, iter(matches)
    match = next(matches)
    for _ in range(COMMANDS):
        if match.outcome:
            match = next(matches)
        seat = match.waiting_on()[0]
        match.submit(seat, choice(match.legal(seat)))


def catan_games(count):
    players = [catanatron.RandomPlayer(colour) for colour in catanatron.Color]
    return [catanatron.Game(players, seed=seed + 1) for seed in range(count)]


def play_catan(games):
    choice, games = random.Random(1).choice, iter(games)
    game = next(games)
    for _ in range(COMMANDS):
        if game.winning_color():
            game = next(games)
        game.execute(choice(game.state.playable_actions), validate_action=False)


def check_insectoid():
    """The first game ends, and its replay, which never lists commands, ends in the same state."""
    matches, [replay] = insectoid_games(6), insectoid_games(1)
    play_insectoid(matches)
    for step in matches[0].history:
        replay.repeat(step.input)
    assert replay.outcome
    assert replay.digest() == matches[0].digest()


@pytest.mark.parametrize("who", [OURS, PEER])
def test_random_commands(measure, who):
    if who == OURS:
        check_insectoid()
        play, unplayed = play_insectoid, [insectoid_games(6) for _ in range(ROUNDS + 1)]
    else:
        play, unplayed = play_catan, [catan_games(30) for _ in range(ROUNDS + 1)]
    work = Work("Insectoid, a random command", COMMANDS, PEER, target=1, rounds=ROUNDS)
    measure(work, who, lambda: play(unplayed.pop()))


def play_hard_bots(matches):
    """Gives the count of turns."""
    inputs = (each for match in matches for each in play_through(match, ["hard"] * SEATS))
    return sum(getattr(each, "command", "") == "EndTurn" for each in inputs)


def test_a_turn_of_the_hard_bot(measure):
    turns = play_hard_bots(insectoid_games(5))
    unplayed = [insectoid_games(5) for _ in range(ROUNDS + 1)]
    work = Work("`hard`, a turn with its rules", turns, rounds=ROUNDS)
    measure(work, OURS, lambda: play_hard_bots(unplayed.pop()))
