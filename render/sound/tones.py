"""The table's sounds, each a few struck notes."""

import io
import wave
from enum import Enum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 44100
LOUDEST = 0.3
"""Of full scale, which leaves room for sounds that overlap."""

_ATTACK_SECONDS = 0.003


class Note(NamedTuple):
    """`bend` is how many octaves it slides, and `noise` the share of it that is a hiss.

    With `brass` it is blown instead of struck: that much brighter, and held to its end.
    """

    hertz: float
    seconds: float
    start: float = 0
    loudness: float = 1
    bend: float = 0
    noise: float = 0
    brass: float = 0


def _run(hertz: tuple[float, ...], step: float, last: float, brass: float = 0) -> tuple[Note, ...]:
    """Notes `step` seconds apart, of which the final one lasts `last`."""
    lengths = [step * (1 if brass else 2.5)] * (len(hertz) - 1) + [last]
    return tuple(
        Note(pitch, seconds, index * step, 0.7, brass=brass)
        for index, (pitch, seconds) in enumerate(zip(hertz, lengths, strict=True))
    )


class Sound(Enum):
    TAP = (Note(880, 0.06, loudness=0.5),)
    REFUSAL = (Note(233, 0.12), Note(185, 0.2, start=0.1))
    STEP = (Note(330, 0.06, loudness=0.4, noise=0.2), Note(392, 0.06, 0.08, 0.3, noise=0.2))
    STRIKE = (Note(170, 0.22, bend=-1.3, noise=0.35),)
    BURST = (Note(520, 0.14, loudness=0.55, bend=0.7),)
    GAIN = (Note(988, 0.1, loudness=0.6), Note(1319, 0.3, start=0.07, loudness=0.6))
    NOTICE = (Note(523, 0.3, loudness=0.6), Note(784, 0.4, start=0.11, loudness=0.6))
    KEY = (Note(1250, 0.035, loudness=0.35, noise=0.3),)
    RATTLE = tuple(
        Note(760 - 300 * start, 0.05, start, 0.8 - start * 0.6, noise=0.55)
        for start in (0, 0.26, 0.31, 0.5, 0.56, 0.68, 0.75)
    )
    POP = (Note(260, 0.09, bend=1.6, noise=0.3), Note(2600, 0.45, 0.05, 0.3, noise=0.9))
    RIGHT = _run((1047, 1319, 1568), 0.06, 0.4)
    WRONG = (Note(196, 0.14, loudness=0.7, brass=0.6), Note(147, 0.3, 0.15, 0.7, brass=0.6))
    BUZZ = (Note(110, 0.55, loudness=0.6, brass=1), Note(117, 0.55, loudness=0.6, brass=1))
    START = _run((587, 587, 1175), 0.16, 0.4, brass=0.25)
    WIN = (*_run((523, 659, 784, 1047, 1319), 0.085, 0.7), Note(784, 0.7, 0.34, 0.5))
    LOSE = (*_run((311, 294, 277), 0.22, 0.22, 0.6), Note(262, 0.6, 0.66, 0.7, -0.12, brass=0.6))
    CARD = (Note(700, 0.13, loudness=0.5, bend=1.3, noise=0.7), Note(1760, 0.25, 0.11, 0.5))
    FANFARE = (
        *_run((392, 392, 392, 523, 659, 784), 0.13, 0.9, brass=0.7),
        *(Note(hertz, 0.9, 0.65, 0.4, brass=0.6) for hertz in (262, 523, 659)),
    )

    @property
    def seconds(self) -> float:
        notes: tuple[Note, ...] = self.value
        return max(note.start + note.seconds for note in notes)


def synthesise(sound: Sound) -> bytes:
    """A WAV file of one channel."""
    mix = np.zeros(round(sound.seconds * RATE) + 1)
    for note in sound.value:
        time = np.arange(int(note.seconds * RATE)) / RATE
        progress = time / note.seconds
        phase = np.cumsum(note.hertz * 2 ** (note.bend * progress)) * 2 * np.pi / RATE
        tone = 0.8 * np.sin(phase) + 0.2 * np.sin(2 * phase) * (1 - progress)
        hiss = np.random.default_rng(0).uniform(-1, 1, len(time)) * (1 - progress) ** 4
        envelope = np.minimum(time / _ATTACK_SECONDS, 1) * (1 - progress) ** 3 * note.loudness
        if note.brass:
            tone = sum(np.sin(n * phase) * note.brass ** (n - 1) / n for n in range(1, 9)) * 0.65
            envelope = np.minimum(time / 0.012, 1) * (1 - progress**4) ** 2 * note.loudness
        first = int(note.start * RATE)
        mix[first : first + len(time)] += envelope * (tone + (hiss - tone) * note.noise)
    return wav(mix * LOUDEST)


def wav(samples: NDArray[np.floating[Any]]) -> bytes:
    """A WAV file of one channel, from samples between −1 and 1."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((samples * 32767).astype(np.int16).tobytes())
    return file.getvalue()
