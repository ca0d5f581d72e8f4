"""The Energy and the Meteor that are dragged onto a piece, or tapped and then put there."""

from msgspec.structs import replace

from ecs.ui import Button, Tone
from systems.insectoid.features import Prize
from systems.insectoid.screens.attention import Look
from systems.insectoid.screens.verbs import token_verbs
from systems.insectoid.turns import EndTurn


def token(look: Look, name: str, label: str) -> Button:
    """The token `name`, which is "Energy" or "Meteor".

    On a tablet it also shows a count, so it is never dimmed: while there is nothing to drop it
    on, the Energy opens Info and the Meteor finds the one on the map.
    """
    attention = look.attention
    verb = next((verb for verb in token_verbs(look) if verb.label == name), None)
    why_not = verb.why_not if verb else _idle(look)
    tone: Tone = "energy" if name == "Energy" else "accent"
    button = Button(label, name.lower(), tone=tone, spoken=f"{name}: {label}", grow=True, key=name)
    if why_not and not look.is_table:
        cells = [cell for _, cell, prize in look.scene.features(Prize) if prize.kind == "meteor"]
        find = attention.cleared().but(inspected=next(iter(cells), None))
        return replace(button, action=find if name == "Meteor" else attention.reading("info"))
    use = attention.cleared().using(name)
    is_held = attention.tool == (name,)
    return replace(button, action=use, why_not=why_not, selected=is_held, draggable=True)


def _idle(look: Look) -> str:
    return look.view.refusal(EndTurn(), look.seat) or "None of your pieces here can use it."
