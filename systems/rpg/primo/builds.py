"""A character's choices, the numbers that follow from them, and the rules that they must keep."""

from collections import Counter
from collections.abc import Iterator, Mapping

from ecs import Value
from systems.rpg.primo.catalogue import Catalogue, Category, Characteristic, Degree, named

BASE_DEFENSE = 8
BASE_LIFE = 5
MOST_TOOLS = 3
EXTREME = 5
REQUIRED = 3
BARE_HANDS = "Bare hands"
TALENTED, EXPERT, MASTER = 1, 2, 3

_CHARACTERISTICS = ("Aud", "Mae", "Des")


class Gift(Value):
    name: str
    flow: str
    power: str
    tool: str


class Build(Value):
    signature: Characteristic
    origin: str
    predisposition: Category
    signature_flow: str
    flows: tuple[str, ...]
    powers: tuple[str, ...]
    tools: tuple[str, ...] = ()
    """Besides bare hands."""
    gifts: tuple[Gift, ...] = ()
    increases: tuple[int, ...] = ()
    """For each psychic flow in turn, which of the origin's increases it gives."""
    level: int = TALENTED

    def has(self, predisposition: Category, level: int) -> bool:
        return self.predisposition == predisposition and self.level >= level

    @property
    def reserve(self) -> list[str]:
        """The flows that are in no gift."""
        return list((Counter(self.flows) - Counter(gift.flow for gift in self.gifts)).elements())


def numbers_of(build: Build, catalogue: Catalogue) -> Mapping[str, int]:
    """Aud, Mae, Des, Defense and Life."""
    origin = named(catalogue.origins, build.origin)
    sums = Counter[str]({build.signature: 1 + origin.signature + 2 * build.has("psychic", MASTER)})
    for choice in build.increases:
        sums.update(origin.increases[choice])
    tools = [named(catalogue.tools, name) for name in build.tools]
    best_worn = (
        max((tool.life for tool in tools if tool.worn_as == way), default=0)
        for way in ("armor", "shield")
    )
    return {
        **{name: max(-EXTREME, min(EXTREME, sums[name])) for name in _CHARACTERISTICS},
        "Defense": max([BASE_DEFENSE, *(tool.defense for tool in tools)]) + sums["Defense"],
        "Life": BASE_LIFE + sum(best_worn),
    }


def faults_of(build: Build, catalogue: Catalogue, degree: Degree) -> list[str]:
    """Every rule that a build breaks, for the Master to enforce or to waive."""
    origin = named(catalogue.origins, build.origin)
    psychic = sum(named(catalogue.flows, name).category == "psychic" for name in build.flows)
    choices = range(len(origin.increases))
    if len(build.increases) != psychic or any(each not in choices for each in build.increases):
        return ["Each psychic flow gives one of your origin's increases: choose it."]
    return [*_holdings(build, catalogue, degree), *_gifts(build, catalogue)]


def _holdings(build: Build, catalogue: Catalogue, degree: Degree) -> Iterator[str]:
    origin, numbers = named(catalogue.origins, build.origin), numbers_of(build, catalogue)
    tools = [named(catalogue.tools, name) for name in build.tools]
    for what, count, most in (
        ("flows", len(build.flows), degree.flows + origin.flows),
        ("powers", len(build.powers), degree.powers + origin.powers),
        ("tool points", sum(tool.value for tool in tools), degree.tool_points),
    ):
        if count > most:
            yield f"At this power degree you have at most {most} {what}."
    firearms = [tool for tool in tools if catalogue.is_tech(tool) and not tool.worn_as]
    fixed = min(len(firearms), sum(tool.is_flexible for tool in tools))
    if len(tools) - fixed > MOST_TOOLS:
        yield f"You can use at most {MOST_TOOLS} tools."
    for tool in tools:
        if tool.requires and numbers[tool.requires] < REQUIRED:
            yield f"{tool.name} needs {tool.requires} +{REQUIRED}."
    if named(catalogue.flows, build.signature_flow).category != build.predisposition:
        yield f"Your signature flow must be {build.predisposition}, like your predisposition."


def _gifts(build: Build, catalogue: Catalogue) -> Iterator[str]:
    flows = Counter(build.flows)
    if build.has("psychic", EXPERT) and build.signature_flow in flows:
        flows[build.signature_flow] += 1
    room = Counter({BARE_HANDS: 1 + build.has("elemental", EXPERT)})
    for name in build.tools:
        room[name] += named(catalogue.tools, name).powers
    for flow in Counter(gift.flow for gift in build.gifts) - flows:
        yield f"A flow is in one gift at a time, and you have no {flow} to spare."
    for power in sorted({gift.power for gift in build.gifts} - set(build.powers)):
        yield f"You do not have the power {power}."
    for tool in Counter(gift.tool for gift in build.gifts) - room:
        yield f"{tool} supports no more powers." if room[tool] else f"You have no {tool}."
