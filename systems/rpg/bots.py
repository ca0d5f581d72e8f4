"""A scripted Master, who leads the party through every place and fights both sides' battles.

Scripted players only get themselves a character.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ecs import Command, Dice, Entity, Game, View
from systems.rpg.actions import Act, stance_of
from systems.rpg.atlas import PutOnTable
from systems.rpg.battles import EndBattle, NextTurn, StartBattle
from systems.rpg.campaign import Conclude
from systems.rpg.dice import Throw
from systems.rpg.geometry import apart
from systems.rpg.joining import Decide, Pick, Propose
from systems.rpg.outlooks import Battle, Figure, Sheet
from systems.rpg.people import Applicant, Player, Statistics
from systems.rpg.places import MASTER, On, Pawn, Showing
from systems.rpg.proposals import Apply, Proposal
from systems.rpg.records import Creature
from systems.rpg.sheets import Rest
from systems.rpg.store import Reading, on
from systems.rpg.things import Alter, free_cells
from systems.rpg.undo import Step, last_step

_PACE = 900
_AT_ONCE = 3
LONGEST_BATTLE = 40


@dataclass(frozen=True)
class Script:
    mastering: Callable[[View], Iterator[Command]]
    """What the Master would do. The first that is allowed is done."""
    creating: type[Command]

    def choose(self, view: View, _: Dice) -> Command:
        return view.derive(self._wish) or Throw("1d20")

    def pace(self, view: View, _: Dice) -> int | None:
        """Players are quicker than the Master, so that all have characters before any fight."""
        if view.derive(self._wish) is None:
            return None
        return _PACE if view.viewer == MASTER else _PACE // 3

    def _wish(self, view: View) -> Command | None:
        wishes = self.mastering(view) if view.viewer == MASTER else self._joining(view)
        return next((wish for wish in wishes if not view.refusal(wish)), None)

    def _joining(self, view: View) -> Iterator[Command]:
        offers = [] if view.all(Sheet) else [*view.offers(Pick), *view.offers(self.creating)]
        return (each for offer in offers for each in offer)


def add_bots(game: Game) -> None:
    script = Script(_mastering, Propose)
    game.bot("scripted", script.choose, pace=script.pace)
    game.measure("The party at the end", the_party)


def _mastering(view: View) -> Iterator[Command]:
    yield from map(Decide, view.all(Applicant))
    yield from map(Apply, view.all(Proposal))
    showing, creatures = view.resource(Showing), view.all(Creature)
    if not view.all(Player):
        return
    pawns = on(view.derive(Reading), showing.place, Pawn)
    living = [entity for entity in pawns if not view.all(Statistics)[entity].is_down]
    heroes = [entity for entity in living if entity in view.all(Player)]
    enemies = [entity for entity in living if creatures[entity].role == "enemy"]
    battle = view.resource(Battle)
    fighting = [each.pawn for each in battle.order if each.pawn in enemies]
    if showing.place is None or not heroes or battle.round > LONGEST_BATTLE:
        yield Conclude()
        return
    if fighting:
        yield from _take_turn(view, showing.place, heroes, fighting)
    yield EndBattle()
    if any(creatures[hero].spent for hero in heroes):
        yield Rest()
    if showing.map == "game":
        yield PutOnTable(showing.but(map="battle"))
    if enemies:
        yield ambush(view, showing.place, heroes[0], enemies) or StartBattle()
    yield from (PutOnTable(Showing(place, "battle")) for place in still_dangerous(view))
    yield Conclude()


def still_dangerous(view: View) -> list[Entity]:
    """The places with enemies left, the mildest first."""
    danger: Counter[Entity] = Counter()
    for _, creature, statistics, where in view.query(Creature, Statistics, On):
        if creature.role == "enemy" and not statistics.is_down:
            danger[where.place] += creature.bounty + 1
    return sorted(danger, key=danger.__getitem__)


def ambush(view: View, place: Entity, hero: Entity, enemies: Sequence[Entity]) -> Command | None:
    """Bring one more enemy into the party's sight, until a few are there."""
    unseen = [enemy for enemy in enemies if enemy not in view.all(Figure)]
    if not unseen or len(enemies) - len(unseen) >= _AT_ONCE:
        return None
    return _beside(view, place, unseen[0], hero)


def _beside(view: View, place: Entity, mover: Entity, other: Entity) -> Command:
    """Where there is no room, they share a cell."""
    pawns = view.all(Pawn)
    goal = pawns[other].cell
    cell = next(free_cells(view.derive(Reading), place, goal), goal)
    return Alter(
        mover, pawns[mover].but(cell=cell if apart(cell, goal) == 1 else goal, hidden=False)
    )


def _take_turn(
    view: View, place: Entity, heroes: Sequence[Entity], enemies: Sequence[Entity]
) -> Iterator[Command]:
    """Close in on the nearest foe, and use the last single-target attack that can be paid for."""
    current, pawns, step = view.resource(Battle).current, view.all(Pawn), last_step(view)
    assert current is not None
    stance = stance_of(view, current.pawn)
    has_acted = step is not None and ": " in view.all(Step)[step].what
    if stance and not has_acted and not stance.hindrance(stance.skills[0]):
        foes = enemies if current.pawn in heroes else heroes
        foe = min(foes, key=lambda each: apart(pawns[each].cell, stance.cell))
        if apart(pawns[foe].cell, stance.cell) > 1:
            yield _beside(view, place, current.pawn, foe)
        attacks = [s for s in stance.skills[1:] if s.damage and s.shape == "single"]
        for skill in (*reversed(attacks), stance.skills[0]):
            yield Act(current.pawn, skill.name, pawns[foe].cell)
    yield NextTurn.now(view)


def the_party(views: Sequence[View]) -> Mapping[str, float]:
    view = views[MASTER]
    heroes = list(view.all(Player))
    return {
        "Characters alive": sum(not view.all(Statistics)[hero].is_down for hero in heroes),
        "Highest level": max((view.all(Creature)[hero].level for hero in heroes), default=0),
    }
