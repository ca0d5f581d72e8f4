"""A player's own sheet: to read, to print, and at a rest to configure."""

from collections.abc import Iterator, Mapping

from ecs.ui import Button, Card, Column, Node, Picture, Printout, Row, Text
from systems.rpg.creatures import left_in
from systems.rpg.outlooks import Sheet
from systems.rpg.primo.acting import Do, Plead
from systems.rpg.primo.characters import BARE_HANDS, LEVELS, Build, Mtm
from systems.rpg.primo.cups import RealDice, RollByHand
from systems.rpg.primo.records import CHARACTERISTICS, Condition, Flow, Power, Tool
from systems.rpg.primo.rules.doings import Doing, flaw_in, rule_against
from systems.rpg.primo.rules.reserve import reserve_of
from systems.rpg.primo.rules.resting import Configure
from systems.rpg.primo.rules.scene import Body, Presence, Scene
from systems.rpg.primo.rules.ventures import Recharge
from systems.rpg.primo.rules.words import effect_in_words, primary_in_words, record_in_words
from systems.rpg.primo.screens.bench import Bench, gift_in_words
from systems.rpg.primo.screens.intent import intent, scene_in
from systems.rpg.primo.tables import CREDIT, tables
from systems.rpg.primo.turns import UseObject
from systems.rpg.screens.controls import (
    art,
    heading,
    hint,
    listing,
    section,
    switch,
    toggles,
)
from systems.rpg.screens.creature import pools, tiles
from systems.rpg.screens.look import Look
from systems.rpg.screens.player import info_page, objects, own_sheet
from systems.rpg.sheets import Equip


def own_body(look: Look, sheet: Sheet) -> Body:
    """A character that waits for approval is in no scene yet."""
    own, hero, statistics = own_sheet(look), sheet.creature, sheet.statistics
    assert own is not None
    life, hyperio = (left_in(pool, hero, statistics) for pool in ("Life", "Hyperio"))
    numbers, build = statistics.values, hero.build or Build()
    waiting = Presence(hero.name, hero.art, (0, 0), True, sheet.seat, life, hyperio, numbers, build)
    return scene_in(look).bodies.get(own[0]) or Body.of(own[0], waiting)


def numbers_in_words(numbers: Mapping[str, int]) -> str:
    parts = [f"{name}\u00a0{numbers.get(name, 0):+}" for name in CHARACTERISTICS]
    parts += [f"{name}\u00a0{numbers.get(name, 0)}" for name in ("Defense", "Life")]
    return " · ".join(parts).replace("-", "−") if numbers else "Your numbers will show here."


def mtm_in_words(mtm: Mtm) -> list[str]:
    looks = " · ".join(filter(None, (" and ".join(mtm.colours), " and ".join(mtm.chassis))))
    systems = (f"{name}: {tables().subsystems[name].text}" for name in mtm.subsystems)
    return [*filter(None, [looks]), *systems]


def calling_of(build: Build) -> str:
    nature = build.predisposition and f"{LEVELS[build.level].lower()} {build.predisposition}"
    return ", ".join(filter(None, (build.origin, nature)))


def real_die_switch(look: Look) -> Node:
    is_on = look.seat in look.view.resource(RealDice).seats
    return switch("Real d20", is_on, RollByHand(not is_on), "die")


def effect_lines(scene: Scene, body: Body) -> Iterator[Node]:
    """Those that matter now. What is used up shows where it would be used."""
    for each in body.effects:
        if each.kind == "condition":
            condition = scene.book.get(Condition, each.name)
            words = f"{effect_in_words(each)}. {condition.text}"
            yield Text(words, "caption", "good" if condition.is_good else "danger")
        elif each.kind not in ("spent", "ventured", "wound", "retried", "flow"):
            yield Text(effect_in_words(each), "caption", "accent")


def _facts(title: str, lines: list[str]) -> Node | None:
    return section(title, *(Text(line, "caption") for line in lines)) if lines else None


def _character(build: Build) -> list[Node | None]:
    levels = tables().predispositions[build.predisposition] if build.predisposition else ()
    ties = [build.bond, build.peculiarity, *build.relationships]
    return [
        _facts(
            f"Signature: {build.signature}, {build.signature_flow or 'no flow'}",
            [f"{LEVELS[n]}: {text}" for n, text in enumerate(levels[: build.level], 1)],
        ),
        _facts("MTM", mtm_in_words(build.mtm)),
        _facts("Relationships", list(filter(None, ties))),
    ]


def info(look: Look, sheet: Sheet) -> list[Node | None]:
    hero, body = sheet.creature, own_body(look, sheet)
    about = [Text(hero.name, "title", seat=sheet.seat), hint(calling_of(body.build))]
    effects = list(effect_lines(scene_in(look), body))
    another = Button("Take another character", "plus", action=look.to(is_replacing=True))
    fallen = [Text("Unconscious", "heading"), hint("Healing or a rest wakes you."), another]
    children = [
        Card(fallen, tone="danger") if sheet.statistics.is_down else None,
        Row([Picture(art(hero.art)), Column(about, "small", grow=True)]),
        Card([pools(look, hero, sheet.statistics)]),
        *tiles(look, sheet.statistics, 4),
        Card(effects) if effects else None,
        *_character(body.build),
        Card([hint(hero.text)]) if hero.text else None,
        _printout(look, sheet, body),
        Text(CREDIT, "caption", "muted"),
    ]
    return info_page(look, sheet, *children)


