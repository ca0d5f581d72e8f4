"""Every free unit steps towards the nearest nest that its colony wants."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ecs import Bundle, Events, Res, ResMut, Seat, Seats
from native import Grid
from systems.insectoid.land import entry_costs
from systems.insectoid.rules import Rules
from systems.insectoid.swarm.breeds import Rulebook
from systems.insectoid.swarm.clock import TICKS_PER_ROUND, Ticked
from systems.insectoid.swarm.combat import BESIDE
from systems.insectoid.swarm.state import NOBODY, Nests, Planet, Tick, Units, sides_by_spot

_NO_WAY = np.uint16(0xFFFF)
_STEPS = np.array(BESIDE, np.int16)


class Trails:
    """For each colony, how far every cell is from its goals. They follow from the state alone."""

    def __init__(self, planet: Planet, rules: Rules, colonies: int) -> None:
        self.costs = entry_costs(planet.ground.array, rules.digging, burrows=False)
        self.distances = np.empty((colonies, *self.costs.shape), np.uint16)
        self._grid = Grid(self.costs)
        self._goals: dict[Seat, bytes] = {}

    def lay(self, side: Seat, goals: NDArray[np.int16]) -> None:
        """Search the planet, unless the goals are those of last time."""
        if self._goals.get(side) != goals.tobytes():
            # Where there is no way, or none within the limit, -1 wraps round to _NO_WAY.
            self.distances[side] = self._grid.distances_from_any(goals, int(_NO_WAY) - 1)
            self._goals[side] = goals.tobytes()


class Scouting(Bundle):
    planet: Res[Planet]
    _rules: Res[Rules]
    _seats: Res[Seats]
    _nests: Res[Nests]

    def trails(self) -> Trails:
        nests = self._nests.value
        for side in self._seats.value.all:
            self._trails.lay(side, nests.cell.array[nests.wanted.array[:, side]])
        return self._trails

    @cached_property
    def _trails(self) -> Trails:
        """The ground never changes once the first tick has come."""
        return Trails(self.planet.value, self._rules.value, self._seats.value.count)


def choose_goals(
    _: Events[Ticked], tick: Res[Tick], seats: Res[Seats], nests: ResMut[Nests]
) -> None:
    """Once a round, a colony learns which nests are its rivals'. Each has a tick of its own."""
    side, rest = divmod(tick.value.count % TICKS_PER_ROUND * seats.value.count, TICKS_PER_ROUND)
    if not rest:
        wanted = nests.value.wanted.array.copy()
        wanted[:, side] = nests.value.side.array != side
        nests.change(wanted=wanted)


def march(_: Events[Ticked], rulebook: Rulebook, scouting: Scouting, units: ResMut[Units]) -> None:
    """A unit takes the best free cell beside it, if it has the E. Of rivals for one, the first."""
    planet, army, trails = scouting.planet.value, units.value, scouting.trails()
    walkers = np.flatnonzero((army.hp.array > 0) & ~army.engaged.array)
    spots, steps = planet.spots(army.cell.array)[walkers], planet.spots(_STEPS)
    around = spots + steps[:, None]
    is_taken = sides_by_spot(planet, army).take(around) != NOBODY
    layers = army.side.array[walkers].astype(np.intp) * planet.width**2
    distances = trails.distances.take(around + layers) | is_taken * _NO_WAY
    # A step's number rides in the low bits, so that one minimum gives both it and its distance.
    best = (distances.astype(np.int32) << 2 | np.arange(4, dtype=np.int32)[:, None]).min(axis=0)
    step = best & 3

    goals = spots + steps.take(step)
    price = rulebook.breeds.move.take(army.kind.array[walkers]) * trails.costs.take(goals)
    able = np.flatnonzero((best >> 2 != _NO_WAY) & (price <= army.energy.array[walkers]))
    moving = able[_first_of_each(goals[able])]

    shift, paid = np.zeros((army.count, 2), np.int16), np.zeros(army.count, np.int16)
    shift[walkers[moving]] = _STEPS.take(step[moving], axis=0)
    paid[walkers[moving]] = price[moving]
    units.change(cell=army.cell.array + shift, energy=army.energy.array - paid)


def _first_of_each(spots: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Whether each is the first with its value."""
    order = np.arange(len(spots), dtype=np.int32)
    first = np.empty(spots.max(initial=0) + 1, np.int32)
    first[spots] = len(spots)
    np.minimum.at(first, spots, order)
    is_first: NDArray[np.bool_] = first.take(spots) == order
    return is_first
