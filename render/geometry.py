"""Rectangles, and frames that turn and scale them onto the screen. Everywhere, y points down."""

from typing import NamedTuple, TypeAlias

from ecs.match.screens.places import Place

Point: TypeAlias = tuple[float, float]

TURNS: dict[Place, int] = {
    "south-west": 0, "south": 0, "south-east": 0, "center": 0,
    "west": 1,
    "north-west": 2, "north": 2, "north-east": 2,
    "east": 3,
}  # fmt: skip
"""The quarter turns, clockwise, that make something face a place."""

_COSINE_AND_SINE = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(center: Point, width: float, height: float | None = None) -> "Rect":
        """A rectangle with this centre. With no height, it is a square."""
        height = width if height is None else height
        return Rect(center[0] - width / 2, center[1] - height / 2, width, height)

    @staticmethod
    def between(one: Point, other: Point) -> "Rect":
        (x, y), (other_x, other_y) = one, other
        return Rect(min(x, other_x), min(y, other_y), abs(x - other_x), abs(y - other_y))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def center(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return self.left + self.width * across, self.top + self.height * down

    def share(self, point: Point) -> Point:
        """The reverse of `at`."""
        return (point[0] - self.left) / self.width, (point[1] - self.top) / self.height

    def inset(self, x: float, y: float | None = None) -> "Rect":
        y = x if y is None else y
        return Rect(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def shifted(self, x: float, y: float) -> "Rect":
        return Rect(self.left + x, self.top + y, self.width, self.height)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            -other.width < other.left - self.left < self.width
            and -other.height < other.top - self.top < self.height
        )

    def cut_to(self, other: "Rect") -> "Rect":
        left, top = max(self.left, other.left), max(self.top, other.top)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(left, top, max(right - left, 0), max(bottom - top, 0))

    def pushed_into(self, bounds: "Rect") -> "Rect":
        left = max(bounds.left, min(self.left, bounds.right - self.width))
        top = max(bounds.top, min(self.top, bounds.bottom - self.height))
        return Rect(left, top, self.width, self.height)


class Frame(NamedTuple):
    """Where a layout's units lie on the screen: its origin in pixels, its scale, and its turn."""

    x: float = 0
    y: float = 0
    scale: float = 1
    turns: int = 0

    def vector(self, step: Point) -> Point:
        """A step in units, in pixels."""
        cosine, sine = _COSINE_AND_SINE[self.turns]
        x, y = step[0] * self.scale, step[1] * self.scale
        return x * cosine - y * sine, x * sine + y * cosine

    def pixel(self, point: Point) -> Point:
        x, y = self.vector(point)
        return self.x + x, self.y + y

    def local(self, pixel: Point) -> Point:
        cosine, sine = _COSINE_AND_SINE[self.turns]
        x, y = (pixel[0] - self.x) / self.scale, (pixel[1] - self.y) / self.scale
        return x * cosine + y * sine, y * cosine - x * sine

    def pixels(self, rect: Rect) -> Rect:
        return Rect.between(self.pixel(rect.at(0, 0)), self.pixel(rect.at(1, 1)))

    def locals(self, pixels: Rect) -> Rect:
        return Rect.between(self.local(pixels.at(0, 0)), self.local(pixels.at(1, 1)))

    def about(self, origin: Point, turns: int = 0, zoom: float = 1) -> "Frame":
        """A frame that starts at a point of this one, turned and scaled further."""
        return Frame(*self.pixel(origin), self.scale * zoom, (self.turns + turns) % 4)
