"""Taps on their way to the host, and what happens when each is answered."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from ecs.match.screens.messages import Reply, Tap, encode
from ecs.values import Cell
from render.geometry import Point
from render.sound.tones import Sound
from render.touch.spots import Hit, Spot


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why a tap did nothing, where the finger was, and which way the thing under it faced."""

    reason: str
    pixel: Point
    turns: int


@dataclass(slots=True)
class Sent:
    pixel: Point
    turns: int
    is_accepted: bool | None = None
    """None until the host has replied."""


class Taps:
    def __init__(self, send: Callable[[bytes], None], sound: Callable[[Sound], None]) -> None:
        self.sound = sound
        self._send = send
        self._ids = count(1)
        self._unanswered: dict[int, Sent] = {}

    def send(
        self,
        hit: Hit,
        spot: Spot,
        pixel: Point,
        cells: tuple[Cell, ...] = (),
        texts: tuple[str, ...] = (),
        *,
        is_heard: bool = True,
    ) -> Sent:
        tap = Tap(next(self._ids), hit.layer, hit.revision, spot.path, cells, texts)
        sent = self._unanswered[tap.id] = Sent(pixel, hit.turns(spot))
        self._send(encode(tap))
        if is_heard:
            self.sound(Sound.TAP)
        return sent

    def answer(self, reply: Reply) -> Refusal | None:
        sent = self._unanswered.pop(reply.tap, None)
        if sent is None:
            return None
        sent.is_accepted = not reply.refusal
        return Refusal(reply.refusal, sent.pixel, sent.turns) if reply.refusal else None
