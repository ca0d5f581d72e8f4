"""An area washed in a colour, with its name."""

from ecs.match.screens.maps import Region
from render.geometry import Frame, Rect
from render.look import GROUND, WHITE, color_named
from render.paint.canvas import Canvas
from render.paint.lettering import Type
from render.widgets.board.fixture import Fixture, Level, is_on_a_board, rect_of
from render.widgets.widget import draws

_LABEL = Type(16, bold=True)
_PADDING = 8
_LINE, _RIM = 20, 3


@draws(Region, when=is_on_a_board)
class RegionWidget(Fixture[Region]):
    @property
    def level(self) -> Level:
        return Level.REGIONS

    @property
    def is_read(self) -> bool:
        return True

    @property
    def bounds(self) -> Rect:
        return rect_of(self.node.area)

    def extent(self, canvas: Canvas, _room: Rect) -> tuple[Frame, Rect]:
        return canvas.frame, self.bounds

    def paint(self, canvas: Canvas, _room: Rect) -> None:
        color, rect = color_named(self.node.color), self.bounds.inset(1)
        if self.node.shows != "label":
            wash = color.faded(0.14 * (self.node.shows == "wash"))
            canvas.box(rect, wash, 4, edge=color.faded(0.85), edge_width=1.2)
        # The label keeps its size, whatever the size of a cell.
        turns = (canvas.frame.turns + self.grid(canvas.frame).facing) % 4
        reading = canvas.within(Frame(0, 0, canvas.unit, turns))
        room = reading.frame.locals(canvas.frame.pixels(rect)).inset(_PADDING)
        if self.node.label and min(room.width / 3, room.height) > _LABEL.size:
            lines = _label_lines(self.node.label, room.width - 2 * _PADDING)
            width = max(map(_LABEL.width, lines)) + 2 * _PADDING
            plate = Rect(room.left, room.top, width, len(lines) * _LINE + 2 * _RIM)
            reading.box(plate, GROUND.faded(0.8), 6)
            for index, line in enumerate(lines):
                middle = plate.center[0], plate.top + _RIM + (index + 0.5) * _LINE
                reading.text(line, middle, _LABEL, color.mixed(WHITE, 0.45))


def _label_lines(label: str, width: float) -> list[str]:
    """A second line if it breaks no word, and then an ellipsis."""
    if _LABEL.longest_word(label) > width:
        return [_LABEL.shorten(label, width)]
    first, *rest = _LABEL.wrap(" ".join(label.split()), width)
    return [first, _LABEL.shorten(" ".join(rest), width)] if rest else [first]
