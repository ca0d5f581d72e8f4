"""Plays an update's cues: it books each a slot, moves pieces, and sets off effects."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, assert_never

from ecs.match.screens.cues import Burst, Chime, Confetti, Cue, Fly, Glide, Keyed, Strike, Toast
from ecs.values import Cell
from render.clock import Clock
from render.cues import confetti, sparks
from render.cues.notices import Notices
from render.cues.schedule import Length, Schedule, Slot
from render.layer import Layer
from render.sound.score import Score
from render.sound.tones import Sound

_Waiting: TypeAlias = Glide | Strike | Burst | Fly | Toast | Chime | Confetti
"""The cues that wait their turn."""

_MOST_LINES = 4
_SOUNDS: dict[type[Cue], tuple[Sound, float]] = {
    Glide: (Sound.STEP, 0),
    Strike: (Sound.STRIKE, sparks.IMPACT),
    Burst: (Sound.BURST, 0),
    Fly: (Sound.GAIN, 1),
    Toast: (Sound.NOTICE, 0),
    Confetti: (Sound.POP, 0),
}
"""Each cue's sound, and the share of its slot after which it is heard."""


class _Words(NamedTuple):
    cell: Cell
    line: int
    end: float


class Director:
    """A cue that names a piece, a board or a node that is not there shows nothing."""

    def __init__(self, clock: Clock, notices: Notices, score: Score) -> None:
        self._clock = clock
        self._notices = notices
        self._score = score
        self._schedule = Schedule()
        self._words: list[_Words] = []

    def play(self, cues: Sequence[Cue], layer: Layer) -> None:
        now = self._clock.now
        for cue in cues:
            if isinstance(cue, Keyed) and layer.pianos:
                layer.pianos[0].keyed(cue)
        for die in layer.dice:
            if die.take_throw():
                self._score.book(Sound.RATTLE, now)
        waiting = [cue for cue in cues if not isinstance(cue, Keyed)]
        start = self._schedule.next_start(now)
        slots = self._schedule.book(now, [_length(cue) for cue in waiting])
        for cue, slot in zip(waiting, slots, strict=True):
            sound, share = _sound(cue)
            self._score.book(sound, slot.at(share))
            if not (self._clock.is_calm and isinstance(cue, Glide | Strike | Fly)):
                self._begin(cue, slot, layer)
        for board in layer.boards:
            board.settle(start, self._schedule.next_start(now))

    def _begin(self, cue: _Waiting, slot: Slot, layer: Layer) -> None:
        shown = slot.start, slot.end + sparks.AFTERGLOW
        match cue:
            case Glide():
                for board in layer.boards:
                    if cue.path and (piece := board.pieces.get(cue.piece)):
                        piece.glide(cue.path, *slot)
            case Strike():
                if layer.boards and (piece := layer.boards[0].piece_on(cue.source)):
                    piece.lunge(cue.target, 0.08 if sparks.is_shot(cue) else 0.5, *slot)
                layer.effects.add(partial(sparks.paint_strike, cue, layer, slot), *shown)
            case Burst():
                line = self._free_line(cue, slot)
                layer.effects.add(partial(sparks.paint_burst, cue, line, layer, slot), *shown)
            case Fly():
                layer.effects.add(partial(sparks.paint_flight, cue, layer, slot), *shown)
            case Toast():
                self._notices.toast(cue, slot.start)
            case Confetti():
                shower = partial(confetti.paint_confetti, cue, slot.start)
                self._notices.overlay.add(shower, slot.start, slot.start + confetti.SECONDS)
            case Chime():
                pass
            case _:
                assert_never(cue)

    def _free_line(self, burst: Burst, slot: Slot) -> int:
        """Words that rise from one spot at the same time each get a line of their own."""
        if not burst.text:
            return 0
        self._words = [words for words in self._words if words.end > slot.start]
        taken = {words.line for words in self._words if math.dist(words.cell, burst.cell) < 2}
        line = next((line for line in range(_MOST_LINES) if line not in taken), 0)
        self._words.append(_Words(burst.cell, line, slot.end))
        return line


def _sound(cue: _Waiting) -> tuple[Sound, float]:
    return (Sound[cue.sound.upper()], 0) if isinstance(cue, Chime) else _SOUNDS[type(cue)]


def _length(cue: _Waiting) -> Length:
    match cue:
        case Glide():
            seconds = min(0.06 + 0.085 * len(cue.path), 1.0)
            return Length(seconds, holds=seconds)
        case Strike():
            return Length(0.42, holds=0.42 * sparks.IMPACT)
        case Burst():
            return Length(1.4, holds=0.14)
        case Fly():
            return Length(0.85, holds=0.12)
        case Toast() | Confetti():
            return Length(0, holds=0.05)
        case Chime():
            return Length(0, holds=0.2)
