"""What is true of a kept match. The code here may follow the games; the recorded facts may not."""

import msgspec

from ecs import TABLE
from switchscreen.saves.shelf import title_of
from systems.insectoid.colonies import Stock
from systems.insectoid.pieces import Body, Health, Position
from systems.insectoid.swarm.state import Units
from systems.rpg.chat import Message
from systems.rpg.places import MASTER, Pawn, Place
from systems.rpg.records import Creature
from systems.techne.teams import Team


def facts_of(match):
    facts = {
        "game": match.game.name,
        "names": match.names,
        "inputs": len(match.history),
        "round": match.round,
        "clock": match.now,
        **_OF_GAME[match.game.name](match),
    }
    return msgspec.json.decode(msgspec.json.encode(facts))


def _insectoid(match):
    view = match.view(0)
    pieces = view.query(Body, Position, Health)
    return {
        "goods of seat 0": [stock.goods for stock in view.all(Stock).values()],
        "pieces that it sees": sorted(
            f"{body.kind} at {position.cell} with {health.hp} Hp"
            for _, body, position, health in pieces
        ),
    }


def _swarm(match):
    units = match.view(TABLE).resource(Units)
    return {"units": units.count, "their Hp": int(units.hp.array.sum())}


def _techne(match):
    teams = match.view(TABLE).all(Team).values()
    return {
        f"team {team.number}": f"on {team.space}, with {team.won} won of {team.played}"
        for team in teams
    }


def _campaign(match):
    view = match.view(MASTER)
    return {
        "title": title_of(match),
        "places": sorted(place.name for place in view.all(Place).values()),
        "pawns": sorted(
            f"{creature.name} at {pawn.cell}, less {sum(creature.spent.values())} points"
            for _, creature, pawn in view.query(Creature, Pawn)
        ),
        "chat of seat 1": [message.text for message in match.view(1).all(Message).values()],
        "pictures": sorted(set(match.game.attachments_of(view))),
    }


_OF_GAME = {
    "insectoid": _insectoid,
    "swarm": _swarm,
    "techne": _techne,
    "rpg": _campaign,
    "primo": _campaign,
}
