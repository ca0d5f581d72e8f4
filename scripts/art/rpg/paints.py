"""What things are painted with, and the light that falls on them."""

import numpy as np
from scipy import ndimage

from scripts.art.pixels import Field, gradient

INK = "#1a100b"
PAINTS = {
    "steel": ("#46566a", "#a9b8c6", "#ffffff"),
    "iron": ("#30343e", "#7b8390", "#cdd3da"),
    "gold": ("#8a4d10", "#e9b13c", "#fff5bd"),
    "bronze": ("#5c2f14", "#c07c3a", "#f8d79a"),
    "wood": ("#4f2a14", "#a86c38", "#e8bd80"),
    "oak": ("#3a2013", "#84532f", "#c79562"),
    "leather": ("#4d2214", "#a65a33", "#e5a874"),
    "straw": ("#7a5620", "#d2aa5c", "#fbebb2"),
    "paper": ("#937040", "#e8d3a2", "#fffbe8"),
    "bone": ("#80735c", "#ded4ba", "#ffffff"),
    "stone": ("#45434a", "#9b968f", "#e4dfd2"),
    "clay": ("#67281a", "#c8683e", "#f8bd8c"),
    "red": ("#5e0f1a", "#d13a3a", "#ffb09a"),
    "fire": ("#c4260d", "#ff9420", "#fff7a8"),
    "green": ("#17401f", "#559e3e", "#d0ec86"),
    "pine": ("#0f3328", "#33805a", "#9cd68e"),
    "venom": ("#2b5410", "#93d02c", "#f2ffb0"),
    "teal": ("#0e4a50", "#37b7a8", "#cffff0"),
    "blue": ("#142a72", "#3f7ce6", "#bfe2ff"),
    "ice": ("#2f6a9e", "#93d4f2", "#ffffff"),
    "violet": ("#38196b", "#9a5ee0", "#f0d2ff"),
    "rose": ("#741c4a", "#e86c9c", "#ffdce6"),
    "night": ("#1d1a30", "#5b5480", "#b4abd8"),
}
"""Each paint in shadow, in plain light and in a highlight."""


def painted(tones: Field, paint: str) -> Field:
    """The colour of `paint` at each tone from 0 to 1."""
    return gradient(tones, *PAINTS[paint])


def embossed(shape: Field) -> Field:
    """Tones that raise a shape into a bevelled relief, lit from the top left."""
    side = len(shape)
    heights = ndimage.gaussian_filter(shape, side / 130) * 0.55
    heights += ndimage.gaussian_filter(shape, side / 28) * 1.5
    down, across = np.gradient(heights)
    rows, columns = np.indices(shape.shape) / side
    bevel = np.tanh((down * 0.8 + across * 0.6) * side / 26)
    return np.asarray(0.78 - rows * 0.3 - columns * 0.14 + bevel * 0.33)
