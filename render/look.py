"""The theme as the table uses it: sizes in units of a 1920×1080 screen, premultiplied colours."""

import logging
import re
from functools import lru_cache
from typing import NamedTuple

from assets.theme import THEME
from ecs.match.screens.nodes import Tone
from ecs.match.seats import Seat


class Color(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1

    @staticmethod
    def parse(code: str) -> "Color":
        red, green, blue = bytes.fromhex(code.removeprefix("#"))
        return Color(red / 255, green / 255, blue / 255)

    def faded(self, share: float) -> "Color":
        return Color(self.red * share, self.green * share, self.blue * share, self.alpha * share)

    def as_light(self, strength: float = 1) -> "Color":
        """The colour as light, which adds to what is under it and hides nothing."""
        return self.faded(strength)._replace(alpha=0)

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(own + (its - own) * share for own, its in zip(self, other, strict=True)))


def _scaled(sizes: dict[str, int]) -> dict[str, float]:
    return {name: size * THEME.table_scale for name, size in sizes.items()}


FULL_HD = (1920, 1080)
SIDE_COLUMN = 310
TEXT = _scaled(THEME.text)
SPACE = _scaled(THEME.space)
RADIUS = _scaled(THEME.radius)
PICTURES = _scaled(THEME.pictures)

CLEAR = Color(0, 0, 0, 0)
BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)
GROUND = Color.parse(THEME.colors["ground"])
SURFACE = Color.parse(THEME.colors["surface"])
RAISED = Color.parse(THEME.colors["raised"])
LINE = Color.parse(THEME.colors["line"])
ON_ACCENT = Color.parse(THEME.colors["on_accent"])
TONES = {name: Color.parse(code) for name, code in THEME.tones.items()}
PLAIN, MUTED, ACCENT, DANGER = (TONES[name] for name in ("plain", "muted", "accent", "danger"))
_SEATS = [Color.parse(seat.color) for seat in THEME.seats]


class Palette(NamedTuple):
    ground: Color
    surface: Color
    raised: Color
    line: Color
    on_accent: Color
    tones: dict[str, Color]

    def color_of(self, seat: Seat | None, tone: Tone = "accent") -> Color:
        return self.tones[tone] if seat is None else color_of(seat)


@lru_cache(maxsize=16)
def palette_named(name: str) -> Palette:
    """The theme's own colours, but for those that a palette of this name has."""
    codes = THEME.colors | THEME.tones | THEME.palettes.get(name, {})
    colors = {each: Color.parse(code) for each, code in codes.items()}
    panels = {each: colors[each] for each in THEME.colors}
    return Palette(**panels, tones={each: colors[each] for each in THEME.tones})


def color_of(seat: Seat | None, tone: Tone = "accent") -> Color:
    """A seat's colour, or with no seat, the tone's."""
    return TONES[tone] if seat is None else _SEATS[seat % len(_SEATS)]


@lru_cache(maxsize=512)
def color_named(name: str) -> Color:
    """A tone, or "#rrggbb"; "" is clear. Anything else is logged once, and stands out."""
    if re.fullmatch("#[0-9a-fA-F]{6}", name):
        return Color.parse(name)
    if name and name not in TONES:
        logging.getLogger(__name__).warning('The colour %r is neither a tone nor "#rrggbb".', name)
        return Color(1, 0.25, 1)
    return TONES.get(name, CLEAR)


def emblem_of(seat: Seat) -> str:
    return THEME.seats[seat % len(THEME.seats)].emblem
