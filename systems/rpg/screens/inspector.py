"""What stands on the selected cell of a Battle Map, and what the Master can do with it."""

from collections.abc import Iterator
from functools import partial

from ecs import Entity
from ecs.ui import Button, Card, Field, Form, Node, Row, Text
from systems.rpg.creatures import counted
from systems.rpg.geometry import extent
from systems.rpg.machine import Inquiry
from systems.rpg.orders import LONGEST_NAME
from systems.rpg.people import Player
from systems.rpg.places import Door, Light, Pawn, Prop, Thing, Veil, Zone
from systems.rpg.plans import BorderKind
from systems.rpg.records import Item
from systems.rpg.screens.controls import chips, hint, stepper, switch
from systems.rpg.screens.look import Look
from systems.rpg.screens.pickers import pick_record
from systems.rpg.screens.true_map import UNTIL
from systems.rpg.store import things_on
from systems.rpg.things import Alter, Remove, title_of

_DOORS: dict[BorderKind, str] = {
    "door": "Door", "secret door": "Secret", "gate": "Gate", "opening": "Opening",
}  # fmt: skip


def inspector(look: Look, place: Entity) -> list[Node]:
    cell = look.attention.cell
    if cell is None:
        return []
    things = things_on(look.source, place).items()
    cards = [thing_card(look, entity, thing) for entity, thing in things if cell in extent(thing)]
    return cards or [hint("Nothing stands there.")]


def thing_card(look: Look, entity: Entity, thing: Thing) -> Node:
    title = title_of(look.source, entity)
    remove = Button(f"Remove {title}", "trash", style="icon", action=Remove(entity))
    sheet = look.to(record=entity)
    row = [
        Text(title, "heading", grow=True),
        Button(f"Sheet of {title}", "pencil", style="icon", action=sheet)
        if isinstance(thing, Pawn)
        else None,
        _examine(look, entity, title) if isinstance(thing, Pawn | Prop | Door | Zone) else None,
        None if entity in look.view.all(Player) else remove,
    ]
    return Card([Row(row, "small"), *_controls(look, entity, thing)], key=f"thing-{entity}")


def _examine(look: Look, entity: Entity, title: str) -> Node | None:
    """Puts a thing that is on the table into the Event Machine."""
    if look.attention.tab != "Battle":
        return None
    is_actor = entity in look.view.all(Player)
    inquiry = Inquiry(actor=entity) if is_actor else Inquiry(target=entity)
    sets = ("Interaction", "Object") if is_actor else ("Player", "Interaction")
    opening = look.page("Event Machine", inquiry=inquiry, sets=sets)
    return Button(f"Put {title} in the Event Machine", "gear-machine", style="icon", action=opening)


def _controls(look: Look, entity: Entity, thing: Thing) -> Iterator[Node]:
    def alter(**changes: object) -> Alter:
        return Alter(entity, thing.but(**changes))

    if isinstance(thing, Pawn):
        yield from look.kit.pawn_panel(look, entity)
    if isinstance(thing, Pawn | Prop) and entity not in look.view.all(Player):
        yield switch(
            "Hidden",
            thing.hidden,
            alter(hidden=not thing.hidden),
            "hide",
            f"{title_of(look.source, entity)} is hidden",
        )
    match thing:
        case Door(border=border):
            verb = "Shut it" if thing.is_open else "Open it"
            yield Button(verb, "door", style="primary", action=alter(is_open=not thing.is_open))
            yield stepper(
                look,
                "Lock",
                border.lock,
                lambda n: alter(border=border.but(lock=n)),
                key=f"lock {entity}",
                note="What a check must reach" if border.lock else "Not locked",
            )
            yield chips(_DOORS, border.kind, lambda kind: alter(border=border.but(kind=kind)))
        case Prop(holds=holds):

            def hold(name: str, count: int) -> Alter:
                return alter(holds=counted(holds, name, count - holds[name]))

            yield from (stepper(look, name, n, partial(hold, name)) for name, n in holds.items())
            yield Button("Put something in it", "plus", action=look.to(picking=f"holds {entity}"))
        case Light(lamp=lamp):
            yield stepper(look, "Reach", round(lamp.reach), lambda n: alter(lamp=lamp.but(reach=n)))
        case Zone():
            box = Field("Its name, or an effect", LONGEST_NAME, thing.property)
            yield Form((box,), "Set", action=lambda text: alter(property=text.strip()))
        case Veil():
            yield chips(UNTIL, thing.until, lambda until: alter(until=until))
            yield Button("Reveal it now", "eye", style="primary", action=Remove(entity))


def contents_picker(look: Look) -> Node | None:
    what, _, number = look.attention.picking.partition(" ")
    entity = Entity(int(number)) if what == "holds" else None
    prop = None if entity is None else look.view.get(entity, Prop)
    if entity is None or prop is None:
        return None
    return pick_record(
        look,
        prop.item,
        Item,
        lambda name: Alter(entity, prop.but(holds=counted(prop.holds, name, 1))),
    )
