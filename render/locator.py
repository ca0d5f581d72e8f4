"""Says where things are on the table, for tests that tap a real window. It needs no OpenGL."""

from collections.abc import Hashable, Iterable
from itertools import product

from ecs.match.screens.messages import LayerName
from ecs.match.screens.nodes import Node
from ecs.values import Cell
from render.geometry import Point
from render.look import FULL_HD
from render.scene import Scene
from render.touch.spots import Spot


class Locator:
    """The table's own layout of some messages. Pixels count from the window's top left.

    Each method raises `LookupError` for what is not shown. Of two copies, it gives the one that
    faces south, or with `far` the other. Given a scene, it follows that instead.
    """

    def __init__(self, messages: Iterable[bytes] | Scene, size: tuple[int, int] = FULL_HD) -> None:
        self._scene = messages if isinstance(messages, Scene) else Scene.settled(messages, size)
        self._layers = self._scene.layers

    def paths(self, kind: type[Node], layer: LayerName = "game") -> list[str]:
        """Those of the nodes of one type."""
        widgets = self._layers[layer].widgets
        return [path for path, widget in widgets.items() if isinstance(widget.node, kind)]

    def point(self, path: str, point: Point, *, far: bool = False) -> tuple[int, int]:
        """Where a point of the game's scene at a path is."""
        plane = self._spot(path, None, far).plane
        if plane is None:
            raise LookupError(f"The node at {path!r} is no scene.")
        return _whole(plane.pixel(point))

    def target(self, path: str, part: Hashable = None, *, far: bool = False) -> tuple[int, int]:
        """A pixel at which a finger lands on a node of the game, and on nothing that lies over it.

        `part` is a piano's pitch, a letter's cell, an ordering's row or "submit", or a form's key:
        "A", "space", "delete" or "submit".
        """
        return self._exposed(self._spot(path, part, far))

    def _spot(self, path: str, part: Hashable, far: bool) -> Spot:
        spots = [spot for spot in self._layers["game"].spots.of(path) if spot.part == part]
        if len(spots) <= far:
            raise LookupError(f"Nothing at {path!r} takes a touch on {part!r}.")
        return spots[0 if far else -1]

    def _exposed(self, spot: Spot) -> tuple[int, int]:
        shares = sorted((step / 20 for step in range(1, 20)), key=lambda share: abs(share - 0.5))
        for across, down in product(shares, shares):
            pixel = _whole(spot.frame.pixel(spot.rect.at(across, down)))
            if (hit := self._scene.hit_at(pixel)) and hit.spots[0] is spot:
                return pixel
        raise LookupError(f"All of {spot.path!r} is covered.")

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
