"""The orders that begin and end turn-based mode, pass a turn, use an object, and rest."""

from collections.abc import Iterable
from typing import Self

from ecs import Seat, View
from systems.rpg.battles import EndBattle, NextTurn
from systems.rpg.notices import JournalEntry, Told
from systems.rpg.orders import Order, unless
from systems.rpg.outlooks import Battle, Sheet
from systems.rpg.primo.acting import Performer
from systems.rpg.primo.records import Characteristic
from systems.rpg.primo.rules import resting, rounds
from systems.rpg.primo.rules.budget import Cost, pay, shortfall
from systems.rpg.primo.rules.deed import Act
from systems.rpg.primo.rules.doings import Doing, charge_for, objection
from systems.rpg.primo.rules.environment import Improvise
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.stagehand import Onstage, Stagehand
from systems.rpg.sheets import UseItem, character_of, use_item

_MOST_GIVEN = 5


def free_form_fault(view: View) -> str:
    return unless(not view.resource(Battle).round, "End turn-based mode first.")


class BeginTurns(Order):
    characteristic: Characteristic | None = None
    """What initiative is rolled with. With None, each one's signature."""
    keeps: bool = False
    """The players' last rolls stand, and only the others roll."""

    def fault(self, view: View, _: Seat, /) -> str:
        scene = view.derive(scene_of)
        is_anyone = any(b.was.fights and b.was.is_seen and b.life for b in scene.bodies.values())
        return (
            unless(scene.ground, "Put a Battle Map on the table first.")
            or unless(not scene.battle.round, "The turns have begun.")
            or unless(is_anyone, "Nobody is there to take a turn.")
        )

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls(), cls("Des"), cls(keeps=True)]


def begin_turns(order: BeginTurns, _: Seat, performer: Performer) -> None:
    performer.hand.told(Told("Roll for initiative!", tone="danger", sound="start"))
    performer.begin_turns(order.characteristic, keeps=order.keeps)


def next_turn(_: NextTurn, __: Seat, hand: Stagehand) -> None:
    scene = hand.load()
    rounds.pass_turn(scene)
    hand.commit(scene, "the change of turn")


def end_turns(_: EndBattle, __: Seat, hand: Stagehand) -> None:
    scene = hand.load()
    hand.store.edits.spawn(JournalEntry(f"A fight ends in round {scene.battle.round}."))
    rounds.close_situation(scene)
    hand.commit(scene, "the end of the turns")


class Allot(Order):
    """Gives whoever's turn it is one more secondary action, or charges one: for hard ground."""

    gives: bool

    def fault(self, view: View, _: Seat, /) -> str:
        scene = view.derive(scene_of)
        if scene.current is None:
            return "It is nobody's turn."
        if self.gives:
            return unless(scene.actions.secondaries > -_MOST_GIVEN, "That is enough.")
        return shortfall(scene, scene.current, Cost(0, 1), is_move=False)

    @classmethod
    def examples(cls, _: View, __: Seat, /) -> Iterable[Self]:
        return [cls(True), cls(False)]


def allot(order: Allot, _: Seat, hand: Stagehand) -> None:
    scene = hand.load()
    who = scene.current
    assert who is not None
    if order.gives:
        scene.actions = scene.actions.but(secondaries=scene.actions.secondaries - 1)
    else:
        pay(scene, who, Cost(0, 1), is_move=False)
    hand.commit(scene, f"{'giving' if order.gives else 'charging'} {who.name} an action")


class Repose(Order):
    """The party rests."""

    def fault(self, view: View, _: Seat, /) -> str:
        return free_form_fault(view)


def repose(_: Repose, __: Seat, hand: Stagehand) -> None:
    scene = hand.load()
    resting.rest(scene)
    hand.store.edits.spawn(JournalEntry("The party rests."))
    hand.commit(scene, "the party's rest")


class UseObject(UseItem):
    """Using up something carried is an interaction, and takes a secondary action."""

    def fault(self, view: View, seat: Seat, /) -> str:
        hero = next((e for e, sheet in view.query(Sheet) if sheet.is_approved), None)
        if (fault := super().fault(view, seat)) or hero is None:
            return fault
        return objection(view.derive(scene_of), Doing(hero, Improvise(self.item)))


def use_object(order: UseObject, seat: Seat, hand: Stagehand) -> None:
    scene = hand.load()
    hero = scene.bodies[character_of(hand.store, seat)]
    charge_for(Act(scene, hero), Improvise(order.item))
    hand.commit(scene, f"{hero.name}'s use of {order.item}")
    use_item(order, seat, hand.store)


def muster(stage: Onstage) -> None:
    if stage.battle.value.round:
        scene = stage.load()
        rounds.muster(scene)
        stage.battle.set(scene.battle)
