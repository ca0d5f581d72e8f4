"""A small campaign for tests of the orders: the shared hall and vault, each a zone."""

import switchscreen as ss
from ecs.ui import Area
from systems.rpg.atlas import Bring, PutOnTable
from systems.rpg.dice import Purpose
from systems.rpg.joining import Decide
from systems.rpg.outlooks import Battle
from systems.rpg.places import Pawn, Place, Showing
from systems.rpg.plans import Imports, PlannedZone
from systems.rpg.primo.acting import Do, Petition
from systems.rpg.primo.characters import Build, Gift, Mtm
from systems.rpg.primo.cups import RollByHand
from systems.rpg.primo.joining import Present
from systems.rpg.primo.rules.doings import Doing
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.stagehand import Report
from systems.rpg.primo.turns import BeginTurns
from systems.rpg.records import Creature
from systems.rpg.things import Put
from tests.rpg.tale import HALL, Tale

ZONED = HALL.but(
    zones=(PlannedZone(Area(0, 0, 6, 6), "Hall"), PlannedZone(Area(0, 6, 6, 6), "Vault"))
)
HERO = Build(
    "Aud",
    "Native",
    "elemental",
    "Water",
    ("Fire", "Water"),
    ("Invocation", "Cure", "Summoning"),
    ("Propeller",),
    (Gift("Dart", "Fire", "Invocation", "Propeller"),),
    mtm=Mtm(("Jade",), ("Bolted iron cuff",), ("Far lenses",)),
)
CLAWS = Build(
    flows=("Rage",), powers=("Tension",), gifts=(Gift("Maul", "Rage", "Tension", "Bare hands"),)
)


class Saga(Tale):
    """Seats 1 and 2 play Ada and Bo, and seat 3 has no character."""

    def __init__(self, seed=1):
        self.match = ss.new_match("primo", 4, seed=seed, options={"start": "empty"})
        self.after_each_input = lambda: None
        for seat, name in ((1, "Ada"), (2, "Bo")):
            self.do(Present(name, "portraits/stranger", HERO), seat)
            self.do(Decide(self.find(name)))
        self.do(Bring(Imports((ZONED,))))
        self.place = self.find("Hall", Place)
        self.do(PutOnTable(Showing(self.place, "battle")))

    def enemy(self, name="Brute", cell=(2, 4), hidden=False, life=9, **build):
        statistics = {"Life": life, "Defense": 7, "Aud": 2}
        original = self.create(
            Creature(name, role="enemy", statistics=statistics, build=CLAWS.but(**build))
        )
        self.do(Put(self.place, Pawn(cell, hidden), original))
        return self.find(f"{name} 1")

    def scene(self, viewer=0):
        return self.view(viewer).derive(scene_of)

    def body(self, name, viewer=0):
        """By what everyone calls it."""
        return next(each for each in self.scene(viewer).bodies.values() if each.was.name == name)

    def doing(self, name, deed, *targets, seat=0):
        actor, *others = (self.body(each, seat).entity for each in (name, *targets))
        return Doing(actor, deed, tuple(others))

    def act(self, name, deed, *targets, seat=0):
        self.do(Do(self.doing(name, deed, *targets, seat=seat)), seat)

    def fight(self, first="Ada"):
        self.do(BeginTurns())
        self.turn_of(first)

    def turn_of(self, name):
        while self.current != name:
            self.next_turn()

    def throw(self, seat, *faces):
        """What each was asked for."""
        asked = []
        for face in faces:
            [purpose] = self.all(Purpose, seat)
            asked.append(purpose.words)
            self.match.land(seat, 20, face)
        assert self.all(ss.Prompt) == []
        return asked

    def by_hand(self, seat=1):
        self.do(RollByHand(), seat)

    def report(self, viewer=None):
        return self.all(Report, viewer)[-1]

    @property
    def petition(self):
        return self.last(Petition)

    @property
    def round(self):
        return self.view().resource(Battle).round
