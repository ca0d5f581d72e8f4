"""Systems that keep the input components, and find presses, shakes and throws in readings."""

from collections.abc import Iterator, Mapping
from math import hypot
from typing import TypeVar

from ecs import (
    BatteryReading,
    ButtonReading,
    Changed,
    DieReading,
    Edits,
    Emit,
    Entity,
    Event,
    Events,
    NoteReading,
    Read,
    Res,
    Resource,
    Seat,
    TiltReading,
)
from ecs.devices import Reading
from switchscreen.host.devices.components import (
    INPUTS,
    Battery,
    ButtonInput,
    DieInput,
    Latest,
    Link,
    NotesInput,
    Paired,
    TiltInput,
)

R = TypeVar("R", bound=Reading)

JOLT_MILLI_G = 1800
JOLTS_IN_A_SHAKE = 3
CALM_SECONDS = 0.6
_NOTE_NAMES = "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"


class Moment(Resource):
    """The time, and the rolls that each seat of the match is asked for."""

    seconds: float
    questions: Mapping[Seat, tuple[Entity, ...]]


class Sensed(Event):
    device: Entity
    reading: Reading


class Pressed(Event):
    device: Entity


class Shaken(Event):
    device: Entity


class Thrown(Event):
    """A whole throw was seen. It may answer only one of `questions`."""

    device: Entity
    sides: int
    value: int
    questions: tuple[Entity, ...]


def forget_inputs(links: Changed[Link], edits: Edits) -> None:
    """So a throw that a drop cut short has no result, and no key stays down."""
    for device, _, link in links:
        if link and not link.is_up:
            edits.remove(device, *INPUTS)


def follow_dice(
    sensed: Events[Sensed],
    dice: Read[DieInput],
    pairings: Read[Paired],
    moment: Res[Moment],
    thrown: Emit[Thrown],
    edits: Edits,
) -> None:
    for device, reading in _of_kind(DieReading, sensed):
        die, value = dice.get(device) or DieInput(), reading.value
        if not reading.rolling:
            words = "At rest" if value is None else f"Rolled {value}"
            edits.insert(device, DieInput(), Latest(words))
            if die.is_rolling and reading.sides and value is not None:
                thrown(Thrown(device, reading.sides, value, die.questions))
        elif not die.is_rolling:
            seat = (pairings.get(device) or Paired()).seat
            questions = () if seat is None else moment.value.questions.get(seat, ())
            edits.insert(device, DieInput(True, questions), Latest("Rolling"))


def follow_buttons(
    sensed: Events[Sensed], buttons: Read[ButtonInput], pressed: Emit[Pressed], edits: Edits
) -> None:
    """Keys that overlap are one press."""
    for device, reading in _of_kind(ButtonReading, sensed):
        button = buttons.get(device) or ButtonInput()
        button = button.but(presses=button.presses + (reading.down and not button.held))
        if reading.down and not button.held:
            pressed(Pressed(device))
            times = "once" if button.presses == 1 else f"{button.presses} times"
            edits.insert(device, Latest(f"Pressed {times}"))
        edits.insert(device, button.but(held=_holding(button.held, reading.key, reading.down)))


def follow_notes(
    sensed: Events[Sensed], notes: Read[NotesInput], pressed: Emit[Pressed], edits: Edits
) -> None:
    """A key is a button too, and a chord is one press."""
    for device, reading in _of_kind(NoteReading, sensed):
        before = (notes.get(device) or NotesInput()).held
        held = _holding(before, reading.pitch, reading.velocity > 0)
        edits.insert(device, NotesInput(held))
        if reading.velocity:
            names = (f"{_NOTE_NAMES[pitch % 12]}{pitch // 12 - 1}" for pitch in held)
            edits.insert(device, Latest(f"Played {' '.join(names)}"))
        if held and not before:
            pressed(Pressed(device))


def follow_tilt(
    sensed: Events[Sensed],
    tilts: Read[TiltInput],
    moment: Res[Moment],
    shaken: Emit[Shaken],
    edits: Edits,
) -> None:
    """A knock is no shake, and a long shake is only one."""
    now = moment.value.seconds
    for device, reading in _of_kind(TiltReading, sensed):
        tilt = (tilts.get(device) or TiltInput()).but(x=reading.x, y=reading.y, z=reading.z)
        if hypot(reading.x, reading.y, reading.z) >= JOLT_MILLI_G:
            earlier = tilt.jolts if now - tilt.jolted_at < CALM_SECONDS else 0
            tilt = tilt.but(jolts=earlier + 1, jolted_at=now)
            if tilt.jolts == JOLTS_IN_A_SHAKE:
                shaken(Shaken(device))
                edits.insert(device, Latest("Shaken"))
        edits.insert(device, tilt)


def follow_batteries(sensed: Events[Sensed], edits: Edits) -> None:
    for device, reading in _of_kind(BatteryReading, sensed):
        edits.insert(device, Battery(max(0, min(reading.percent, 100)), reading.charging))


def _of_kind(kind: type[R], sensed: Events[Sensed]) -> Iterator[tuple[Entity, R]]:
    return ((each.device, each.reading) for each in sensed if isinstance(each.reading, kind))


def _holding(held: tuple[int, ...], key: int, is_down: bool) -> tuple[int, ...]:
    return tuple(sorted({*held, key} if is_down else {*held} - {key}))
