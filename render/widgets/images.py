"""Icons, pictures and QR codes. Each is centred in whatever room it is given."""

import math
import re

from ecs.match.screens.nodes import Icon, Picture, QrCode
from render.geometry import Frame, Rect
from render.look import BLACK, PICTURES, RADIUS, WHITE, emblem_of
from render.paint.canvas import Canvas
from render.paint.pictures import aspect
from render.widgets.widget import Span, Widget, draws


@draws(Icon)
class IconWidget(Widget[Icon]):
    def measure_width(self) -> Span:
        return Span.exactly(PICTURES[self.node.size])

    def measure_height(self, _width: float) -> Span:
        return self.width()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node = self.node
        name = node.name or ("" if node.seat is None else emblem_of(node.seat))
        color = self.palette.color_of(node.seat, node.tone)
        canvas.icon(name, rect.center, PICTURES[node.size], color)


@draws(Picture)
class PictureWidget(Widget[Picture]):
    def measure_width(self) -> Span:
        height = PICTURES[self.node.size]
        width = height * aspect(self.node.art)
        return Span(min(width, height), width)

    def measure_height(self, width: float) -> Span:
        return Span.exactly(min(PICTURES[self.node.size], width / aspect(self.node.art)))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        node, height = self.node, self.height(rect.width).ideal
        picture = Rect.around(rect.center, height * aspect(node.art), height)
        canvas.art(node.art, picture, node.seat, radius=height * 0.05)


@draws(QrCode)
class QrCodeWidget(Widget[QrCode]):
    _SIDE = Span(200, 280)
    _QUIET_MODULES = 4

    def measure_width(self) -> Span:
        return self._SIDE

    def measure_height(self, width: float) -> Span:
        return Span.exactly(min(width, self._SIDE.ideal))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        """Modules are whole pixels, since a camera reads hard edges best."""
        rows, side = self.node.rows, min(rect.width, rect.height)
        canvas.box(Rect.around(rect.center, side), WHITE, RADIUS["small"])
        across = len(rows) + 2 * self._QUIET_MODULES
        module = max(math.floor(side * canvas.frame.scale / across + 0.15), 1)
        x, y = (round(at - len(rows) * module / 2) for at in canvas.frame.pixel(rect.center))
        modules = canvas.within(Frame(x, y, module))
        for top, row in enumerate(rows):
            for run in re.finditer("1+", row):
                modules.box(Rect(run.start(), top, len(run[0]), 1), BLACK)
