"""Pictures as arrays of floats from 0 to 1, indexed by row and then column."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

Field = NDArray[np.floating]


def rgb(color: str) -> Field:
    """The three channels of a `#rrggbb` colour."""
    return np.array(ImageColor.getrgb(color), dtype=np.float32) / 255


def ramp(values: Field, low: float, high: float) -> Field:
    """0 at `low` and 1 at `high`, with a smooth step between."""
    share = np.clip((values - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def blend(under: Field, over: Field, share: Field) -> Field:
    """Colours moved from `under` towards `over`, by each pixel's share."""
    return under + (over - under) * share[..., None]


def gradient(values: Field, *colors: str) -> Field:
    """Each value's colour, on a scale that runs evenly through `colors` from 0 to 1."""
    stops = np.linspace(0, 1, len(colors))
    channels = np.array([rgb(color) for color in colors]).T
    return np.stack([np.interp(values, stops, channel) for channel in channels], axis=-1)


def to_image(channels: Field) -> Image.Image:
    """An 8-bit picture of three or four channels."""
    return Image.fromarray(np.rint(np.clip(channels, 0, 1) * 255).astype(np.uint8))


def to_field(image: Image.Image) -> Field:
    """A picture's channels as floats."""
    return np.asarray(image, dtype=np.float32) / 255
