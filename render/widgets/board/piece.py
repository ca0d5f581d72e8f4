"""A piece: its picture and badges, played along its track."""

import math
from collections.abc import Sequence
from functools import cached_property, partial

from ecs.match.screens.board import Piece
from ecs.values import Cell
from render.geometry import Frame, Rect
from render.grid import CELL, square
from render.look import ACCENT, BLACK, GROUND, LINE, TONES, WHITE, Color, color_of, emblem_of
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.quads import (
    ANGLE,
    COLUMNS,
    FOREVER,
    NO_QUADS,
    SPIN,
    Ease,
    Habit,
    Motion,
    Pose,
    Quads,
    copied_for,
    faded,
)
from render.touch.taps import Sent
from render.widgets.board.carry import Grasp
from render.widgets.board.fixture import Fixture, Level, is_on_a_board
from render.widgets.board.token import paint_badges, paint_caption, paint_token
from render.widgets.board.track import Stance, Track
from render.widgets.gauges import fullness
from render.widgets.widget import AnyWidget, draws

_SPENT = Color(0.52, 0.52, 0.58)
_STARS = Type(10.5, bold=True, outlined=True)
_GAUGE_HEIGHT = 3


@draws(Piece, when=is_on_a_board)
class PieceWidget(Fixture[Piece]):
    is_leaving = False
    likeness: tuple[Frame, Quads] = Frame(), NO_QUADS
    """How it looks at rest on its cell, and a frame in the middle of that."""
    _is_held = False
    _dropping: Sent | None = None
    """The tap that put it down, until the host has answered."""
    _has_appeared = False
    _is_settled = False

    @property
    def level(self) -> Level:
        return Level.FLAT_PIECES if self.node.flat else Level.PIECES

    @property
    def is_read(self) -> bool:
        return bool(self.node.rim or self.node.caption or self.node.badges)

    @cached_property
    def track(self) -> Track:
        return Track(self.node.cell, self.born)

    @cached_property
    def _captions(self) -> dict[Frame, Quads]:
        return {}

    @property
    def bounds(self) -> Rect | None:
        is_astir = self.is_in_hand or self.track.last.time > self.clock.now
        return None if is_astir else square(self.node.cell)

    @property
    def can_be_carried(self) -> bool:
        node, is_there = self.node, not (self.is_leaving or self.is_dropped)
        return is_there and node.reach is not None and bool(node.action) and not node.why_not

    @property
    def is_in_hand(self) -> bool:
        return self._is_held or self._dropping is not None

    def pick_up(self) -> None:
        self._is_held = True
        self.repaint()

    def put_down(self, cell: Cell, sent: Sent) -> None:
        """It stays there until the host has answered, whatever cues come meanwhile."""
        self._dropping, self.track = sent, Track(cell, self.clock.now)

    def let_go(self) -> None:
        self._is_held = False
        self.repaint()

    def heed_the_host(self) -> None:
        if self._dropping and self._dropping.is_accepted is not None:
            self._dropping, self._is_settled = None, False
            self.settle(self.clock.now, self.clock.now)
            self.repaint()

    @property
    def is_gone(self) -> bool:
        return self.is_leaving and self._is_settled and self.track.last.time <= self.clock.now

    def stands_on(self, cell: Cell) -> bool:
        last = self.track.last
        return (last.row, last.column) == cell and not (self.is_leaving and self._is_settled)

    def update(self, node: Piece, children: list[AnyWidget]) -> None:
        self._is_settled &= node.cell == self.node.cell
        super().update(node, children)

    def description(self) -> str:
        return "\n".join(filter(None, (self.node.label, self.node.why_not or self._why_spent)))

    @property
    def _why_spent(self) -> str:
        return "It has nothing left to do." if self.node.spent else ""

    def leave(self) -> None:
        if not self.is_leaving:
            self.is_leaving, self._is_settled = True, False

    def glide(self, path: Sequence[Cell], start: float, seconds: float) -> None:
        if self._dropping:
            return
        if not self._has_appeared:
            self.track.hide(path[0])
        self._begin(start).walk(path, seconds)
        self._is_settled = False

    def lunge(self, target: Cell, reach: float, start: float, seconds: float) -> None:
        self._begin(start).lunge(target, reach, seconds)

    def settle(self, start: float, end: float) -> None:
        """Fade, grow in, or go straight to its cell: whichever no cue has seen to."""
        if self._is_settled or self._dropping:
            return
        if self.is_leaving:
            self._begin(max(end, self.track.last.time)).become(0.35, scale=0.6, alpha=0)
        elif not self._has_appeared:
            self.track.hide(self.node.cell)
            self._begin(start).become(0.2, scale=1.18, alpha=1)
            self.track.become(0.12, scale=1, alpha=1)
        elif not self.stands_on(self.node.cell):
            self._begin(max(start, self.track.last.time)).walk([self.node.cell], 0.28)
        self._is_settled = True

    def extent(self, canvas: Canvas, _room: Rect) -> tuple[Frame, Rect]:
        return canvas.frame, square(self.node.cell)

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        node, cell = self.node, square(self.node.cell)
        still, facing = canvas.blank(), self.grid(canvas.frame).facing
        reading, as_read = still.turned(cell, facing)
        body = None
        if node.rim:
            paint_token(reading, node, as_read, _SPENT if node.spent else WHITE)
            self._paint_status(reading, as_read)
        else:
            self._paint_base(still, cell)
            body = len(still.drawing) if node.turns else None
            self._paint_body(still, cell)
            self._paint_status(still, cell)
        paint_badges(reading, node.badges, as_read)
        quads = still.drawing.quads()
        self.likeness = canvas.frame.about(cell.center), quads
        shown = faded(quads, 0.4) if self._is_held else quads
        canvas.drawing.add(self._along_track(canvas, shown, body))

        if not self.is_painted:
            self._captions.clear()
        if node.caption:
            words = reading.blank()
            paint_caption(words, node.caption, as_read)
            self._captions[canvas.frame] = self._along_track(canvas, words.drawing.quads(), None)
        if node.flat:
            self.draw_caption(canvas)

        if self._dropping or self.is_leaving:
            return
        if self.can_be_carried:
            radius = CELL * 0.4 if node.rim else 9
            self.take_touches(canvas, cell, radius, ghost=None, grips=partial(Grasp, self))
        elif node.action:
            self.take_touches(canvas, cell, 9, ghost=quads if node.draggable else None)

    def draw_caption(self, canvas: Canvas) -> None:
        """Its board calls this after drawing every piece, so that none hides another's name."""
        if canvas.frame in self._captions:
            canvas.drawing.add(self._captions[canvas.frame])

    def _begin(self, start: float) -> Track:
        self._has_appeared = True
        self.track.clear_by(start, self.clock.now)
        self.repaint()
        return self.track

    def _along_track(self, canvas: Canvas, quads: Quads, body: int | None) -> Quads:
        """A copy for each leg, shown while it lasts, and one at rest. Only the body is turned."""
        last = self.track.last
        legs = [*self.track.legs(self.clock.now), (last, last._replace(time=FOREVER))]
        motions = [
            Motion(
                before.time,
                after.time - before.time,
                self._pose(canvas, before),
                self._pose(canvas, after),
                Ease.STEADY,
            ).only()
            for before, after in legs
        ]
        motions[0] = motions[0]._replace(shown_from=-FOREVER)
        copies = copied_for(motions, quads, canvas.frame.pixel(square(self.node.cell).center))
        if body is not None:
            copies[:, body, ANGLE] += [after.heading % math.tau for _, after in legs]
            copies[:, body, SPIN] = [after.heading - before.heading for before, after in legs]
        return copies.reshape(-1, COLUMNS)

    def _pose(self, canvas: Canvas, stance: Stance) -> Pose:
        row, column = self.node.cell
        x, y = (stance.column - column) * CELL, (stance.row - row) * CELL
        return canvas.pose(x, y, stance.scale, stance.alpha)

    def _paint_base(self, canvas: Canvas, cell: Rect) -> None:
        node, color = self.node, color_of(self.node.seat)
        if node.selected:
            canvas.glow(cell.inset(-1), CELL, color.mixed(WHITE, 0.25), reach=12)
            canvas.box(cell.inset(-2), GROUND.faded(0.75), CELL, edge=WHITE, edge_width=2)
        elif not node.flat:
            if node.seat is not None and not node.spent:
                canvas.disc(cell.center, CELL * 1.05, color.as_light(0.3), blur=18)
            canvas.disc(cell.at(0.53, 0.55), CELL * 0.86, BLACK.faded(0.72), blur=12)

    def _paint_body(self, canvas: Canvas, cell: Rect) -> None:
        node = self.node
        habit = Habit.SHIMMER if node.flat and not node.still else Habit.NONE
        shade = _SPENT if node.spent else WHITE
        picture = cell.inset(-2.5 if node.turns else -0.5)
        canvas.art(node.art, picture, node.seat, shade=shade, habit=habit, turnable=node.turns)

    def _paint_status(self, canvas: Canvas, cell: Rect) -> None:
        node = self.node
        if node.seat is not None:
            corner = cell.at(0.13, 0.13)
            canvas.disc(corner, 13, GROUND.faded(0.9))
            canvas.icon(emblem_of(node.seat), corner, 10, color_of(node.seat))
        if node.cargo:
            corner = cell.at(0.84, 0.17)
            canvas.disc(corner, 18, GROUND.faded(0.8), blur=3)
            canvas.art(node.cargo, Rect.around(corner, 20))
        top = cell.bottom + 0.5 - len(node.gauges) * (_GAUGE_HEIGHT + 1)
        if node.stars > 0:
            stars = "★" * node.stars if node.stars <= 3 else f"★{node.stars}"
            canvas.text(stars, (cell.center[0], top - 6), _STARS, ACCENT)
        for gauge in node.gauges:
            bar = Rect(cell.left + 7, top, CELL - 14, _GAUGE_HEIGHT)
            canvas.box(bar.inset(-1), LINE, _GAUGE_HEIGHT, edge=GROUND, edge_width=1)
            if share := fullness(gauge.value, gauge.most):
                canvas.box(bar._replace(width=max(bar.width * share, 2)), TONES[gauge.tone], 1.5)
            top += _GAUGE_HEIGHT + 1
