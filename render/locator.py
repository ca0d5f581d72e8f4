"""Says where things are on the table, for tests that tap a real window. It needs no OpenGL."""

from collections.abc import Iterable

from ecs.match.screens.messages import LayerName
from ecs.values import Cell
from render.geometry import Point
from render.look import FULL_HD
from render.scene import Scene


class Locator:
    """The table's own layout of some messages. Pixels count from the window's top left.

    Each method raises `LookupError` for what is not shown. Of a dialog's two copies, it gives the
    one that faces south.
    """

    def __init__(self, messages: Iterable[bytes], size: tuple[int, int] = FULL_HD) -> None:
        self._layers = Scene.settled(messages, size).layers

    def cell(self, cell: Cell, layer: LayerName = "game") -> tuple[int, int]:
        grid = self._layers[layer].grid
        if grid is None:
            raise LookupError(f"The {layer} layer shows no board.")
        return _whole(grid.pixel(cell))

    def node(self, path: str, layer: LayerName = "game") -> tuple[int, int]:
        """The centre of the node at a path."""
        widget = self._layers[layer].widgets.get(path)
        if widget is None or widget.shown is None:
            raise LookupError(f"The {layer} layer shows nothing at {path!r}.")
        frame, rect = widget.shown
        return _whole(frame.pixel(rect.center))

    def labelled(self, words: str) -> tuple[int, int]:
        """The centre of the first node with exactly this label or text, the host's first."""
        for layer in reversed(self._layers.values()):
            for path, widget in layer.widgets.items():
                said = getattr(widget.node, "label", None), getattr(widget.node, "text", None)
                if words in said and widget.shown:
                    return self.node(path, layer.name)
        raise LookupError(f"Nothing on the table says {words!r}.")


def _whole(pixel: Point) -> tuple[int, int]:
    return round(pixel[0]), round(pixel[1])
