"""The parts of a build, to change by touch: for a new character, at a rest, and for the Master."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, get_args

from ecs.ui import Button, Card, Column, Field, Form, Icon, Node, Picture, Row, Text
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.primo.characters import BARE_HANDS, LEVELS, Build, Gift
from systems.rpg.primo.joining import another_gift, named
from systems.rpg.primo.records import CHARACTERISTICS, Category, Flow, Power, Tool
from systems.rpg.primo.rules.book import Book, is_tech
from systems.rpg.primo.rules.gifts import Invocation
from systems.rpg.primo.rules.words import primary_in_words, record_in_words
from systems.rpg.primo.ruleset import STATISTICS
from systems.rpg.primo.tables import tables
from systems.rpg.screens.controls import (
    Effect,
    art,
    chips,
    hint,
    section,
    settled,
    signed,
    stepper,
    toggled,
    toggles,
)
from systems.rpg.screens.look import Look


def option(title: str, *lines: str, is_on: bool, action: Effect, picture: str = "") -> Node:
    """One choice, with as many words as it needs."""
    words = [Text(title, "heading"), *(Text(line, "caption", "muted") for line in lines if line)]
    row = [Picture(art(picture), "medium") if picture else None, Column(words, "none", grow=True)]
    return Card(
        [Row([*row, Icon("check", tone="accent") if is_on else None])],
        label=title,
        tone="accent" if is_on else None,
        action=action,
        key=title,
    )


def gift_in_words(gift: Gift, book: Book) -> str:
    flows = tuple(book.get(Flow, name) for name in (gift.flow, *gift.mixed))
    power, tool = book.get(Power, gift.power), book.get(Tool, gift.tool)
    effect = primary_in_words(power, Invocation(power, flows, (), gift.amount).amount)
    return f"{effect} {' or '.join(tool.areas)}."


@dataclass(frozen=True)
class Bench:
    look: Look
    build: Build
    book: Book
    change: Callable[[Build], Effect]

    def _but(self, **changes: Any) -> Effect:
        return self.change(self.build.but(**changes))

    def origin(self) -> Iterator[Node]:
        for name, origin in tables().origins.items():
            is_on = name == self.build.origin
            yield option(name, origin.text, is_on=is_on, action=self._but(origin=name))
        if self.look.is_master:
            printed = "Its numbers are its statistics, as printed."
            yield option("None", printed, is_on=not self.build.origin, action=self._but(origin=""))

    def signature(self) -> Iterator[Node]:
        for each in (s for s in STATISTICS if s.name in CHARACTERISTICS):
            title, is_on = f"{each.title} ({each.name})", each.name == self.build.signature
            yield option(title, each.text, is_on=is_on, action=self._but(signature=each.name))

    def predisposition(self) -> Iterator[Node]:
        build = self.build
        for name, levels in tables().predispositions.items():
            lines = (f"{LEVELS[level]}: {text}" for level, text in enumerate(levels, 1))
            is_on = name == build.predisposition
            choose = self._signed("", "" if is_on and self.look.is_master else name)
            yield option(name.title(), *lines, is_on=is_on, action=choose)
            if is_on:
                flows = {
                    flow.name: flow.name for flow in self.book.all(Flow) if flow.category == name
                }
                pick = partial(self._signed, predisposition=name)
                yield section("Your signature flow", chips(flows, build.signature_flow, pick))
        if self.look.is_master and build.predisposition:
            yield chips(LEVELS, build.level, lambda level: self._but(level=level))

    def _signed(self, flow: str, predisposition: str) -> Effect:
        """A new character's signature flow is one of their flows, in place of the last."""
        build = self.build
        if not flow and predisposition == build.predisposition:
            return self.change(build)
        if not self.look.is_master:
            build = build.renamed(Flow(build.signature_flow), "")
        flows = tuple(dict.fromkeys(filter(None, (flow, *build.flows))))
        return self.change(
            build.but(predisposition=predisposition, signature_flow=flow, flows=flows)
        )

    def _holding(self, record: Flow | Power | Tool, field: str, *lines: str) -> Node:
        held = getattr(self.build, field)
        dropped = self.build.renamed(record, "").but(signature_flow=self.build.signature_flow)
        is_on = record.name in held
        action = self.change(dropped) if is_on else self._but(**{field: (*held, record.name)})
        return option(record.name, *lines, is_on=is_on, action=action, picture=record.art)

    def flows(self) -> Iterator[Node]:
        origin = tables().origins.get(self.build.origin)
        for category in get_args(Category):
            yield Text(f"{category.title()}: {_CATEGORIES[category]}", "caption", "accent")
            for flow in (each for each in self.book.all(Flow) if each.category == category):
                yield self._holding(
                    flow, "flows", f"{' or '.join(flow.characteristics)} · {flow.text}"
                )
                if origin and category == "psychic" and flow.name in self.build.flows:
                    yield self._increases(flow.name, origin.increases)

    def _increases(self, flow: str, increases: Sequence[Mapping[str, int]]) -> Node:
        chosen = self.build.increases
        options = dict(enumerate(map(signed, increases)))
        row = chips(
            options, chosen.get(flow, 0), lambda n: self._but(increases={**chosen, flow: n})
        )
        return section(f"{flow} gives you", row)

    def powers(self) -> Iterator[Node]:
        for power in self.book.all(Power):
            yield self._holding(
                power, "powers", primary_in_words(power), f"Once: {power.adventure}"
            )

    def tools(self) -> Iterator[Node]:
        tools = [tool for tool in self.book.all(Tool) if tool.name != BARE_HANDS]
        for title, is_for_tech in (
            ("White tools", False),
            ("Tech tools: wake one with hyperio", True),
        ):
            yield Text(title, "caption", "accent")
            for tool in sorted(tools, key=lambda each: each.value):
                if is_tech(tool) == is_for_tech:
                    reach = tables().areas[tool.areas[0]].text
                    yield self._holding(tool, "tools", record_in_words(tool), reach)

    def gifts(self) -> Iterator[Node]:
        build, more = self.build, another_gift(self.build, self.book)
        yield from (self._gift(index, gift) for index, gift in enumerate(build.gifts))
        why_not = "" if more else "That takes a flow, a power and room in a tool."
        add = self._but(gifts=(*build.gifts, more)) if more else None
        yield Button("Add a gift", "plus", action=add, why_not=why_not)
        yield hint(f"In reserve, to empower with: {', '.join(build.reserve) or 'no flow'}.")

    def _gift(self, index: int, gift: Gift) -> Node:
        build, look = self.build, self.look
        others = build.but(gifts=build.gifts[:index] + build.gifts[index + 1 :])

        def put(**changes: Any) -> Effect:
            new = gift.but(**changes)
            new = (
                named(new, others) if gift == named(gift, others) and "name" not in changes else new
            )
            return settled(self._but(gifts=(*others.gifts[:index], new, *others.gifts[index:])))

        def part(field: str, names: Sequence[str]) -> Node:
            buttons = [
                Button(
                    name,
                    selected=name == getattr(gift, field),
                    spoken=f"{name} in gift {index + 1}",
                    action=put(**{field: name}),
                )
                for name in dict.fromkeys(names)
            ]
            return Row([Text(field.title(), "caption", "muted"), *buttons], "small", wrap=True)

        key = f"gift {index}"
        title: Node = Row(
            [
                Text(gift.name, "heading", grow=True),
                Button(f"Rename {gift.name}", "pencil", style="icon", action=look.to(typing=key)),
                Button(f"Remove {gift.name}", "trash", style="icon", action=self.change(others)),
            ],
            "small",
        )
        if look.attention.typing == key:
            box = Field("The gift's name", LONGEST_NAME, gift.name)
            title = Form((box,), "Set", action=lambda name: put(name=name.strip() or gift.name))
        printed = [
            stepper(
                look,
                f"Printed {field}",
                getattr(gift, field) or 0,
                partial(_printing, put, field),
                key=f"{key} {field}",
                note="0: by the rules",
            )
            for field in ("attack", "amount")
            if look.is_master and not build.origin
        ]
        return Card(
            [
                title,
                Text(gift_in_words(gift, self.book), "caption", "accent"),
                part("flow", build.flows),
                part("power", build.powers),
                part("tool", (*build.tools, BARE_HANDS)),
                *printed,
            ],
            key=key,
        )

    def mtm(self) -> Iterator[Node]:
        mtm, book = self.build.mtm, tables()

        def choosing(field: str) -> Callable[[tuple[str, ...]], Effect]:
            return lambda names: self._but(mtm=mtm.but(**{field: names}))

        yield Text("Subsystems: each use costs 1 hyperio", "caption", "accent")
        for name, subsystem in book.subsystems.items():
            action = choosing("subsystems")(toggled(mtm.subsystems, name))
            yield option(name, subsystem.text, is_on=name in mtm.subsystems, action=action)
        for field, title in (("colours", "Colour"), ("chassis", "Chassis")):
            names = {name: name for name in getattr(book, field)}
            yield section(title, toggles(names, getattr(mtm, field), choosing(field), title))


def _printing(put: Callable[..., Effect], field: str, value: int) -> Effect:
    return put(**{field: value or None})


_CATEGORIES = {
    "elemental": "two empower a gift for one action",
    "psychic": "each raises your characteristics",
    "sidereal": "+3 to attack, in a gift",
    "technological": "each counts twice, while you hold hyperio",
}
