"""The Energy and the Meteor that are dragged onto a piece, or tapped and then put there."""

from ecs.ui import Button, Tone
from systems.insectoid.screens.attention import Look
from systems.insectoid.screens.verbs import token_verbs
from systems.insectoid.turns import EndTurn


def token(look: Look, name: str, label: str) -> Button:
    """The token `name`, which is "Energy" or "Meteor"."""
    verb = next((verb for verb in token_verbs(look) if verb.label == name), None)
    tone: Tone = "energy" if name == "Energy" else "accent"
    return Button(
        label,
        name.lower(),
        tone=tone,
        selected=look.attention.tool == (name,),
        action=look.attention.cleared().using(name),
        why_not=verb.why_not if verb else _idle(look),
        draggable=True,
        grow=True,
        key=name,
    )


def _idle(look: Look) -> str:
    return look.view.refusal(EndTurn(), look.seat) or "None of your pieces here can use it."
