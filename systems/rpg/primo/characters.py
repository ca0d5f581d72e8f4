"""What a creature is made of in Primo Contatto. It names flows, powers and tools by their names."""

from collections.abc import Mapping
from typing import Literal

from ecs import Value
from systems.rpg.primo.records import Category, Characteristic, Flow, Power, Tool

TALENTED, EXPERT, MASTERLY = 1, 2, 3
LEVELS = {TALENTED: "Talented", EXPERT: "Expert", MASTERLY: "Master"}
BARE_HANDS = "Bare hands"


class Gift(Value):
    name: str
    flow: str
    power: str
    tool: str
    mixed: tuple[str, ...] = ()
    """More flows that are always in it, as only a stat block has."""
    attack: int | None = None
    amount: int | None = None
    """A printed attack bonus or amount stands in place of what the formulas give."""


class Mtm(Value):
    """The Military Tactics Machine that is built into a character."""

    colours: tuple[str, ...] = ()
    chassis: tuple[str, ...] = ()
    subsystems: tuple[str, ...] = ()


class Build(Value):
    """With an origin, the numbers follow from the rules; without, they are as printed."""

    signature: Characteristic = "Aud"
    origin: str = ""
    predisposition: Literal["", Category] = ""
    signature_flow: str = ""
    flows: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    """Those in use, besides bare hands."""
    gifts: tuple[Gift, ...] = ()
    increases: Mapping[str, int] = {}
    """Which of the origin's increases a psychic flow gives. It is the first unless chosen."""
    level: int = TALENTED
    stowed: tuple[str, ...] = ()
    """Tools that are carried, and do nothing."""
    mtm: Mtm = Mtm()
    bond: str = ""
    peculiarity: str = ""
    relationships: tuple[str, ...] = ()
    attitude: str = ""
    tactic: str = ""
    uses_score: bool = False
    """Attacks on it are simplified checks, against its defense score."""
    has_double_turn: bool = False
    joins_in: bool = False
    """An Npc takes turns, on the party's side."""
    life_each: int = 0
    """A specialist has so many life points for each character of the party."""

    def has(self, predisposition: Category, level: int) -> bool:
        return self.predisposition == predisposition and self.level >= level

    def gift(self, name: str) -> Gift | None:
        return next((gift for gift in self.gifts if gift.name == name), None)

    @property
    def reserve(self) -> list[str]:
        """The flows that are in no gift."""
        configured = {flow for gift in self.gifts for flow in (gift.flow, *gift.mixed)}
        return [flow for flow in self.flows if flow not in configured]

    @property
    def spare_powers(self) -> list[str]:
        return [name for name in self.powers if all(gift.power != name for gift in self.gifts)]

    def renamed(self, record: Flow | Power | Tool, new: str) -> "Build":
        """With no new name the record is dropped, and so are the gifts that need it."""

        def one(name: str) -> str:
            return new if name == record.name else name

        def each(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(filter(None, map(one, names)))

        if isinstance(record, Flow):
            gifts = [gift.but(flow=one(gift.flow), mixed=each(gift.mixed)) for gift in self.gifts]
            increases = {one(name): n for name, n in self.increases.items() if one(name)}
            build = self.but(
                flows=each(self.flows), signature_flow=one(self.signature_flow), increases=increases
            )
        elif isinstance(record, Power):
            gifts = [gift.but(power=one(gift.power)) for gift in self.gifts]
            build = self.but(powers=each(self.powers))
        else:
            gifts = [gift.but(tool=one(gift.tool)) for gift in self.gifts]
            build = self.but(tools=each(self.tools), stowed=each(self.stowed))
        return build.but(gifts=tuple(g for g in gifts if g.flow and g.power and g.tool))
