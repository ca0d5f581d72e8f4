"""Dialogs: over a veil, turned to one place or shown to both long sides.

Whoever sits at an end can turn one of the host's to themselves, which the host never hears of.
"""

from functools import cached_property, partial

from ecs.match.screens.nodes import Dialog
from ecs.match.screens.places import Place
from render.geometry import TURNS, Rect
from render.look import RADIUS, SPACE
from render.paint.canvas import Canvas
from render.paint.lettering import STYLES
from render.widgets.card import paint_panel
from render.widgets.knob import KNOB, paint_labelled_knob
from render.widgets.scrolling import Scrolling
from render.widgets.stack import Stack
from render.widgets.stage import MARGIN
from render.widgets.widget import Widget, draws

_PADDING = SPACE["large"]
_MARGIN = 28
_NARROWEST, _WIDEST = 520, 800
_CLOSER = 52
_TITLE = STYLES["title"]
_ACROSS = {"south-west": 0.0, "north-east": 0.0, "south-east": 1.0, "north-west": 1.0}
_TURNERS: dict[Place, Place] = {
    "west": "west",
    "east": "east",
    "south": "center",
    "north": "center",
}


@draws(Dialog)
class DialogWidget(Widget[Dialog]):
    floats = True
    _largest = 0.0, 0.0
    """It does not shrink while it is open, or its tabs would jump from under a finger."""
    turned_to: Place | None = None
    """Its layer sets this if it can be turned."""
    clearance = 0.0
    """What it leaves free at each end of the table, for the buttons of a layer above."""

    @cached_property
    def scrolling(self) -> Scrolling:
        return Scrolling(self)

    @property
    def _is_turnable(self) -> bool:
        return self.turned_to is not None and self.node.place == "center"

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        with canvas.moving(self.entrance(scale=1)):
            canvas.box(rect.inset(-2), (self.parent or self).palette.ground.faded(0.72))
        place = self.turned_to if self._is_turnable and self.turned_to else self.node.place
        if place == "center":
            self._paint_for_both_sides(canvas, rect.inset(self.clearance, 0))
        else:
            turned, table = canvas.turned(rect.inset(self.clearance, 0), TURNS[place])
            room = table.inset(_MARGIN)
            width, height = self._size(room)
            left = room.left + (room.width - width) * _ACROSS.get(place, 0.5)
            self._paint_copy(turned, Rect(left, room.bottom - height, width, height))
        if self._is_turnable:
            self._paint_turners(canvas, rect)
        self.take_touches(canvas, rect, solid=True, shows_press=False)

    def _paint_turners(self, canvas: Canvas, rect: Rect) -> None:
        """One for each side that would have to read the dialog sideways or upside down."""
        for side, place in _TURNERS.items():
            if place != self.turned_to:
                turned, table = canvas.turned(rect, TURNS[side])
                center = 0, table.bottom - MARGIN - KNOB / 2
                turn = partial(self._turn_to, place)
                paint_labelled_knob(turned, center, "undo", "Turn to me", turn)

    def _turn_to(self, place: Place) -> None:
        self.turned_to, self._largest = place, (0, 0)
        self.respond()

    def _paint_for_both_sides(self, canvas: Canvas, rect: Rect) -> None:
        """Each copy is on its own side of the table, or if they are too tall, they are abreast."""
        for turns in (2, 0):
            turned, table = canvas.turned(rect, turns)
            near_half = Rect.between(table.at(0, 0.5), table.at(1, 1)).inset(_MARGIN / 2)
            right_half = Rect.between(table.at(0.5, 0), table.at(1, 1)).inset(_MARGIN)
            width, height = self._size(right_half)
            if height <= near_half.height:
                panel = Rect.around(near_half.center, width, height)
            else:
                panel = Rect(right_half.left, table.center[1] - height / 2, width, height)
            self._paint_copy(turned, panel)

    def _size(self, room: Rect) -> tuple[float, float]:
        stack = Stack(self.children)
        wanted = max(stack.width().ideal, _TITLE.width(self.node.title) + 2 * _CLOSER)
        width = min(max(wanted + 2 * _PADDING, _NARROWEST, self._largest[0]), _WIDEST, room.width)
        inner = width - 2 * _PADDING
        height = self._header_height(inner) + stack.height(inner).ideal + 2 * _PADDING
        self._largest = width, min(max(height, self._largest[1]), room.height)
        return self._largest

    def _title_lines(self, width: float) -> list[str]:
        return _TITLE.wrap(self.node.title, width - _CLOSER - SPACE["medium"])

    def _header_height(self, width: float) -> float:
        if not self.node.title and not self.node.action:
            return 0
        return _CLOSER + (len(self._title_lines(width)) - 1) * _TITLE.leading + SPACE["medium"]

    def _paint_copy(self, table: Canvas, panel: Rect) -> None:
        canvas, inner = table.blank(), panel.inset(_PADDING)
        palette, header = self.palette, self._header_height(inner.width)
        ink = palette.tones["plain"]
        closer = Rect(inner.right - _CLOSER, inner.top, _CLOSER, _CLOSER)
        with canvas.moving(self.entrance(), panel.center):
            canvas.shadow(panel, RADIUS["large"], 20)
            paint_panel(canvas, panel, None, palette.surface, palette.line)
            title = inner.shifted(0, (_CLOSER - _TITLE.leading) / 2)
            canvas.paragraph(self._title_lines(inner.width), title, _TITLE, ink)
            body = Rect.between((inner.left, inner.top + header), inner.at(1, 1))
            self.scrolling.draw(canvas, Stack(self.children), body)
            if self.node.action:
                canvas.box(
                    closer, palette.raised, _CLOSER, edge=palette.line, edge_width=1.25, sheen=0.15
                )
                canvas.icon("close", closer.center, _CLOSER / 2, ink)
                self.take_touches(canvas, closer, _CLOSER / 2, solid=True)
        self.take_touches(canvas, panel, taps=False, solid=True)
        table.drawing.include(canvas.drawing)
