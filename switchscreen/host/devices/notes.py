"""Passes the keys of paired keyboards on to the table. They are no input, and are not saved."""

from ecs import TABLE, Changed, Events, NoteReading, Read, Res
from ecs.match.screens.cues import Keyed
from switchscreen.host.devices.components import NotesInput, Paired
from switchscreen.host.devices.gestures import Sensed
from switchscreen.host.devices.inputs import Playing


def relay_notes(
    sensed: Events[Sensed],
    keyboards: Changed[NotesInput],
    pairings: Read[Paired],
    playing: Res[Playing],
) -> None:
    """A keyboard needs no seat. The keys of one that drops out come up."""
    play = playing.value.play
    if play is None:
        return
    for each in sensed:
        reading = each.reading
        # One that has just been forgotten can still let go of its keys.
        if isinstance(reading, NoteReading) and (pairings.get(each.device) or not reading.velocity):
            play.sessions.notify(TABLE, Keyed(reading.pitch, reading.velocity))
    for _, before, after in keyboards:
        for pitch in before.held if before and not after else ():
            play.sessions.notify(TABLE, Keyed(pitch, 0))
