"""The choices that the book leaves to each group."""

from typing import Literal

from ecs import Value


class HouseRules(Value):
    hyperio: Literal["abundant", "rare", "narrative"] = "abundant"
    """Rare hyperio cannot be made from flows. Narrative hyperio is not counted: the Master wakes
    technology."""
    degree: Literal["Initial", "Medium", "Advanced"] = "Initial"
    """What a new character may have."""
    starting_hyperio: int = 1
    starting_subsystems: int = 1
    ties_succeed: bool = False
    is_simplified: bool = False
    """Nobody rolls to defend."""
    has_open_numbers: bool = False
    """Everyone knows the numbers of whoever is in sight, and so the exact odds of an attack."""
