"""Plays sounds. Import it only once `load_driver` has run."""

import io
from concurrent.futures import ThreadPoolExecutor

from pyglet import media

from render.sound.driver import driver_name
from render.sound.performance import Performance
from render.sound.strings import Strings
from render.sound.tones import Sound, synthesise
from render.sound.turntable import Turntable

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
        self._workshop = ThreadPoolExecutor(1, "synthesis")
        self._strings = Strings(self._workshop)
        self._turntable = Turntable(self._workshop)

    def play(self, sounds: list[Sound], now: float) -> None:
        for player in [player for player, end in self._ends.items() if end <= now]:
            player.delete()
            del self._ends[player]
        for sound in sounds[: VOICES - len(self._ends)]:
            player = media.Player()
            player.queue(self._sources[sound])
            player.play()
            self._ends[player] = now + sound.seconds + _LATENCY_SECONDS

    def perform(self, performance: Performance, now: float) -> None:
        """Call it in every frame. Notes are made on another thread, and start once they are."""
        self._strings.follow(performance, now)
        self._turntable.follow(performance)

    def close(self) -> None:
        self._workshop.shutdown(cancel_futures=True)
        self._strings.close()
        self._turntable.follow(Performance())
        self.play([], float("inf"))
