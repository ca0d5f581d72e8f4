"""A node on the table. It remembers its measures and its drawing until something in it changes."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from ecs.match.screens.nodes import Node, Tappable
from render.clock import Clock
from render.geometry import Frame, Rect
from render.look import Palette, palette_named
from render.paint.canvas import Canvas
from render.paint.drawing import Drawing
from render.paint.quads import Motion, Pose
from render.touch.grips import Grip
from render.touch.hand import Hand
from render.touch.spots import Spot

NodeType = TypeVar("NodeType", bound=Node)

_COPIES = 2
"""What is in the centre is drawn for both long sides."""


class Span(NamedTuple):
    """The least room that something can do with, and the room that it would like."""

    least: float
    ideal: float

    @staticmethod
    def exactly(length: float) -> "Span":
        return Span(length, length)

    def plus(self, length: float) -> "Span":
        return Span(self.least + length, self.ideal + length)


class Widget(Generic[NodeType]):
    """Subclasses measure and paint, in units. This one takes no room and shows nothing."""

    floats = False
    """It is no child to its parent: it is drawn over the whole screen, after everything else."""
    ticks = False
    """It changes with time in a way that a shader cannot follow, so `tick` is called each frame."""

    def __init__(self, path: str, node: NodeType, parent: "AnyWidget | None", clock: Clock) -> None:
        self.path = path
        self.node = node
        self.parent = parent
        self.clock = clock
        self.children: list[AnyWidget] = []
        self.offspring: dict[str, AnyWidget] = {}
        """Its children by key, with those that float."""
        self.born = self.changed_at = clock.now
        self.shown: tuple[Frame, Rect] | None = None
        self.is_dropped = False
        """It has left the tree, though a finger may still hold it."""
        self.changes = 0
        """How many times its drawings have been thrown away."""
        self._width: Span | None = None
        self._heights: dict[float, Span] = {}
        self._drawings: dict[tuple[Frame, Rect, Rect], Drawing] = {}

    def measure_width(self) -> Span:
        return Span(0, 0)

    def measure_height(self, _width: float, /) -> Span:
        return Span(0, 0)

    def paint(self, canvas: Canvas, rect: Rect, /) -> None:
        """Draw the node, and call `draw` on its children. It may be broken off and begun again."""

    def extent(self, canvas: Canvas, rect: Rect, /) -> tuple[Frame, Rect]:
        """Where it is, when it is given this room."""
        return canvas.frame, rect

    def tick(self) -> None:
        """Call `repaint` if time has changed how the node looks."""

    def update(self, node: NodeType, children: "list[AnyWidget]") -> None:
        """The node, or one under it, has changed."""
        if node != self.node:
            self.changed_at = self.clock.now
        if node.palette != self.node.palette:
            self._forget_drawings()
        self.node, self.children = node, children
        self.reset()

    def reset(self) -> None:
        """Forget its own measures and drawings."""
        self._width = None
        self._heights.clear()
        self._discard()

    def _discard(self) -> None:
        self._drawings.clear()
        self.changes += 1

    def _forget_drawings(self) -> None:
        self._discard()
        for child in self.children:
            child._forget_drawings()

    def repaint(self) -> None:
        """Have it painted again, as soon as the frames have time."""
        self._discard()
        if self.parent:
            self.parent.repaint()

    def respond(self) -> None:
        """A finger has changed how it looks, which must show in the very next frame."""
        self.repaint()
        self.clock.budget.waive()

    @property
    def is_painted(self) -> bool:
        return bool(self._drawings)

    @property
    def palette(self) -> Palette:
        if self.node.palette or self.parent is None:
            return palette_named(self.node.palette)
        return self.parent.palette

    @property
    def key(self) -> str:
        return self.path.rpartition("/")[2]

    def width(self) -> Span:
        if self._width is None:
            self._width = self.measure_width()
            self.clock.budget.checkpoint()
        return self._width

    def height(self, width: float) -> Span:
        if width not in self._heights:
            self._heights[width] = self.measure_height(width)
            self.clock.budget.checkpoint()
        return self._heights[width]

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        self.shown = self.extent(canvas, rect)
        place = canvas.frame, rect, canvas.clip
        drawing = self._drawings.get(place)
        if drawing is None:
            if len(self._drawings) == _COPIES:
                self._drawings.clear()
            own = canvas.blank()
            self.paint(own, rect)
            drawing = self._drawings[place] = own.drawing
            self.clock.budget.checkpoint()
        canvas.drawing.include(drawing)

    def take_touches(self, canvas: Canvas, rect: Rect, radius: float = 0, **traits: Any) -> None:
        """Make a spot, under those of its children. What is painted so far is its drag ghost."""
        node = self.node
        if isinstance(node, Tappable) and node.action:
            traits.setdefault("taps", True)
            if node.draggable:
                traits.setdefault("ghost", canvas.drawing.quads())
        if words := self.description():
            traits.setdefault("describe", lambda _: words)
        spot = Spot(self.path, canvas.frame, rect, canvas.clip, radius, **traits)
        canvas.drawing.spots.insert(0, spot)

    def take_part(
        self,
        canvas: Canvas,
        rect: Rect,
        part: Hashable,
        grips: Callable[[Hand], Grip],
        radius: float = 0,
    ) -> None:
        """Make a spot for one of its keys, tiles or items, over those so far."""
        spot = Spot(
            self.path, canvas.frame, rect, canvas.clip, radius, True, grips=grips, part=part
        )
        canvas.drawing.spots.append(spot)

    def description(self) -> str:
        """What a long press says: what the node is called, and why it is dimmed."""
        name = getattr(self.node, "spoken", "") or getattr(self.node, "label", "")
        lines = name, getattr(self.node, "detail", ""), getattr(self.node, "why_not", "")
        return "\n".join(filter(None, lines))

    def entrance(self, scale: float = 0.94) -> Motion:
        return Motion(self.born, 0.18, before=Pose(scale=scale, alpha=0))


AnyWidget: TypeAlias = Widget[Any]
_WidgetClass = TypeVar("_WidgetClass", bound=type[AnyWidget])
_Condition: TypeAlias = Callable[[Any, Node | None], bool]
_WIDGETS: dict[type[Node], list[tuple[_Condition, type[AnyWidget]]]] = {}


def draws(
    node_type: type[Node], when: _Condition = lambda _node, _parent: True
) -> Callable[[_WidgetClass], _WidgetClass]:
    """Registers a widget. `when` gets a node and its parent; the last one that agrees wins."""

    def register(widget: _WidgetClass) -> _WidgetClass:
        _WIDGETS.setdefault(node_type, []).insert(0, (when, widget))
        return widget

    return register


def widget_for(node: Node, parent: Node | None) -> type[AnyWidget]:
    choices = _WIDGETS.get(type(node), ())
    return next((widget for when, widget in choices if when(node, parent)), Widget)
