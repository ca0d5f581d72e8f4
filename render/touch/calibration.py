"""An affine map from where a touch is reported to where the finger is."""

from collections.abc import Sequence

import msgspec
import numpy as np

from render.geometry import Point, Rect

TOLERANCE = 0.03
"""The share of the display by which a calibrated touch may miss its target."""

_MOST_STRETCH = 10


class Calibration(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """In shares of the display, so it outlives a window: x is `across` · (x, y, 1)."""

    across: tuple[float, float, float] = (1, 0, 0)
    down: tuple[float, float, float] = (0, 1, 0)

    def __post_init__(self) -> None:
        (a, b, _), (c, d, _) = self.across, self.down
        is_bounded = all(abs(term) <= _MOST_STRETCH for term in (*self.across, *self.down))
        if not is_bounded or abs(a * d - b * c) < _MOST_STRETCH**-2:
            raise ValueError("a calibration would put every touch on a line, or off the display")

    def mended(self, pixel: Point, display: Rect) -> Point:
        x, y = display.share(pixel)
        (a, b, left), (c, d, top) = self.across, self.down
        return display.at(a * x + b * y + left, c * x + d * y + top)


def fit(reported: Sequence[Point], targets: Sequence[Point]) -> Calibration | None:
    """The map that takes these shares to their targets, or None if no affine map comes near."""
    given, wanted = np.array([(x, y, 1) for x, y in reported]), np.array(targets)
    terms = np.linalg.lstsq(given, wanted, rcond=None)[0]
    if np.abs(given @ terms - wanted).max() > TOLERANCE:
        return None
    across, down = terms.T.tolist()
    try:
        return Calibration(tuple(across), tuple(down))
    except ValueError:
        return None
