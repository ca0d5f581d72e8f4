"""Plays sounds. Import it only once `load_driver` has run."""

import io

from pyglet import media

from render.sound.driver import driver_name
from render.sound.tones import Sound, synthesise

VOICES = 8
"""pyglet's audio thread dies when the driver runs out of voices, so more than this are dropped."""

_LATENCY_SECONDS = 0.4


class Speaker:
    """Raises `NoSound` if there is nothing to play on."""

    def __init__(self) -> None:
        driver_name()
        self._sources = {
            sound: media.load("sound.wav", io.BytesIO(synthesise(sound)), streaming=False)
            for sound in Sound
        }
        self._ends: dict[media.Player, float] = {}

    def play(self, sounds: list[Sound], now: float) -> None:
        for player in [player for player, end in self._ends.items() if end <= now]:
            player.delete()
            del self._ends[player]
        for sound in sounds[: VOICES - len(self._ends)]:
            player = media.Player()
            player.queue(self._sources[sound])
            player.play()
            self._ends[player] = now + sound.seconds + _LATENCY_SECONDS

    def close(self) -> None:
        self.play([], float("inf"))
