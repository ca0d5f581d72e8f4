"""The parts of the Master's Battle tab that every ruleset has, and the order of turns."""

from ecs.ui import Button, Card, Column, Node, Picture, Row, Size, Text
from systems.rpg.atlas import PutOnTable
from systems.rpg.outlooks import Battle
from systems.rpg.places import Showing
from systems.rpg.screens.controls import art, chips, hint, switch
from systems.rpg.screens.look import Look

_MOST_FACES = 13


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
    now = order[0]
    words = [
        Text(f"Round {battle.round}", "caption", "muted"),
        Text(now.name, "heading", seat=now.seat),
    ]
    faces = [
        Picture(art(each.art), "medium" if index else size, label=each.name)
        for index, each in enumerate(order[:_MOST_FACES])
    ]
    parts = [Column(words, "none", grow=size == "medium"), Row(faces, "small", wrap=True)]
    rows = parts if size == "large" else [Row(parts, "small", wrap=True)]
    return Card(rows, seat=now.seat, key="order")
