"""A player's own pages: Info, Ability, Equip, Object and Map."""

from collections.abc import Callable
from typing import get_args

from ecs import Entity
from ecs.ui import Button, Card, Column, Meter, Node, Picture, Row, Text
from systems.rpg.battles import NextTurn
from systems.rpg.outlooks import Battle, Sheet, Template, Vista
from systems.rpg.records import Effect, Item, Skill, Slot
from systems.rpg.screens.abilities import abilities
from systems.rpg.screens.controls import art, asking, hint, listing, paper
from systems.rpg.screens.creation import creation
from systems.rpg.screens.creature import numbers, pools, tiles
from systems.rpg.screens.look import Look
from systems.rpg.screens.party_map import party_map
from systems.rpg.screens.wording import shortened, summary
from systems.rpg.sheets import Equip, UseItem
from systems.rpg.walking import steps_left


def own_sheet(look: Look) -> tuple[Entity, Sheet] | None:
    """A character that waits for approval comes before one that has died."""
    return min(look.view.query(Sheet), key=lambda pair: pair[1].is_approved, default=None)


def with_sheet(
    page: Callable[[Look, Sheet], list[Node | None]],
    create: Callable[[Look], list[Node | None]] = creation,
) -> Callable[[Look], list[Node | None]]:
    """A page of the sheet, which leads to a character first."""

    def draw(look: Look) -> list[Node | None]:
        own = own_sheet(look)
        if own is None or (own[1].statistics.is_down and look.attention.is_replacing):
            return create(look)
        return page(look, own[1])

    return draw


def info(look: Look, sheet: Sheet) -> list[Node | None]:
    hero, statistics = sheet.creature, sheet.statistics
    to_go = statistics.next_level - hero.experience
    about = [
        Text(hero.name, "title", seat=sheet.seat),
        hint(f"Level {hero.level} · Move {statistics.move}"),
        Meter(hero.experience, statistics.next_level, label="Experience"),
        Text(f"{to_go} Exp to the next level", "caption", "muted"),
    ]
    again = Button(
        "Take another character",
        "plus",
        style="primary",
        action=look.to(is_replacing=True, draft=None),
    )
    children = [
        None
        if sheet.is_approved
        else Card([Text("Waiting for the Master's approval.")], tone="accent"),
        Card([Text(f"{hero.name} has died.", "heading"), again], tone="danger")
        if statistics.is_down
        else None,
        Row([Picture(art(hero.art)), Column(about, "small", grow=True)]),
        Card([pools(look, hero, statistics)]),
        *tiles(look, statistics),
        *(record_card(effect, f"{turns} turns left") for effect, turns in sheet.effects),
        Card([hint(hero.text)]) if hero.text else None,
    ]
    asked = next((s for s in look.rules.statistics if s.name == look.attention.picking), None)
    return [listing(children), asking(look, asked.title, Text(asked.text)) if asked else None]


def record_card(
    record: Item | Skill | Effect, detail: str, *buttons: Node | None, title: str = ""
) -> Node:
    words = [
        Text(title or record.name, "heading"),
        Text(detail, "caption", "accent") if detail and detail != shortened(record.text) else None,
        Text(record.text, "caption", "muted") if record.text else None,
        *(Text(each.text, "caption") for each in getattr(record, "details", ())),
    ]
    return Card(
        [Row([Picture(art(record.art), "medium"), Column(words, "none", grow=True), *buttons])]
    )


def ability(_: Look, sheet: Sheet) -> list[Node | None]:
    children: list[Node] = []
    for use in ("fight", "passive", "work"):
        if skills := [skill for skill in sheet.skills if skill.use == use]:
            children += [Text(use.title(), "heading", "accent")]
            children += [
                record_card(skill, summary(skill) if use == "fight" else "") for skill in skills
            ]
    return [listing(children or [hint("You have no abilities yet.")])]


def equip(look: Look, sheet: Sheet) -> list[Node | None]:
    children: list[Node] = []
    for slot in filter(None, get_args(Slot)):
        buttons: list[Node] = [
            Button(
                item.name,
                art=art(item.art),
                detail="Equipped · " * (item in sheet.equipment) + summary(item),
                selected=item in sheet.equipment,
                action=Equip(item.name),
            )
            for item in sheet.items
            if item.slot == slot
        ]
        if buttons:
            children += [Text(slot.title(), "heading", "accent"), *buttons]
    advice = "Tap to put on, or take off." if children else "You carry nothing to equip."
    return [paper(numbers(look, sheet.statistics)), listing([hint(advice), *children])]


def objects(_: Look, sheet: Sheet, using: type[UseItem] = UseItem) -> list[Node | None]:
    cards = []
    for item in sheet.items:
        count = sheet.creature.inventory[item.name]
        use = Button("Use", spoken=f"Use {item.name}", action=using(item.name))
        title = item.name + f" ×{count}" * (count > 1)
        cards.append(
            record_card(
                item, summary(item), use if item.restores or item.effect else None, title=title
            )
        )
    return [listing(cards or [hint("You carry nothing.")])]


def map_page(look: Look) -> list[Node | None]:
    view, own = look.view, own_sheet(look)
    battle = view.resource(Battle)
    if battle.current is None:
        return [Text(view.resource(Vista).name or "No map yet", "heading"), party_map(look)]
    if own is None or battle.current.pawn != own[0]:
        return [Text(f"Round {battle.round}: {battle.current.name}", "heading"), party_map(look)]
    words = f"Your turn: {steps_left(view, own[0])} steps left"
    if look.attention.aiming:
        words = "Tap where to aim"
    elif view.all(Template):
        words = "The Master is deciding"
    end = Button("End turn", style="primary", action=NextTurn.now(view))
    return [
        Row([Text(words, "heading", "accent", grow=True), end]),
        party_map(look),
        abilities(look, own[0]),
    ]
