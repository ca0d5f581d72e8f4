"""The input system: gestures become the inputs of a device's seat."""

from contextlib import suppress

from ecs import TABLE, Entity, Events, Read, Refused, Res, Resource, Roll, Seat, Write, ui
from switchscreen.host.devices.components import Latest, Paired
from switchscreen.host.devices.gestures import Pressed, Shaken, Thrown
from switchscreen.host.play import Play

TOO_EARLY = "That roll began before it was asked for. Roll again."


class Playing(Resource):
    play: Play | None


def play_gestures(
    pressed: Events[Pressed],
    shaken: Events[Shaken],
    thrown: Events[Thrown],
    pairings: Read[Paired],
    playing: Res[Playing],
    latest: Write[Latest],
) -> None:
    """A device with no seat in the match, or with one that a bot plays, does nothing."""
    play = playing.value.play
    if play is None or play.match.outcome:
        return
    play.catch_up()

    def seat_of(device: Entity) -> Seat | None:
        seat = (pairings.get(device) or Paired()).seat
        return (
            seat if seat in range(play.match.seats) and seat not in play.match.automated else None
        )

    for press in pressed:
        if (seat := seat_of(press.device)) is not None:
            _press(play, seat)
    for shake in shaken:
        if (seat := seat_of(shake.device)) is not None:
            with suppress(Refused):
                _throw(play, seat)
    for throw in thrown:
        if (seat := seat_of(throw.device)) is not None and _land(play, seat, throw):
            latest[throw.device] = Latest("Rolled for the game")  # The number may be a secret.


def _press(play: Play, seat: Seat) -> None:
    try:
        play.press(seat)
    except Refused as refused:
        play.sessions.notify(seat, ui.Toast(refused.reason, "danger"))


def _throw(play: Play, seat: Seat) -> None:
    if play.match.rolls(seat):
        play.submit(seat, Roll())


def _land(play: Play, seat: Seat, throw: Thrown) -> bool:
    """Whether the throw counted. A die that is toyed with, unasked, disturbs nobody."""
    asked = play.match.rolls(seat)
    if not asked:
        return False
    try:
        if asked[0] not in throw.questions:
            raise Refused(TOO_EARLY)
        play.land(seat, throw.sides, throw.value)
    except Refused as refused:
        for viewer in (seat, TABLE):
            play.sessions.notify(viewer, ui.Toast(refused.reason, "danger", seat))
        return False
    return True
