"""The selection's sheet on the tablet: statistics, charges and Skills."""

from collections.abc import Iterator

from msgspec.structs import replace

from ecs.ui import Button, Card, Column, Dialog, Icon, Meter, Node, Picture, Row, Size, Text
from systems.insectoid.energy import Recharge
from systems.insectoid.meteors import Enhance
from systems.insectoid.pieces import WILD
from systems.insectoid.rules import Traits
from systems.insectoid.scene import Figure
from systems.insectoid.screens.attention import Look
from systems.insectoid.screens.descriptions import condition, owner_and_name, vitals
from systems.insectoid.screens.verbs import skill_verb


def sheet(look: Look) -> Node | None:
    if look.attention.sheet != "piece" or not look.selected:
        return None
    close = look.attention.reading("")
    if piece := look.piece:
        title = owner_and_name(look.view, piece)
        return Dialog(list(_alone(look, piece)), title, action=close, key="sheet")
    members = [_member(look, unit) for unit in look.selected]
    return Dialog(members, f"Group of {len(members)}", action=close, key="group")


def _alone(look: Look, piece: Figure) -> Iterator[Node]:
    yield _portrait(piece, vitals(piece), "large")
    yield Text(condition(look.view, piece), tone="muted")
    for icon, line in facts(piece.traits):
        yield Row([Icon(icon, tone="muted"), Text(line, grow=True)])
    if piece.side == look.seat:
        enhance = Button(
            "Enhance", "meteor", tone="accent", action=Enhance(piece.entity), grow=True
        )
        yield Row([_recharge(piece), enhance], gap="small")
        if name := piece.species.skill:
            about = look.scene.rules.skills[name].about
            yield replace(_skill(look, piece, name), detail=about, style="primary", grow=False)
    yield Button("Rules", "book", action=look.attention.reading("rules"))


def _member(look: Look, unit: Figure) -> Node:
    name, is_own = unit.species.skill, unit.side == look.seat
    buttons = [_recharge(unit), _skill(look, unit, name) if name else None]
    portrait = _portrait(unit, f"{unit.name} · {vitals(unit)}", "medium")
    return Card(
        [portrait, Row(buttons, gap="small") if is_own else None], key=f"unit-{unit.entity}"
    )


def _portrait(piece: Figure, heading: str, size: Size) -> Node:
    seat, traits = None if piece.side == WILD else piece.side, piece.traits
    gauges = [
        Text(heading, "heading"),
        Meter(piece.hp, traits.hp, "good", label="Hp"),
        Meter(piece.charge.energy, traits.energy, "energy", label="E") if traits.energy else None,
    ]
    picture = Picture(f"insectoid/{piece.kind}", size, seat, piece.name)
    return Row([picture, Column(gauges, gap="small", grow=True)])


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


def _recharge(piece: Figure) -> Node:
    return Button("Recharge", "recharge", tone="energy", action=Recharge(piece.entity), grow=True)


def _skill(look: Look, piece: Figure, name: str) -> Button:
    """One that needs a target goes back to the map, with only that piece selected."""
    verb = next(skill_verb(look, piece), None)
    aim = look.attention.on(piece.entity).using("More", name.title())
    return Button(
        f"{name.title()} · {look.scene.rules.skills[name].cost} E",
        "skill",
        why_not=verb.why_not if verb else "It can't act now.",
        action=(verb and verb.effect) or aim,
        grow=True,
    )
