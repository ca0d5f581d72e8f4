"""What a real button does."""

from ecs import Command, View
from systems.techne.challenge import Challenge
from systems.techne.challenges.performing import Foul, Guessed, Script
from systems.techne.moving import TakeOn
from systems.techne.rewards import GoOn
from systems.techne.starting import Start
from systems.techne.teams import Ready


def buzz(view: View) -> Command | None:
    """A referee's buzzes a foul, and a performer's confirms a guess. Otherwise it goes on."""
    calls: list[Command] = [Ready(revocable=True), TakeOn(), Start(), Start(has_read=True), GoOn()]
    # A key of a MIDI keyboard is a button too, and a pianist must not win by playing.
    is_playing_piano = view.all(Script) and view.resource(Challenge).rule.table == "piano"
    for lane, script in () if is_playing_piano else view.query(Script):
        calls += [Foul(lane), Guessed(lane, script.current)]
    return next((call for call in calls if not view.refusal(call)), None)
