"""A flat, empty planet on which a test puts a few pieces.

    arena = Arena()
    ant = arena.put("worker", 0, (10, 2))
    arena.play(Move(ant, (10, 5)))
    assert arena[ant].charge.energy == 3

Cells are (row, column). The West spans rows 5 to 20 and columns 0 to 11, and the fogged Center
columns 12 to 19. Seat 0 lives in the south-west, with its Castle at (23, 7); of two seats, seat 1
lives in the north-east, with its Castle at (2, 24). The homes are as a game begins. Outside them
there is only the Meteor, parked out of the way, and nobody has a mission.

The ids that `put` and `lay` return are good for every viewer: the arena translates them.
"""

from functools import cache

import numpy as np

import switchscreen
from ecs import (
    TABLE,
    Edits,
    Layer,
    Owner,
    Read,
    Refused,
    Res,
    ResMut,
    Turn,
    Write,
)
from ecs.match.aliases import alias_of
from ecs.match.references import renamed
from systems.insectoid.colonies import Colonies, Stance, Stock
from systems.insectoid.features import Load, Prize, Source, Spot
from systems.insectoid.land import VOID, Land
from systems.insectoid.missions import Mission
from systems.insectoid.news import Flashed, Told
from systems.insectoid.pieces import WILD, Body, Charge, Hands, Health, Position, new_piece
from systems.insectoid.rules import Amounts, Rules
from systems.insectoid.scene import Scene
from systems.insectoid.score import Tally, scores_in
from systems.insectoid.sections import CENTER, section_at
from systems.insectoid.turns import EndTurn
from systems.insectoid.vision import EVERY_VIEWER, Explored

CASTLE = (23, 7)
RIVAL_CASTLE = (2, 24)
PARKED_METEOR = (12, 31)
NEVER = 10**6

IN_TURN = object()
"""Stands for the seat whose turn it is."""


def _clear(
    land: ResMut[Land],
    spots: Read[Spot],
    positions: Read[Position],
    missions: Read[Mission],
    edits: Edits,
):
    ground = np.where(land.value.ground.array == VOID, np.int8(VOID), np.int8(0))
    land.set(Land(Layer.of(ground)))
    things = [thing for thing, at in [*spots.items(), *positions.items()] if section_at(at.cell)]
    for thing in [*things, *missions]:
        edits.despawn(thing)
    edits.spawn(Spot(PARKED_METEOR), Prize("meteor", ready=NEVER))


@cache
def _flat_match(seats, seed):
    match = switchscreen.new_match("insectoid", seats=seats, seed=seed)
    match.arrange(_clear)
    return match


