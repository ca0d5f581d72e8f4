"""A small campaign for tests: a hall and a vault, with a wall and a door between them.

x 0     6     12
0 +-----+-----+
  |     |     |
2 | A   D     |      A is where the party arrives, and D the door.
  |     |     |
6 +-----+-----+
"""

import pytest

import switchscreen as ss
from native import Mask
from systems.rpg.actions import Act
from systems.rpg.atlas import Bring, PutOnTable
from systems.rpg.battles import NextTurn
from systems.rpg.catalogue import Create, Revise
from systems.rpg.creatures import left_in
from systems.rpg.joining import Decide, Pick
from systems.rpg.machine import Inquiry, WorkOut
from systems.rpg.outlooks import Battle, Chart, Figure, InSight
from systems.rpg.people import Statistics
from systems.rpg.places import FINE, Door, Pawn, Place, Showing
from systems.rpg.plans import Border, Imports, Plan
from systems.rpg.proposals import Apply, Proposal
from systems.rpg.records import Creature, Formula
from systems.rpg.sheets import sheet_of
from systems.rpg.things import Alter, Put
from systems.rpg.undo import Undo, last_step
from systems.rpg.walking import Walk

TABLE = None
PLAIN = {"Hp": 20, "Sp": 10, "Mp": 10, "Spd": 4}
DOORWAY = (6.0, 2.0, 6.0, 3.0)
WALLS = Border((6.0, 0.0, 6.0, 2.0)), Border((6.0, 3.0, 6.0, 6.0))
HALL = Plan(
    "Hall", 6, 12, surfaces=("." * 12,) * 6, entry=(2, 1), borders=(*WALLS, Border(DOORWAY, "door"))
)
IN_THE_VAULT = 2, 9


class Tale:
    """Seats 1 and 2 play Rogue and Mage, and seat 3 has no character. Ids are the Master's."""

    def __init__(self, plan=HALL, **rogue):
        self.match = ss.new_match("rpg", 4, seed=1, options={"start": "empty"})
        self.after_each_input = lambda: None
        for seat, name, fields in ((1, "Rogue", rogue), (2, "Mage", {})):
            self.create(Creature(name, role="hero", statistics=PLAIN).but(**fields))
            self.do(Pick(name), seat)
            self.do(Decide(self.find(name)))
        self.do(Bring(Imports((plan,))))
        self.place = self.find(plan.name, Place)
        self.do(PutOnTable(Showing(self.place, "battle")))

    def do(self, order, seat=0):
        self.match.submit(seat or 0, order, at_table=seat is TABLE)
        self.after_each_input()

    def refusal(self, order, seat=0):
        before = self.match.digest()
        with pytest.raises(ss.Refused) as refused:
            self.do(order, seat)
        assert self.match.digest() == before
        return refused.value.reason

    def view(self, viewer=0):
        return self.match.view(viewer)

    def all(self, kind, viewer=0):
        return list(self.view(viewer).all(kind).values())

    def last(self, kind, viewer=0):
        return max(self.view(viewer).all(kind))

    # Records

    def find(self, name, kind=Creature):
        return next(entity for entity, each in self.view().query(kind) if each.name == name)

    def get(self, name, kind=Creature):
        return self.view().all(kind)[self.find(name, kind)]

    def create(self, record):
        self.do(Create(record))
        return self.last(type(record))

    def revise(self, name, kind=Creature, /, **fields):
        self.do(Revise(self.find(name, kind), self.get(name, kind).but(**fields)))

    def set_statistics(self, name, **numbers):
        self.revise(name, statistics={**self.get(name).statistics, **numbers})

    def formula(self, name, text):
        self.revise(name, Formula, formula=text)

    def statistics(self, name):
        return self.view().all(Statistics)[self.find(name)]

    def left(self, name, pool="Hp"):
        return left_in(pool, self.get(name), self.statistics(name))

    def sheet(self, seat=1):
        return sheet_of(self.view(seat), seat)

    # The map

    def put(self, thing):
        self.do(Put(self.place, thing))
        return self.last(type(thing))

    def enemy(self, name, cell, hidden=False, **fields):
        """Its pawn is called NAME 1."""
        original = self.create(Creature(name, role="enemy", statistics=PLAIN).but(**fields))
        self.do(Put(self.place, Pawn(cell, hidden), original))
        return self.find(f"{name} 1")

    def alter(self, entity, kind, **fields):
        self.do(Alter(entity, self.view().all(kind)[entity].but(**fields)))

    def carry(self, name, cell):
        self.alter(self.find(name), Pawn, cell=cell)

    def open_door(self, is_open=True):
        self.alter(self.last(Door), Door, is_open=is_open)

    def cell(self, name):
        return self.view().all(Pawn)[self.find(name)].cell

    def figure(self, name, viewer):
        return next(entity for entity, each in self.view(viewer).query(Figure) if each.name == name)

    def walk(self, name, cell, seat=TABLE):
        self.do(Walk(self.figure(name, seat), cell), seat)

    def names_seen(self, viewer=TABLE):
        return sorted(figure.name for figure in self.all(Figure, viewer))

    def chart(self, viewer=TABLE):
        [chart] = self.all(Chart, viewer)
        return chart

    def knows(self, cell, viewer=TABLE):
        return bool(self.chart(viewer).cells.array[cell])

    def sees(self, cell, viewer=TABLE):
        [sight], place = self.all(InSight, viewer), self.view().all(Place)[self.place]
        mask = Mask(place.rows, place.columns, FINE, sight.bits.array)
        return bool(mask.covers([(cell[1] + 0.5, cell[0] + 0.5)])[0])

    # Outcomes

    @property
    def proposal(self):
        return self.all(Proposal)[0]

    def apply(self, *to):
        self.do(Apply(min(self.view().all(Proposal)), to or (TABLE,)))

    def attempt(self, actor, verb, target=None, **more):
        self.do(WorkOut(Inquiry(self.find(actor), verb, target, **more)))

    def act(self, actor, cell, skill="Attack"):
        self.do(Act(self.find(actor), skill, cell))
        self.apply()

    @property
    def order(self):
        return [each.name for each in self.view(TABLE).resource(Battle).order]

    @property
    def current(self):
        return self.view(TABLE).resource(Battle).current.name

    def next_turn(self, times=1):
        for _ in range(times):
            self.do(NextTurn.now(self.view()))

    def undo(self):
        self.do(Undo(last_step(self.view())))
