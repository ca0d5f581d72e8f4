"""The places on the screen that take a touch."""

import math
from collections.abc import Callable, Container, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from ecs.match.screens.messages import LayerName
from ecs.values import Cell
from render.camera import Camera
from render.geometry import Frame, Point, Rect
from render.grid import Grid, square
from render.paint.quads import Quads
from render.viewport import Viewport

if TYPE_CHECKING:
    from render.touch.grips import Grip
    from render.touch.hand import Hand


class Scrollable(Protocol):
    @property
    def coasts(self) -> bool: ...

    def scroll_by(self, distance: float) -> None:
        """Move the content up by so many units, as far as it goes."""


@dataclass(frozen=True, slots=True, eq=False)
class Spot:
    """A rectangle in a frame, which belongs to the node at `path`."""

    path: str
    frame: Frame
    rect: Rect
    clip: Rect
    radius: float = 0
    taps: bool = False
    """A tap on it is sent. Otherwise the tap goes to an ancestor that is under the finger too."""
    solid: bool = False
    """Not even its ancestors get its touches."""
    shows_press: bool = True
    ghost: Quads | None = None
    """What follows the finger, if it can be dragged."""
    scrolls: Scrollable | None = None
    grid: Grid | None = None
    """Its taps say which cell they were on."""
    marked: Container[Cell] | None = None
    """It takes touches on these cells only, and a drag can end on them."""
    lasso: bool = False
    viewport: Viewport | Camera | None = None
    """It can be pinched."""
    flicks: bool = False
    """A flick that starts on it counts as its tap."""
    describe: Callable[[Point], str] | None = None
    """What a long press at a pixel says."""
    does: Callable[[], None] | None = None
    """Its tap is the table's own business, and is not sent."""
    angle: float = 0
    """Its rectangle is turned about its centre, clockwise, in radians."""
    plane: Frame | None = None
    """The frame of a scene's points. Its taps say which of those they were on."""
    grips: "Callable[[Hand], Grip] | None" = None
    """It takes a finger over as soon as that lands."""
    part: Hashable = None
    """Which of its node's keys, tiles or items it is."""

    def holds(self, pixel: Point) -> bool:
        if not self.clip.holds(pixel):
            return False
        if self.grid and self.marked is not None:
            return self.grid.cell_at(pixel) in self.marked
        point = self.frame.local(pixel)
        if 2 * self.radius >= max(self.rect.width, self.rect.height):
            return math.dist(point, self.rect.center) <= self.rect.width / 2
        if self.angle:
            (x, y), cosine, sine = self.rect.center, math.cos(self.angle), math.sin(self.angle)
            across, down = point[0] - x, point[1] - y
            point = x + across * cosine + down * sine, y + down * cosine - across * sine
        return self.rect.holds(point)

    def cells_at(self, pixel: Point) -> tuple[Cell, ...]:
        if self.plane:
            x, y = self.plane.local(pixel)
            width, height = self.plane.local(self.frame.pixel(self.rect.at(1, 1)))
            return ((round(min(max(x, 0), width)), round(min(max(y, 0), height))),)
        return (self.grid.cell_at(pixel),) if self.grid else ()

    def rect_at(self, pixel: Point) -> Rect:
        """The part of it that a finger there is pressing."""
        return square(self.grid.cell_at(pixel)) if self.grid else self.rect


@dataclass(frozen=True, slots=True)
class Hit:
    """What was under a finger: the top spot, then those of its ancestors, as of one revision."""

    layer: LayerName
    revision: int
    spots: tuple[Spot, ...]

    def turns(self, spot: Spot) -> int:
        """Which way a spot is read. What lies on a board's cells faces as the board does."""
        grids = (other.grid for other in self.spots if other.frame == spot.frame)
        return (spot.frame.turns + next((grid.facing for grid in grids if grid), 0)) % 4
