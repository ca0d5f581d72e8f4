"""The theme in `theme.toml`, with types."""

import msgspec

from assets import ROOT


class SeatLook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How a seat is told from the others: by colour, and by the shape of an icon."""

    name: str
    color: str
    emblem: str


class Theme(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Colours as `#rrggbb`, and sizes in a tablet's pixels."""

    table_scale: float
    colors: dict[str, str]
    tones: dict[str, str]
    palettes: dict[str, dict[str, str]]
    text: dict[str, int]
    space: dict[str, int]
    radius: dict[str, int]
    pictures: dict[str, int]
    seats: tuple[SeatLook, ...]


THEME = msgspec.toml.decode((ROOT / "theme.toml").read_bytes(), type=Theme)
