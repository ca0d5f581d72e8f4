"""A piece's sheet on the tablet: its statistics, its charge and its Skill."""

from collections.abc import Iterator

from ecs.ui import Button, Column, Dialog, Icon, Meter, Node, Picture, Row, Text
from systems.insectoid.energy import Recharge
from systems.insectoid.meteors import Enhance
from systems.insectoid.pieces import WILD
from systems.insectoid.rules import Traits
from systems.insectoid.scene import Figure
from systems.insectoid.screens.attention import Look
from systems.insectoid.screens.descriptions import condition, owner_and_name, vitals
from systems.insectoid.screens.verbs import skill_verb


def sheet(look: Look) -> Node | None:
    piece = look.piece
    if look.attention.sheet != "piece" or piece is None:
        return None
    seat, traits = None if piece.side == WILD else piece.side, piece.traits
    gauges = [
        Text(vitals(piece), "heading"),
        Meter(piece.hp, traits.hp, "good", label="Hp"),
        Meter(piece.charge.energy, traits.energy, "energy", label="E") if traits.energy else None,
    ]
    portrait = Picture(f"insectoid/{piece.kind}", seat=seat, label=piece.name)
    return Dialog(
        [
            Row([portrait, Column(gauges, gap="small", grow=True)]),
            Text(condition(look.view, piece), tone="muted"),
            *(
                Row([Icon(icon, tone="muted"), Text(line, grow=True)])
                for icon, line in facts(traits)
            ),
            *(_actions(look, piece) if piece.side == look.seat else ()),
            Button("Rules", "book", action=look.attention.reading("rules")),
        ],
        owner_and_name(look.view, piece),
        action=look.attention.reading(""),
        key="sheet",
    )


def facts(traits: Traits) -> Iterator[tuple[str, str]]:
    """A piece's statistics, each as an icon and a line."""
    if traits.move:
        yield "move", f"Move {traits.move} E a cell · dig {traits.dig} E · build {traits.build} E"
    if traits.melee:
        yield "attack", f"{traits.melee.amount} damage up close, for {traits.melee.cost} E"
    if traits.ranged:
        yield "ranged", f"{traits.ranged.amount} damage two cells away, for {traits.ranged.cost} E"
    if traits.defence:
        price = f"for {traits.defence.cost} E" if traits.defence.cost else "free"
        yield "shield", f"Blocks {traits.defence.amount}, {price}"
    if traits.sight > 1:
        yield "eye", f"Sees {traits.sight} cells"


def _actions(look: Look, piece: Figure) -> Iterator[Node]:
    yield Row(
        [
            Button("Recharge", "recharge", tone="energy", action=Recharge(piece.entity), grow=True),
            Button("Enhance", "meteor", tone="accent", action=Enhance(piece.entity), grow=True),
        ],
        gap="small",
    )
    if name := piece.species.skill:
        skill = look.scene.rules.skills[name]
        verb = next(skill_verb(look, piece), None)
        yield Button(
            f"{name.title()} · {skill.cost} E",
            "skill",
            detail=skill.about,
            style="primary",
            why_not=verb.why_not if verb else "It can't act now.",
            action=(verb and verb.effect) or look.attention.using("More", name.title()),
        )
