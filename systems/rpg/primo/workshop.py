"""The value of a tool that a Master designs. A printed tool keeps its printed value."""

from collections.abc import Sequence

from systems.rpg.primo.catalogue import AreaOfEffect

_DEFENSE_STEP = 2


def value_of(
    areas: Sequence[AreaOfEffect],
    powers: int = 1,
    *,
    more_defense: int = 0,
    more_life: int = 0,
    drawbacks: int = 0,
) -> int:
    """A drawback is a requirement, a disadvantage, a side that it fails on, or a recharge."""
    if not 1 <= len(areas) <= 2:
        raise ValueError("A tool has one area of effect, or two.")
    if not 1 <= powers <= 3:
        raise ValueError("A tool supports 1 to 3 powers.")
    if more_defense % _DEFENSE_STEP:
        raise ValueError(f"Defense is added {_DEFENSE_STEP} at a time.")
    reach = sum(area.value for area in areas) + len(areas) - 1
    return max(0, reach + powers - 1 + more_defense // _DEFENSE_STEP + more_life - drawbacks)
