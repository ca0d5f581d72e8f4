"""Every component of the game, by who may see it."""

from ecs import EVERYONE, OWNER, Game, Owner, shown_by
from systems.insectoid.census import Fielded
from systems.insectoid.colonies import Colony, Stance, Stock
from systems.insectoid.damage import Beaten
from systems.insectoid.defence import Threat
from systems.insectoid.dens import Brood
from systems.insectoid.dismantling import Dismantling
from systems.insectoid.features import Load, Prize, Source, Spot
from systems.insectoid.land import Chart, Land
from systems.insectoid.missions import Mission
from systems.insectoid.monsters import Post
from systems.insectoid.options import Options
from systems.insectoid.orders import Order, Overheard
from systems.insectoid.pieces import Body, Captive, Charge, Corroded, Hands, Health, Position, Site
from systems.insectoid.rules import Rules
from systems.insectoid.score import Chronicle, Score, Tally
from systems.insectoid.undo import LastMove
from systems.insectoid.vision import Explored, Exposed, Seen, Vision

_IN_SIGHT = shown_by(Seen, lambda seen: seen.by)


def declare_state(game: Game) -> None:
    for secret in (Land, Explored, Vision, Seen, Exposed, Beaten, Brood, Post, Overheard):
        game.component(secret)
    for public in (Rules, Options, Colony, Score, Chronicle):
        game.component(public, EVERYONE)
    for private in (Stock, Stance, Tally, Fielded):
        game.component(private, OWNER)
    for of_a_piece in (Position, Owner, Body, Health, Charge, Hands):
        game.component(of_a_piece, _IN_SIGHT)
    for condition in (Site, Dismantling, Captive, Corroded):
        game.component(condition, _IN_SIGHT)
    for of_a_feature in (Spot, Source, Load, Prize):
        game.component(of_a_feature, _IN_SIGHT)
    game.component(Chart, shown_by(Chart, lambda chart: (chart.viewer,)))
    game.component(Order, shown_by(Overheard, lambda overheard: overheard.by))
    game.component(Mission, shown_by(Mission, lambda mission: mission.viewers))
    game.component(Threat, shown_by(Threat, lambda threat: (threat.defender,)))
    game.component(LastMove, shown_by(LastMove, lambda last: last.to))
