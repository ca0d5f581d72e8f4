"""What the GPU is given to draw. Each part is one draw call, but a mosaic a few."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from render.geometry import Frame, Rect
from render.paint.magnifier import Magnifier
from render.paint.quads import Quads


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
class Masks:
    """For each part of a cell: 255 if it is not clear, 255 if it is black, and both as they were.

    Editions share their array, and each differs from the last in the `changed` rectangles only.
    """

    array: NDArray[np.uint8]
    start: float
    edition: int = 0
    changed: tuple[tuple[slice, slice], ...] = ()


@dataclass(frozen=True, eq=False)
class Darkness:
    """Shade, in a frame that counts parts of cells, `fine` to a side."""

    frame: Frame
    fine: int
    masks: Masks
    clip: Rect
    opacity: float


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

    def in_view(self) -> "list[Print]":
        return [self] if self.frame.pixels(self.rect).overlaps(self.clip) else []


@dataclass(frozen=True, eq=False)
class Mosaic:
    """Prints whose rectangles are all in this frame, whatever their own say.

    `boxes` has the left, top, right and bottom of each.
    """

    prints: tuple[Print, ...]
    boxes: NDArray[np.float64]
    frame: Frame
    clip: Rect

    @staticmethod
    def of(prints: tuple[Print, ...]) -> "Mosaic":
        boxes = np.array([tuple(each.rect) for each in prints], dtype=np.float64)
        boxes[:, 2:] += boxes[:, :2]
        return Mosaic(prints, boxes, prints[0].frame, prints[0].clip)

    def in_view(self) -> list[Print]:
        """From the middle outwards."""
        view, (left, top, right, bottom) = self.frame.locals(self.clip), self.boxes.T
        is_seen = (
            (left < view.right) & (right > view.left) & (top < view.bottom) & (bottom > view.top)
        )
        gaps = np.hypot((left + right) / 2 - view.center[0], (top + bottom) / 2 - view.center[1])
        order = np.argsort(gaps, kind="stable")
        return [self.prints[index] for index in order[is_seen[order]].tolist()]

    def overlaps_itself(self) -> bool:
        left, top, right, bottom = self.boxes.T
        reaches = (left[:, None] < right) & (top[:, None] < bottom)
        return bool((reaches & reaches.T).sum() > len(self.prints))


@dataclass(frozen=True, eq=False)
class Magnified:
    """Quads that the GPU keeps as they were drawn, and shows through a magnifier."""

    quads: Quads
    magnifier: Magnifier


Part: TypeAlias = (
    Quads | Land | Fog | Darkness | Throng | Poster | Print | Mosaic | Inking | Magnified
)
