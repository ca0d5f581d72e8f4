"""Round buttons about a cell."""

import math
from functools import cached_property

from ecs.match.screens.board import Marks, Ring
from ecs.match.screens.nodes import Button
from ecs.values import Cell
from render.geometry import Frame, Point, Rect
from render.grid import CELL, square
from render.look import GROUND, LINE, TONES, WHITE
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.paint.quads import Ease, Motion, Pose
from render.widgets.board.fixture import Fixture, Level, is_on_a_board
from render.widgets.board.orbit import in_rows, orbit
from render.widgets.buttons import ButtonWidget
from render.widgets.widget import AnyWidget, Span, draws

_DISC = 56
_WIDEST_CAPTION = 8.6
"""In multiples of the label's size."""
_NARROWEST_ROOM = 700
_WIDEST_DETOUR = 380
"""A ring widens up to this radius to stay off the marked cells. Beyond it, it covers some."""


@draws(Button, when=lambda _, parent: isinstance(parent, Ring))
class RingButton(ButtonWidget):
    """A disc, with its caption hanging under it."""

    def measure_width(self) -> Span:
        widths = [style.width(line) + 16 for line, style in self._caption()]
        return Span.exactly(max([_DISC, *widths]))

    def measure_height(self, _width: float) -> Span:
        return Span.exactly(_DISC + sum(style.leading for _, style in self._caption()) + 2)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node, colors = self.node, self.colors
        disc = self._disc(rect)
        canvas.shadow(disc, _DISC, 7)
        self.paint_plate(canvas, disc, _DISC / 2)
        if not node.why_not and not node.selected:
            canvas.hoop(disc.center, _DISC, TONES[node.tone].faded(0.85), 2)
        self.paint_symbol(canvas, disc.at(0.5, 0.48), _DISC * 0.84)
        if not node.icon and not node.art:
            canvas.text(node.label[:1], disc.center, Type(24, bold=True), colors.label)
        self.take_touches(canvas, disc, _DISC / 2)
        if lines := self._caption():
            plate = Rect.between((rect.left, disc.bottom - 4), rect.at(1, 1))
            canvas.box(plate, GROUND, 9, edge=LINE, edge_width=1)
            self.take_touches(canvas, plate, 9)
            for line, style in lines:
                shade = (0.55 if node.why_not else 1) * (1 if style.bold else 0.78)
                canvas.paragraph([line], plate.shifted(0, 3), style, WHITE.faded(shade), "center")
                plate = plate.shifted(0, style.leading)

    def extent(self, canvas: Canvas, rect: Rect) -> tuple[Frame, Rect]:
        return canvas.frame, self._disc(rect)

    @staticmethod
    def _disc(rect: Rect) -> Rect:
        return Rect(rect.center[0] - _DISC / 2, rect.top, _DISC, _DISC)

    def _caption(self) -> list[tuple[str, Type]]:
        size = self.clock.style("caption").size - 1
        both = (self.node.label, Type(size, bold=True)), (self.node.detail, Type(size - 1))
        return [
            (line, style)
            for text, style in both
            if text
            for line in style.wrap(text, _WIDEST_CAPTION * size)
        ]


@draws(Ring, when=is_on_a_board)
class RingWidget(Fixture[Ring]):
    @cached_property
    def _layouts(self) -> dict[int, tuple[object, list[Point]]]:
        """For each side of the table: what they were worked out for, and the buttons' places."""
        return {}

    @property
    def level(self) -> Level:
        return Level.RINGS

    @property
    def is_read(self) -> bool:
        return True

    def paint(self, board: Canvas, room: Rect) -> None:
        if not self.children:
            return
        # Buttons keep their size, whatever the size of a cell.
        frame = self.grid(board.frame).reading_frame(self.node.cell)
        canvas = board.within(frame._replace(scale=board.unit))
        boxes = [self._box(child) for child in self.children]
        setting, side = (self.changes, board.frame, room), board.frame.turns
        if side not in self._layouts or self._layouts[side][0] != setting:
            self._layouts[side] = setting, self._lay_out(boxes, board, canvas.frame, room)
            self.clock.budget.checkpoint()
        points = self._layouts[side][1]
        radius = math.hypot(*points[0])
        with canvas.moving(Motion(self.changed_at, 0.2, Pose(scale=0.5, alpha=0))):
            canvas.hoop((0, 0), 2 * radius + 3, GROUND.faded(0.45), 6)
            canvas.hoop((0, 0), 2 * radius - 1, WHITE.faded(0.35), 2)
        for index, (child, box, (x, y)) in enumerate(
            zip(self.children, boxes, points, strict=True)
        ):
            start = max(self.changed_at, child.born) + index * 0.012
            from_the_piece = canvas.pose(-x * 0.5, -y * 0.5, scale=0.5, alpha=0)
            with canvas.moving(Motion(start, 0.2, from_the_piece, ease=Ease.SPRING), (x, y)):
                child.draw(canvas, box.shifted(x, y))

    def _lay_out(self, boxes: list[Rect], board: Canvas, frame: Frame, room: Rect) -> list[Point]:
        """Where each button goes, in the ring's own frame."""
        cell = CELL * board.frame.scale / board.unit
        bounds = frame.locals(self._bounds(board, room)).inset(4)
        roomy = [box.inset(-2) for box in boxes]
        neighbours = Rect.around((0, 0), cell + 2 * min(cell, CELL))
        marked = [
            Rect.around(frame.local(board.frame.pixel(square(each).center)), cell / 2)
            for each in self._marked()
        ]
        return (
            orbit(roomy, (neighbours.width, _WIDEST_DETOUR), bounds, [neighbours, *marked])
            or orbit(roomy, (neighbours.width, bounds.width), bounds, [neighbours])
            or in_rows(roomy, bounds)
        )

    def _marked(self) -> list[Cell]:
        """The cells whose middles a finger should still be able to reach."""
        siblings = [child.node for child in self.parent.children] if self.parent else []
        marks = [node for node in siblings if isinstance(node, Marks) and node.action]
        return [cell for node in marks for cell in node.cells]

    @staticmethod
    def _box(button: AnyWidget) -> Rect:
        """With the middle of its disc at (0, 0)."""
        width = button.width().ideal
        return Rect(-width / 2, -_DISC / 2, width, button.height(width).ideal)

    @staticmethod
    def _bounds(board: Canvas, room: Rect) -> Rect:
        """In pixels. If it can, the ring stays out from under the docks beside the board."""
        beside = board.frame.pixels(room)
        if beside.width < _NARROWEST_ROOM * board.unit:
            return board.screen
        return board.screen._replace(left=beside.left, width=beside.width)
