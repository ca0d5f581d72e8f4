"""Items that are dragged into order, or swapped by tapping two."""

from functools import partial

from ecs.match.screens.puzzles import Ordering
from render.clock import Clock
from render.geometry import Rect
from render.look import ACCENT, LINE, MUTED, PLAIN, RAISED
from render.paint.canvas import Canvas
from render.paint.lettering import STYLES, Type
from render.paint.quads import Motion
from render.sound.tones import Sound
from render.touch.events import Touch
from render.touch.grips import Grip
from render.touch.hand import Hand, on_tap
from render.widgets.keycap import PLAIN_KEY, RADIUS, paint_keycap
from render.widgets.widget import AnyWidget, Span, Widget, draws

_ROW, _WIDTH = Span(60, 100), Span(320, 860)
_NUMBERS, _HANDLE, _GAP = 56, 56, 5
_SLIDING_SECONDS = 0.2


@draws(Ordering)
class OrderingWidget(Widget[Ordering]):
    """All copies show one order. Places count in rows from the top, and items are indices."""

    def __init__(self, path: str, node: Ordering, parent: AnyWidget | None, clock: Clock) -> None:
        super().__init__(path, node, parent, clock)
        self.order = list(range(len(node.items)))
        self.carried: dict[int, float] = {}
        """The place of each item that a finger is dragging."""
        self._chosen: int | None = None
        self._slides: dict[int, tuple[float, float]] = {}
        """The place that an item last left, and when."""

    def update(self, node: Ordering, children: list[AnyWidget]) -> None:
        if node.items != self.node.items:
            self.order, self._chosen = list(range(len(node.items))), None
            self.carried, self._slides = {}, {}
        super().update(node, children)

    def carry(self, item: int, place: float) -> None:
        self.carried[item] = min(max(place, 0), len(self.order) - 1)
        order = [other for other in self.order if other != item]
        order.insert(round(self.carried[item]), item)
        self._chosen = None
        self._rearrange(order)

    def put_down(self, item: int) -> None:
        if item in self.carried:
            self._slides[item] = self.carried.pop(item), self.clock.now
            self.respond()

    def choose(self, item: int) -> None:
        """The second to be chosen changes places with the first."""
        first, self._chosen = self._chosen, item if self._chosen is None else None
        swapped = {} if first is None else {first: item, item: first}
        self._rearrange([swapped.get(each, each) for each in self.order])

    def measure_width(self) -> Span:
        return _WIDTH

    def measure_height(self, _width: float) -> Span:
        return Span(*(height * (len(self.order) + 1) for height in _ROW))

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        count = len(self.order)
        step, width = (
            min(rect.height / (count + 1), _ROW.ideal * 1.2),
            min(rect.width, _WIDTH.ideal),
        )
        whole = Rect.around(rect.center, width, step * (count + 1))
        first = Rect(whole.left + _NUMBERS, whole.top, width - _NUMBERS, step)
        with canvas.dimmed(self.node.why_not):
            for place, item in enumerate(self.order):
                row = first.shifted(0, place * step)
                number = whole.left + _NUMBERS * 0.4, row.center[1]
                canvas.disc(number, 42, RAISED)
                canvas.text(str(place + 1), number, STYLES["heading"], ACCENT)
                if self.node.action:
                    self.take_part(canvas, row, place, partial(_Carrying, self, item))
            for item in sorted(self.order, key=lambda item: item in self.carried):
                self._paint_item(canvas, first, item)
            button = Rect.around(first.shifted(0, count * step).center, first.width / 2, step - 14)
            paint_keycap(canvas, button, ACCENT, self.node.submit, step * 0.32)
        if self.node.action:
            self.take_part(canvas, button, "submit", on_tap(self._submit), RADIUS)

    def _paint_item(self, canvas: Canvas, first: Rect, item: int) -> None:
        place = self.carried.get(item, self.order.index(item))
        row = first.shifted(0, place * first.height).inset(0, _GAP)
        left, since = (place, 0.0) if item in self.carried else self._slides.get(item, (place, 0))
        sliding = Motion(since, _SLIDING_SECONDS, canvas.pose(y=(left - place) * first.height))
        is_lit = item in self.carried or item == self._chosen
        style = Type(min(row.height * 0.4, 34), bold=True)
        text, room = self.node.items[item], max(row.width - _HANDLE - 22, 20)
        if style.width(text) > room:
            style = style._replace(size=row.height * 0.3)
        lines = style.wrap(text, room)
        lines[1:] = [style.shorten(" ".join(lines[1:]), room)] if lines[1:] else []
        with canvas.moving(sliding):
            if is_lit:
                canvas.box(row.inset(-3), ACCENT, RADIUS + 3)
            paint_keycap(canvas, row, PLAIN_KEY if is_lit else RAISED.mixed(LINE, 0.4))
            top = (row.height - 5 - len(lines) * style.leading) / 2
            canvas.paragraph(lines, row.shifted(22, top), style, PLAIN)
            canvas.icon("menu", (row.right - _HANDLE / 2, row.center[1] - 2), 26, MUTED)

    def _rearrange(self, order: list[int]) -> None:
        for place, item in enumerate(self.order):
            if order[place] != item:
                self._slides[item] = place, self.clock.now
        self.order[:] = order
        self.respond()

    def _submit(self, hand: Hand) -> None:
        if not self.is_dropped:
            hand.send(tuple((item, 0) for item in self.order))


class _Carrying(Grip):
    def __init__(self, ordering: OrderingWidget, item: int, hand: Hand) -> None:
        self._ordering = ordering
        self._order = ordering.order
        self._item = item
        self._hand = hand
        self._place = ordering.order.index(item) if item in ordering.order else -1
        self._has_strayed = False

    def move(self, touch: Touch) -> Grip:
        hand = self._hand
        self._has_strayed |= hand.strays(touch)
        if self._has_strayed and self._is_live:
            drop = hand.local(touch)[1] - hand.local(hand.touch)[1]
            self._ordering.carry(self._item, self._place + drop / hand.spot.rect.height)
        return self

    def lift(self, _: Touch) -> None:
        self._hand.sound(Sound.KEY)
        if self._is_live and not self._has_strayed:
            self._ordering.choose(self._item)

    def release(self) -> None:
        self._ordering.put_down(self._item)

    @property
    def _is_live(self) -> bool:
        """The items are still those that it picked from."""
        return self._order is self._ordering.order and self._place >= 0
