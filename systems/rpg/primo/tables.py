"""The parts of the book that no campaign changes, from `assets/rpg/primo/tables.toml`."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

import msgspec

from assets import ROOT
from ecs import Value
from systems.rpg.primo.lasting import Kind, Until
from systems.rpg.primo.records import AreaName, Category, Characteristic

FOLDER = ROOT / "rpg" / "primo"
CREDIT = "Primo Contatto is by Diventi, under CC BY-SA 4.0."


class AreaOfEffect(Value):
    text: str
    targets: int
    """With 0, all of one side."""
    reach: Literal["adjacent", "zone", "far"]
    value: int
    dodged: Literal["", "hand-to-hand", "adjacent", "zone"] = ""
    """Which defenders have advantage."""
    is_bunched: bool = False
    is_in_line: bool = False
    is_blind: bool = False
    """It threatens allies and opponents alike."""
    is_tech: bool = False
    echoes: bool = False
    """The gift comes again a turn later."""


class Origin(Value):
    text: str
    increases: tuple[Mapping[str, int], ...]
    """The choices for one psychic flow."""
    relationship: str
    flows: int = 0
    powers: int = 0
    signature: int = 0
    is_machine: bool = False
    """It keeps its hyperio over a rest, and an experimental tool does not fail it."""


class PowerDegree(Value):
    flows: int
    powers: int
    tool_points: int
    subsystems: int


class Grant(Value):
    """One thing that a subsystem or the environment does to someone; see `rules/grants.py`."""

    does: Literal[
        "lasting", "harm", "hyperio", "free", "cleanse", "balance",
        "mend", "sense", "pull", "tech tool", "tech flow",
    ] = "lasting"  # fmt: skip
    kind: Kind = "condition"
    name: str = ""
    amount: int = 0
    until: Until = "turns"
    turns: int = 1
    delay: int = 0


class Subsystem(Value):
    text: str
    grants: tuple[Grant, ...] = ()
    """With none, the Master tells what comes of it."""
    aimed: Literal["", "one", "one or none", "several"] = ""
    """Whom in its user's zone it works on, in place of its user."""
    or_else: tuple[Grant, ...] = ()
    """What it does to its user when it is aimed at nobody."""

    @property
    def asks_for_a_condition(self) -> bool:
        return any(grant.does == "balance" for grant in self.grants)


class Trap(Value):
    sprung_by: Literal["nearing", "crossing", "use"]
    characteristic: Characteristic
    grant: Grant
    threshold: int = 12
    victims: int = 1
    """Whoever sprang it, and the nearest others in its zone. With 0, all of them."""


class Feature(Value):
    """An environmental effect. Scenery has it if one of its tags is the effect's name."""

    art: str
    text: str
    trap: Trap | None = None
    grants: tuple[Grant, ...] = ()
    shared: int = 1
    """Its user gets the grants, and the nearest allies in its zone up to so many."""
    hyperio: int = 0
    free_uses: int = 0
    """The first so many cost no hyperio."""
    uses: int = 0
    """With 0, it never runs out."""

    @property
    def is_vehicle(self) -> bool:
        return any(grant.kind == "strides" for grant in self.grants)

    @property
    def is_usable(self) -> bool:
        return bool(self.grants) or (self.trap is not None and self.trap.sprung_by == "use")


class Antagonists(Value):
    """What the generators pick from."""

    kinds: Mapping[str, Mapping[str, str]]
    """For henchmen and for specialists, a portrait by each name."""
    epithets: tuple[str, ...]
    attitudes: tuple[str, ...]
    tactics: tuple[str, ...]
    specialist_tactics: tuple[str, ...]
    goals: tuple[str, ...]
    steps: tuple[str, ...]
    fears: tuple[str, ...]


class Tables(Value):
    """Whatever a d20 picks from is in the order of the die's faces."""

    areas: Mapping[AreaName, AreaOfEffect]
    origins: Mapping[str, Origin]
    degrees: Mapping[str, PowerDegree]
    predispositions: Mapping[Category, tuple[str, str, str]]
    maneuvers: Mapping[str, str]
    colours: tuple[str, ...]
    chassis: tuple[str, ...]
    subsystems: Mapping[str, Subsystem]
    environment: Mapping[str, Feature]
    antagonists: Antagonists


@cache
def tables() -> Tables:
    return msgspec.toml.decode((FOLDER / "tables.toml").read_bytes(), type=Tables)