class Arena:
    def __init__(self, seats=2, *, round=1, seed=1, fog=True, match=None):
        """With `match`, it plays on that match as it stands."""
        self.match = match or _flat_match(seats, seed).clone()
        if round > 1:
            self.set_turn(0, round)
        if not fog:
            self.lift_fog()

    def twin(self):
        return Arena(match=self.match.clone())

    # Setting up

    def add(self, *components):
        """Spawn anything: a mission, say."""
        made = []

        def spawn(edits: Edits):
            made.append(edits.spawn(*components))

        self.match.arrange(spawn)
        return made[0]

    def put(self, kind, side, cell, *extras, hp=None, energy=None, carrying=None):
        """A finished piece. `carrying` is goods, of which it holds one load mined in the West."""
        parts = new_piece(self.rules, kind, side, cell)
        piece = self.add(*parts, *extras)
        changes = [] if hp is None else [Health(hp)]
        changes += [] if energy is None else [Charge(energy)]
        if carrying:
            changes.append(Hands(Load(carrying, self.rules.economy.loads[carrying], (10, 0))))
        if changes:
            self.change(piece, *changes)
        return piece

    def monster(self, kind, cell, *extras, **state):
        return self.put(kind, WILD, cell, *extras, **state)

    def lay(self, feature, cell):
        """A source, a load or a prize."""
        return self.add(Spot(cell), feature)

    def source(self, goods, cell, reserve=1000, *, radiant=False):
        return self.lay(Source(goods, reserve, radiant), cell)

    def meteor(self, cell):
        """Move the Meteor to a cell, as if it had landed in the turn before."""

        def shift(prizes: Write[Prize], spots: Write[Spot], turn: Res[Turn]):
            (meteor,) = [entity for entity, prize in prizes.items() if prize.kind == "meteor"]
            spots[meteor] = Spot(cell)
            prizes[meteor] = Prize("meteor", turn.value.round * 4 + turn.value.seats[0])

        self.match.arrange(shift)

    def change(self, thing, *components):
        def insert(edits: Edits):
            edits.insert(thing, *components)

        self.match.arrange(insert)

    def remove(self, *things):
        def despawn(edits: Edits):
            for thing in things:
                edits.despawn(thing)

        self.match.arrange(despawn)

    def shape(self, frictions):
        """Give cells a friction, or `OBSTACLE`."""

        def reshape(land: ResMut[Land]):
            ground = land.value.ground.array.copy()
            for cell, friction in frictions.items():
                ground[cell] = friction
            land.set(Land(Layer.of(ground)))

        self.match.arrange(reshape)

    def lift_fog(self):
        def lift(explored: ResMut[Explored]):
            masks = explored.value.masks.array.copy()
            masks[CENTER.slices] = EVERY_VIEWER
            explored.set(Explored(Layer.of(masks)))

        self.match.arrange(lift)

    def set_turn(self, seat, round):
        """Jump to a turn, with nothing that its start would bring."""

        def jump(turn: ResMut[Turn]):
            turn.set(Turn((seat,), round))

        self.match.arrange(jump)

    def set_stock(self, seat, energy=0, metal=0, plasma=0):
        self._give_colony(seat, Stock(Amounts(energy, metal, plasma)))

    def set_stance(self, seat, defend):
        self._give_colony(seat, Stance(defend))

    def set_tally(self, seat, **counts):
        self._give_colony(seat, self.tally(seat).but(**counts))

    def set_colony(self, seat, **fields):
        """`meteors` or `upgrades`."""
        self._give_colony(seat, self.colony(seat).but(**fields))

    def _give_colony(self, seat, component):
        def give(colonies: Colonies, edits: Edits):
            edits.insert(colonies.entity(seat), component)

        self.match.arrange(give)

    # Acting

    def play(self, *commands, seat=IN_TURN, at_table=False):
        for command in commands:
            actor = self._viewer(seat)
            known = self.as_seen(command, TABLE if at_table else actor)
            self.match.submit(actor, known, at_table=at_table)

    def refusal(self, command, *, seat=IN_TURN, at_table=False):
        """Why a command would be refused, or "" if it would be played. It changes nothing."""
        try:
            self.twin().play(command, seat=seat, at_table=at_table)
        except Refused as refused:
            return refused.reason
        return ""

    def end_turn(self):
        self.play(EndTurn())

    def end_round(self, times=1):
        """End turns until the next round begins, or the game ends."""
        goal = self.match.round + times
        while self.match.round < goal and not self.match.outcome:
            self.end_turn()

    # Looking

    @property
    def rules(self):
        return self.match.view(TABLE).resource(Rules)

    @property
    def in_turn(self):
        return self.match.view(TABLE).turn.seats[0]

    def scene(self, viewer=IN_TURN):
        return self.match.view(self._viewer(viewer)).derive(Scene)

    def __getitem__(self, piece):
        """A piece, as the first seat that sees it does."""
        figure = next(filter(None, (self.seen(piece, seat) for seat in self._seats)), None)
        assert figure, "Nobody sees that piece."
        return figure

    def __contains__(self, thing):
        """Whether any seat sees a piece or a feature."""
        return any(self.get(thing, kind) for kind in (Body, Spot))

    def seen(self, piece, viewer):
        """A piece as one viewer sees it, or None."""
        return self.scene(viewer).figures.get(self.alias(piece, viewer))

    def get(self, thing, kind):
        """A component, if any seat sees it."""
        found = (self.match.view(seat).get(self.alias(thing, seat), kind) for seat in self._seats)
        return next((each for each in found if each is not None), None)

    def at(self, cell):
        """The id of the piece on a cell, or else of a feature there, or None."""
        world = self.match._world
        for kind in (Position, Spot):
            for thing in world.holders(kind):
                if world.get(thing, kind).cell == cell:
                    return thing
        return None

    def pieces(self, side, kind=None):
        """The ids of a side's pieces, hidden or carried ones too."""
        world = self.match._world
        return [
            piece
            for piece in world.holders(Body)
            if (world.get(piece, Owner) or Owner(WILD)).seat == side
            and kind in (None, world.get(piece, Body).kind)
        ]

    def energy(self, piece):
        return self[piece].charge.energy

    def reach(self, unit, viewer=IN_TURN):
        """The cells that a unit can move to, each with its price in E."""
        return self.scene(viewer).reach(self.seen(unit, self._viewer(viewer)))

    def prizes(self, kind, viewer=TABLE):
        features = self.scene(viewer).features(Prize)
        return [cell for _, cell, prize in features if prize.kind == kind]

    def stock(self, seat):
        return self.scene(seat).stock

    def colony(self, seat):
        return self.scene(TABLE).colonies[seat]

    def tally(self, seat):
        (tally,) = self.match.view(seat).all(Tally).values()
        return tally

    def score(self, seat):
        return scores_in(self.match.view(TABLE))[seat]

    def heard(self, viewer):
        """The words that the last input showed a viewer."""
        return [e.text for e in self.match.events(viewer) if isinstance(e, Told | Flashed)]

    def alias(self, thing, viewer):
        return alias_of(self.match._world, thing, viewer)

    def as_seen(self, command, viewer):
        """A command with a viewer's ids."""
        return renamed(command, lambda thing: self.alias(thing, viewer))

    @property
    def _seats(self):
        return range(self.match.seats)

    def _viewer(self, viewer):
        return self.in_turn if viewer is IN_TURN else viewer
