"""How many pixels make an inch on the table. A display's size is its diagonal, in inches."""

import math

from render.geometry import Rect

USUAL_DIAGONAL = 43.0
SMALLEST_DIAGONAL, LARGEST_DIAGONAL = 10.0, 150.0

_MILLIMETRES = 25.4
_MOST_DISTORTION = 1.1


def believed_diagonal(pixels: Rect, millimetres: tuple[float, float] | None) -> float | None:
    """Televisions and projectors often report nothing, or only their shape, such as 160 × 90."""
    if not millimetres or min(*millimetres, pixels.width, pixels.height) <= 0:
        return None
    diagonal = math.hypot(*millimetres) / _MILLIMETRES
    shapes = max(millimetres) / min(millimetres), max(pixels[2:]) / min(pixels[2:])
    is_in_shape = max(shapes) / min(shapes) < _MOST_DISTORTION
    return diagonal if is_in_shape and SMALLEST_DIAGONAL <= diagonal <= LARGEST_DIAGONAL else None


def inch_on(pixels: Rect, diagonal: float) -> float:
    return math.hypot(pixels.width, pixels.height) / diagonal


def usual_inch(pixels: Rect) -> float:
    return inch_on(pixels, USUAL_DIAGONAL)
