"""A grid of letters, through which each finger traces a word of its own."""

import math
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import count, pairwise

from ecs.match.screens.puzzles import Letters
from ecs.values import Cell
from render.geometry import Frame, Rect
from render.look import BLACK, DANGER, GROUND, LINE, ON_ACCENT, TONES, WHITE, Color
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.sound.tones import Sound
from render.touch.events import Touch
from render.touch.grips import Grip
from render.touch.hand import Hand
from render.touch.taps import Sent
from render.widgets.widget import AnyWidget, Span, Widget, draws

_TILE = Span(56, 150)
_REACH = 0.38
"""The radius, in tiles, within which a moving finger takes one. Diagonals pass between these."""
_STRIP, _WING = 70, 300
"""The room for words: over the grid, or where there is that much, on each side of it."""
_VERDICT_SECONDS = 0.5
_HINT, _HINT_TYPE = "Tap the last letter again", Type(21, outlined=True)
_COLORS = [TONES[tone] for tone in ("blue", "orange", "violet", "yellow", "pink")]
_IVORY = Color.parse("#f6efdd")


@dataclass(eq=False, slots=True)
class _Word:
    """`lane` gives it a colour and a place to be spelt out, apart from the others on its side."""

    side: int
    lane: int
    cells: list[Cell] = field(default_factory=list)
    is_tapped: bool = False
    sent: Sent | None = None
    answered_at: float | None = None

    @property
    def color(self) -> Color:
        if self.sent and self.sent.is_accepted is not None:
            return TONES["good"] if self.sent.is_accepted else DANGER
        return _COLORS[self.lane % len(_COLORS)]

    def takes(self, cell: Cell) -> bool:
        return cell not in self.cells and math.dist(cell, self.cells[-1]) < 1.5


@draws(Letters)
class LettersWidget(Widget[Letters]):
    """Each side of the table that is shown a copy sees only its own words."""

    ticks = True

    @cached_property
    def words(self) -> list[_Word]:
        return []

    def update(self, node: Letters, children: list[AnyWidget]) -> None:
        if node.rows != self.node.rows:
            self.words.clear()
        super().update(node, children)

    def tick(self) -> None:
        for word in self.words.copy():
            if word.answered_at is None and word.sent and word.sent.is_accepted is not None:
                word.answered_at = self.clock.now
                self.repaint()
            elif (
                word.answered_at is not None
                and self.clock.now > word.answered_at + _VERDICT_SECONDS
            ):
                self.forget(word)

    def begin(self, side: int, cell: Cell) -> _Word:
        taken = {word.lane for word in self.words if word.side == side}
        self.words.append(_Word(side, next(lane for lane in count() if lane not in taken), [cell]))
        self.respond()
        return self.words[-1]

    def forget(self, word: _Word) -> None:
        if word in self.words:
            self.words.remove(word)
            self.respond()

    def tap(self, hand: Hand, cell: Cell) -> None:
        """A neighbour lengthens the word, an earlier tile goes back, and the last one sends it."""
        tapped = (word for word in self.words if word.is_tapped and word.side == hand.side)
        word = next((word for word in tapped if word.sent is None), None)
        if word and cell == word.cells[-1]:
            word.sent = hand.send(tuple(word.cells))
        elif word and cell in word.cells:
            del word.cells[word.cells.index(cell) + 1 :]
        elif word and word.takes(cell):
            word.cells.append(cell)
        else:
            if word:
                self.forget(word)
            self.begin(hand.side, cell).is_tapped = True
        self.respond()

    def measure_width(self) -> Span:
        return Span(*(tile * self._shape[1] for tile in _TILE))

    def measure_height(self, width: float) -> Span:
        rows, columns = self._shape
        ideal = min(width / columns, _TILE.ideal) * rows
        return Span(min(ideal, _TILE.least * rows), ideal).plus(_STRIP)

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        tray, has_wings = self._tray(rect)
        grid = tray.inset(min(tray.width, tray.height) * 0.025)
        side = grid.width / self._shape[1]
        tiles = {
            (row, column): Rect(grid.left + column * side, grid.top + row * side, side, side)
            for row, letters in enumerate(self.node.rows)
            for column in range(len(letters))
        }
        words = [word for word in self.words if word.side == canvas.frame.turns]
        with canvas.dimmed(self.node.why_not):
            canvas.box(tray, GROUND.faded(0.85), side * 0.22, edge=LINE, edge_width=2)
            self._paint_tiles(canvas, tiles, words, side)
        lanes = max([2, *(word.lane + 1 for word in words)])
        for word in words:
            room = (
                _wing(rect, tray, word.lane) if has_wings else _strip(rect, tray, word.lane, lanes)
            )
            self._paint_word(canvas, room, word)
            if word.is_tapped and word.sent is None and len(word.cells) > 2:
                if has_wings:
                    canvas.text(_HINT, room.at(0.5, 0.98), _HINT_TYPE, WHITE)
                elif len(words) == 1:
                    beside = _strip(rect, tray, int(not word.lane), lanes)
                    canvas.text(_HINT, beside.center, _HINT_TYPE, WHITE)
        if self.node.action:
            for cell, tile in tiles.items():
                self.take_part(canvas, tile, cell, partial(_Tracing, self, cell))

    @property
    def _shape(self) -> tuple[int, int]:
        return max(len(self.node.rows), 1), max([1, *map(len, self.node.rows)])

    def _tray(self, rect: Rect) -> tuple[Rect, bool]:
        """Where the tiles lie, and whether there is room for words beside them."""
        rows, columns = self._shape
        winged = min((rect.width - 2 * _WING) / columns, rect.height / rows)
        topped = max(min(rect.width / columns, (rect.height - _STRIP) / rows), 1)
        side = max(winged, topped)
        tray = Rect.around(rect.center, side * columns, side * rows)
        return (tray, True) if winged >= topped else (tray.shifted(0, _STRIP / 2), False)

    def _paint_tiles(
        self, canvas: Canvas, tiles: dict[Cell, Rect], words: list[_Word], side: float
    ) -> None:
        lit = {cell: word.color for word in words for cell in word.cells}
        for cell, tile in tiles.items():
            face, color = (
                tile.inset(side * 0.07),
                lit.get(cell, _IVORY).mixed(WHITE, 0.3 * (cell in lit)),
            )
            canvas.box(face.shifted(0, side * 0.025), color.mixed(BLACK, 0.38), side * 0.17)
            canvas.box(face.shifted(0, -side * 0.02), color, side * 0.17, sheen=0.04)
        for word in words:
            for one, other in pairwise(word.cells):
                canvas.line(tiles[one].center, tiles[other].center, word.color, side * 0.2)
            for cell in word.cells:
                canvas.disc(tiles[cell].center, side * 0.62, word.color)
            canvas.hoop(
                tiles[word.cells[-1]].center, side * 0.72, ON_ACCENT.faded(0.7), side * 0.025
            )
        for (row, column), tile in tiles.items():
            letter = self.node.rows[row][column].upper()
            canvas.text(letter, tile.at(0.5, 0.49), Type(side * 0.48, bold=True), ON_ACCENT)

    def _paint_word(self, canvas: Canvas, room: Rect, word: _Word) -> None:
        spelt = "".join(self.node.rows[row][column] for row, column in word.cells).upper()
        size = min(38, max(room.width - 44, 8) / max(Type(1, bold=True).width(spelt), 0.1))
        style = Type(size, bold=True)
        pill = Rect.around(room.center, style.width(spelt) + 40, 56)
        canvas.box(pill, word.color, pill.height, sheen=0.08)
        canvas.text(spelt, pill.center, style, ON_ACCENT)


