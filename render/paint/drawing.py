"""What drawing leaves behind: parts for the GPU, in order, and the spots that can be touched."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from render.geometry import Frame, Rect
from render.paint.quads import ANGLE, BLUR, CENTER, CLIP, HALF_SIZE, Quads, joined
from render.touch.spots import Spot


@dataclass(frozen=True, eq=False)
class Land:
    """Ground, in a frame that counts cells. Each is 0 for a hole, or 1 + a texture's index."""

    frame: Frame
    cells: NDArray[np.uint8]
    textures: tuple[str, ...]
    cell_pixels: int
    """How finely to bake it. During a pinch, that is not the frame's scale."""
    clip: Rect | None = None

    def visible(self, cells: Rect) -> Rect:
        return cells.cut_to(self.frame.locals(self.clip)) if self.clip else cells


class Expanse(Land):
    """The ground of a map. It has no rim, and is too large to bake."""


@dataclass(frozen=True, eq=False)
class Darkness:
    """Shade, in a frame that counts parts of cells, `fine` to a side. It changed at `start`.

    Each part has two masks: 255 if it is not clear, and 255 if it is black.
    """

    frame: Frame
    fine: int
    before: NDArray[np.uint8]
    after: NDArray[np.uint8]
    start: float
    clip: Rect


@dataclass(frozen=True, eq=False)
class Fog:
    """Fog over a land. Each cell's density, up to 255, went from `before` to `after` at `start`."""

    land: Land
    art: str
    before: NDArray[np.uint8]
    after: NDArray[np.uint8]
    start: float


@dataclass(frozen=True, eq=False)
class March:
    """A crowd's last two steps, which began at the two starts and take `seconds` each.

    Cells and looks are packed as in `Crowd`. The high 16 bits of `looks` hold the look before.
    A piece faces away from `came_from`.
    """

    earlier: NDArray[np.uint32]
    before: NDArray[np.uint32]
    after: NDArray[np.uint32]
    came_from: NDArray[np.uint32]
    looks: NDArray[np.uint32]
    earlier_start: float
    start: float
    seconds: float


@dataclass(frozen=True, eq=False)
class Throng:
    """A crowd, in a frame that counts cells."""

    frame: Frame
    arts: tuple[str, ...]
    march: March
    clip: Rect


@dataclass(frozen=True, eq=False)
class Poster:
    """Art that is too large for the atlas, stretched over a rectangle. `clip` is in pixels."""

    art: str
    frame: Frame
    rect: Rect
    clip: Rect


@dataclass(frozen=True, eq=False)
class Inking:
    """Many still strokes within some pixels. The GPU keeps their picture, and adds to it."""

    strokes: tuple[Quads, ...]
    pixels: Rect


@dataclass(frozen=True, eq=False)
class Bitmap:
    """Premultiplied RGBA, row by row from the top."""

    size: tuple[int, int]
    pixels: bytes


@dataclass(slots=True, eq=False)
class Mount:
    """The stamp of the picture that one node shows, which lags while a new one is on its way."""

    stamp: str = ""


@dataclass(frozen=True, eq=False)
class Print:
    """An imported picture over a rectangle. `width` is how many pixels across it needs."""

    stamp: str
    mount: Mount
    width: float
    frame: Frame
    rect: Rect
    clip: Rect

    @property
    def is_in_view(self) -> bool:
        return self.frame.pixels(self.rect).overlaps(self.clip)


@dataclass(frozen=True, eq=False)
class Scenery:
    """The quads of a map. They have no footprints, since nothing need keep clear of them."""

    quads: Quads


Part: TypeAlias = Quads | Land | Fog | Darkness | Throng | Poster | Print | Inking | Scenery


class Drawing:
    """Later parts and spots lie over earlier ones. Its arrays are shared, so never changed."""

    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self._parts: list[Part] = []
        self._rows: list[Sequence[float]] = []

    def __len__(self) -> int:
        """How many quads it has."""
        arrays = (part for part in self._parts if isinstance(part, np.ndarray))
        return len(self._rows) + sum(map(len, arrays))

    def add_row(self, row: Sequence[float]) -> None:
        self._rows.append(row)

    def add(self, part: Part) -> None:
        self._close_rows()
        self._parts.append(part)

    def include(self, other: "Drawing", change: Callable[[Quads], Quads] | None = None) -> None:
        parts = other.parts()
        if change:
            parts = [change(part) if isinstance(part, np.ndarray) else part for part in parts]
        self._close_rows()
        self._parts += parts
        self.spots += other.spots

    def parts(self) -> list[Part]:
        """With neighbouring arrays joined, so that each part is one draw call."""
        self._close_rows()
        if len(self._parts) > 1:
            merged: list[Part] = []
            for are_quads, group in groupby(self._parts, lambda part: isinstance(part, np.ndarray)):
                run = list(group)
                merged += [_quads_of(run)] if are_quads else run
            self._parts = merged
        return self._parts

    def quads(self) -> Quads:
        return _quads_of(self.parts())

    def footprints(self) -> NDArray[np.float64]:
        """The centre and half the size, in pixels, of what shows of each quad that is sharp."""
        quads = self.quads()
        quads = quads[quads[:, BLUR] == 0]
        half, (corner, size) = quads[:, HALF_SIZE], np.hsplit(quads[:, CLIP], 2)
        cosine, sine = np.abs(np.cos(quads[:, ANGLE, None])), np.abs(np.sin(quads[:, ANGLE, None]))
        half = half * cosine + half[:, ::-1] * sine
        least = np.maximum(quads[:, CENTER] - half, corner)
        most = np.minimum(quads[:, CENTER] + half, corner + size)
        shows = (most > least).all(axis=1)
        boxes: NDArray[np.float64] = np.hstack([most + least, most - least])[shows] / 2
        return boxes

    def _close_rows(self) -> None:
        if self._rows:
            self._parts.append(np.array(self._rows, dtype=np.float64))
            self._rows = []


def _quads_of(parts: list[Part]) -> Quads:
    return joined([part for part in parts if isinstance(part, np.ndarray)])
