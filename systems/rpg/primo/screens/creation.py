"""Making a character on a phone, a step at a time."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ecs.ui import Button, Card, Field, Form, Meter, Node, Row, Text
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.primo.characters import Build
from systems.rpg.primo.joining import Present, RolledMtm, RollMtm, another_gift, unfinished
from systems.rpg.primo.rules.builds import allowance, newcomer_faults, numbers_of, tool_points
from systems.rpg.primo.rules.shapes import LONGEST_LINE
from systems.rpg.primo.screens.bench import Bench
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.screens.sheet import mtm_in_words, numbers_in_words, real_die_switch
from systems.rpg.primo.tables import tables
from systems.rpg.screens.controls import Effect, art, heading, hint, listing
from systems.rpg.screens.creation import ready_characters
from systems.rpg.screens.look import Look
from systems.rpg.screens.pickers import pick_art


class _Step(NamedTuple):
    advice: str
    draw: Callable[[Bench], Iterable[Node | None]]
    lack: Callable[[Build], str] = lambda _: ""
    """What must be chosen before going on."""


def _mtm(bench: Bench) -> Iterator[Node]:
    roll = Button("Roll it", "die", style="primary", action=RollMtm(), grow=True)
    yield Row([roll, real_die_switch(bench.look)], "small", wrap=True)
    if words := mtm_in_words(bench.build.mtm):
        yield Card([Text(line) for line in words], tone="accent", key="yours")
    yield from bench.mtm()


def _you(bench: Bench) -> Iterator[Node]:
    look, build = bench.look, bench.build

    def keep(name: str, bond: str, peculiarity: str, tie: str) -> Effect:
        ties = tuple(filter(None, [tie.strip()]))
        told = build.but(bond=bond.strip(), peculiarity=peculiarity.strip(), relationships=ties)
        return look.to(build=told, hero=name.strip(), part="Review")

    portrait = art(intent(look).portrait)
    yield Button("Portrait", art=portrait, detail="Tap to choose", action=look.to(picking="art"))
    boxes = (
        Field("Name", LONGEST_NAME, intent(look).hero),
        Field("What binds your group", LONGEST_LINE, build.bond),
        Field("What sets you apart", LONGEST_LINE, build.peculiarity),
        Field(
            tables().origins[build.origin].relationship, LONGEST_LINE, "".join(build.relationships)
        ),
    )
    yield Form(boxes, "Look it over", action=keep, key="you")


def _review(bench: Bench) -> Iterator[Node]:
    look, build = bench.look, bench.build
    asking = Present(intent(look).hero, intent(look).portrait, build)
    faults = list(newcomer_faults(build, bench.book, scene_in(look).house))
    lines = [
        f"{build.origin}, {build.predisposition}",
        *(f"Gift: {gift.name}" for gift in build.gifts),
        f"Reserve: {', '.join(build.reserve) or 'no flow'}",
        *mtm_in_words(build.mtm),
    ]
    yield Card(
        [Text(asking.name or "No name yet", "title"), *map(Text, lines)], palette="parchment"
    )
    if unspent := [f"{what} ({most - n})" for what, n, most in _counts(bench).values() if n < most]:
        yield Text(f"You may go back, and take more {', '.join(unspent)}.", tone="accent")
    yield Button("Ask the Master", style="primary", action=asking)
    if faults:
        yield Button("Ask the Master to allow it", "warning", action=asking.but(pleads=True))


_STEPS: Mapping[str, _Step] = {
    "Origin": _Step(
        "Where were you when the sky fell?",
        Bench.origin,
        lambda build: "" if build.origin else "Choose an origin.",
    ),
    "Signature": _Step("What you are best at. It gets +1.", Bench.signature),
    "Predisposition": _Step(
        "You begin as talented. The rest comes as a reward.",
        Bench.predisposition,
        lambda build: "" if build.signature_flow else "Choose one, and its signature flow.",
    ),
    "Flows": _Step("A flow fuels a gift. One kept in reserve makes a gift stronger.", Bench.flows),
    "Powers": _Step(
        "A power is what a gift does. Take one that harms.",
        Bench.powers,
        lambda build: "" if build.powers else "Choose a power.",
    ),
    "Tools": _Step("A tool is how far a gift reaches. Bare hands are free.", Bench.tools),
    "Gifts": _Step(
        "A gift is a flow, a power and a tool. You can change them at a rest.",
        Bench.gifts,
        lambda build: "" if build.gifts else "Line up at least one gift.",
    ),
    "MTM": _Step("The machine in your body. Roll it, or choose.", _mtm, unfinished),
    "You": _Step("A name, and a few words to play by.", _you),
    "Review": _Step("The Master approves it.", _review),
}


def creation(look: Look) -> list[Node | None]:
    build, part, names = _draft(look), intent(look).part, list(_STEPS)
    if build is None or part not in _STEPS:
        return ready_characters(look, look.to(build=build or Build(), part=names[0]))
    scene, step, index = scene_in(look), _STEPS[part], names.index(part)
    bench = Bench(look, build, scene.book, lambda new: look.to(build=new, is_rolled=False))
    back = look.to(part=names[index - 1] if index else "")
    fault = (
        next(newcomer_faults(build, scene.book, scene.house), "") if build.signature_flow else ""
    )
    status = [
        Text(_tally(bench, part) or step.advice, "caption"),
        Text(numbers_in_words(numbers_of(build, scene.book)), "caption", "accent"),
        Text(fault, "caption", "danger") if fault else None,
    ]
    portraits = pick_art(look, "portraits", lambda name: look.to(portrait=name, picking=""))
    return [
        heading(part, back, _next(bench, names[index + 1]) if index + 2 < len(names) else None),
        Meter(index + 1, len(names), label="Steps"),
        Card(status, "none", key="status"),
        listing([hint(step.advice) if _tally(bench, part) else None, *step.draw(bench)], part),
        portraits if look.attention.picking == "art" else None,
    ]


def _draft(look: Look) -> Build | None:
    build, rolled = intent(look).build, list(look.view.all(RolledMtm).values())
    return build.but(mtm=rolled[0].mtm) if build and rolled and intent(look).is_rolled else build


def _next(bench: Bench, part: str) -> Node:
    """A first gift is lined up for the player, to keep or change."""
    build, look = bench.build, bench.look
    if part == "Gifts" and not build.gifts and (gift := another_gift(build, bench.book)):
        build = build.but(gifts=(gift,))
    lack = _STEPS[intent(look).part].lack(bench.build)
    going = look.to(build=build, part=part, is_rolled=False)
    return Button("Next", "next", style="primary", action=going, why_not=lack)


def _counts(bench: Bench) -> dict[str, tuple[str, int, int]]:
    """By step: what is counted there, how many are taken, and how many may be."""
    build, most = bench.build, allowance(bench.build, scene_in(bench.look).house)
    return {
        "Flows": ("flows", len(build.flows), most.flows),
        "Powers": ("powers", len(build.powers), most.powers),
        "Tools": ("tool points", tool_points(build, bench.book), most.tool_points),
        "MTM": ("subsystems", len(build.mtm.subsystems), most.subsystems),
    }


def _tally(bench: Bench, part: str) -> str:
    if part not in _counts(bench):
        return ""
    build, (what, taken, most) = bench.build, _counts(bench)[part]
    names = {"Flows": build.flows, "Powers": build.powers, "Tools": build.tools}.get(part)
    return f"{what.capitalize()}, {taken} of {most}" + (f": {', '.join(names)}" if names else "")
