"""What a widget gets when it takes a finger over."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from ecs.values import Cell
from render.geometry import Point
from render.sound.tones import Sound
from render.touch.events import Touch
from render.touch.grips import Grip, Surface
from render.touch.press import SLOP, Press
from render.touch.spots import Hit, Spot
from render.touch.taps import Sent


@dataclass(frozen=True, slots=True)
class Hand:
    """A finger, as it landed."""

    surface: Surface
    hit: Hit
    touch: Touch

    @property
    def spot(self) -> Spot:
        return self.hit.spots[0]

    @property
    def side(self) -> int:
        """The quarter turns of the copy that it landed on."""
        return self.spot.frame.turns

    def spots(self) -> list[Spot]:
        """Those of its node, on every copy, where they are now: an update may have moved them."""
        return self.surface.shown(self.hit.layer)[1].of(self.spot.path)

    def parts(self) -> dict[Any, Spot]:
        """The keys or tiles of the copy that it landed on, from the bottom up."""
        return {spot.part: spot for spot in self.spots() if spot.frame.turns == self.side}

    def local(self, touch: Touch) -> Point:
        return self.spot.frame.local(touch.position)

    def strays(self, touch: Touch) -> bool:
        (x, y), (first_x, first_y) = touch.position, self.touch.position
        return max(abs(x - first_x), abs(y - first_y)) > SLOP * self.surface.unit()

    def sound(self, sound: Sound) -> None:
        self.surface.taps.sound(sound)

    def send(
        self,
        cells: tuple[Cell, ...] = (),
        texts: tuple[str, ...] = (),
        *,
        is_heard: bool = True,
        at: Point | None = None,
    ) -> Sent:
        """Tap the node as it is now: others may have changed the screen since the finger landed."""
        hit = replace(self.hit, revision=self.surface.shown(self.hit.layer)[0])
        pixel = at or self.touch.position
        return self.surface.taps.send(hit, self.spot, pixel, cells, texts, is_heard=is_heard)


class _Click(Press):
    def __init__(self, hand: Hand, does: Callable[[Hand], None]) -> None:
        super().__init__(hand.surface, hand.hit, hand.touch)
        self._hand = hand
        self._does = does

    def act(self, _spot: Spot, _pixel: Point) -> None:
        self._does(self._hand)


def on_tap(does: Callable[[Hand], None]) -> Callable[[Hand], Grip]:
    """For a part of a widget that is pressed like a button."""
    return lambda hand: _Click(hand, does)
