"""Plays an update's cues: it books each a slot, moves pieces, and sets off effects."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, assert_never

from ecs.match.screens.cues import Burst, Cue, Fly, Glide, Strike, Toast
from ecs.values import Cell
from render.clock import Clock
from render.cues import sparks
from render.cues.notices import Notices
from render.cues.schedule import Length, Schedule, Slot
from render.layer import Layer
from render.sound.score import Score
from render.sound.tones import Sound

_MOST_LINES = 4
_SOUNDS: dict[type[Cue], tuple[Sound, float]] = {
    Glide: (Sound.STEP, 0),
    Strike: (Sound.STRIKE, sparks.IMPACT),
    Burst: (Sound.BURST, 0),
    Fly: (Sound.GAIN, 1),
    Toast: (Sound.NOTICE, 0),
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
        start = self._schedule.next_start(now)
        slots = self._schedule.book(now, [_length(cue) for cue in cues])
        for cue, slot in zip(cues, slots, strict=True):
            sound, share = _SOUNDS[type(cue)]
            self._score.book(sound, slot.at(share))
            if not (self._clock.is_calm and isinstance(cue, Glide | Strike | Fly)):
                self._begin(cue, slot, layer)
        for board in layer.boards:
            board.settle(start, self._schedule.next_start(now))

    def _begin(self, cue: Cue, slot: Slot, layer: Layer) -> None:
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


def _length(cue: Cue) -> Length:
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
        case Toast():
            return Length(0, holds=0.05)
