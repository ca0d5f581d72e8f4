"""The fixtures of one level of a board."""

from typing import Any

from render.geometry import Frame, Rect
from render.paint.canvas import Canvas
from render.widgets.board.fixture import Fixture
from render.widgets.board.piece import PieceWidget


class Stratum:
    """It keeps their drawings as one, so that a change on another level costs none of them.

    If the budget breaks the gathering off, it goes on from the fixture where it stopped.
    """

    def __init__(self) -> None:
        self.fixtures: list[Fixture[Any]] = []
        self._gatherings: dict[int, _Gathering] = {}
        """One for each side of the table that is shown a copy."""

    def hold(self, fixtures: list[Fixture[Any]]) -> None:
        if fixtures != self.fixtures:
            self.fixtures = fixtures
            self._gatherings.clear()

    def draw(self, cells: Canvas, room: Rect, area: Rect | None = None) -> None:
        """With an `area` of the board, what lies outside it is left out."""
        if not self.fixtures:
            return
        side, place = cells.frame.turns, (cells.frame, room, area)
        changes = sum([fixture.changes for fixture in self.fixtures])
        gathering = self._gatherings.get(side)
        if gathering is None or (gathering.place, gathering.changes) != (place, changes):
            gathering = self._gatherings[side] = _Gathering(place, changes, cells)
        for fixture in self.fixtures[gathering.done :]:
            if area is None or fixture.is_within(area):
                fixture.draw(gathering.canvas, room)
                if isinstance(fixture, PieceWidget):
                    fixture.draw_caption(gathering.captions)
            gathering.done += 1
        cells.drawing.include(gathering.canvas.drawing)

    def draw_captions(self, cells: Canvas) -> None:
        """Those of the pieces that it has just drawn."""
        if gathering := self._gatherings.get(cells.frame.turns):
            cells.drawing.include(gathering.captions.drawing)


class _Gathering:
    def __init__(self, place: tuple[Frame, Rect, Rect | None], changes: int, cells: Canvas) -> None:
        self.place, self.changes = place, changes
        self.canvas, self.captions = cells.blank(), cells.blank()
        self.done = 0
