"""The round button that opens the table's settings. It keeps clear of whatever else is shown."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from render.cover import Cover
from render.geometry import Frame, Point, Rect
from render.paint.canvas import Canvas
from render.paint.drawing import Drawing
from render.paint.parts import Part
from render.paint.quads import footprints
from render.scene import Scene
from render.touch.chart import SpotChart
from render.touch.spots import Hit
from render.widgets.knob import KNOB, paint_knob
from render.widgets.stage import MARGIN

_STEP = KNOB + MARGIN
_REACH = KNOB / 2 + 6

_Boxes = NDArray[np.float64]


class Gear(Cover):
    """It starts beside the west end's menu button, and during a match moves only if its place is
    taken."""

    def __init__(self, scene: Scene, open_settings: Callable[[], None]) -> None:
        self.pixel: Point | None = None
        self._scene = scene
        self._open_settings = open_settings
        self._drawing = Drawing()
        self._beneath: list[Drawing] = []

    def paint(self, canvas: Canvas) -> None:
        beneath = [drawing for layer in self._scene.layers.values() for drawing in layer.drawings]
        if beneath == self._beneath:
            return
        self._scene.clock.budget.checkpoint()
        pixel = self._free_pixel(canvas, beneath)
        if pixel != self.pixel:
            own, center = canvas.blank(), canvas.frame.local(pixel)
            paint_knob(own, center, "settings", "Table settings", self._open_settings)
            canvas.atlas.collect()
            self.pixel, self._drawing = pixel, own.drawing
        self._beneath = beneath

    def parts(self, _canvas: Canvas) -> list[Part]:
        return self._drawing.shown()

    def hit_at(self, pixel: Point) -> Hit | None:
        spots = SpotChart(self._drawing.spots).under(pixel)
        return Hit("host", 0, spots) if spots else None

    def repaint(self) -> None:
        self.pixel, self._beneath = None, []

    def _free_pixel(self, canvas: Canvas, beneath: list[Drawing]) -> Point:
        """On a table with no room to spare, it lies on a bare part of the board."""
        places, margin = _places(canvas.bounds, canvas.frame), _REACH * canvas.unit
        if self.pixel and self._scene.layers["game"].widgets:
            places = np.vstack([self.pixel, places])
        is_on_a_board = _overlaps(places[:, None], self._boards(), margin).any(axis=1)
        ranked = places[np.argsort(is_on_a_board, kind="stable")]
        # The first is nearly always free, and only what is near it need be looked at.
        best = Rect.around(tuple(ranked[0]), 2 * margin)
        for tried, pixels in ((ranked[:1], best), (ranked, canvas.screen)):
            things = footprints([part for drawing in beneath for part in drawing.near(pixels)])
            things = things[things[:, 2] < canvas.screen.width / 2]  # A veil is no obstacle.
            for x, y in tried.tolist():
                if not _overlaps(np.array((x, y)), things, margin).any():
                    return x, y
        return tuple(places[0].tolist())

    def _boards(self) -> _Boxes:
        """As footprints: the centre and half the size of each."""
        spots = [spot for layer in self._scene.layers.values() for spot in layer.spots.boards()]
        rects = [spot.frame.pixels(spot.rect).cut_to(spot.clip) for spot in spots]
        return np.reshape(
            [(*each.center, each.width / 2, each.height / 2) for each in rects], (-1, 4)
        )


def _overlaps(places: _Boxes, footprints: _Boxes, margin: float) -> NDArray[np.bool_]:
    is_near = np.abs(footprints[:, :2] - places) < footprints[:, 2:] + margin
    return is_near[..., 0] & is_near[..., 1]


@lru_cache(maxsize=1)
def _places(bounds: Rect, frame: Frame) -> _Boxes:
    """In the two side columns from the middle outwards, and then along the long sides."""
    room = bounds.inset(MARGIN + KNOB / 2)
    beside = [
        (x, room.center[1] + row * _STEP)
        for row in sorted(range(-7, 8), key=abs)
        for column in (1, 2, 3, 0)
        for x in (room.left + column * _STEP, room.right - column * _STEP)
    ]
    along = [
        (room.left + column * _STEP, y)
        for column in range(int(room.width // _STEP))
        for y in (room.bottom, room.top)
    ]
    return np.array([frame.pixel(point) for point in (*beside, *along)])
