"""Generators for henchmen, specialists and nemeses, within the book's ranges."""

from collections.abc import Iterable
from itertools import islice
from typing import Literal, Self, TypeAlias

from ecs import Cell, Chance, Dice, Res, Seat, View
from systems.rpg.orders import Order, unless
from systems.rpg.places import On, Pawn, Place, Showing
from systems.rpg.primo.characters import BARE_HANDS, EXPERT, Build, Gift
from systems.rpg.primo.joining import named
from systems.rpg.primo.records import CHARACTERISTICS, Agenda, Flow, Power, Tool
from systems.rpg.primo.rules.book import Book, is_tech
from systems.rpg.primo.rules.powers import is_helpful
from systems.rpg.primo.tables import tables
from systems.rpg.records import Creature
from systems.rpg.store import Desk, Reading, on
from systems.rpg.things import OFF_THE_MAP, free_cells

Rank: TypeAlias = Literal["henchman", "specialist", "nemesis"]

MOST_AT_ONCE = 12
_PLAN_STEPS = 3


def generate(rank: Rank, book: Book, dice: Dice) -> Creature:
    """A nemesis is a hardy specialist with a double turn."""
    lists, is_minor = tables().antagonists, rank == "henchman"
    kind, art = dice.choice(list(lists.kinds["henchman" if is_minor else "specialist"].items()))
    build = _armed(1 if is_minor else dice.between(1, 3), book, dice).but(
        attitude=dice.choice(lists.attitudes),
        tactic=dice.choice(lists.tactics + lists.specialist_tactics * (not is_minor)),
        uses_score=is_minor,
        has_double_turn=rank == "nemesis",
    )
    flows = [book.get(Flow, name) for name in build.flows]
    if is_minor:
        numbers = {"Life": 1, "Defense": 1, **_characteristics(1, dice)}
    else:
        build = build.but(life_each=dice.between(2 if rank == "nemesis" else 1, 3))
        numbers = {
            "Defense": dice.between(8, 14),
            **_characteristics(2, dice),
            build.signature: dice.between(0, 5),
        }
        if flows and (rank == "nemesis" or dice.percent(50)):
            level = dice.between(1, EXPERT)
            build = build.but(
                predisposition=flows[0].category, signature_flow=flows[0].name, level=level
            )
    numbers["Hyperio"] = any(flow.category == "technological" for flow in flows) * 1
    name = f"{dice.choice(lists.epithets)} {kind}"
    return Creature(name, art, role="enemy", statistics=numbers, tags=(rank.title(),), build=build)


def _characteristics(extreme: int, dice: Dice) -> dict[str, int]:
    return {name: dice.between(-extreme, extreme) for name in CHARACTERISTICS}


def _armed(gifts: int, book: Book, dice: Dice) -> Build:
    """Its first gift harms. Its tools are white, and ask nothing of it."""
    entries = sorted(book.entries, key=lambda each: each.name)
    flows = dice.shuffled(e for e in entries if isinstance(e, Flow) and not e.is_secret)
    powers = dice.shuffled(e for e in entries if isinstance(e, Power) and not e.is_secret)
    tools = dice.shuffled(
        each.name
        for each in entries
        if isinstance(each, Tool)
        and not (each.is_secret or each.requires or each.worn_as or is_tech(each))
    )
    harms = [power for power in powers if power.does == "harm"][:1]
    hostile = [power for power in powers if power not in harms and not is_helpful(power, book)]
    build = Build(flows[0].characteristics[0] if flows else "Aud")
    for flow, power, tool in islice(zip(flows, harms + hostile, tools, strict=False), gifts):
        build = build.but(
            flows=(*build.flows, flow.name),
            powers=(*build.powers, power.name),
            tools=(*build.tools, *[tool] * (tool != BARE_HANDS)),
            gifts=(*build.gifts, named(Gift("", flow.name, power.name, tool), build)),
        )
    return build


def agenda_for(name: str, art: str, dice: Dice) -> Agenda:
    lists = tables().antagonists
    plan = tuple(dice.shuffled(lists.steps)[:_PLAN_STEPS])
    return Agenda(name, art, dice.choice(lists.goals), plan, fear=dice.choice(lists.fears))


class Generate(Order):
    """Adds one to the campaign. With a cell, `copies` of it stand round that on the table's map."""

    rank: Rank
    cell: Cell | None = None
    copies: int = 1

    def fault(self, view: View, _: Seat, /) -> str:
        place = view.resource(Showing).place
        is_on = self.cell is None or (
            place is not None and self.cell in view.all(Place)[place].area
        )
        return unless(is_on, OFF_THE_MAP) or unless(
            1 <= self.copies <= MOST_AT_ONCE, f"Make 1 to {MOST_AT_ONCE} at once."
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        pawns = on(view.derive(Reading), view.resource(Showing).place, Pawn).values()
        return [cls("nemesis"), *(cls("henchman", pawn.cell, 2) for pawn in list(pawns)[:1])]


def make_antagonist(
    order: Generate, _: Seat, store: Desk, showing: Res[Showing], chance: Chance
) -> None:
    dice, place = chance.stream("antagonist"), showing.value.place
    creature = generate(order.rank, Book.of(store), dice)
    if order.rank == "nemesis" and not store.named(Agenda, creature.name):
        store.edits.spawn(agenda_for(creature.name, creature.art, dice))
    store.edits.spawn(creature)
    if order.cell is not None and place is not None:
        cells = free_cells(store, place, order.cell)
        for number in range(1, order.copies + 1):
            pawn = Pawn(next(cells, order.cell), shown_as=creature.name)
            store.edits.spawn(creature.but(name=f"{creature.name} {number}"), On(place), pawn)
    store.did(f"making {creature.name}")
