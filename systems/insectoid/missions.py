"""Three secret missions for each seat: dealing them, and noticing when one is fulfilled."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from ecs import (
    Chance,
    Changed,
    Component,
    Dice,
    Edits,
    Entity,
    Events,
    Res,
    Seat,
    Seats,
    Viewer,
    Write,
)
from ecs.ui import Area
from systems.insectoid.deeds import Deed
from systems.insectoid.news import News
from systems.insectoid.pieces import Captive, Pieces, Position, Site
from systems.insectoid.rules import GOODS, Objective, Rules
from systems.insectoid.sections import SECTIONS, doorstep, homes, section_at
from systems.insectoid.vision import EVERYBODY

HAND = 3


class Mission(Component):
    """`element` is a kind of piece, a role such as "monster", or goods, counted in loads."""

    seat: Seat
    objective: Objective
    element: str
    amount: int
    section: str = ""
    progress: int = 0
    shown: bool = False

    @property
    def done(self) -> bool:
        return self.progress >= self.amount

    @property
    def viewers(self) -> tuple[Viewer, ...]:
        return EVERYBODY if self.shown else (self.seat,)

    def __str__(self) -> str:
        place = f" in the {self.section}" if self.section else ""
        if self.element in GOODS:
            return f"Deliver {self.amount} loads of {self.element.title()} from outside your home"
        if self.objective == "reach":
            return f"Reach the {self.section} with {self.amount} units at once"
        names = {"unit": "rival unit", "building": "rival building", "monster": "monster"}
        name = names.get(self.element, self.element.title())
        things = f"a {name}" if self.amount == 1 else f"{self.amount} {name}s"
        return f"{self.objective.title()} {things}{place}"


def possible_missions(rules: Rules, seat: Seat, home: Area) -> Iterator[tuple[Mission, int]]:
    """Every mission that a seat can be dealt, with its effort."""
    near = {section_at(cell) for cell in doorstep(home)}
    least, most = rules.missions.each
    for goal in rules.missions.goals:
        for section in SECTIONS if goal.placed else ("",):
            reach: Literal["near", "center", "far"]
            reach = "near" if section in near else "center" if section == "Center" else "far"
            if goal.objective == "reach" and reach == "near":
                continue
            for amount in goal.amounts:
                effort = goal.effort * amount + (rules.missions.sections[reach] if section else 0)
                if least <= effort <= most:
                    yield Mission(seat, goal.objective, goal.element, amount, section), effort


def deal_hand(rules: Rules, seat: Seat, home: Area, dice: Dice) -> list[Mission]:
    """Three different objectives, whose efforts add up to about the same for every seat."""
    least, most = rules.missions.hand
    piles: dict[Objective, list[tuple[Mission, int]]] = {}
    for mission, effort in possible_missions(rules, seat, home):
        piles.setdefault(mission.objective, []).append((mission, effort))
    trios = list(combinations(piles.values(), HAND))
    hand: list[tuple[Mission, int]] = []
    while not least <= sum(effort for _, effort in hand) <= most:
        hand = [dice.choice(pile) for pile in dice.choice(trios)]
    return [mission for mission, _ in hand]


def deal_missions(rules: Res[Rules], seats: Res[Seats], chance: Chance, edits: Edits) -> None:
    for seat, home in enumerate(homes(seats.value.count)):
        for mission in deal_hand(rules.value, seat, home, chance.stream("missions", seat)):
            edits.spawn(mission)


def is_element(rules: Rules, kind: str, element: str) -> bool:
    """Whether a kind of piece, or some goods, is what a mission names."""
    return kind == element or (kind in rules.species and rules.species[kind].role == element)


def _counts(pieces: Pieces, piece: Entity, mission: Mission) -> bool:
    """Whether a seat's piece is one that its mission wants, in the right place."""
    if piece not in pieces.positions or piece in pieces.sites:
        return False
    section = section_at(pieces.cell(piece))
    if mission.element == "unit":  # A recruited monster is a unit too.
        is_wanted = pieces.species(piece).walks
    else:
        is_wanted = is_element(pieces.rules.value, pieces.bodies[piece].kind, mission.element)
    return is_wanted and bool(section) and mission.section in ("", section)


def follow_missions(
    deeds: Events[Deed],
    moved: Changed[Position],
    finished: Changed[Site],
    freed: Changed[Captive],
    pieces: Pieces,
    seats: Res[Seats],
    missions: Write[Mission],
    news: News,
) -> None:
    """Deeds add up; "own" and "reach" count what stands there now. Nothing counts at home."""
    rules, areas = pieces.rules.value, homes(seats.value.count)
    changed = [piece for changes in (moved, finished, freed) for piece, _, _ in changes]
    stirred = {pieces.side(piece) if piece in pieces.bodies else None for piece in changed}
    happened = list(deeds)
    for entity, mission in missions.items():
        if mission.done:
            continue
        if mission.objective not in ("own", "reach"):
            if not happened:
                continue
            progress = mission.progress + sum(
                (deed.seat, deed.verb) == (mission.seat, mission.objective)
                and is_element(rules, deed.element, mission.element)
                and deed.cell not in areas[mission.seat]
                and mission.section in ("", section_at(deed.cell))
                and not deed.repeat
                for deed in happened
            )
        elif mission.seat in stirred or None in stirred:
            progress = sum(_counts(pieces, piece, mission) for piece in pieces.of(mission.seat))
        else:
            continue
        if progress != mission.progress:
            is_done = progress >= mission.amount
            missions.change(entity, progress=min(progress, mission.amount), shown=is_done)
            if is_done:
                news.announce(mission.seat, f"fulfils a mission: {mission}.", "accent")
