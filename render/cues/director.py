"""Plays an update's cues: it books each a slot, moves pieces, and sets off effects."""

from collections.abc import Callable, Sequence
from typing import assert_never

from ecs.match.screens.cues import Burst, Cue, Fly, Glide, Strike, Toast
from render.clock import Clock
from render.cues import sparks
from render.cues.notices import Notices
from render.cues.overlay import Overlay
from render.cues.schedule import Schedule, Slot
from render.grid import Grid
from render.layer import Layer
from render.paint.canvas import Canvas


class Director:
    """A cue that names a piece, a board or a node that is not there is skipped."""

    def __init__(self, clock: Clock, overlay: Overlay, notices: Notices) -> None:
        self._clock = clock
        self._overlay = overlay
        self._notices = notices
        self._schedule = Schedule()

    def play(self, cues: Sequence[Cue], layer: Layer) -> None:
        start = self._schedule.next_start(self._clock.now)
        for cue in cues:
            match cue:
                case Glide():
                    self._glide(cue, layer)
                case Strike():
                    self._strike(cue, layer)
                case Burst():
                    self._burst(cue, layer)
                case Fly():
                    self._fly(cue, layer)
                case Toast():
                    self._notices.toast(cue, self._book(0, holds=0.05).start)
                case _:
                    assert_never(cue)
        for board in layer.boards:
            board.settle(start, self._schedule.next_start(self._clock.now))

    def _glide(self, glide: Glide, layer: Layer) -> None:
        for board in layer.boards:
            if glide.path and (piece := board.pieces.get(glide.piece)):
                seconds = min(0.06 + 0.085 * len(glide.path), 1.0)
                piece.glide(glide.path, *self._book(seconds, holds=seconds))

    def _strike(self, strike: Strike, layer: Layer) -> None:
        slot = self._book(0.42, holds=0.42 * sparks.IMPACT)
        if layer.boards and (piece := layer.boards[0].piece_on(strike.source)):
            piece.lunge(strike.target, 0.08 if sparks.is_shot(strike) else 0.5, *slot)
        self._on_board(
            layer, slot, lambda canvas, grid: sparks.paint_strike(canvas, strike, grid, slot)
        )

    def _burst(self, burst: Burst, layer: Layer) -> None:
        slot = self._book(1.4, holds=0.14)
        self._on_board(
            layer, slot, lambda canvas, grid: sparks.paint_burst(canvas, burst, grid, slot)
        )

    def _fly(self, fly: Fly, layer: Layer) -> None:
        slot = self._book(0.85, holds=0.12)

        def paint(canvas: Canvas) -> None:
            named = (widget for widget in layer.widgets.values() if widget.key == fly.to)
            if shown := next((widget.shown for widget in named if widget.shown), None):
                (frame, rect), grid = shown, layer.grid
                source = grid.pixel(fly.cell) if grid and fly.cell else canvas.screen.center
                sparks.paint_flight(canvas, fly, source, frame.about(rect.center), slot)

        self._overlay.add(paint, slot.end + sparks.AFTERGLOW)

    def _on_board(self, layer: Layer, slot: Slot, paint: Callable[[Canvas, Grid], None]) -> None:
        def paint_if_there(canvas: Canvas) -> None:
            if layer.grid:
                paint(canvas, layer.grid)

        self._overlay.add(paint_if_there, slot.end + sparks.AFTERGLOW)

    def _book(self, seconds: float, holds: float) -> Slot:
        return self._schedule.book(self._clock.now, seconds, holds)