def _wing(rect: Rect, tray: Rect, lane: int) -> Rect:
    width = min(tray.left - rect.left, _WING * 1.4)
    left = tray.right if lane % 2 else tray.left - width
    return Rect(left, tray.top + tray.height * 0.1 + lane // 2 * 100, width, 100)


def _strip(rect: Rect, tray: Rect, lane: int, lanes: int) -> Rect:
    width = min(rect.width, tray.width * 1.3)
    left = rect.center[0] - width / 2 + lane * width / lanes
    return Rect(left, tray.top - _STRIP, width / lanes, _STRIP)


class _Tracing(Grip):
    """A finger that never leaves its first tile is a tap."""

    def __init__(self, letters: LettersWidget, cell: Cell, hand: Hand) -> None:
        self._letters = letters
        self._hand = hand
        self._word = letters.begin(hand.side, cell)
        self._pixel = hand.touch.position
        self._has_traced = False
        hand.sound(Sound.KEY)

    def move(self, touch: Touch) -> Grip:
        """A fast finger is reported far from where it was, so the way between is walked."""
        (x, y), self._pixel = self._pixel, touch.position
        if tiles := self._tiles():
            side = tiles[self._word.cells[0]].width
            steps = math.ceil(math.dist((x, y), self._pixel) / side * 8)
            for share in ((step + 1) / steps for step in range(steps)):
                pixel = x + (self._pixel[0] - x) * share, y + (self._pixel[1] - y) * share
                for cell, tile in tiles.items():
                    if math.dist(pixel, tile.center) < side * _REACH:
                        self._reach(cell)
        return self

    def lift(self, _: Touch) -> None:
        word, tiles = self._word, self._tiles()
        if tiles and len(word.cells) > 1:
            word.sent = self._hand.send(tuple(word.cells))
        elif tiles and not self._has_traced and tiles[word.cells[0]].holds(self._pixel):
            self._letters.forget(word)
            self._letters.tap(self._hand, word.cells[0])

    def release(self) -> None:
        if self._word.sent is None:
            self._letters.forget(self._word)

    def draw(self, canvas: Canvas) -> None:
        """A lead from the rim of the last letter to the finger."""
        last = self._tiles().get(self._word.cells[-1])
        if last and _REACH < (gap := math.dist(last.center, self._pixel) / last.width) < 2:
            (x, y), share = last.center, _REACH / gap
            start = x + (self._pixel[0] - x) * share, y + (self._pixel[1] - y) * share
            color = self._word.color.faded(0.7)
            canvas.within(Frame()).line(start, self._pixel, color, last.width * 0.14)

    def _tiles(self) -> dict[Cell, Rect]:
        """In pixels. There are none once the letters are no longer those that it began on."""
        parts = self._hand.parts()
        is_live = self._word in self._letters.words and not self._letters.is_dropped
        if not (is_live and self._word.cells[0] in parts):
            return {}
        return {cell: spot.frame.pixels(spot.rect) for cell, spot in parts.items()}

    def _reach(self, cell: Cell) -> None:
        cells = self._word.cells
        if cells[-2:-1] == [cell]:
            cells.pop()
        elif self._word.takes(cell):
            cells.append(cell)
        else:
            return
        self._has_traced = True
        self._hand.sound(Sound.KEY)
        self._letters.respond()
