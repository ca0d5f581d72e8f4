"""A layer whose trees are made, and whose taps are answered, in the table's own process."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Tap, Update, from_host
from ecs.match.screens.nodes import Node
from ecs.match.screens.pages import Target, lay_out
from ecs.match.screens.places import Place
from render.cover import Cover
from render.geometry import Point
from render.layer import Layer
from render.paint.canvas import Canvas
from render.paint.parts import Part
from render.scene import Scene
from render.sound.tones import Sound
from render.touch.spots import Hit, Spot
from render.touch.taps import Refusal

_SIDES: tuple[Place, ...] = ("south", "west", "north", "east")


class Sheet(Cover):
    """`tree` says what to show. It is asked again after each tap, and on `refresh`."""

    def __init__(self, scene: Scene, tree: Callable[[], Node | None]) -> None:
        self.layer = Layer("host", scene.clock)
        self.reader: Place = "south"
        """The side to which the last thing that was tapped was turned."""
        self._scene = scene
        self._tree = tree
        self._feed = Feed("host")
        self._targets: dict[str, Target] = {}

    def refresh(self) -> None:
        page = lay_out(self._tree())
        self._targets = page.targets
        if (data := self._feed.show(page)) and isinstance(update := from_host.decode(data), Update):
            self.layer.apply(update)
            self._scene.stir()

    def parts(self, canvas: Canvas) -> list[Part]:
        self.layer.tick()
        self.layer.paint(canvas)
        return self.layer.parts(canvas)

    def repaint(self) -> None:
        self.layer.repaint()

    def hit_at(self, pixel: Point) -> Hit | None:
        hit = self.layer.hit_at(pixel)
        if hit is None:
            return None
        spots = [
            replace(spot, does=spot.does or partial(self._tap, hit, spot, pixel))
            for spot in hit.spots
        ]
        return replace(hit, spots=tuple(spots))

    def _tap(self, hit: Hit, spot: Spot, pixel: Point) -> None:
        target = self._targets.get(spot.path)
        if target is None:
            return
        if target.node.why_not:
            self._scene.refuse(Refusal(target.node.why_not, pixel, hit.turns(spot)))
            return
        self.reader = _SIDES[hit.turns(spot)]
        target.effect(Tap(0, hit.layer, hit.revision, spot.path))
        self._scene.sound(Sound.TAP)
        self.refresh()
