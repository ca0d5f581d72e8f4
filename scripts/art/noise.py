"""Random patterns that wrap at their edges, so whatever is made from them tiles."""

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from scripts.art.pixels import Field


def clouds(shape: tuple[int, ...], seed: int, size: float, falloff: float = 1.6) -> Field:
    """Fractal noise of mean 0 and deviation 1, whose largest features are about `size` pixels.

    A greater `falloff` leaves less fine detail.
    """
    frequency = np.hypot(np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1]))
    white = np.fft.rfft2(np.random.default_rng(seed).standard_normal(shape))
    field = np.fft.irfft2(white / (1 + (frequency * size) ** 2) ** (falloff / 2), s=shape)
    return np.asarray((field - field.mean()) / field.std())


def warp(field: Field, seed: int, size: float, reach: float) -> Field:
    """A field pushed about by roughly `reach` pixels, in swirls of about `size` pixels."""
    push = np.stack([clouds(field.shape, seed + axis, size, 3) for axis in range(2)])
    places = np.indices(field.shape) + push * reach
    return np.asarray(ndimage.map_coordinates(field, places, order=1, mode="grid-wrap"))


def cells(side: int, sites: Field) -> tuple[Field, Field]:
    """Split a square among `sites`: each pixel's distance from a border, and its cell's lot.

    A lot is a number from 0 to 1 that is the same all over one cell.
    """
    pixels = np.indices((side, side)).reshape(2, -1).T
    distance, nearest = KDTree(sites % side, boxsize=side).query(pixels, k=2)
    border = (distance[:, 1] - distance[:, 0]) / 2
    lots = np.random.default_rng(len(sites)).random(len(sites))
    return border.reshape(side, side), lots[nearest[:, 0]].reshape(side, side)


def specks(shape: tuple[int, ...], seed: int, count: int, radius: float) -> Field:
    """Soft dots of about `radius` pixels, the brightest of which reach 1."""
    random = np.random.default_rng(seed)
    dots = np.zeros(shape)
    rows, columns = (random.integers(side, size=count) for side in shape)
    dots[rows, columns] = random.uniform(0.3, 1, count)
    return np.asarray(ndimage.gaussian_filter(dots, radius, mode="wrap") * 2 * np.pi * radius**2)
