"""Monsters act after the last seat, each kind by its habit. They keep out of the homes."""

from collections.abc import Callable
from dataclasses import dataclass

from ecs import Cell, Component, Entity, Events, Read
from systems.insectoid.attacks import Striking
from systems.insectoid.movement import Walking
from systems.insectoid.pieces import WILD, Charge, Hands
from systems.insectoid.sections import distance, section_at
from systems.insectoid.turns import RoundEnded


class Post(Component):
    """A guard notices only what comes near this cell, and goes back to it."""

    cell: Cell


@dataclass(frozen=True, slots=True)
class Prey:
    entity: Entity
    cell: Cell
    walks: bool
    carries: bool
    energy: int


_HABITS: dict[str, Callable[[Prey], int | None]] = {
    "mite": lambda prey: 0 if prey.walks else 6,
    "stalker": lambda prey: 0 if prey.carries else 10 if prey.walks else None,
    "leech": lambda prey: -prey.energy if prey.walks and prey.energy else None,
    "burrower": lambda prey: 6 if prey.walks else 0,
    "behemoth": lambda prey: 0 if prey.walks else 1,
}
"""How many steps farther a prey seems to each kind than it is; None if it is of no interest."""


def hunt(
    _ended: Events[RoundEnded],
    walking: Walking,
    striking: Striking,
    hands: Read[Hands],
    posts: Read[Post],
) -> None:
    """Each monster spends its E on reaching and biting one prey, and then gets all of it back."""
    pieces, effort = walking.pieces, walking.effort
    prey = [
        Prey(
            piece, cell, piece in hands, piece in hands and hands[piece].full, effort.energy(piece)
        )
        for cell, piece in pieces.by_cell().items()
        if section_at(cell) and pieces.side(piece) != WILD and piece not in pieces.captives
    ]
    plan = walking.true_routes()
    for monster in pieces.of(WILD):
        bite, post = pieces.traits(monster).melee, posts.get(monster)
        if bite is None:
            continue
        origin = post.cell if post else pieces.cell(monster)
        scent, habit = pieces.species(monster).scent, _HABITS[pieces.bodies[monster].kind]
        chosen = _choose(prey, origin, scent, habit)
        if goal := chosen.cell if chosen else post and post.cell:
            walking.walk(monster, plan.approach(walking.walker(monster), goal), plan)
        is_beside = chosen and distance(pieces.cell(monster), chosen.cell) == 1
        if chosen and is_beside and effort.can(monster, bite.cost):
            striking.strike(monster, chosen.entity, bite.amount)
        effort.charges[monster] = Charge(pieces.traits(monster).energy)


def _choose(
    prey: list[Prey], origin: Cell, scent: int, habit: Callable[[Prey], int | None]
) -> Prey | None:
    seeming = {
        each: steps + aversion
        for each in prey
        if (steps := distance(origin, each.cell)) <= scent and (aversion := habit(each)) is not None
    }
    # Ties go by cell, since the order in which pieces were made at home is a secret.
    return min(seeming, key=lambda each: (seeming[each], each.cell), default=None)
