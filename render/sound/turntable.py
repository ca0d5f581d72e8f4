"""Plays a record's tune. Import it only once `load_driver` has run."""

from concurrent.futures import Executor, Future

import numpy as np
from pyglet import media
from pyglet.media.codecs import AudioData, AudioFormat

from ecs.match.screens.music import Note
from render.sound.performance import Performance
from render.sound.tones import RATE
from render.sound.tune import Tune


class _Endless(media.StreamingSource):
    """pyglet's audio thread reads it, a little ahead of what is heard."""

    def __init__(self, tune: Tune) -> None:
        self.audio_format = AudioFormat(1, 16, RATE)  # type: ignore[assignment]
        self._tune = tune

    def get_audio_data(self, num_bytes: int, _compensation_time: float = 0.0) -> AudioData:
        data = (self._tune.read(num_bytes // 2) * 32767).astype(np.int16).tobytes()
        return AudioData(data, len(data))


class Turntable:
    def __init__(self, workshop: Executor) -> None:
        self._workshop = workshop
        self._notes: tuple[Note, ...] = ()
        self._coming: Future[Tune] | None = None
        self._player: media.Player | None = None

    def follow(self, performance: Performance) -> None:
        if performance.tune != self._notes:
            if self._player:
                self._player.delete()
            self._player = None
            self._coming = (
                self._workshop.submit(Tune, performance.tune) if performance.tune else None
            )
        self._notes = performance.tune
        if self._coming and self._coming.done():
            self._player = media.Player()
            self._player.queue(_Endless(self._coming.result()))
            self._coming = None
        if self._player and self._player.playing != performance.is_playing:
            if performance.is_playing:
                self._player.play()
            else:
                self._player.pause()
