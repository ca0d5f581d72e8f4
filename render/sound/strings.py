"""Sounds a piano's keys. Import it only once `load_driver` has run."""

import io
import math
from concurrent.futures import Executor, Future
from dataclasses import dataclass

from pyglet import media

from render.sound.instruments import piano
from render.sound.performance import Performance
from render.sound.tones import wav

VOICES = 24
"""With more notes than this, the oldest give way."""

_LOUDNESS = 0.36
_SHORTEST_SECONDS = 0.1
"""Even a key that comes up in the frame in which it went down rings this long."""
_DAMPING_SECONDS = 0.06
_FAINTEST = 0.004


@dataclass(slots=True)
class _Voice:
    pitch: int
    volume: float
    player: media.Player | None = None
    """None until its note has been made."""
    began: float = 0
    is_released: bool = False
    damped_at: float = math.inf


class Strings:
    def __init__(self, workshop: Executor) -> None:
        self._workshop = workshop
        self._notes: dict[int, Future[media.Source]] = {}
        self._voices: list[_Voice] = []

    def follow(self, performance: Performance, now: float) -> None:
        for key in performance.struck:
            for voice in self._voices:
                voice.is_released |= voice.pitch == key.pitch
            self._voices.append(_Voice(key.pitch, (min(key.velocity, 127) / 127) ** 1.2))
            self._order(key.pitch)
        for pitch in performance.keys:
            self._order(pitch)
        for voice in self._voices[:-VOICES]:
            self._end(voice)
        for voice in self._voices.copy():
            voice.is_released |= voice.pitch not in performance.held
            self._tend(voice, now)

    def close(self) -> None:
        for voice in self._voices.copy():
            self._end(voice)

    def _order(self, pitch: int) -> None:
        if pitch not in self._notes:
            self._notes[pitch] = self._workshop.submit(_make, pitch)

    def _tend(self, voice: _Voice, now: float) -> None:
        note = self._notes[voice.pitch]
        if voice.player is None:
            if note.done():
                voice.player, voice.began = media.Player(), now
                voice.player.volume = voice.volume
                voice.player.queue(note.result())
                voice.player.play()
        elif voice.is_released:
            voice.damped_at = min(voice.damped_at, max(now, voice.began + _SHORTEST_SECONDS))
            left = math.exp(min(voice.damped_at - now, 0) / _DAMPING_SECONDS)
            voice.player.volume = voice.volume * left
            if left < _FAINTEST:
                self._end(voice)

    def _end(self, voice: _Voice) -> None:
        if voice.player:
            voice.player.delete()
        self._voices = [other for other in self._voices if other is not voice]


def _make(pitch: int) -> media.Source:
    return media.load("note.wav", io.BytesIO(wav(piano(pitch) * _LOUDNESS)), streaming=False)
