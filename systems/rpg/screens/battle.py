"""The parts of the Master's Battle tab that every ruleset has, and the order of turns."""

from ecs.ui import Button, Card, Column, Node, Picture, Row, Size, Text
from systems.rpg.atlas import PutOnTable
from systems.rpg.outlooks import Battle
from systems.rpg.places import Showing
from systems.rpg.screens.controls import art, chips, hint, switch
from systems.rpg.screens.look import Look


def peace(look: Look, showing: Showing, start: Node) -> list[Node]:
    maps = {showing.but(map="game"): "Game Map", showing.but(map="battle"): "Battle Map"}
    buttons = [
        start,
        Button(
            "Handout",
            "scroll",
            spoken="Show a handout",
            action=look.to(picking="handout"),
            grow=True,
        ),
    ]
    return [Row(buttons, "small", wrap=True), chips(maps, showing, PutOnTable)]


def true_scale(showing: Showing) -> Node:
    scale = PutOnTable(showing.but(true_scale=not showing.true_scale))
    return switch("One inch to a cell, for miniatures", showing.true_scale, scale, "ruler")


def turn_order(battle: Battle, size: Size = "medium") -> Node:
    """From whoever is acting."""
    order = (*battle.order[battle.index :], *battle.order[: battle.index])
    if not order:
        return hint(f"Round {battle.round}")
    words = [
        Text(f"Round {battle.round}", "caption", "muted"),
        Text(order[0].name, "heading", seat=order[0].seat),
    ]
    now = [Picture(art(order[0].art), size), Column(words, "none", grow=True)]
    later = [Picture(art(each.art), "medium", label=each.name) for each in order[1:13]]
    queue = Row(later, "small", wrap=True)
    rows = [Row(now), queue] if size == "large" else [Row([*now, queue], wrap=True)]
    return Card(rows, seat=order[0].seat, key="order")
