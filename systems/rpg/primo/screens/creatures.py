"""A creature in the Master's hands: its pools and effects, its build, and the party's cards."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from ecs import Entity, Seat
from ecs.ui import Button, Card, Column, Field, Form, Node, Row, Text
from systems.rpg.catalogue import Revise
from systems.rpg.people import Applicant, Statistics
from systems.rpg.primo.characters import Build
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.mastery import EDGES, Bestow, Lift, Rescale
from systems.rpg.primo.records import Condition
from systems.rpg.primo.rules.builds import faults_of, newcomer_faults
from systems.rpg.primo.rules.shapes import LONGEST_LINE
from systems.rpg.primo.rules.words import effect_in_words
from systems.rpg.primo.screens.bench import Bench
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.screens.sheet import calling_of, numbers_in_words
from systems.rpg.primo.turns import Repose
from systems.rpg.records import Creature
from systems.rpg.screens.characters import character_card, party_page
from systems.rpg.screens.controls import (
    Effect,
    art,
    asking,
    chips,
    section,
    stepper,
    switch,
)
from systems.rpg.screens.creature import pool_steppers
from systems.rpg.screens.look import Look

_LENGTHS = {1: "1 turn", 2: "2 turns", 3: "3 turns", 0: "The situation", -1: "Until a rest"}


def _effects(look: Look, bearer: Entity) -> list[tuple[Entity, Lasting]]:
    pairs = look.view.query(Lasting)
    return [(e, each) for e, each in pairs if each.bearer == bearer and each.kind != "wound"]


def character_tab(look: Look) -> list[Node | None]:
    detail = "Life and flows come back, and 1 hyperio decays"
    rest = Button("The party rests", "heart", detail=detail, action=Repose())
    return party_page(look, _character, rest)


def _character(look: Look, entity: Entity, seat: Seat) -> Node:
    scene, statistics = scene_in(look), look.view.all(Statistics)[entity]
    build, applicant = (
        look.view.all(Creature)[entity].build or Build(),
        look.view.get(entity, Applicant),
    )
    state = ["Unconscious"] * statistics.is_down
    state += [effect_in_words(each) for _, each in _effects(look, entity)]
    faults = (
        newcomer_faults(build, scene.book, scene.house) if applicant and applicant.is_new else ()
    )
    return character_card(
        look,
        entity,
        seat,
        calling_of(build),
        Text(numbers_in_words(statistics.values)),
        Text(" · ".join(gift.name for gift in build.gifts) or "No gift", "caption", "muted"),
        Text(", ".join(state), "caption", "accent") if state else None,
        *(Text(f"To approve is to overrule: {fault}", tone="danger") for fault in faults),
    )


def state_of(look: Look, entity: Entity) -> Node:
    name, values = look.view.all(Creature)[entity].name, look.view.all(Statistics)[entity].values
    effects = [
        Button(
            effect_in_words(each),
            "close",
            spoken=f"End {effect_in_words(each)} on {name}",
            action=Lift(e),
        )
        for e, each in _effects(look, entity)
    ]
    buttons = [
        Button(
            "Effect",
            "plus",
            spoken=f"Put an effect on {name}",
            action=look.to(picking=f"effect {entity}"),
        ),
        Button("Life ×2", spoken=f"Life ×2 for {name}", action=Rescale(entity, doubles=True)),
        Button("Life ÷2", spoken=f"Life ÷2 for {name}", action=Rescale(entity, doubles=False)),
    ]
    row = Row([*effects, *buttons], "small", wrap=True)
    return Column([*pool_steppers(look, entity), Text(numbers_in_words(values)), row], "small")


def effect_picker(look: Look) -> Node | None:
    what, _, number = look.attention.picking.partition(" ")
    if what != "effect" or not number:
        return None
    bearer, turns, current = Entity(int(number)), intent(look).turns, scene_in(look).current
    plain = Lasting(bearer, "condition", turns=max(1, turns))
    plain = plain.but(until={0: "situation", -1: "rest"}.get(turns, "turns"))

    def condition(each: Condition) -> Node:
        is_caused = each.shuns_its_cause and current is not None and current.entity != bearer
        effect = plain.but(name=each.name, cause=current.entity if current and is_caused else None)
        return Button(each.name, art=art(each.art), detail=each.text, action=Bestow(effect))

    def edges(title: str, amount: int) -> Node:
        effects = {plain.but(kind="edge", name=n, amount=amount): n.title() for n in EDGES}
        return section(title, chips(effects, None, Bestow))

    lucky = plain.but(kind="advantages", amount=1, until="rest")
    return asking(
        look,
        "An effect",
        chips(_LENGTHS, turns, lambda length: look.to(turns=length)),
        *map(condition, scene_in(look).book.all(Condition)),
        edges("Enhanced", 1),
        edges("Weakened", -1),
        Button("Advantage on the next check", "die", action=Bestow(lucky)),
    )


def _conduct(bench: Bench) -> Iterator[Node]:
    build = bench.build

    def keep(attitude: str, tactic: str, bond: str, peculiarity: str, ties: str) -> Effect:
        others = tuple(filter(None, map(str.strip, ties.splitlines())))
        told = build.but(attitude=attitude.strip(), tactic=tactic.strip(), relationships=others)
        return bench.change(told.but(bond=bond.strip(), peculiarity=peculiarity.strip()))

    yield stepper(
        bench.look,
        "Life for each character",
        build.life_each,
        lambda life: bench.change(build.but(life_each=life)),
        note="Besides its own",
    )
    for field, label in (
        ("has_double_turn", "A double turn"),
        ("uses_score", "Defends by its score, with no roll"),
        ("joins_in", "As an Npc, takes turns beside the party"),
    ):
        is_on = getattr(build, field)
        yield switch(label, is_on, bench.change(build.but(**{field: not is_on})))
    boxes = (
        Field("Attitude", LONGEST_LINE, build.attitude, 2),
        Field("Tactic", LONGEST_LINE, build.tactic, 2),
        Field("Group bond", LONGEST_LINE, build.bond),
        Field("Peculiarity", LONGEST_LINE, build.peculiarity),
        Field("Relationships, one to a line", 10 * LONGEST_LINE, "\n".join(build.relationships), 3),
    )
    yield Form(boxes, "Keep", action=keep, key="conduct")


_PARTS: Mapping[str, Callable[[Bench], Iterable[Node]]] = {
    "Gifts": Bench.gifts, "Flows": Bench.flows, "Powers": Bench.powers, "Tools": Bench.tools,
    "Origin": Bench.origin, "Signature": Bench.signature, "Predisposition": Bench.predisposition,
    "MTM": Bench.mtm, "Conduct": _conduct,
}  # fmt: skip


def build_editor(look: Look, entity: Entity, creature: Creature) -> Iterator[Node]:
    """The Master is told what breaks a rule, and is not stopped."""
    book, build, part = scene_in(look).book, creature.build or Build(), intent(look).part
    bench = Bench(look, build, book, lambda new: Revise(entity, creature.but(build=new)))
    numbers = look.view.all(Statistics)[entity].values
    yield Card([state_of(look, entity)])
    for fault in faults_of(build, book, numbers) if build.origin else ():
        yield Text(fault, "caption", "danger")
    yield chips(
        {name: name for name in _PARTS}, part, lambda n: look.to(part="" if n == part else n)
    )
    if part in _PARTS:
        yield Column(list(_PARTS[part](bench)), "small", key=part)
    if build.origin:
        yield Text(
            "With an origin, Statistics only adjust what the rules give.", "caption", "muted"
        )
