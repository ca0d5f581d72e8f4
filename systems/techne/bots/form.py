"""How well a stand-in team does at one challenge. The odds are our guess at real people's."""

from dataclasses import dataclass

from ecs import Dice, View
from systems.techne.board import Board
from systems.techne.challenge import Challenge, Lane
from systems.techne.rules import SECOND

WIN_PERCENT = (85, 75, 65, 55, 45)
"""At each level, with no Difficulty."""


@dataclass(frozen=True, slots=True)
class Form:
    per_point: int
    """The milliseconds that each right answer takes."""
    knows: bool
    """Whether a single try would be right."""


def form_of(view: View, lane: Lane) -> Form:
    """It follows from public state, so it is the same whenever it is asked during a challenge."""
    challenge, rule = view.resource(Challenge), view.resource(Challenge).rule
    layout = [space.at for space in view.resource(Board).spaces[:4]]
    dice = Dice("form", layout, challenge.number, lane.team, lane.screen)
    struggle = dice.between(1, 100) / WIN_PERCENT[challenge.level - 1]
    if rule.one_try:
        share = 0.2 + 0.4 * dice.below(100) / 100
    elif rule.goal == 1:
        share = 0.1 + 0.9 * struggle**3  # What is guessed at all is mostly guessed early.
    else:
        share = 0.35 + 0.65 * struggle
    points = rule.goal + rule.harder[challenge.level - 1]
    return Form(round(rule.seconds * SECOND * share / points), struggle <= 1)
