"""The numbers that follow from a character's choices, and the rules that those must keep."""

from collections import Counter
from collections.abc import Iterator, Mapping

from systems.rpg.primo.characters import BARE_HANDS, EXPERT, MASTERLY, Build
from systems.rpg.primo.house import HouseRules
from systems.rpg.primo.records import CHARACTERISTICS, Flow, Power, Tool
from systems.rpg.primo.rules.book import Book, is_tech
from systems.rpg.primo.tables import PowerDegree, tables

BASE_DEFENSE = 8
BASE_LIFE = 5
CAPACITY = 3
MOST_TOOLS = 3
EXTREME = 5
REQUIRED = 3


def numbers_of(build: Build, book: Book) -> Mapping[str, int]:
    """Of a character with an origin. Anyone else's are as printed."""
    origin = tables().origins.get(build.origin)
    if origin is None:
        return {}
    ascendancy = 2 * build.has("psychic", MASTERLY)
    sums = Counter[str]({build.signature: 1 + origin.signature + ascendancy})
    for name in build.flows:
        if book.get(Flow, name).category == "psychic":
            sums.update(origin.increases[build.increases.get(name, 0) % len(origin.increases)])
    tools = [book.get(Tool, name) for name in build.tools]
    best_worn = (
        max((tool.life for tool in tools if tool.worn_as == way), default=0)
        for way in ("armor", "shield")
    )
    unworn = (tool.life for tool in tools if not tool.worn_as)
    return {
        **{name: max(-EXTREME, min(EXTREME, sums[name])) for name in CHARACTERISTICS},
        "Defense": max([BASE_DEFENSE, *(tool.defense for tool in tools)]) + sums["Defense"],
        "Life": BASE_LIFE + sum(best_worn) + sum(unworn),
        "Hyperio": CAPACITY,
    }


def allowance(build: Build, house: HouseRules) -> PowerDegree:
    """The most that a new character may have."""
    degree, origin = tables().degrees[house.degree], tables().origins.get(build.origin)
    return degree.but(
        flows=degree.flows + (origin.flows if origin else 0),
        powers=degree.powers + (origin.powers if origin else 0),
        subsystems=max(degree.subsystems, house.starting_subsystems),
    )


def tool_points(build: Build, book: Book) -> int:
    return sum(book.get(Tool, name).value for name in (*build.tools, *build.stowed))


def newcomer_faults(build: Build, book: Book, house: HouseRules) -> Iterator[str]:
    """Every rule that a new character breaks, for the Master to enforce or to waive."""
    most = allowance(build, house)
    for what, count, limit in (
        ("flows", len(build.flows), most.flows),
        ("powers", len(build.powers), most.powers),
        ("tool points", tool_points(build, book), most.tool_points),
        ("subsystems", len(build.mtm.subsystems), most.subsystems),
    ):
        if count > limit:
            yield f"At the {house.degree} power degree you have at most {limit} {what}."
    if build.level > 1:
        yield "Everyone begins their predisposition as talented."
    if book.get(Flow, build.signature_flow).category != build.predisposition:
        yield f"Your signature flow must be {build.predisposition}, like your predisposition."
    yield from faults_of(build, book, numbers_of(build, book))


def faults_of(build: Build, book: Book, numbers: Mapping[str, int]) -> Iterator[str]:
    """The rules that hold at any time."""
    if len(set(build.flows)) < len(build.flows):
        yield "You cannot have two flows of the same name."
    yield from _tool_faults(build, book, numbers)
    yield from _gift_faults(build, book)


def _tool_faults(build: Build, book: Book, numbers: Mapping[str, int]) -> Iterator[str]:
    tools = [book.get(Tool, name) for name in build.tools]
    firearms = [tool for tool in tools if is_tech(tool) and not tool.worn_as]
    fixed = min(len(firearms), sum(tool.is_flexible for tool in tools))
    if len(tools) - fixed > MOST_TOOLS:
        yield f"You can use at most {MOST_TOOLS} tools."
    for tool in tools:
        if tool.requires and numbers.get(tool.requires, 0) < REQUIRED:
            yield f"{tool.name} needs {tool.requires} +{REQUIRED}."


def _gift_faults(build: Build, book: Book) -> Iterator[str]:
    flows = Counter(build.flows)
    if build.has("psychic", EXPERT) and build.signature_flow in flows:
        flows[build.signature_flow] += 1
    for flow in Counter(gift.flow for gift in build.gifts) - flows:
        yield f"A flow is in one gift at a time, and you have no {flow} to spare."
    for power in sorted({gift.power for gift in build.gifts} - set(build.powers)):
        yield f"You do not have the power {power}."
    room = room_in_tools(build, book)
    for tool in Counter(gift.tool for gift in build.gifts) - room:
        yield f"{tool} supports no more powers." if room[tool] else f"You have no {tool} in use."
    if any(gift.mixed or (gift.attack, gift.amount) != (None, None) for gift in build.gifts):
        yield "A gift is one flow, one power and one tool."


def room_in_tools(build: Build, book: Book) -> Counter[str]:
    """How many gifts each tool holds."""
    room = Counter({BARE_HANDS: 1 + build.has("elemental", EXPERT)})
    for name in build.tools:
        room[name] += book.get(Tool, name).powers
    return room


def unknown_in(build: Build, book: Book) -> Iterator[str]:
    """The names in a build that the book lacks."""
    gifts = build.gifts
    flows = *build.flows, *(name for gift in gifts for name in (gift.flow, *gift.mixed))
    powers = *build.powers, *(gift.power for gift in gifts)
    tools = *build.tools, *build.stowed, *(gift.tool for gift in gifts if gift.tool != BARE_HANDS)
    for kind, names in ((Flow, flows), (Power, powers), (Tool, tools)):
        yield from (name for name in names if not book.has(kind, name))
