"""What pieces are made of, and how each material answers the light."""

from dataclasses import dataclass

import numpy as np

from assets.theme import THEME
from scripts.art.pixels import Field, gradient, ramp, rgb

# The light stands high, so that a creature looks right whichever way it is turned.
KEY_LIGHT = np.array([-0.36, -0.50, 0.79])
HIGHLIGHT = np.array([-0.30, -0.42, 0.856])
DUSK_LIGHT = rgb("#8fb8ff")


@dataclass(frozen=True)
class Material:
    """A surface's colours from shade to light, and its finish."""

    colors: tuple[str, ...]
    gloss: float = 0.8
    mirror: float = 0.0
    """How strongly it shows the dark horizon and bright sky that make metal look like metal."""
    grain: float = 0.0
    glow: str | None = None
    """The colour of the light that it gives, if any. A glowing part is brightest in its middle."""
    owned: bool = False
    """Whether it takes the seat's colour."""

    def shade(self, normals: Field) -> tuple[Field, Field]:
        """The colour of a surface with these normals, and how much white glints on top of it."""
        facing = normals[..., 2]
        light = np.clip(normals @ KEY_LIGHT, 0, 1) ** 1.5
        if self.glow:
            light = 0.45 * light + 0.55 * facing**3
        horizon = normals @ np.array([0.42, 0.90, 0.0])
        light -= self.mirror * 0.26 * ramp(horizon, 0.10, 0.26)
        bounce = ramp(horizon, 0.5, 0.88) * ramp(facing, 0.05, 0.3)
        color = gradient(light + self.mirror * 0.5 * bounce, *self.colors)
        if not self.owned:
            color += bounce[..., None] * DUSK_LIGHT * 0.14
        aim = np.clip(normals @ HIGHLIGHT, 0, 1)
        return color, self.gloss * (0.75 * ramp(aim, 0.962, 0.994) + 0.22 * aim**16)


def glowing(deep: str, tone: str) -> Material:
    """A material lit from within."""
    return Material((deep, deep, tone, tone, "#fffdf4"), gloss=0.5, glow=tone)


SEAT = Material(("#626262", "#bababa", "#f4f4f4", "#ffffff"), 0.95, mirror=0.9, owned=True)
STEEL = Material(("#1c2034", "#525c7c", "#9eabc6", "#e2eaf8"), mirror=1)
IRON = Material(("#0e0f1d", "#262a42", "#434a68", "#727c9e"), 0.45, mirror=0.6)
GOLD = Material(("#40200a", "#9a6118", "#e8b443", "#fff0b0"), mirror=1)
PIT = Material(("#05030a", "#0c0714"), gloss=0)

FLESH = Material(("#30040f", "#881228", "#d42e3c", "#ff7062"), 0.6, grain=0.07)
BRUISE = Material(("#1c061a", "#541440", "#922c62", "#cc5a88"), 0.55, grain=0.08)
HIDE = Material(("#2a0e08", "#74301a", "#b85e30", "#eca05c"), 0.35, grain=0.11)
SLIME = Material(("#162406", "#4e6c12", "#92b226", "#d8ec66"), 0.9, grain=0.07)
BONE = Material(("#3e2a26", "#98806a", "#dccaa6", "#fff6dc"), 0.3, grain=0.05)

CRAG = Material(("#1a162c", "#433c5c", "#7a708e", "#c4b2bc"), gloss=0, grain=0.07)
PEBBLE = Material(("#221b32", "#453b58", "#6a5e78", "#998a9e"), gloss=0, grain=0.08)
BASALT = Material(("#0e0a18", "#241d36", "#3e3452", "#5f526f"), gloss=0, grain=0.12)
ORE = Material(("#1e2a44", "#587094", THEME.tones["metal"], "#ffffff"), 0.6, mirror=0.8)

ENERGY = glowing("#e07f10", THEME.tones["energy"])
PLASMA = glowing("#8a22d0", THEME.tones["plasma"])
FIRE = glowing("#d42c08", "#ff9a2e")
ACID = glowing("#2a8a12", "#a8f53c")
ICE = glowing("#1668c8", "#7ce8ff")
RAGE = glowing("#b00418", "#ff4a3a")
