"""Dice notation, such as `2d20kh1 + Aud`, and formulas without dice, such as `Atk + Pwr/2`."""

from systems.rpg.notation.formula import Formula, parse
from systems.rpg.notation.working import Result, ThrownDie

__all__ = ["Formula", "Result", "ThrownDie", "parse"]
