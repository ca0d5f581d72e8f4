"""The one event that every source of touches gives."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto

from render.geometry import Point


class Phase(Enum):
    BEGIN = auto()
    MOVE = auto()
    END = auto()
    CANCEL = auto()


@dataclass(frozen=True, slots=True)
class Touch:
    """`id` tells a finger from the others that are down. `position` is in pixels from top left."""

    id: Hashable
    phase: Phase
    position: Point
    time: float
