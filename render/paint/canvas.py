"""What widgets draw on. It takes units in some frame, and leaves quads in pixels."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field

from ecs.match.screens.nodes import Align
from ecs.match.seats import Seat
from render.geometry import Frame, Point, Rect
from render.look import BLACK, CLEAR, FULL_HD, WHITE, Color, color_of
from render.paint import lettering, pictures
from render.paint.atlas import Atlas, Region
from render.paint.drawing import Drawing
from render.paint.lettering import Type
from render.paint.quads import COLUMNS, STILL, Habit, Motion, Pose, Quads, copied_for, faded, moved

SHARE: dict[Align, float] = {"start": 0, "center": 0.5, "end": 1}
"""How much of the spare room goes before something that is aligned so."""

_NO_TEXELS = (0, 0, 0, 0)
_LARGEST_IMAGE = 2000


@dataclass(slots=True)
class Canvas:
    """`screen` and `clip` are in pixels. Canvases made from this one share its drawing."""

    atlas: Atlas
    screen: Rect
    frame: Frame
    clip: Rect
    drawing: Drawing = field(default_factory=Drawing)

    @staticmethod
    def over(size: tuple[int, int], atlas: Atlas) -> "Canvas":
        """A whole screen. It is at least 1920×1080 units, and more one way if its shape differs."""
        screen = Rect(0, 0, *size)
        return Canvas(atlas, screen, Frame(scale=unit_of(*size)), screen)

    @property
    def unit(self) -> float:
        """The pixels in one unit of the whole screen."""
        return unit_of(self.screen.width, self.screen.height)

    @property
    def bounds(self) -> Rect:
        """The screen, in this canvas's units."""
        return self.frame.locals(self.screen)

    def blank(self) -> "Canvas":
        """A canvas in the same place, with a drawing of its own."""
        return Canvas(self.atlas, self.screen, self.frame, self.clip)

    def within(self, frame: Frame) -> "Canvas":
        return Canvas(self.atlas, self.screen, frame, self.clip, self.drawing)

    def about(self, origin: Point, turns: int = 0, zoom: float = 1) -> "Canvas":
        return self.within(self.frame.about(origin, turns, zoom))

    def turned(self, rect: Rect, turns: int) -> tuple["Canvas", Rect]:
        """A canvas for someone on another side of the table, and the rectangle as they see it."""
        width, height = (rect.height, rect.width) if turns % 2 else (rect.width, rect.height)
        return self.about(rect.center, turns), Rect.around((0, 0), width, height)

    def clipped(self, rect: Rect) -> "Canvas":
        clip = self.frame.pixels(rect).cut_to(self.clip)
        return Canvas(self.atlas, self.screen, self.frame, clip, self.drawing)

    def pose(self, x: float = 0, y: float = 0, scale: float = 1, alpha: float = 1) -> Pose:
        """A pose whose shift is given in this canvas's units."""
        shift_x, shift_y = self.frame.vector((x, y))
        return Pose(shift_x, shift_y, scale, alpha)

    def moving(self, motion: Motion, pivot: Point = (0, 0)) -> AbstractContextManager[None]:
        """Whatever this canvas draws inside the block moves as one body."""
        return self._changing(lambda quads: moved(quads, motion, self.frame.pixel(pivot)))

    def playing(
        self, motions: Sequence[Motion], pivot: Point = (0, 0)
    ) -> AbstractContextManager[None]:
        """Whatever it draws inside the block is shown during each motion, and at no other time."""
        return self.through([motion.only() for motion in motions], pivot)

    @contextmanager
    def through(self, motions: Sequence[Motion], pivot: Point = (0, 0)) -> Iterator[None]:
        """What it draws inside the block is copied for each motion, which says when it shows."""
        pixel = self.frame.pixel(pivot)
        with self._changing(lambda quads: copied_for(motions, quads, pixel).reshape(-1, COLUMNS)):
            yield

    def dimmed(self, is_dimmed: object) -> AbstractContextManager[None]:
        return self._changing(lambda quads: faded(quads, 0.45)) if is_dimmed else nullcontext()

    def box(
        self,
        rect: Rect,
        fill: Color,
        radius: float = 0,
        *,
        edge: Color = CLEAR,
        edge_width: float = 0,
        blur: float = 0,
        sheen: float = 0,
        angle: float = 0,
        habit: Habit = Habit.NONE,
    ) -> None:
        """A rounded box. With `sheen` it is that much lighter at the top and darker at the foot."""
        scale = self.frame.scale
        radius = min(radius, rect.width / 2, rect.height / 2)
        edge_pixels = max(edge_width * scale, 1) if edge_width else 0
        self.drawing.add_row((
            *self.frame.pixel(rect.center), rect.width * scale / 2, rect.height * scale / 2,
            self._angle(angle), radius * scale, blur * scale, edge_pixels,
            *_NO_TEXELS, *fill, *edge, *self.clip, *STILL, habit, sheen,
        ))  # fmt: skip

    def disc(self, center: Point, diameter: float, fill: Color, blur: float = 0) -> None:
        self.box(Rect.around(center, diameter), fill, diameter, blur=blur)

    def hoop(self, center: Point, diameter: float, color: Color, width: float) -> None:
        self.box(Rect.around(center, diameter), CLEAR, diameter, edge=color, edge_width=width)

    def line(self, start: Point, end: Point, color: Color, width: float, blur: float = 0) -> None:
        rect = Rect.around(Rect.between(start, end).center, math.dist(start, end) + width, width)
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        self.box(rect, color, width, blur=blur, angle=angle)

    def shadow(self, rect: Rect, radius: float, depth: float = 8) -> None:
        self.box(rect.shifted(0, depth * 0.5), BLACK.faded(0.55), radius, blur=depth * 2.5)

    def glow(self, rect: Rect, radius: float, color: Color, reach: float = 26) -> None:
        """A pulsing halo, to go under something that wants to be seen from across the room."""
        halo = rect.inset(-reach * 0.3)
        self.box(halo, color.as_light(0.9), radius + reach, blur=reach * 2, habit=Habit.PULSE)
        self.box(rect.inset(-2), color, radius + 2, blur=reach * 0.35, habit=Habit.PULSE)

    def art(
        self,
        name: str,
        rect: Rect,
        seat: Seat | None = None,
        *,
        shade: Color = WHITE,
        habit: Habit = Habit.NONE,
        turnable: bool = False,
        radius: float = 0,
        angle: float = 0,
        mirrored: bool = False,
    ) -> None:
        """Art stretched over a rectangle. `turnable` art keeps more detail, to stay sharp askew."""
        width, height = self._in_pixels(rect.width), self._in_pixels(rect.height)
        detail = min(1.5 if turnable else 1, _LARGEST_IMAGE / max(width, height))
        size = math.ceil(width * detail), math.ceil(height * detail)
        tint = None if seat is None else color_of(seat)
        region = self.atlas.order(
            ("art", name, tint, size), size, lambda: pictures.tinted_art(name, tint, size)
        )
        region = region.mirrored() if mirrored else region
        self._image(region, rect.center, (width, height), shade, habit, radius, angle)

    def icon(
        self,
        name: str,
        center: Point,
        side: float,
        color: Color,
        *,
        habit: Habit = Habit.NONE,
        angle: float = 0,
        mirrored: bool = False,
    ) -> None:
        shown = self._in_pixels(side)
        pixels = min(shown, _LARGEST_IMAGE)
        region = self.atlas.order(
            ("icon", name, pixels), (pixels, pixels), lambda: pictures.icon(name, pixels)
        )
        region = region.mirrored() if mirrored else region
        self._image(region, center, (shown, shown), color, habit, angle=angle)

    def facet(
        self,
        region: Region,
        center: Point,
        across: Point,
        down: Point,
        shade: Color = WHITE,
        habit: Habit = Habit.SLANT,
    ) -> None:
        """A picture on a parallelogram, given the steps from its centre to its right and foot."""
        half_width = math.hypot(*across)
        area = across[0] * down[1] - across[1] * down[0]
        if area * self.frame.scale**2 < 1:
            return
        slant = (across[0] * down[0] + across[1] * down[1]) / area
        angle, scale = math.atan2(across[1], across[0]), self.frame.scale
        self.drawing.add_row((
            *self.frame.pixel(center), half_width * scale, area / half_width * scale,
            self._angle(angle), 0, 0, 0,
            *region, *shade, *CLEAR, *self.clip, *STILL, habit, slant,
        ))  # fmt: skip

    def text(
        self, line: str, anchor: Point, style: Type, color: Color, align: Align = "center"
    ) -> None:
        """One line, rasterised at its size on the screen. `anchor` is halfway up its capitals."""
        if not line.strip():
            return
        pixels = max(round(style.size * self.frame.scale * 4) / 4, 1)
        key = line, pixels, style.bold, style.outlined
        region = self.atlas.region(key, lambda: self.atlas.typesetter.line(*key))
        width = (region.width - 2 * lettering.margin(pixels)) / self.frame.scale
        center = anchor[0] + width * (0.5 - SHARE[align]), anchor[1]
        self._image(region, center, (region.width, region.height), color)

    def paragraph(
        self, lines: list[str], rect: Rect, style: Type, color: Color, align: Align = "start"
    ) -> None:
        """Lines, from the top of a rectangle down."""
        x = rect.at(SHARE[align], 0)[0]
        for index, line in enumerate(lines):
            self.text(line, (x, rect.top + (index + 0.5) * style.leading), style, color, align)

    def _image(
        self,
        region: Region,
        center: Point,
        size: tuple[int, int],
        color: Color,
        habit: Habit = Habit.NONE,
        radius: float = 0,
        angle: float = 0,
    ) -> None:
        """Its edges are put on whole pixels, or it would be blurred."""
        x, y = self.frame.pixel(center)
        half_width, half_height = size[0] / 2, size[1] / 2
        half_x, half_y = (half_width, half_height)[:: -1 if self.frame.turns % 2 else 1]
        self.drawing.add_row((
            math.floor(x - half_x + 0.501) + half_x, math.floor(y - half_y + 0.501) + half_y,
            half_width, half_height, self._angle(angle), radius * self.frame.scale, 0, 0,
            *region, *color, *CLEAR, *self.clip, *STILL, habit, 0,
        ))  # fmt: skip

    def _angle(self, angle: float) -> float:
        return angle + self.frame.turns * math.pi / 2

    def _in_pixels(self, length: float) -> int:
        return max(round(length * self.frame.scale), 1)

    @contextmanager
    def _changing(self, change: Callable[[Quads], Quads]) -> Iterator[None]:
        outer, self.drawing = self.drawing, Drawing()
        yield
        inner, self.drawing = self.drawing, outer
        outer.include(inner, change)


def unit_of(width: float, height: float) -> float:
    """The pixels in one unit of a screen."""
    return min(width / FULL_HD[0], height / FULL_HD[1])
