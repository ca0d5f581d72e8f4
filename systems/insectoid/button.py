"""What a real button does."""

from ecs import Command, View
from systems.insectoid.defence import Defend
from systems.insectoid.turns import EndTurn


def defend_or_end_turn(view: View) -> Command:
    return EndTurn() if view.prompt(view.viewer) is None else Defend(pay=True)
