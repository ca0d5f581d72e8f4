"""Pieces, cells and attacks, in words."""

from dataclasses import dataclass

from ecs import Cell, Prompt, View
from systems.insectoid.attacks import weapon
from systems.insectoid.defence import usable_defence
from systems.insectoid.features import TURNS_PER_ROUND, Load, Prize, Source, moment
from systems.insectoid.land import OBSTACLE, UNKNOWN
from systems.insectoid.orders import Order
from systems.insectoid.pieces import WILD, Act, Corroded
from systems.insectoid.scene import Figure, Scene
from systems.insectoid.screens.attention import Look
from systems.insectoid.screens.hints import piece_hint
from systems.insectoid.screens.verbs import open_verb
from systems.insectoid.sections import distance, section_at


@dataclass(frozen=True, slots=True)
class Forecast:
    brief: str
    full: str


def owner_and_name(view: View, figure: Figure) -> str:
    name = f"{figure.name} site" if figure.site else figure.name
    return name if figure.side == WILD else f"{view.names[figure.side]}'s {name}"


def vitals(figure: Figure) -> str:
    if figure.site:
        return f"{figure.site.paid}/{figure.site.needed} E paid"
    energy = f" · {figure.charge.energy}/{figure.traits.energy} E" if figure.traits.energy else ""
    return f"{figure.hp}/{figure.traits.hp} Hp{energy}"


def condition(view: View, figure: Figure) -> str:
    """What is most worth knowing about a piece just now."""
    hands, order = figure.hands, view.get(figure.entity, Order)
    notes = [
        figure.captive and f"Held captive by {view.names[figure.captive.captor]}.",
        figure.site and "Units beside it pay E to finish it.",
        figure.charge.used & Act.HATCH.value and "Just hatched: it acts next turn.",
        view.get(figure.entity, Corroded) and "Corroded: no defence.",
        order and (f"Harvesting {order.goods.title()}." if order.goods else "Working on a site."),
        hands.load and f"Carries {hands.load.amount} {hands.load.goods.title()}.",
        hands.passenger_kind and f"Carries a {hands.passenger_kind.title()}.",
        hands.hauling and "Its next load is double.",
    ]
    return (
        " ".join(note for note in notes if isinstance(note, str) and note) or figure.species.about
    )


def forecast(look: Look, attacker: Figure, target: Figure) -> Forecast:
    """What an attack will do, and what it does if the defender pays."""
    used = weapon(attacker.traits, distance(attacker.cell, target.cell))
    assert used is not None
    helpless = bool(target.site or look.view.get(target.entity, Corroded))
    defence = usable_defence(target.traits, target.charge.energy, helpless=helpless)
    blunted = max(0, target.hp - max(0, used.amount - (defence.amount if defence else 0)))
    left = blunted if defence and not defence.cost else max(0, target.hp - used.amount)
    full = f"{target.name}: {target.hp} → {left} Hp" if left else f"It destroys the {target.name}"
    if blunted != left:
        return Forecast(
            f"{target.hp} → {left} or {blunted}", f"{full}, or {blunted} Hp if it defends."
        )
    return Forecast(f"{target.hp} → {left} Hp", f"{full}.")


def cell_name(scene: Scene, cell: Cell) -> str:
    return describe_cell(scene, cell)[0]


def describe_cell(scene: Scene, cell: Cell) -> tuple[str, str]:
    """A heading and a sentence."""
    for _, at, prize in scene.features(Prize):
        if at == cell:
            return prize.kind.title(), _about_prize(scene, prize)
    for _, at, load in scene.features(Load):
        if at == cell:
            return f"{load.amount} {load.goods.title()}", "A dropped load. Any unit can pick it up."
    for _, at, source in scene.features(Source):
        if at == cell:
            way = "It reaches your stock at once." if source.radiant else "Carry it home to use it."
            name = "Radiant" if source.radiant else f"{source.goods.title()} source"
            return name, f"{source.reserve} left. {way}"
    friction = int(scene.ground[cell])
    if friction == UNKNOWN:
        return "Unknown", "Bring a unit near to see it."
    if friction == OBSTACLE:
        return "Crag", "Nothing walks, builds or sees through it."
    if friction > 0:
        return f"Rocky {friction}", f"Walking and building here cost {friction * 10}% more."
    if friction < 0:
        return (
            f"Dug to −{-friction}",
            f"Walking costs less. At −{-scene.rules.digging.deepest} there may be a cache.",
        )
    return "Standard ground", "Nothing special."


def _about_prize(scene: Scene, prize: Prize) -> str:
    gift = {
        "meteor": "It counts for your score, and enhances a piece.",
        "comet": f"It is worth {scene.rules.meteors.comet} Meteors.",
        "column": "It doubles the statistics of the unit that takes it.",
    }[prize.kind]
    if prize.ready <= moment(scene.view.turn):
        return f"End a move on it. {gift}"
    when = "next turn" if prize.kind == "meteor" else f"round {prize.ready // TURNS_PER_ROUND}"
    return f"It can be taken from {when}. {gift}"


def situation(look: Look) -> tuple[str, str] | None:
    """A heading and a sentence about what this screen has selected, or is waiting for."""
    view, attention, piece, verb = look.view, look.attention, look.piece, open_verb(look)
    if view.all(Prompt) and not view.outcome:
        names = " and ".join(view.names[seat] for seat in view.waiting_on())
        return "Under attack", f"{names} decides whether to defend."
    if attention.tool == ("Group",) or len(look.selected) > 1:
        more = "Tap units to add them, then" if attention.tool else "Now"
        return f"Group of {len(look.selected)}", f"{more} tap where they should go."
    if piece and verb and attention.aim and attention.aim in verb.targets:
        return "Attack?", forecast(look, piece, look.scene.at[attention.aim]).full
    if verb:
        return verb.label, verb.ask
    if piece:
        return f"{piece.name} · {vitals(piece)}", piece_hint(look, piece) or condition(view, piece)
    if attention.section:
        return f"The {attention.section}", "The lit cells count for your mission."
    if cell := attention.inspected:
        name, sentence = describe_cell(look.scene, cell)
        return " · ".join(filter(None, (name, section_at(cell)))), sentence
    return None
