"""A player's own pages: Info, Ability, Equip and Map."""

from typing import get_args

from ecs.ui import Button, Card, Column, Meter, Node, Picture, Row, Text
from systems.rpg.battles import NextTurn
from systems.rpg.classic.screens.abilities import abilities
from systems.rpg.classic.screens.creatures import numbers
from systems.rpg.outlooks import Battle, Sheet, Template, Vista
from systems.rpg.plurals import counted
from systems.rpg.records import Slot
from systems.rpg.screens.controls import art, hint, listing, paper
from systems.rpg.screens.creature import pools, tiles
from systems.rpg.screens.look import Look
from systems.rpg.screens.party_map import party_map
from systems.rpg.screens.player import info_page, own_sheet, record_card
from systems.rpg.screens.wording import summary
from systems.rpg.sheets import Equip
from systems.rpg.walking import steps_left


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
        Card([Text(f"{hero.name} has died.", "heading"), again], tone="danger")
        if statistics.is_down
        else None,
        Row([Picture(art(hero.art)), Column(about, "small", grow=True)]),
        Card([pools(look, hero, statistics)]),
        *tiles(look, statistics),
        *(record_card(effect, f"{counted(turns, 'turn')} left") for effect, turns in sheet.effects),
        Card([hint(hero.text)]) if hero.text else None,
    ]
    return info_page(look, sheet, *children)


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


def map_page(look: Look) -> list[Node | None]:
    view, own = look.view, own_sheet(look)
    battle = view.resource(Battle)
    if battle.current is None:
        return [Text(view.resource(Vista).name or "No map yet", "heading"), party_map(look)]
    if own is None or battle.current.pawn != own[0]:
        return [Text(f"Round {battle.round}: {battle.current.name}", "heading"), party_map(look)]
    words = f"Your turn: {counted(steps_left(view, own[0]) or 0, 'step')} left"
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
