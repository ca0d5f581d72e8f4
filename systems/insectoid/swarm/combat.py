"""Every unit strikes the first foe in its reach, and all the blows land at once."""

import numpy as np
from numpy.typing import NDArray

from ecs import Events, Res, ResMut
from native import resolve_attacks
from systems.insectoid.swarm.breeds import ONE_E, Rulebook
from systems.insectoid.swarm.clock import Ticked
from systems.insectoid.swarm.state import NOBODY, Planet, Units, sides_by_spot

BESIDE = (-1, 0), (0, -1), (0, 1), (1, 0)
TWO_AWAY = (-2, 0), (-1, -1), (-1, 1), (0, -2), (0, 2), (1, -1), (1, 1), (2, 0)


def recharge(_: Events[Ticked], rulebook: Rulebook, units: ResMut[Units]) -> None:
    """One E a tick, up to the unit's most."""
    most = rulebook.breeds.energy.take(units.value.kind.array)
    units.change(energy=np.minimum(units.value.energy.array + ONE_E, most))


def fight(_: Events[Ticked], rulebook: Rulebook, planet: Res[Planet], units: ResMut[Units]) -> None:
    """A unit that is struck, and has the E left, pays once to block some of each blow."""
    breeds, army = rulebook.breeds, units.value
    kind, energy = army.kind.array, army.energy.array.copy()
    engaged, targets, is_beside = _face_off(planet.value, army, breeds.ranged.amount > 0)

    armed = kind[engaged]
    cost = np.where(is_beside, breeds.melee.cost[armed], breeds.ranged.cost[armed])
    damage = np.where(is_beside, breeds.melee.amount[armed], breeds.ranged.amount[armed])
    strikes = energy[engaged] >= cost
    energy[engaged] -= cost * strikes
    targets, damage = targets[strikes], damage[strikes]

    cost = breeds.defence.cost[kind[targets]]
    defends = energy[targets] >= cost
    energy[targets] -= cost * defends
    blocked = breeds.defence.amount[kind[targets]] * defends

    is_engaged = np.zeros(army.count, bool)
    is_engaged[engaged] = True
    hp, _dealt = resolve_attacks(army.hp.array, targets, damage, blocked)
    units.change(hp=hp, energy=energy, engaged=is_engaged)


def _face_off(
    planet: Planet, units: Units, shoots: NDArray[np.bool_]
) -> tuple[NDArray[np.intp], NDArray[np.int32], NDArray[np.bool_]]:
    """The units with a foe in reach, that foe, and whether it is beside them."""
    living = np.flatnonzero(units.hp.array)
    spots, sides = planet.spots(units.cell.array)[living], units.side.array[living]
    side_at = sides_by_spot(planet, units)

    def toward_foe(among: NDArray[np.intp] | slice, reach: NDArray[np.intp]) -> NDArray[np.intp]:
        """The first of `reach` that leads to a foe, or 0."""
        others = side_at.take(spots[among] + reach[:, None])
        is_foe = (others != NOBODY) & (others != sides[among])
        earliness = np.arange(len(reach), 0, -1, dtype=np.uint8)[:, None]
        first: NDArray[np.uint8] = (is_foe * earliness).max(axis=0)
        return np.append(0, reach[::-1]).take(first)

    aim = toward_foe(slice(None), planet.spots(np.array(BESIDE)))
    is_beside = aim != 0
    shooters = np.flatnonzero(shoots.take(units.kind.array[living]) & ~is_beside)
    aim[shooters] = toward_foe(shooters, planet.spots(np.array(TWO_AWAY)))

    engaged = np.flatnonzero(aim)
    unit_at = np.empty(planet.width**2, np.int32)
    unit_at[spots] = living
    return living[engaged], unit_at[spots[engaged] + aim[engaged]], is_beside[engaged]
