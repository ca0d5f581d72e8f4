"""The round button that opens the table's settings. It keeps clear of whatever else is shown."""

from collections.abc import Callable, Iterator
from itertools import chain

import numpy as np

from render.cover import Cover
from render.geometry import Point
from render.paint.canvas import Canvas
from render.paint.drawing import Drawing, Part
from render.scene import Scene
from render.touch.spots import Hit, spots_under
from render.widgets.knob import KNOB, paint_knob
from render.widgets.stage import MARGIN

_STEP = KNOB + MARGIN
_CLEARANCE = 6


class Gear(Cover):
    """It starts beside the west end's menu button, and moves only if its place is taken."""

    def __init__(self, scene: Scene, open_settings: Callable[[], None]) -> None:
        self.pixel: Point | None = None
        self._scene = scene
        self._open_settings = open_settings
        self._drawing = Drawing()
        self._beneath: list[Drawing] = []

    def parts(self, canvas: Canvas) -> list[Part]:
        beneath = [drawing for layer in self._scene.layers.values() for drawing in layer.drawings]
        if beneath != self._beneath:
            self._beneath = beneath
            pixel = self._free_pixel(canvas)
            if pixel != self.pixel:
                self.pixel, own = pixel, canvas.blank()
                center = canvas.frame.local(pixel)
                paint_knob(own, center, "settings", "Table settings", self._open_settings)
                self._drawing = own.drawing
        return self._drawing.parts()

    def hit_at(self, pixel: Point) -> Hit | None:
        spots = spots_under(self._drawing.spots, pixel)
        return Hit("host", 0, spots) if spots else None

    def repaint(self) -> None:
        self.pixel, self._beneath = None, []

    def _free_pixel(self, canvas: Canvas) -> Point:
        """On a table with no room to spare, it lies on a bare part of the board."""
        things = np.concatenate([drawing.footprints() for drawing in self._beneath])
        things = things[things[:, 2] < canvas.screen.width / 2]  # A dialog's veil is no obstacle.
        everything = np.vstack([things, *_boards(self._beneath)])
        for taken in (everything, things):
            reach = taken[:, 2:] + (KNOB / 2 + _CLEARANCE) * canvas.unit
            for pixel in chain([self.pixel] if self.pixel else [], _places(canvas)):
                if not (np.abs(taken[:, :2] - pixel) < reach).all(axis=1).any():
                    return pixel
        return self.pixel or next(_places(canvas))


def _places(canvas: Canvas) -> Iterator[Point]:
    """In the two side columns from the middle outwards, and then along the long sides."""
    room = canvas.bounds.inset(MARGIN + KNOB / 2)
    for row in sorted(range(-7, 8), key=abs):
        for column in (1, 2, 3, 0):
            for x in (room.left + column * _STEP, room.right - column * _STEP):
                yield canvas.frame.pixel((x, room.center[1] + row * _STEP))
    for column in range(int(room.width // _STEP)):
        for y in (room.bottom, room.top):
            yield canvas.frame.pixel((room.left + column * _STEP, y))


def _boards(drawings: list[Drawing]) -> Iterator[tuple[float, float, float, float]]:
    """As footprints: the centre and half the size of each."""
    for spot in (spot for drawing in drawings for spot in drawing.spots if spot.viewport):
        rect = spot.frame.pixels(spot.rect).cut_to(spot.clip)
        yield *rect.center, rect.width / 2, rect.height / 2
