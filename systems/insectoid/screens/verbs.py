"""What a selection can do, as buttons and marked cells. All of it is read from the offers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from ecs import Cell, Command, Entity, Offer
from ecs.ui import Focus, Handover, Tone
from systems.insectoid.attacks import Attack, weapon
from systems.insectoid.building import Build, Work
from systems.insectoid.capture import Capture, Recruit
from systems.insectoid.carrying import PickUp, PutDown
from systems.insectoid.digging import Dig
from systems.insectoid.dismantling import Dismantle
from systems.insectoid.energy import Recharge
from systems.insectoid.features import Source, Spot
from systems.insectoid.harvest import Deliver, Extract
from systems.insectoid.meteors import Enhance
from systems.insectoid.orders import Assign, CallOff, Order
from systems.insectoid.pieces import Position
from systems.insectoid.production import Produce, Research
from systems.insectoid.repair import Repair
from systems.insectoid.scene import Figure
from systems.insectoid.screens.attention import Look
from systems.insectoid.sections import distance
from systems.insectoid.skills import UseSkill
from systems.insectoid.undo import Undo


@dataclass(slots=True)
class Verb:
    """A button that acts at once, marks `targets` to choose from, or opens a `menu`."""

    label: str
    icon: str = ""
    art: str = ""
    detail: str = ""
    why_not: str = ""
    effect: Command | Focus | Handover | None = None
    targets: dict[Cell, Command] = field(default_factory=dict)
    menu: list["Verb"] = field(default_factory=list)
    ask: str = ""
    """Says what to tap next."""
    tone: Tone = "plain"
    confirm: bool = False


def offers(look: Look, kind: type[Command], /, **fixed: Any) -> list[Offer]:
    """The offers of a kind that have these fixed arguments, or leave them out."""
    return [
        offer
        for offer in look.view.offers(kind, look.seat)
        if all(offer.arguments.get(name, value) == value for name, value in fixed.items())
    ]


def _cell_of(look: Look, target: Entity | Cell) -> Cell:
    if isinstance(target, tuple):
        return target
    place = look.view.get(target, Position) or look.view.all(Spot)[target]
    return place.cell


def _aimed(
    look: Look, verb: Verb, found: list[Offer], by: str, *, direct: bool = False
) -> Iterator[Verb]:
    """`verb`, with a target for each command, by the argument `by`; nothing without offers.

    Where commands differ only in an amount, the last and largest wins. With `direct`, a single
    target needs no second tap.
    """
    verb.targets = {_cell_of(look, getattr(c, by)): c for offer in found for c in offer}
    if not verb.targets and found:
        verb.why_not = found[0].why_not or "There is no place for that."
    if direct and len(verb.targets) == 1:
        (verb.effect,) = verb.targets.values()
    if found:
        yield verb


def _instant(verb: Verb, found: list[Offer]) -> Iterator[Verb]:
    for offer in found[:1]:
        verb.why_not, verb.effect = offer.why_not, next(iter(offer), None)
        yield verb


def _fight(look: Look, piece: Figure) -> Iterator[Verb]:
    yield from attack_verb(look, piece)
    near = {foe.entity for foe in look.scene.neighbours(piece.cell)}
    found = [offer for offer in offers(look, Capture) if offer.arguments["target"] in near]
    verb = Verb("Capture", "capture", ask="Tap the enemy to capture.", tone="danger")
    yield from _aimed(look, verb, found if piece.walks else [], "target", direct=True)


def attack_verb(look: Look, piece: Figure) -> Iterator[Verb]:
    verb = Verb("Attack", "attack", ask="Tap the enemy to attack.", tone="danger", confirm=True)
    for each in _aimed(look, verb, offers(look, Attack, attacker=piece.entity), "target"):
        used = [weapon(piece.traits, distance(piece.cell, cell)) for cell in each.targets]
        each.detail = f"{used[0].cost} E" if used and used[0] else ""
        yield each


def _harvest(look: Look, piece: Figure) -> Iterator[Verb]:
    unit, view = piece.entity, look.view
    if view.get(unit, Order):
        yield from _instant(Verb("Stop", "pause"), offers(look, CallOff, unit=unit))
        return
    extract = Verb("Extract", "extract", ask="Tap the source.", tone="energy")
    yield from _aimed(look, extract, offers(look, Extract, unit=unit), "source", direct=True)
    deliver = Verb("Deliver", "deliver", ask="Tap the building.", tone="good")
    yield from _aimed(look, deliver, offers(look, Deliver, unit=unit), "building", direct=True)
    ask = "Tap a source. It will go back and forth by itself, each time you end your turn."
    for verb in _aimed(
        look, Verb("Harvest", "route", ask=ask), offers(look, Assign, unit=unit), "target"
    ):
        sources = {cell for _, cell, _ in look.scene.features(Source)}
        sites = {cell: order for cell, order in verb.targets.items() if cell not in sources}
        verb.targets = {cell: order for cell, order in verb.targets.items() if cell in sources}
        yield verb
        if sites:
            ask = "Tap a site. It will work there by itself until it is done."
            only = next(iter(sites.values())) if len(sites) == 1 else None
            yield Verb("Finish", "work", effect=only, targets=sites, ask=ask, tone="metal")


def _construct(look: Look, piece: Figure) -> Iterator[Verb]:
    unit, rules = piece.entity, look.scene.rules
    is_builder = look.seat is not None and piece in look.scene.units(look.seat)
    menu = [
        verb
        for kind in (rules.buildable if is_builder else ())
        for verb in _aimed(
            look,
            Verb(
                kind.title(),
                art=f"insectoid/{kind}",
                detail=str(rules.species[kind].price),
                ask=f"{rules.species[kind].about} Tap a cell for it.",
            ),
            offers(look, Build, unit=unit, kind=kind),
            "cell",
        )
    ]
    if menu:
        yield Verb("Build", "build", menu=menu, ask="Choose a building.")
    repair = Verb("Repair", "repair", ask="Tap the building.", tone="good")
    yield from _aimed(look, repair, offers(look, Repair, unit=unit), "building", direct=True)


def _produce(look: Look, piece: Figure) -> Iterator[Verb]:
    rules, building = look.scene.rules, piece.entity
    for kind in piece.species.makes:
        verb = Verb(kind.title(), art=f"insectoid/{kind}", detail=str(rules.species[kind].price))
        yield from _instant(verb, offers(look, Produce, building=building, kind=kind))
    for name, upgrade in rules.upgrades.items():
        # A name does not say what it buys, so the first tap explains and the second pays.
        price, found = str(upgrade.price), offers(look, Research, building=building, upgrade=name)
        if menu := list(_instant(Verb("Research", "check", detail=price, tone="good"), found)):
            yield Verb(name.title(), "upgrade", detail=price, menu=menu, ask=f"{upgrade.about}.")


def _carry(look: Look, piece: Figure) -> Iterator[Verb]:
    unit = piece.entity
    yield from _instant(Verb("Recruit", "capture", tone="good"), offers(look, Recruit, unit=unit))
    pick_up = Verb("Pick up", "pick-up", detail="1 E", ask="Tap what it should carry.")
    yield from _aimed(look, pick_up, offers(look, PickUp, unit=unit), "thing")
    put_down = Verb("Put down", "put-down", detail="1 E", ask="Tap where to put it.")
    yield from _aimed(look, put_down, offers(look, PutDown, unit=unit), "cell")


def _rarely(look: Look, piece: Figure) -> Iterator[Verb]:
    unit = piece.entity
    dig = Verb("Dig", "dig", detail=f"{piece.traits.dig} E", ask="Tap the cell to dig.")
    yield from _aimed(look, dig, offers(look, Dig, unit=unit), "cell")
    work = Verb("Work", "work", ask="Tap the site.", tone="metal")
    yield from _aimed(look, work, offers(look, Work, unit=unit), "site", direct=True)
    dismantle = Verb("Dismantle", "dismantle", ask="Tap the building to take apart.", tone="danger")
    yield from _aimed(look, dismantle, offers(look, Dismantle, unit=unit), "building")
    yield from skill_verb(look, piece)


def skill_verb(look: Look, piece: Figure) -> Iterator[Verb]:
    if name := piece.species.skill:
        skill = look.scene.rules.skills[name]
        verb = Verb(
            name.title(), "skill", detail=f"{skill.cost} E", ask=f"{skill.about} Tap where."
        )
        found = offers(look, UseSkill, unit=piece.entity)
        yield from _aimed(look, verb, found, "cell", direct=not skill.reach)


def _upkeep(look: Look, piece: Figure) -> Iterator[Verb]:
    if piece.charge.energy < piece.traits.energy:
        verb = Verb("Recharge", "recharge", detail="1 Energy", tone="energy")
        yield from _instant(verb, offers(look, Recharge, piece=piece.entity))
    yield from _instant(Verb("Undo", "undo"), offers(look, Undo, unit=piece.entity))


_GROUPS: tuple[Callable[[Look, Figure], Iterator[Verb]], ...] = (
    _fight, _produce, _harvest, _construct, _upkeep,
)  # fmt: skip


def piece_verbs(look: Look, piece: Figure) -> list[Verb]:
    """The ring of one piece. What is seldom needed waits under "More"."""
    verbs = [verb for group in _GROUPS for verb in group(look, piece)]
    carrying, rare = list(_carry(look, piece)), list(_rarely(look, piece))
    has_captive = piece.hands.passenger is not None or any(
        other.captive for other in look.scene.neighbours(piece.cell)
    )
    verbs += carrying if has_captive else []
    more = rare if has_captive else [*carrying, *rare]
    if more and not look.is_table:
        group = look.attention.using("Group")
        more.append(Verb("Group", "people", effect=group))
    return [*verbs, Verb("More", "plus", menu=more, ask="Choose an action.")] if more else verbs


def token_verbs(look: Look) -> list[Verb]:
    """What the Energy and Meteor tokens can be dropped on."""
    energy = Verb("Energy", ask="Tap a piece to recharge it, for 1 Energy.", tone="energy")
    meteor = Verb("Meteor", ask="Tap a piece to enhance it, for 1 Meteor.", tone="accent")
    return [
        *_aimed(look, energy, offers(look, Recharge), "piece"),
        *_aimed(look, meteor, offers(look, Enhance), "piece"),
    ]


def open_verb(look: Look) -> Verb | None:
    """The verb that the attention's tool leads to, if it is still there."""
    verbs = [*token_verbs(look), *(piece_verbs(look, look.piece) if look.piece else [])]
    verb = None
    for label in look.attention.tool:
        verb = next((each for each in verbs if each.label == label), None)
        if verb is None or verb.why_not:
            return None
        verbs = verb.menu
    return verb
