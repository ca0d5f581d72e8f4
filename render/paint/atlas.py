"""One big texture's worth of room, handed out to pictures and lines of text."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PIL import Image

from render.budget import Budget

_GUTTER = 1


class AtlasFull(Exception):
    """There is no room left. Start a new atlas, and draw everything again."""


class Region(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def mirrored(self) -> "Region":
        return self._replace(left=self.left + self.width, width=-self.width)


class Atlas:
    """Packs premultiplied images on shelves. `unsent` holds those that the GPU has yet to get."""

    def __init__(self, side: int, budget: Budget) -> None:
        self.side = side
        self._budget = budget
        self.unsent: list[tuple[Region, bytes]] = []
        self._regions: dict[Hashable, Region] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._unshelved = 0

    def region(self, key: Hashable, make: Callable[[], Image.Image]) -> Region:
        """Where the image with this key is. `make` is called the first time only."""
        if key not in self._regions:
            image = make()
            framed = image.crop((-_GUTTER, -_GUTTER, image.width + _GUTTER, image.height + _GUTTER))
            room = self._reserve(*framed.size)
            self.unsent.append((room, framed.tobytes()))
            self._regions[key] = Region(room.left + _GUTTER, room.top + _GUTTER, *image.size)
            self._budget.checkpoint()
        return self._regions[key]

    def _reserve(self, width: int, height: int) -> Region:
        step = 8 if height < 64 else 32
        shelf = -(-height // step) * step
        left, top = self._shelves.get(shelf, (self.side, 0))
        if left + width > self.side:
            if self._unshelved + shelf > self.side or width > self.side:
                raise AtlasFull
            left, top = 0, self._unshelved
            self._unshelved += shelf
        self._shelves[shelf] = left + width, top
        return Region(left, top, width, height)
