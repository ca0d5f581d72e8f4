"""The table's sounds, each a few struck notes."""

import io
import wave
from enum import Enum
from typing import NamedTuple

import numpy as np

RATE = 44100
LOUDEST = 0.3
"""Of full scale, which leaves room for sounds that overlap."""

_ATTACK_SECONDS = 0.003


class Note(NamedTuple):
    """`bend` is how many octaves it slides, and `noise` the share of it that is a hiss."""

    hertz: float
    seconds: float
    start: float = 0
    loudness: float = 1
    bend: float = 0
    noise: float = 0


class Sound(Enum):
    TAP = (Note(880, 0.06, loudness=0.5),)
    REFUSAL = (Note(233, 0.12), Note(185, 0.2, start=0.1))
    STEP = (Note(330, 0.06, loudness=0.4, noise=0.2), Note(392, 0.06, 0.08, 0.3, noise=0.2))
    STRIKE = (Note(170, 0.22, bend=-1.3, noise=0.35),)
    BURST = (Note(520, 0.14, loudness=0.55, bend=0.7),)
    GAIN = (Note(988, 0.1, loudness=0.6), Note(1319, 0.3, start=0.07, loudness=0.6))
    NOTICE = (Note(523, 0.3, loudness=0.6), Note(784, 0.4, start=0.11, loudness=0.6))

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
        first = int(note.start * RATE)
        mix[first : first + len(time)] += envelope * (tone + (hiss - tone) * note.noise)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((mix * LOUDEST * 32767).astype(np.int16).tobytes())
    return file.getvalue()
