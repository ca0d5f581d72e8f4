"""A campaign on a dark 256² map with 2,000 walls, 30 lights and 100 pawns, mostly explored."""

from itertools import pairwise

import numpy as np

import switchscreen as ss
from benchmarks.test_walls import EYES, LIGHT_REACH, LIGHTS, MAPS, PAWNS, SHAPE, SIDE, TORCH_REACH
from switchscreen.kernels import Mask, Walls
from systems.rpg.atlas import Bring, PutOnTable
from systems.rpg.outlooks import Figure
from systems.rpg.people import Player
from systems.rpg.places import FINE, MASTER, Explored, On, Pawn, Place, Showing
from systems.rpg.plans import Border, Imports, Lamp, Plan, PlannedPawn
from systems.rpg.records import Creature, Item
from systems.rpg.store import Store

DOORS = 100
EXPLORED_ROWS = 192
SCOUT, CAT = 1, 2
"""The seat whose character walks, and the one whose character sees in the dark."""

_WAYPOINTS = (203, 5), (203, 247), (225, 247), (225, 5), (247, 5), (247, 247)
_TORCH = Item("Great torch", slot="trinket", light=TORCH_REACH)
_RAT = Creature("Rat", role="enemy", statistics={"Hp": 3})


def campaign():
    return ss.new_match("rpg", seats=EYES + 1, seed=1, options={"start": "empty"})


class Expedition:
    """Eight characters, far apart. Along `route`, the scout walks where nobody has been."""

    def __init__(self, name):
        random = np.random.default_rng(1)
        segments = MAPS[name](random).clip(0, SIDE)
        self.match = campaign()
        self.match.submit(MASTER, Bring(Imports(items=(_TORCH,), creatures=(_RAT,))))
        self.match.submit(MASTER, Bring(Imports((_plan(segments, random),))))
        [place] = self.match.view(MASTER).all(Place)
        self.match.submit(MASTER, PutOnTable(Showing(place, "battle")))
        self.route = _route(segments)
        self._cells = [next(self.route), *_scattered(EYES - 1, random)]
        self.match.arrange(self._arrive)
        figures = self.match.view(None).query(Figure)
        [self.pawn] = [entity for entity, figure in figures if figure.seat == SCOUT]

    def _arrive(self, store: Store) -> None:
        [place] = store.all(Place)
        explored = np.zeros((SIDE * FINE, SIDE * FINE), np.bool_)
        explored[: EXPLORED_ROWS * FINE] = True
        store.put(place, Explored(ss.Layer.of(Mask.of(explored).bits)))
        heroes = [
            store.edits.spawn(_hero(seat), Player(seat), On(place), Pawn(cell))
            for seat, cell in enumerate(self._cells, 1)
        ]
        self._scout = heroes[0]

    def push(self, pawns: ss.Write[Pawn]) -> None:
        """A system that moves the scout to the next cell."""
        pawns.change(self._scout, cell=next(self.route))


def _hero(seat):
    return Creature(
        f"Hero {seat}",
        role="hero",
        statistics={"Hp": 10},
        skills=("Cat's Eye",) * (seat == CAT),
        inventory={} if seat == CAT else {_TORCH.name: 1},
        equipped=() if seat == CAT else (_TORCH.name,),
    )


def _scattered(count, random):
    return [tuple(cell) for cell in random.integers(0, (EXPLORED_ROWS, SIDE), (count, 2)).tolist()]


def _plan(segments, random):
    doors = set(random.choice(len(segments), DOORS, replace=False))
    borders = [
        Border(tuple(line), "door" if index in doors else "wall")
        for index, line in enumerate(segments.tolist())
    ]
    lamps = [Lamp(x, y, LIGHT_REACH) for x, y in random.uniform(0, SIDE, (LIGHTS, 2)).tolist()]
    return Plan(
        "Deeps",
        *SHAPE,
        surfaces=("." * SIDE,) * SIDE,
        is_dark=True,
        borders=tuple(borders),
        lamps=tuple(lamps),
        pawns=tuple(PlannedPawn(_RAT.name, cell) for cell in _scattered(PAWNS - EYES, random)),
    )


def _route(segments):
    walls, costs = Walls(*SHAPE, segments), np.ones(SHAPE, np.uint8)
    costs[:EXPLORED_ROWS] = 0
    yield _WAYPOINTS[0]
    for start, goal in pairwise(_WAYPOINTS):
        yield from map(tuple, walls.path(costs, start, goal).cells[1:].tolist())
