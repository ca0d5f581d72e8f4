"""What lies under and over the touch test's card: a grid, a target, and a ring for each finger."""

from collections.abc import Hashable

from ecs.match.seats import Seat
from render.cover import Cover
from render.geometry import Point, Rect
from render.look import ACCENT, GROUND, LINE, PLAIN, color_of
from render.paint.canvas import Canvas
from render.paint.lettering import STYLES
from render.paint.parts import Part
from render.paint.quads import Quads
from render.touch.events import Phase, Touch
from render.touch.spots import Hit, Spot

_SQUARE = 120
_RING = 96


class ProvingGround(Cover):
    """While it is shown it hides the game, and takes every touch that the card does not."""

    def __init__(self) -> None:
        self.is_shown = False
        self._quads: Quads | None = None
        self._spots: tuple[Spot, ...] = ()

    def parts(self, canvas: Canvas) -> list[Part]:
        if not self.is_shown:
            return []
        if self._quads is None:
            self._quads = _grid(canvas.blank())
            self._spots = (Spot("", canvas.frame, canvas.bounds, canvas.clip, solid=True),)
        return [self._quads]

    def hit_at(self, _pixel: Point) -> Hit | None:
        return Hit("host", 0, self._spots) if self.is_shown and self._spots else None

    def repaint(self) -> None:
        self._quads = None


class Rings(Cover):
    """Each finger keeps the lowest number that was free when it landed."""

    def __init__(self) -> None:
        self.is_shown = False
        self.target: Point | None = None
        self.fingers: dict[Hashable, tuple[int, Point]] = {}

    def feel(self, touch: Touch) -> None:
        known = self.fingers.pop(touch.id, None)
        if touch.phase is Phase.BEGIN:
            taken = {number for number, _ in self.fingers.values()}
            self.fingers[touch.id] = min(set(range(len(taken) + 1)) - taken), touch.position
        elif known and touch.phase is Phase.MOVE:
            self.fingers[touch.id] = known[0], touch.position

    def parts(self, screen: Canvas) -> list[Part]:
        if not self.is_shown:
            return []
        canvas = screen.blank()
        if self.target:
            _paint_target(canvas.about(canvas.frame.local(self.target)))
        for number, pixel in self.fingers.values():
            (x, y), color = canvas.frame.local(pixel), color_of(Seat(number))
            canvas.disc((x, y), _RING, color.as_light(0.35), blur=30)
            canvas.hoop((x, y), _RING, color, 5)
            canvas.disc((x, y), 10, color)
            canvas.text(str(number + 1), (x, y - _RING * 0.72), STYLES["heading"], PLAIN)
        return [canvas.drawing.quads()]


def _grid(canvas: Canvas) -> Quads:
    table = canvas.bounds
    canvas.box(table.inset(-2), GROUND)
    for x in range(_SQUARE, round(table.width), _SQUARE):
        canvas.box(Rect(x - 0.75, 0, 1.5, table.height), LINE.faded(0.5))
    for y in range(_SQUARE // 2, round(table.height), _SQUARE):
        canvas.box(Rect(0, y - 0.75, table.width, 1.5), LINE.faded(0.5))
    return canvas.drawing.quads()


def _paint_target(canvas: Canvas) -> None:
    disc = Rect.around((0, 0), 84)
    canvas.glow(disc, 42, ACCENT)
    canvas.box(disc, GROUND, 42, edge=ACCENT, edge_width=4)
    canvas.line((-60, 0), (60, 0), PLAIN, 2)
    canvas.line((0, -60), (0, 60), PLAIN, 2)
    canvas.disc((0, 0), 14, ACCENT)
