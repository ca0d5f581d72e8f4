"""What a real button does."""

from ecs import Command, View
from systems.techne.challenges.performing import Foul, Guessed, Script
from systems.techne.moving import TakeOn
from systems.techne.rewards import GoOn
from systems.techne.starting import Start
from systems.techne.teams import Ready


def buzz(view: View) -> Command | None:
    """A referee's buzzes a foul, and a performer's confirms a guess. Otherwise it goes on."""
    calls: list[Command] = [Ready(), TakeOn(), Start(), GoOn()]
    for lane, script in view.query(Script):
        calls += [Foul(lane), Guessed(lane, script.current)]
    return next((call for call in calls if not view.refusal(call)), None)
