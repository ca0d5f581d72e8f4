"""Finds evenly spaced lines in a picture."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from systems.rpg.importers.pictures import flattened

Profile: TypeAlias = NDArray[np.float64]
"""How much each column of pixels, or each row, looks like a line."""

_SAMPLES = 400
_SMALLEST_CELL = 18
"""JPEG's blocks repeat at 8 and 16 pixels. They are tried too, to be told from their multiples."""
_LARGEST_CELL = 420
_FEWEST_CELLS = 4
_MOST_MULTIPLES = 10
_SURE = 0.2


@dataclass(frozen=True)
class Lines:
    cell: float
    left: float
    top: float


def find_lines(image: Image.Image) -> Lines | None:
    largest = min(_LARGEST_CELL, min(image.size) / _FEWEST_CELLS)
    if largest < _SMALLEST_CELL:
        return None
    across = _profile(_greys(image, (image.width, min(image.height, _SAMPLES))))
    down = _profile(_greys(image, (min(image.width, _SAMPLES), image.height)).T)
    cells = np.arange(7.5, largest, 0.04)
    scores = np.minimum(_repetition(across, cells), _repetition(down, cells))
    if scores.max() < _SURE:
        return None
    # Every multiple of the true cell repeats as well, so take the first peak that is high.
    first = cells[np.argmax(scores > 0.7 * scores.max())]
    rough = cells[np.argmax(scores * (cells < first + 1))]
    if rough < _SMALLEST_CELL:
        return None
    near = np.linspace(rough - 0.2, rough + 0.2, 161)
    cell = float(
        max(near, key=lambda each: _folded(across, each).max() + _folded(down, each).max())
    )
    if abs(cell - round(cell)) * max(image.size) / cell < 1.5:
        cell = round(cell)
    return Lines(cell, _offset(across, cell), _offset(down, cell))


def _greys(image: Image.Image, size: tuple[int, int]) -> NDArray[np.float32]:
    """Squeezed along one axis, which keeps the lines that run that way, and blurs all else."""
    return np.asarray(flattened(image, size).convert("L"), dtype=np.float32)


def _profile(greys: NDArray[np.float32]) -> Profile:
    """The median, since a grid's line runs all the way, and a wall or a plank does not."""
    padded = np.pad(greys, ((0, 0), (2, 2)), "edge")
    ridges = np.abs(np.median(2 * greys - padded[:, :-4] - padded[:, 4:], axis=0))
    smooth = np.convolve(np.sqrt(ridges), (0.25, 0.5, 0.25), "same")
    local = np.convolve(np.pad(smooth, 15, "edge"), np.full(31, 1 / 31), "valid")
    return np.asarray(smooth - local, dtype=np.float64)


def _repetition(profile: Profile, cells: Profile) -> Profile:
    """The profile's mean correlation with itself, moved by each cell's first few multiples."""
    length = len(profile)
    echo = np.fft.irfft(np.abs(np.fft.rfft(profile, 2 * length)) ** 2)[:length]
    echo /= np.arange(length, 0, -1)
    lags = np.outer(cells, np.arange(1, _MOST_MULTIPLES + 1))
    heard = np.interp(lags, np.arange(length), echo / (echo[0] + 1e-6))
    return np.asarray(heard.mean(axis=1, where=lags <= length / 2 + 1))


def _folded(profile: Profile, cell: float) -> Profile:
    """The mean of the profile on a comb of lines, for each offset, by half pixels."""
    teeth = np.add.outer(np.arange(0, cell, 0.5), np.arange(0, len(profile) - cell, cell))
    return np.asarray(np.interp(teeth, np.arange(len(profile)) + 0.5, profile).mean(axis=1))


def _offset(profile: Profile, cell: float) -> float:
    offset = float(np.argmax(_folded(profile, cell))) / 2
    return 0 if min(offset, cell - offset) < max(2.5, cell / 25) else offset
