"""The nodes of a scene: things at free places, and ink."""

from typing import Any, TypeAlias

from ecs.errors import Refused
from ecs.match.screens.nodes import Children, Node, Tappable
from ecs.match.seats import Seat
from ecs.values import Cell, Value

Point: TypeAlias = tuple[int, int]
"""(x, y) in a scene's units, from its top left corner."""

Color: TypeAlias = str
"""The name of a tone, or "#rrggbb"."""


class Pen(Value):
    """What fingers draw with."""

    color: Color
    width: int


class Scene(Tappable):
    """A picture of `width` × `height` units, as large as fits, with its children drawn in order.

    A tap goes to the top child that has an action, else to the scene, whose action is called with
    a tuple of that one point. With a `pen`, each finger draws a line instead, and the action is
    called with its points when it lifts. The ink stays until the host has answered.
    """

    children: Children = ()
    width: int = 1000
    height: int = 1000
    art: str = ""
    """Stretched over the whole scene."""
    paper: Color = ""
    """Fills it, under the art. With neither, the scene is clear."""
    pen: Pen | None = None
    label: str = ""

    def arguments(self, cells: tuple[Cell, ...], _: tuple[str, ...]) -> tuple[Any, ...]:
        if not cells or not all(0 <= x <= self.width and 0 <= y <= self.height for x, y in cells):
            raise Refused("Touch inside the picture.")
        return (cells if self.pen else cells[:1],)


class Sprite(Tappable):
    """Art, or an icon, centred on `at`, whose longer side is `size`. Art's tint is `seat`'s.

    When `at` changes, it hops there by way of `route`.
    """

    at: Point
    size: int
    art: str = ""
    icon: str = ""
    color: Color = "plain"
    """The icon's. With a seat and neither art nor icon, it is that seat's emblem."""
    seat: Seat | None = None
    turn: int = 0
    """Degrees clockwise, after mirroring."""
    mirrored: bool = False
    route: tuple[Point, ...] = ()
    glow: bool = False
    """It bobs, to be noticed."""
    label: str = ""


class Disc(Tappable):
    """A circle, filled or not, with an `edge` of `line` units inside it. With `glow` it pulses."""

    at: Point
    radius: int
    fill: Color = ""
    edge: Color = ""
    line: int = 4
    glow: bool = False
    label: str = ""


class Line(Node):
    """A smooth line through points, with round ends. One point is a dot."""

    points: tuple[Point, ...]
    width: int
    color: Color


class Label(Node):
    """One line of bold text, centred on `at`, `size` units high."""

    text: str
    at: Point
    size: int
    color: Color = "plain"
