"""Picking a ready character."""

from ecs.ui import Button, Card, Column, Node, Picture, Row, Text
from systems.rpg.joining import Pick
from systems.rpg.outlooks import Roster
from systems.rpg.screens.controls import art, heading, listing
from systems.rpg.screens.look import Attention, Look


def ready_characters(look: Look, making: Attention) -> list[Node | None]:
    ready = [
        offer(face.name, face.art, face.text, Pick(face.name))
        for face in look.view.resource(Roster).faces
        if face.seat is None
    ]
    own = Button("Make my own", "pencil", style="primary", action=making)
    question, back = "Who will you be?", look.to(is_replacing=False)
    title = heading(question, back) if look.attention.is_replacing else Text(question, "title")
    return [title, listing([own, *ready], "ready")]


def offer(name: str, picture: str, text: str, action: Pick | Attention) -> Node:
    words = Column([Text(name, "heading"), Text(text, "caption", "muted")], "none", grow=True)
    return Card([Row([Picture(art(picture)), words])], label=name, action=action)
