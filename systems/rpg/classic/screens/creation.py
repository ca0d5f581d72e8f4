"""Making a character: a calling, and some points."""

from functools import partial

from ecs.ui import Button, Field, Form, Node
from systems.rpg.classic import CLASSIC
from systems.rpg.joining import Propose
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.plurals import counted
from systems.rpg.ruleset import Draft
from systems.rpg.screens.controls import art, heading, hint, listing, section, stepper
from systems.rpg.screens.creation import offer, ready_characters
from systems.rpg.screens.look import Attention, Look
from systems.rpg.screens.pickers import pick_art


def creation(look: Look) -> list[Node | None]:
    draft = look.attention.draft
    if draft is None:
        return ready_characters(look, look.to(draft=Draft()))
    if not draft.calling:
        callings = [
            offer(each.name, each.art, each.text, look.to(draft=Draft("", each.art, each.name)))
            for each in CLASSIC.callings
        ]
        return [heading("Choose a calling", look.to(draft=None)), listing(callings, "callings")]
    return _finishing(look, draft)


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
        heading(f"{draft.calling}: {counted(left, 'point')} left", look.to(draft=Draft())),
        listing(children, "draft"),
        form,
        picker if look.attention.picking == "art" else None,
    ]
