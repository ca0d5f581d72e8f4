"""Palette pictures, for small files."""

import numpy as np
from PIL import Image
from scipy.cluster.vq import vq


def with_palette(picture: Image.Image, colors: int = 255) -> Image.Image:
    """`picture` in at most `colors` colours, found by k-means. Clear and solid pixels stay so."""
    pixels = np.array(picture.convert("RGBA"))
    pixels[pixels[..., 3] < 4] = 0
    packed, places, counts = np.unique(
        pixels.view(np.uint32).ravel(), return_inverse=True, return_counts=True
    )
    shades = packed.view(np.uint8).reshape(-1, 4).astype(np.float32)
    shades[:, :3] *= shades[:, 3:] / 255
    centres = _spread(shades, counts, colors)
    for _ in range(6):
        nearest = vq(shades, centres)[0]
        totals = [np.bincount(nearest, counts * channel) for channel in shades.T]
        members = np.bincount(nearest, counts)
        centres = (np.stack(totals, 1)[members > 0] / members[members > 0, None]).astype(np.float32)
    indices = vq(shades, centres)[0][places].astype(np.uint8)
    centres[:, :3] *= 255 / np.maximum(centres[:, 3:], 1)
    centres[centres[:, 3] > 248, 3] = 255
    centres[centres[:, 3] < 4] = 0
    result = Image.frombytes("P", picture.size, indices.tobytes())
    mode = "RGB" if centres[:, 3].min() == 255 else "RGBA"
    entries = np.rint(centres[:, : len(mode)]).clip(0, 255).astype(np.uint8)
    result.putpalette(entries.tobytes(), mode)
    return result


def _spread(shades: np.ndarray, counts: np.ndarray, colors: int) -> np.ndarray:
    """Each next seed is the shade that is worst served so far, for how common it is."""
    seeds = [shades[counts.argmax()]]
    weights = np.sqrt(counts)
    error = np.full(len(shades), np.inf)
    for _ in range(min(colors, len(shades)) - 1):
        error = np.minimum(error, ((shades - seeds[-1]) ** 2).sum(axis=1))
        seeds.append(shades[(error * weights).argmax()])
    return np.array(seeds)