def _printout(look: Look, sheet: Sheet, body: Body) -> Node:
    build, book, hero = body.build, scene_in(look).book, sheet.creature
    powers = [book.get(Power, name) for name in build.powers]
    gifts = [
        f"{g.name} ({g.flow}, {g.power}, {g.tool}): {gift_in_words(g, book)}" for g in build.gifts
    ]
    boxes = (f"{pool}: {'( ) ' * min(20, body.was.numbers[pool])}" for pool in ("Life", "Hyperio"))
    name = [
        Text(hero.name, "title"),
        Text(calling_of(build)),
        Text(numbers_in_words(body.was.numbers), "heading"),
    ]
    page = [
        Row([Picture(art(hero.art)), Column([*name, *map(Text, boxes)], "small", grow=True)]),
        _facts("Gifts", gifts),
        _facts("Flows", [f"{n}: {record_in_words(book.get(Flow, n))}" for n in build.flows]),
        _facts(
            "Powers",
            [
                f"{each.name}: {primary_in_words(each)} Once: {each.adventure} "
                f"To recharge it: {'; '.join(each.recharges)}."
                for each in powers
            ],
        ),
        _facts("Tools", _tools(look, build)),
        *_character(build),
        _facts("Objects", [f"{count} {item}" for item, count in hero.inventory.items()]),
        Text(CREDIT, "caption"),
    ]
    return Printout("Print the sheet", page, key="print")


def _tools(look: Look, build: Build) -> list[str]:
    book = scene_in(look).book
    used = [f"{n}: {record_in_words(book.get(Tool, n))}" for n in (*build.tools, BARE_HANDS)]
    return used + [f"{name}: stowed" for name in build.stowed]


def gifts(look: Look, sheet: Sheet) -> list[Node | None]:
    body, scene = own_body(look, sheet), scene_in(look)
    if (draft := intent(look).build) and sheet.is_approved:
        return _configuring(look, body, draft)
    build, reserve = body.build, reserve_of(body)
    cards = [
        Card(
            [
                Text(gift.name, "heading"),
                Text(f"{gift.flow} · {gift.power} · {gift.tool}", "caption", "accent"),
                Text(gift_in_words(gift, scene.book), "caption"),
            ]
        )
        for gift in build.gifts
    ]
    flows = [name + " (once)" * (name not in build.flows) for name in reserve]
    flows += [f"{name} (spent)" for name in build.reserve if name not in reserve]
    configure = Button(
        "Configure",
        "settings",
        style="primary" if body.having("rested") else "plain",
        detail="You have rested" if body.having("rested") else "At a rest",
        action=look.to(build=build),
    )
    children = [
        *cards,
        configure if sheet.is_approved else None,
        _facts("Reserve", [", ".join(flows) or "No flow"]),
        *(_power(body, scene.book.get(Power, name)) for name in build.powers),
        _facts("Tools", _tools(look, build)),
    ]
    return [listing(children)]


def _power(body: Body, power: Power) -> Node:
    lines = [
        Text(primary_in_words(power), "caption"),
        Text(f"Once: {power.adventure}", "caption", "muted"),
    ]
    claims = [
        Button(
            way,
            spoken=f"{power.name}: {way}",
            action=Do(Doing(body.entity, Recharge(power.name, way))),
        )
        for way in power.recharges
    ]
    used = [Text("Used. Tell the Master when you do one of these:", "caption", "accent"), *claims]
    return section(power.name, *lines, *(used if body.having("ventured", power.name) else ()))


def _configuring(look: Look, body: Body, draft: Build) -> list[Node | None]:
    scene, owned = scene_in(look), (*body.build.tools, *body.build.stowed)
    doing = Doing(body.entity, Configure(draft.gifts, draft.tools))
    rule = "" if flaw_in(scene, doing) else rule_against(scene, doing)
    bench = Bench(look, draft, scene.book, lambda new: look.to(build=new))
    tools = toggles(
        {name: name for name in owned},
        draft.tools,
        lambda names: look.to(build=draft.but(tools=names)),
        "In use",
    )
    return [
        heading(
            "Configure", look.to(build=None), Button("Keep", style="primary", action=Do(doing))
        ),
        Text(rule, "caption", "danger") if rule else None,
        listing(
            [
                section("Tools in use", tools) if owned else None,
                *bench.gifts(),
                Button("Ask the Master to allow it", "warning", action=Plead(doing))
                if rule
                else None,
            ]
        ),
    ]


def belongings(look: Look, sheet: Sheet) -> list[Node | None]:
    worn = [
        switch(item.name, item in sheet.equipment, Equip(item.name), spoken=f"Equip {item.name}")
        for item in sheet.items
        if item.slot
    ]
    return [
        section("Equipped", Row(worn, "small", wrap=True)) if worn else None,
        *objects(look, sheet, UseObject),
    ]
