"""One big texture's worth of room, handed out to pictures and lines of text."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from PIL import Image

from render.budget import Budget
from render.paint.lettering import Typesetter

_GUTTER = 1

_scaler = ThreadPoolExecutor(1, "art")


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
        self.typesetter = Typesetter(budget)
        self._budget = budget
        self.unsent: list[tuple[Region, bytes]] = []
        self._ordered: list[tuple[Region, Future[bytes]]] = []
        self._regions: dict[Hashable, Region] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._unshelved = 0

    def region(self, key: Hashable, make: Callable[[], Image.Image]) -> Region:
        """Where the image with this key is. `make` is called the first time only."""
        if key not in self._regions:
            image = make()
            self.unsent.append((self._place(key, *image.size), _framed(image)))
            self._budget.checkpoint()
        return self._regions[key]

    def order(
        self, key: Hashable, size: tuple[int, int], make: Callable[[], Image.Image]
    ) -> Region:
        """As `region`, but a frame that is short of time has another thread make the image.

        That suits decoding and scaling, for which Pillow releases the GIL, but not lettering.
        """
        if key in self._regions or not self._budget.is_limited:
            return self.region(key, make)
        room = self._place(key, *size)
        self._ordered.append((room, _scaler.submit(lambda: _framed(make()))))
        return self._regions[key]

    def collect(self) -> None:
        """Call this before showing a drawing. It waits for all that was ordered."""
        while self._ordered:
            room, image = self._ordered[0]
            self.unsent.append((room, self._budget.result_of(image)))
            del self._ordered[0]

    def _place(self, key: Hashable, width: int, height: int) -> Region:
        """Gives the room with its gutter."""
        room = self._reserve(width + 2 * _GUTTER, height + 2 * _GUTTER)
        self._regions[key] = Region(room.left + _GUTTER, room.top + _GUTTER, width, height)
        return room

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


def _framed(image: Image.Image) -> bytes:
    return image.crop((-_GUTTER, -_GUTTER, image.width + _GUTTER, image.height + _GUTTER)).tobytes()
