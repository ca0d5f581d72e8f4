"""The Master's Character tab: the party, and those who ask to join it."""

from collections.abc import Callable

from ecs import Entity, Seat
from ecs.ui import (
    Button,
    Card,
    Column,
    Node,
    Picture,
    Row,
    Text,
)
from systems.rpg.campaign import Campaign
from systems.rpg.joining import Decide, Release
from systems.rpg.people import Applicant, Player, Statistics
from systems.rpg.records import (
    Creature,
    Handout,
)
from systems.rpg.screens.controls import art, hint, listing, paper, paragraphs
from systems.rpg.screens.creature import pools
from systems.rpg.screens.look import Look
from systems.rpg.screens.showing import READ_ME


def party_page(
    look: Look, card: Callable[[Look, Entity, Seat], Node], rest: Node
) -> list[Node | None]:
    view = look.view
    cards = [card(look, entity, each.seat) for entity, each in view.query(Applicant)]
    cards += [card(look, entity, seat) for entity, seat in look.party.items()]
    resting = Row([rest], key="rest") if view.all(Player) else None
    return [listing([*cards, resting, _welcome(look)])]


def _welcome(look: Look) -> Node:
    steps = [
        Button("Look at the maps", "map", action=look.page("Map")),
        Button("Make something new", "brush", action=look.page("Editor", place=None)),
    ]
    introduction = look.source.named(Handout, READ_ME)
    return paper(
        Text(look.view.resource(Campaign).title, "title", "accent"),
        hint(
            "You are the Master. Players choose characters on their phones, and you approve them "
            "here. For a latecomer, Menu has Invite. Retire the character of whoever leaves."
        ),
        *paragraphs(introduction.text if introduction else ""),
        Row(steps, "small", wrap=True),
        key="welcome",
    )


def character_card(
    look: Look, entity: Entity, seat: int, progress: str, *lines: Node | None
) -> Node:
    hero, statistics = look.view.all(Creature)[entity], look.view.all(Statistics)[entity]
    player = look.view.names[seat] + ", not here" * (seat in look.view.vacant)
    about = f"{player} · {progress}"
    buttons = [
        Button("Sheet", "pencil", spoken=f"Sheet of {hero.name}", action=look.to(record=entity))
    ]
    if entity in look.view.all(Applicant):
        buttons += [
            Button(
                "Approve", style="primary", spoken=f"Approve {hero.name}", action=Decide(entity)
            ),
            Button("Decline", spoken=f"Decline {hero.name}", action=Decide(entity, approves=False)),
        ]
    else:
        buttons.append(
            Button("Retire", "exit", spoken=f"Retire {hero.name}", action=Release(entity))
        )
    name = Column([Text(hero.name, "heading", seat=seat), hint(about)], "none", grow=True)
    head = Row(
        [Row([Picture(art(hero.art)), name], grow=True), Row(buttons, "small", wrap=True)],
        "small",
        wrap=True,
    )
    return Card([head, pools(look, hero, statistics), *lines], seat=seat, key=f"hero-{entity}")
