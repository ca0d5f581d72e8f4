"""Each game at its busiest: a match that is about to go on, and the inputs that move it on."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, cycle, islice

import switchscreen as ss
from benchmarks.expedition import Expedition
from ecs.match.match import Match
from ecs.ui import Focus
from switchscreen.bots.playthrough import play_through
from systems.rpg.people import Player
from systems.rpg.places import MASTER, Pawn
from systems.rpg.screens.look import Attention
from systems.rpg.walking import Walk
from systems.techne.challenges.drawing import HEIGHT, INKS, WIDTH, Ink
from tests.techne.party import playing

LATE_ROUND = 14
EARLIER_STROKES = 200


@dataclass(frozen=True)
class Busy:
    """Each step of `inputs` plays one. Tablets have the `focus`, if there is one."""

    match: Match
    inputs: Iterator[object]
    focus: Focus | None = None


def insectoid():
    """Four colonies, late in a long game between bots: about 100 pieces."""
    match = ss.new_match("insectoid", seats=4, seed=1)
    inputs = play_through(match, ["easy"] * 4)
    while match.round < LATE_ROUND:
        next(inputs)
    return Busy(match, inputs)


def techne_canvas():
    """Six teams around a drawing of 200 strokes, which gains more while its countdown runs."""
    party, dice = playing("draw_guess", seats=18), random.Random(1)
    inputs = (party.play(_stroke(dice)) for _ in count())
    for _ in range(EARLIER_STROKES):
        next(inputs)
    return Busy(party.match, inputs)


def techne_game():
    """Six teams of bots. Most inputs bring another screen: the board, a briefing, a challenge."""
    match = ss.new_match("techne", seats=18, seed=1)
    return Busy(match, play_through(match, ["quick"] * 18))


def rpg():
    """A dark 256² map with 2,000 walls and 100 pawns, of which 40 are around the party.

    Its eight characters walk in file, a step each in turn, into ground that nobody has seen.
    """
    expedition = Expedition("dungeon")
    match, route = expedition.match, list(islice(expedition.route, 200))
    beside = [(row, column) for row in range(199, 208, 2) for column in range(2, 50, 3)]
    lairs = random.Random(1).sample([cell for cell in beside if cell not in route], 32)

    def gather(pawns: ss.Write[Pawn], players: ss.Read[Player]) -> None:
        rats = [entity for entity in pawns if entity not in players]
        for entity, cell in [*zip(players, route, strict=False), *zip(rats, lairs, strict=False)]:
            pawns.change(entity, cell=cell)

    match.arrange(gather)
    file = list(enumerate(match.view(MASTER).all(Player)))[::-1]
    steps = (Walk(hero, route[place + lap]) for lap in count(1) for place, hero in file)
    return Busy(match, (match.submit(MASTER, step) for step in steps), Attention(tab="Map"))


def _stroke(dice):
    x, y, heading = dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), dice.uniform(0, math.tau)
    points = []
    for turn, _ in zip(cycle((0.5, 0.3, -0.6)), range(20)):
        heading += turn
        x = min(max(x + 14 * math.cos(heading), 0), WIDTH)
        y = min(max(y + 14 * math.sin(heading), 0), HEIGHT)
        points.append((round(x), round(y)))
    return Ink(tuple(points), dice.choice(list(INKS.values())))
