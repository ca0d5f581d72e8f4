"""Nests are taken, hatch the fallen again, and decide who wins."""

import numpy as np
from numpy.typing import NDArray

from ecs import Changed, Events, Outcome, Res, ResMut, Seats, Turn
from systems.insectoid.rules import Rules
from systems.insectoid.swarm.breeds import Rulebook
from systems.insectoid.swarm.clock import Ticked
from systems.insectoid.swarm.state import NOBODY, YARD, Census, Nests, Planet, Units, sides_by_spot

_YARD = np.array(YARD, np.int16)


def capture(
    _: Events[Ticked], planet: Res[Planet], units: Res[Units], nests: ResMut[Nests]
) -> None:
    """A nest belongs to the last unit that stood on it."""
    standing = sides_by_spot(planet.value, units.value)[planet.value.spots(nests.value.cell.array)]
    nests.change(side=np.where(standing == NOBODY, nests.value.side.array, standing))


def hatch(
    _: Events[Ticked],
    rulebook: Rulebook,
    planet: Res[Planet],
    nests: Res[Nests],
    units: ResMut[Units],
) -> None:
    """The first of a nest's fallen comes out in its yard, on the side of whoever holds it."""
    army, centres = units.value, nests.value.cell.array
    fallen = np.flatnonzero(army.hp.array == 0)
    homes, firsts = np.unique(army.nest.array[fallen], return_index=True)
    yards = planet.value.spots(centres[homes])[:, None] + planet.value.spots(_YARD)
    is_free = sides_by_spot(planet.value, army)[yards] == NOBODY
    has_room = is_free.any(axis=1)
    young, homes = fallen[firsts[has_room]], homes[has_room]
    cell, side, hp, energy = (
        each.array.copy() for each in (army.cell, army.side, army.hp, army.energy)
    )
    cell[young] = centres[homes] + _YARD[is_free[has_room].argmax(axis=1)]
    side[young] = nests.value.side.array[homes]
    hp[young] = rulebook.breeds.hp[army.kind.array[young]]
    energy[young] = 0
    units.change(cell=cell, side=side, hp=hp, energy=energy)


def declare_winner(
    rules: Res[Rules],
    seats: Res[Seats],
    turn: Res[Turn],
    nests: Res[Nests],
    outcome: ResMut[Outcome],
) -> None:
    """The colony that holds every nest wins; or, after the last round, those with the most."""
    held = _by_side(nests.value.side.array, seats.value)
    if max(held) == sum(held) or turn.value.round > rules.value.rounds.last:
        winners = tuple(seat for seat, count in enumerate(held) if count == max(held))
        outcome.set(Outcome(winners, held))


def take_census(
    _turned: Changed[Turn],
    _ended: Changed[Outcome],
    seats: Res[Seats],
    units: Res[Units],
    nests: Res[Nests],
    census: ResMut[Census],
) -> None:
    """Once a round, and after a meteor: numbers that changed on every tick could not be read."""
    living = units.value.side.array[units.value.hp.array > 0]
    census.set(Census(_by_side(living, seats.value), _by_side(nests.value.side.array, seats.value)))


def _by_side(sides: NDArray[np.int8], seats: Seats) -> tuple[int, ...]:
    return tuple(np.bincount(sides, minlength=seats.count).tolist())
