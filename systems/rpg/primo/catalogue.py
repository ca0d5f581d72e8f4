"""Flows, powers, tools and the rest, from `assets/rpg/primo/catalogue.toml`."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal, Protocol, TypeAlias, TypeVar

import msgspec

from assets import ROOT
from ecs import Value

Characteristic: TypeAlias = Literal["Aud", "Mae", "Des"]
Category: TypeAlias = Literal["elemental", "psychic", "sidereal", "technological"]
Occasion: TypeAlias = Literal["ability", "attack", "defense"]


class Flow(Value):
    name: str
    category: Category
    characteristics: tuple[Characteristic, ...]
    text: str


class Primary(Value):
    does: Literal["harm", "heal", "harm or heal", "shield", "condition", "boost", "ward", "summon"]
    per_flow: int
    base: int = 0
    delay: int = 0
    turns: int = 1
    rests: bool = False
    """It cannot be used on two turns running."""
    inhibits: bool = False
    """Its user is Inhibited on their next turn."""
    preys_on: tuple[str, ...] = ()
    """Against a target with none of these conditions, it does only 1."""
    least_life: int = 0
    most_life: int | None = None
    condition: str = ""
    by_life: bool = False
    characteristic: Characteristic | None = None


class Power(Value):
    name: str
    primary: Primary
    adventure: str
    recharges: tuple[str, ...]


class AreaOfEffect(Value):
    name: str
    targets: int
    reach: Literal["adjacent", "zone", "far"]
    value: int
    dodged: Literal["", "hand-to-hand", "adjacent", "zone"] = ""
    is_bunched: bool = False
    """Its targets stand next to each other."""
    is_blind: bool = False
    """It threatens allies and opponents alike."""
    is_tech: bool = False
    echoes: bool = False
    """The gift comes again a turn later."""


class Tool(Value):
    name: str
    value: int
    areas: tuple[str, ...]
    text: str = ""
    powers: int = 1
    requires: Characteristic | None = None
    """It takes +3 in this."""
    worn_as: Literal["", "armor", "shield"] = ""
    """Of two that are worn alike, only the better counts."""
    defense: int = 0
    life: int = 0
    is_flexible: bool = False
    single_use: str = ""
    weak_at: str = ""


class Condition(Value):
    name: str
    text: str
    is_good: bool = False
    edge: int = 0
    edge_on: tuple[Occasion, ...] = ()
    forbids: tuple[Literal["move", "gift", "maneuver", "interaction"], ...] = ()
    ends_when_hurt: bool = False
    is_untargetable: bool = False
    slows: bool = False
    shuns_its_cause: bool = False
    primaries: int = 0
    secondaries: int = 0


class Origin(Value):
    name: str
    text: str
    increases: tuple[Mapping[str, int], ...]
    relationship: str
    flows: int = 0
    powers: int = 0
    signature: int = 0
    keeps_hyperio: bool = False


class Degree(Value):
    name: str
    flows: int
    powers: int
    tool_points: int


class Catalogue(Value):
    flows: tuple[Flow, ...]
    powers: tuple[Power, ...]
    areas: tuple[AreaOfEffect, ...]
    tools: tuple[Tool, ...]
    conditions: tuple[Condition, ...]
    origins: tuple[Origin, ...]
    degrees: tuple[Degree, ...]

    def is_tech(self, tool: Tool) -> bool:
        return any(named(self.areas, area).is_tech for area in tool.areas)


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def named(entries: Sequence[N], name: str) -> N:
    for entry in entries:
        if entry.name == name:
            return entry
    raise LookupError(f"The catalogue has nothing called “{name}”.")


@cache
def load_catalogue() -> Catalogue:
    text = (ROOT / "rpg" / "primo" / "catalogue.toml").read_bytes()
    return msgspec.toml.decode(text, type=Catalogue)
