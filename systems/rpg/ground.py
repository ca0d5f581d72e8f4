"""The kinds of surface and border, from `assets/rpg/ground.toml`."""

from collections.abc import Mapping, Sequence
from functools import cache

import msgspec
import numpy as np
from numpy.typing import NDArray

from assets import ROOT
from ecs import Value
from systems.rpg.plans import BorderKind

BARE = " "


class Surface(Value):
    letter: str
    name: str
    cost: int


class BorderRule(Value):
    color: str
    width: int
    stops_sight: bool = False
    stops_steps: bool = False
    opens: bool = False
    disguised: bool = False
    dashed: bool = False


class Grounds(Value):
    surfaces: tuple[Surface, ...]
    borders: Mapping[BorderKind, BorderRule]


@cache
def grounds() -> Grounds:
    return msgspec.toml.decode((ROOT / "rpg" / "ground.toml").read_bytes(), type=Grounds)


def is_door(kind: BorderKind) -> bool:
    """Whether a border of this kind is a thing of its own."""
    return grounds().borders[kind].opens or kind == "opening"


def letters_of(rows: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer("".join(rows).encode(), np.uint8).reshape(len(rows), -1)


def costs_of(letters: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The steps that entering each cell takes, or 0 if nobody can."""
    table = bytearray([1]) * 256
    for surface in grounds().surfaces:
        table[ord(surface.letter)] = surface.cost
    return np.frombuffer(bytearray(letters.tobytes()).translate(table), np.uint8).reshape(
        letters.shape
    )
