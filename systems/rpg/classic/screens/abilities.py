"""The buttons for a pawn's Fight abilities, in Classic."""

from ecs import Entity
from ecs.ui import Button, Column, Node, Row, Text
from systems.rpg.actions import stance_of, turn_fault
from systems.rpg.screens.controls import art
from systems.rpg.screens.look import Look
from systems.rpg.screens.wording import summary


def abilities(look: Look, entity: Entity) -> Node:
    """A pawn's Fight abilities. Tapping one shows its range, to aim in."""
    stance = stance_of(look.view, entity)
    if stance is None:
        return Row()
    wait = "" if look.is_master else turn_fault(look.view, entity)
    buttons = [
        Button(
            skill.name,
            art=art(skill.art),
            spoken=f"{skill.name}, by {stance.fighter.creature.name}",
            selected=look.attention.aiming == (entity, skill.name),
            grow=True,
            why_not=wait or stance.hindrance(skill),
            action=look.to(
                aiming=None
                if look.attention.aiming == (entity, skill.name)
                else (entity, skill.name)
            ),
        )
        for skill in stance.skills
    ]
    aimed = next((s for s in stance.skills if look.attention.aiming == (entity, s.name)), None)
    advice = Text(f"{summary(aimed)}. Tap a red cell.", "caption", "accent") if aimed else None
    return Column([Row(buttons, "small", wrap=True), advice], "small")
