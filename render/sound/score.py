"""The sounds that are yet to be heard."""

from render.sound.tones import Sound

_STALE_SECONDS = 1


class Score:
    def __init__(self) -> None:
        self._booked: list[tuple[float, Sound]] = []

    def book(self, sound: Sound, time: float) -> None:
        self._booked.append((time, sound))

    def take_due(self, now: float) -> list[Sound]:
        """Each once, however many ask for it in one frame. Those long overdue are dropped."""
        due = [sound for time, sound in self._booked if now - _STALE_SECONDS < time <= now]
        self._booked = [(time, sound) for time, sound in self._booked if time > now]
        return list(dict.fromkeys(due))
