"""A plug-in for the host that is to be killed. It changes no game.

Just before a screen is told anything about the match, or a tap is answered, it notes in the file
$WITNESS how many inputs the match has, and the mark of the last.
"""

import os
from pathlib import Path

from ecs.match.sessions import Sessions
from switchscreen.host.play import Play

_notes = Path(os.environ["WITNESS"]).open("ab", buffering=0)  # noqa: SIM115
_open, _tap = Sessions.open, Play.tap


def plugin(catalog):
    Sessions.open, Play.tap = _witnessed_open, _witnessed_tap


def _note(match):
    _notes.write(f"{len(match.history)} {match.history[-1].mark}\n".encode())


def _witnessed_open(sessions, viewer, feed, send, *more):
    def witnessed_send(data):
        _note(sessions.match)
        send(data)

    return _open(sessions, viewer, feed, witnessed_send, *more)


def _witnessed_tap(play, *arguments):
    _tap(play, *arguments)
    _note(play.match)
