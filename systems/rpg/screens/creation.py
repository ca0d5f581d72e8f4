"""Picking a ready character, or making one."""

from functools import partial

from ecs.ui import Button, Card, Column, Field, Form, Node, Picture, Row, Text
from systems.rpg.classic import CLASSIC
from systems.rpg.joining import Pick, Propose
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.outlooks import Roster
from systems.rpg.ruleset import Draft
from systems.rpg.screens.controls import art, heading, hint, listing, section, stepper
from systems.rpg.screens.look import Attention, Look
from systems.rpg.screens.pickers import pick_art


def ready_characters(look: Look, making: Attention) -> list[Node | None]:
    ready = [
        _offer(face.name, face.art, face.text, Pick(face.name))
        for face in look.view.resource(Roster).faces
        if face.seat is None
    ]
    own = Button("Make my own", "pencil", style="primary", action=making)
    question, back = "Who will you be?", look.to(is_replacing=False)
    title = heading(question, back) if look.attention.is_replacing else Text(question, "title")
    return [title, listing([own, *ready], "ready")]


def creation(look: Look) -> list[Node | None]:
    draft = look.attention.draft
    if draft is None:
        return ready_characters(look, look.to(draft=Draft()))
    if not draft.calling:
        callings = [
            _offer(each.name, each.art, each.text, look.to(draft=Draft("", each.art, each.name)))
            for each in CLASSIC.callings
        ]
        return [heading("Choose a calling", look.to(draft=None)), listing(callings, "callings")]
    return _finishing(look, draft)


def _offer(name: str, picture: str, text: str, action: Pick | Attention) -> Node:
    words = Column([Text(name, "heading"), Text(text, "caption", "muted")], "none", grow=True)
    return Card([Row([Picture(art(picture)), words])], label=name, action=action)


def _finishing(look: Look, draft: Draft) -> list[Node | None]:
    made, left = CLASSIC.create(draft), CLASSIC.creation_points - sum(draft.points.values())

    def spend(name: str, points: int) -> Attention:
        most = draft.points.get(name, 0) + left
        return look.to(draft=draft.but(points={**draft.points, name: max(0, min(points, most))}))

    steppers = [
        stepper(
            look,
            f"{each.name} {made.statistics[each.name]}",
            draft.points.get(each.name, 0),
            partial(spend, each.name),
            key=each.name,
            note=each.title,
            spoken=f"points on {each.title}",
        )
        for each in look.rules.statistics
    ]
    form = Form(
        (Field("Name", LONGEST_NAME),),
        "Ask the Master",
        action=lambda name: Propose(draft.but(name=name)),
    )
    children = [
        Button(
            "Portrait", art=art(draft.art), detail="Tap to choose", action=look.to(picking="art")
        ),
        section("Add points", *steppers),
        section("You know", hint(", ".join(made.skills))),
        section("You carry", hint(", ".join(made.inventory))),
    ]
    picker = pick_art(
        look, "portraits", lambda name: look.to(draft=draft.but(art=name), picking="")
    )
    return [
        heading(f"{draft.calling}: {left} point{'s' * (left != 1)} left", look.to(draft=Draft())),
        listing(children, "draft"),
        form,
        picker if look.attention.picking == "art" else None,
    ]
