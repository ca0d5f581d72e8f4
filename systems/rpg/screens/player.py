"""What a player's own pages have in every ruleset."""

from collections.abc import Callable

from ecs import Entity
from ecs.ui import Button, Card, Column, Node, Picture, Row, Text
from systems.rpg.outlooks import Sheet
from systems.rpg.records import Effect, Item, Skill
from systems.rpg.screens.controls import art, asking, hint, listing
from systems.rpg.screens.look import Look
from systems.rpg.screens.wording import shortened, summary
from systems.rpg.sheets import UseItem


def own_sheet(look: Look) -> tuple[Entity, Sheet] | None:
    """A character that waits for approval comes before one that has died."""
    return min(look.view.query(Sheet), key=lambda pair: pair[1].is_approved, default=None)


def with_sheet(
    page: Callable[[Look, Sheet], list[Node | None]],
    create: Callable[[Look], list[Node | None]],
) -> Callable[[Look], list[Node | None]]:
    """A page of the sheet, which leads to a character first."""

    def draw(look: Look) -> list[Node | None]:
        own = own_sheet(look)
        if own is None or (own[1].statistics.is_down and look.attention.is_replacing):
            return create(look)
        return page(look, own[1])

    return draw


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


def info_page(look: Look, sheet: Sheet, *children: Node | None) -> list[Node | None]:
    """With what a statistic means, if its tile has been tapped."""
    waiting = Card([Text("Waiting for the Master's approval.")], tone="accent")
    asked = next((s for s in look.rules.statistics if s.name == look.attention.picking), None)
    return [
        listing([None if sheet.is_approved else waiting, *children]),
        asking(look, asked.title, Text(asked.text)) if asked else None,
    ]
