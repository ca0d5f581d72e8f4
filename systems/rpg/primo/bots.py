"""A scripted Master, who leads the party through every place and plays both sides' turns."""

from collections.abc import Iterator, Mapping, Sequence

from ecs import Command, Dice, Game, View
from systems.rpg.atlas import PutOnTable
from systems.rpg.battles import EndBattle, NextTurn
from systems.rpg.bots import LONGEST_BATTLE, Script, ambush, still_dangerous
from systems.rpg.campaign import Conclude
from systems.rpg.joining import Decide
from systems.rpg.people import Applicant, Player, Statistics
from systems.rpg.places import MASTER, Pawn, Showing
from systems.rpg.primo.acting import Answer, Do, Petition
from systems.rpg.primo.joining import Present
from systems.rpg.primo.rehearsal import foes_on
from systems.rpg.primo.rules.tactics import next_doing
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.story import Settle
from systems.rpg.primo.turns import BeginTurns, Repose
from systems.rpg.proposals import Apply, Proposal
from systems.rpg.store import Reading


def add_bots(game: Game) -> None:
    script = Script(_mastering, Present)
    game.bot("scripted", script.choose, pace=script.pace)
    game.measure("The party at the end", _the_party)


def _mastering(view: View) -> Iterator[Command]:
    yield from map(Decide, view.all(Applicant))
    yield from map(Apply, view.all(Proposal))
    yield from (Answer(each, grants) for each in view.all(Petition) for grants in (True, False))
    yield Settle("success")
    if not view.all(Player):
        return
    scene, showing, statistics = view.derive(scene_of), view.resource(Showing), view.all(Statistics)
    heroes = [hero for hero in view.all(Player) if not statistics[hero].is_down]
    if showing.place is None or not heroes or scene.battle.round > LONGEST_BATTLE:
        yield Conclude()
        return
    bodies = scene.bodies.values()
    if scene.battle.round and any(b.life and b.was.is_seen and not b.was.is_friend for b in bodies):
        if doing := next_doing(scene, Dice(scene.battle.round, scene.battle.index)):
            yield Do(doing)
        yield NextTurn.now(view)
    yield EndBattle()
    if any(body.life < body.number("Life") for body in bodies if body.was.seat is not None):
        yield Repose()
    if showing.map == "game":
        yield PutOnTable(showing.but(map="battle"))
    foes = foes_on(view.derive(Reading), showing.place)
    if standing := [each for each in foes if not statistics[each].is_down]:
        lure = ambush(view, showing.place, heroes[0], standing)
        is_futile = lure and getattr(lure, "thing", None) in view.all(Pawn).values()
        yield Conclude() if is_futile else lure or BeginTurns()
    yield from (PutOnTable(Showing(place, "battle")) for place in still_dangerous(view))
    yield Conclude()


def _the_party(views: Sequence[View]) -> Mapping[str, float]:
    view = views[MASTER]
    standing = sum(not view.all(Statistics)[hero].is_down for hero in view.all(Player))
    return {
        "Characters standing": standing,
        "Places still held by enemies": len(still_dangerous(view)),
    }
