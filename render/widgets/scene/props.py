"""What all the things in a scene share, and the simple ones: discs, lines and labels."""

from collections.abc import Hashable
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property

from ecs.match.screens.nodes import Node
from ecs.match.screens.scene import Disc, Label, Line, Scene
from render.geometry import Frame, Point, Rect
from render.look import ACCENT, CLEAR, WHITE, Color, color_named
from render.paint.canvas import Canvas
from render.paint.curves import stroke
from render.paint.lettering import Type
from render.paint.quads import Ease, Habit, Motion, Pose, Quads
from render.widgets.widget import AnyWidget, NodeType, Widget, draws

_TALLEST_LABEL, _WIDEST_LABEL = 600, 4000
"""In pixels."""
_MOST_PLACES = 2


def is_in_a_scene(_node: Node, parent: Node | None) -> bool:
    return isinstance(parent, Scene)


class Prop(Widget[NodeType]):
    """It is drawn in its scene's units."""

    def appearing(self, canvas: Canvas, at: Point) -> AbstractContextManager[None]:
        """It pops up, if it came later than its scene."""
        if self.parent is None or self.born == self.parent.born:
            return nullcontext()
        popping = Motion(self.born, 0.3, Pose(scale=0.4, alpha=0), ease=Ease.SPRING)
        return canvas.moving(popping, at)


@draws(Disc, when=is_in_a_scene)
class DiscWidget(Prop[Disc]):
    def extent(self, canvas: Canvas, _: Rect) -> tuple[Frame, Rect]:
        return canvas.frame, Rect.around(self.node.at, 2 * max(self.node.radius, 0))

    def paint(self, canvas: Canvas, scene: Rect) -> None:
        node, (_, rect) = self.node, self.extent(canvas, scene)
        fill, edge = color_named(node.fill), color_named(node.edge)
        line, radius = max(node.line, 0) if node.edge else 0, rect.width / 2
        with self.appearing(canvas, node.at), canvas.dimmed(node.why_not):
            if node.glow:
                light = color_named(node.edge or node.fill) if node.edge or node.fill else ACCENT
                self._paint_halo(canvas, rect, light)
            canvas.box(rect, fill, radius, edge=edge, edge_width=line)
        if node.action:
            self.take_touches(canvas, rect, radius)

    @staticmethod
    def _paint_halo(canvas: Canvas, rect: Rect, light: Color) -> None:
        """Rings, and no disc, so that what it encircles keeps its colours."""
        reach = min(rect.width * 0.2, 22)
        for spread, strength in ((1.0, 0.22), (0.6, 0.3), (0.25, 0.45)):
            halo, color = rect.inset(-reach * spread), light.mixed(WHITE, 0.15).faded(strength)
            canvas.box(
                halo, CLEAR, halo.width, edge=color, edge_width=reach * spread + 1,
                blur=reach * spread, habit=Habit.PULSE,
            )  # fmt: skip


@draws(Line, when=is_in_a_scene)
class LineWidget(Prop[Line]):
    """Its scene asks for its `quads`, which outlive any repainting."""

    @cached_property
    def _strokes(self) -> dict[Hashable, Quads]:
        return {}

    def update(self, node: Line, children: list[AnyWidget]) -> None:
        if node != self.node:
            self._strokes.clear()
        super().update(node, children)

    def quads(self, canvas: Canvas, place: Hashable) -> Quads:
        """`place` stands for the canvas's frame and clip, and is quicker to compare."""
        quads = self._strokes.get(place)
        if quads is None:
            if len(self._strokes) > _MOST_PLACES:
                self._strokes.clear()
            node = self.node
            quads = stroke(canvas, node.points, node.width, color_named(node.color))
            self._strokes[place] = quads
            self.clock.budget.checkpoint()
        return quads


@draws(Label, when=is_in_a_scene)
class LabelWidget(Prop[Label]):
    def extent(self, canvas: Canvas, _: Rect) -> tuple[Frame, Rect]:
        node = self.node
        return canvas.frame, Rect.around(node.at, Type(node.size, True).width(node.text), node.size)

    def paint(self, canvas: Canvas, _: Rect) -> None:
        node, scale = self.node, canvas.frame.scale
        style = Type(min(max(node.size, 1), _TALLEST_LABEL / scale), bold=True)
        with self.appearing(canvas, node.at):
            words = style.shorten(node.text, _WIDEST_LABEL / scale)
            canvas.text(words, node.at, style, color_named(node.color))
