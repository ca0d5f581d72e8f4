"""A tune on a music box, over and over, mixed a stretch at a time."""

from collections.abc import Sequence

import numpy as np

from ecs.match.screens.music import Note
from render.sound.instruments import Samples, music_box
from render.sound.performance import PITCHES
from render.sound.tones import RATE

GAP_SECONDS = 1.2
_LOUDNESS = 0.34
_DAMPER = np.linspace(1, 0, RATE // 4, dtype=np.float32) ** 3
"""How a note dies once its length is over."""


class Tune:
    """Making one makes each of its pitches, which is slow. Reading it is quick."""

    def __init__(self, notes: Sequence[Note]) -> None:
        notes = [note for note in notes if note.pitch in PITCHES and note.length > 0]
        tines = {pitch: music_box(pitch) for pitch in {note.pitch for note in notes}}
        self._tines = [tines[note.pitch] for note in notes]
        self._starts = np.array([max(note.start, 0) * RATE // 1000 for note in notes], np.int64)
        self._ends = self._starts + [note.length * RATE // 1000 for note in notes]
        self._period = int(self._ends.max(initial=0) + GAP_SECONDS * RATE)
        self._position = 0

    def read(self, count: int) -> Samples:
        """The next samples: at most so many, and at least one."""
        first = self._position
        last = min(first + max(count, 1), self._period)
        self._position = last % self._period
        mix = np.zeros(last - first, dtype=np.float32)
        for index in np.flatnonzero((self._starts < last) & (self._ends + len(_DAMPER) > first)):
            start, end, tine = self._starts[index], self._ends[index], self._tines[index]
            times = np.arange(max(start, first), min(start + len(tine), end + len(_DAMPER), last))
            mix[times - first] += tine[times - start] * _DAMPER[np.maximum(times - end, 0)]
        limited: Samples = np.tanh(mix * _LOUDNESS)
        return limited
