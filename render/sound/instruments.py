"""One note of a piano or of a music box, as samples. Each takes too long to make in a frame."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from render.sound.tones import RATE

Samples: TypeAlias = NDArray[np.float32]

_STIFFNESS = 0.0003
"""A real string's overtones lie a little sharp."""


def hertz(pitch: int) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def piano(pitch: int) -> Samples:
    """Two strings, barely apart. Overtones die first, and low notes ring longer and richer."""
    base = hertz(pitch)
    ring = min(max(1.1 * (262 / base) ** 0.5, 0.25), 1.6)
    mellowness = min(max(base / 1100, 0.1), 1)
    partials = []
    for n in range(1, 11):
        frequency = base * n * (1 + _STIFFNESS * (n * n - 1)) ** 0.5
        strength, life = n**-0.9 * np.exp(-mellowness * (n - 1)), ring / (1 + 0.3 * (n - 1))
        partials += [
            (frequency, strength * 0.6, life * 0.35),
            (frequency * 1.0007, strength * 0.4, life * 1.4),
        ]
    note = _ringing(partials, ring * 3.2)
    knock = np.convolve(np.random.default_rng(pitch).uniform(-1, 1, 900), np.hanning(24) / 12)
    note[: len(knock)] += knock * np.hanning(len(knock)) * 0.1
    return note


def music_box(pitch: int) -> Samples:
    """A plucked tine: nearly pure, with a brief glint far above."""
    base = hertz(pitch)
    overtones = (1, 1, 0.75), (2, 0.3, 0.4), (3, 0.12, 0.22), (4, 0.08, 0.12), (6.27, 0.1, 0.04)
    return _ringing([(base * ratio, strength, life) for ratio, strength, life in overtones], 2.4)


def _ringing(partials: Iterable[tuple[float, float, float]], seconds: float) -> Samples:
    """Sines, each with a frequency, a strength and the seconds it takes to fade. The peak is 1."""
    time = np.arange(int(seconds * RATE), dtype=np.float32) / RATE
    note = np.zeros_like(time)
    for frequency, strength, life in partials:
        if frequency < RATE * 0.45:
            heard = time[: int(life * 8 * RATE)]
            wave = np.sin(np.float32(2 * np.pi * frequency) * heard)
            note[: len(heard)] += np.float32(strength) * wave * np.exp(-heard / np.float32(life))
    note *= np.minimum(time / 0.003, 1) * np.minimum((seconds - time) / (seconds * 0.3), 1)
    levelled: Samples = note / np.abs(note).max()
    return levelled
