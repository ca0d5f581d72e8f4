"""The code of the challenges that plug-ins add. A match's `Rules` say which of them are in it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

from ecs import Command, Component, Dice, Entity, View
from ecs.ui import Node
from systems.techne.challenge import Challenge

Part: TypeAlias = Callable[[View, Entity], list[Node]]


@dataclass(frozen=True, slots=True, kw_only=True)
class Format:
    """How a challenge is posed and shown. All but `pose` are given the entity of a lane."""

    pose: Callable[[Challenge, Dice], tuple[Component, ...]]
    """The components of a lane's next item, its `Solution` among them."""
    for_table: Part
    for_tablet: Part
    art: str
    """Its picture in briefings and menus."""
    solve: Callable[[View, Entity], Command | None] = lambda *_: None
    """The right answer, for stand-ins, from what a seat is shown."""


ADDED: dict[str, Format] = {}
"""By the challenge's name."""
