"""Six variables, each worth up to three points. A level once reached is kept."""

from bisect import bisect_right
from collections import Counter

from ecs import (
    Changed,
    Component,
    Emit,
    Event,
    Events,
    Owner,
    Read,
    Res,
    ResMut,
    Resource,
    Seat,
    Seats,
    View,
    Write,
)
from systems.insectoid.colonies import Colony
from systems.insectoid.deeds import Deed
from systems.insectoid.missions import Mission
from systems.insectoid.pieces import Captive, Pieces, Site
from systems.insectoid.rules import Rules, Variable
from systems.insectoid.sections import homes
from systems.insectoid.turns import RoundEnded


class Tally(Component):
    """The exact counts, which only their owner sees."""

    swarm: int = 0
    colony: int = 0
    harvest: int = 0
    war: int = 0
    meteors: int = 0
    missions: int = 0

    def __getitem__(self, variable: Variable) -> int:
        count: int = getattr(self, variable)
        return count


class Score(Tally):
    """The level of each variable. Everyone sees it."""

    @property
    def points(self) -> int:
        return self.swarm + self.colony + self.harvest + self.war + self.meteors + self.missions


class Chronicle(Resource):
    """Every seat's points at the start, and after each round."""

    rounds: tuple[tuple[int, ...], ...]


class Scored(Event):
    seat: Seat
    variable: Variable


def scores_in(view: View) -> list[Score]:
    """Every seat's score."""
    by_seat = {colony.seat: score for _, colony, score in view.query(Colony, Score)}
    return [by_seat[seat] for seat in view.seats]


def keep_tallies(
    deeds: Events[Deed],
    joined: Changed[Owner],
    finished: Changed[Site],
    seized: Changed[Captive],
    _advanced: Changed[Mission],
    pieces: Pieces,
    seats: Res[Seats],
    colonies: Read[Colony],
    missions: Read[Mission],
    tallies: Write[Tally],
) -> None:
    for entity, colony in colonies.items():
        home, tally = homes(seats.value.count)[colony.seat], tallies[entity]
        for deed in deeds:
            if deed.seat != colony.seat or deed.repeat or deed.verb == "build":
                continue
            if deed.verb != "gather":
                tally = tally.but(war=tally.war + 1)
            elif deed.element == "meteor":
                tally = tally.but(meteors=tally.meteors + deed.amount)
            elif deed.cell not in home:
                tally = tally.but(harvest=tally.harvest + 1)
        if joined or finished or seized:
            own = [piece for piece in pieces.of(colony.seat) if piece not in pieces.sites]
            units = [piece for piece in own if pieces.species(piece).walks]
            outposts = Counter(
                pieces.bodies[piece].kind
                for piece in own
                if piece not in units and pieces.species(piece).scores
                if pieces.cell(piece) not in home
            )
            most = pieces.rules.value.score.most_of_a_kind
            standing = sum(min(count, most) for count in outposts.values())
            tally = tally.but(swarm=len(units), colony=standing)
        done = sum(mission.done for mission in missions.values() if mission.seat == colony.seat)
        tallies[entity] = tally.but(missions=done)


def raise_levels(
    counted: Changed[Tally],
    rules: Res[Rules],
    colonies: Read[Colony],
    scores: Write[Score],
    scored: Emit[Scored],
) -> None:
    for entity, _, tally in counted:
        assert tally is not None
        for variable, thresholds in rules.value.score.levels.items():
            level = bisect_right(thresholds, tally[variable])
            if level > scores[entity][variable]:
                scores.change(entity, **{variable: level})
                scored(Scored(colonies[entity].seat, variable))


def chronicle_round(
    _ended: Events[RoundEnded], scores: Read[Score], chronicle: ResMut[Chronicle]
) -> None:
    points = tuple(score.points for score in scores.values())
    chronicle.set(Chronicle((*chronicle.value.rounds, points)))
