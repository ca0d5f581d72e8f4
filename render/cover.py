"""What the table itself lays over the host's layers."""

from render.geometry import Point
from render.paint.canvas import Canvas
from render.paint.parts import Part
from render.touch.spots import Hit


class Cover:
    def paint(self, canvas: Canvas, /) -> None:
        """Do what can wait for a frame that has the time."""

    def parts(self, canvas: Canvas, /) -> list[Part]:
        """What to draw now."""
        raise NotImplementedError

    def hit_at(self, _pixel: Point, /) -> Hit | None:
        return None

    def repaint(self) -> None:
        """Forget every drawing: the screen or the atlas is another."""
