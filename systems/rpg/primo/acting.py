"""Doing deeds: at once, by the Master's leave, or over several throws of a real die."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Self

from ecs import (
    TABLE,
    Bundle,
    Chance,
    Component,
    Dice,
    Entity,
    Events,
    Read,
    Refused,
    Res,
    Rolled,
    Rolls,
    Seat,
    View,
)
from systems.rpg.dice import PATIENCE, Purpose
from systems.rpg.notices import Told
from systems.rpg.orders import GONE, Order, unless
from systems.rpg.outlooks import Chart
from systems.rpg.places import MASTER
from systems.rpg.primo.cups import DieWanted, RealDice, SeededCup, new_seed
from systems.rpg.primo.records import Characteristic
from systems.rpg.primo.rules import rounds
from systems.rpg.primo.rules.checks import SIDES
from systems.rpg.primo.rules.deed import Ruling
from systems.rpg.primo.rules.doings import AnyDeed, Doing, act_of, flaw_in, perform, rule_against
from systems.rpg.primo.rules.environment import Improvise
from systems.rpg.primo.rules.maneuvers import GetReady
from systems.rpg.primo.rules.moving import Move
from systems.rpg.primo.rules.scene import Scene
from systems.rpg.primo.rules.tactics import next_doing
from systems.rpg.primo.rules.technology import Activate
from systems.rpg.primo.rules.trials import Attempt
from systems.rpg.primo.rules.ventures import Venture
from systems.rpg.primo.scenes import scene_of
from systems.rpg.primo.stagehand import Stagehand
from systems.rpg.walking import way_to


class Underway(Component):
    """A deed, or with none the roll for initiative. It waits on the prompt for a real die."""

    seed: int
    doing: Doing | None
    ruling: Ruling = Ruling()
    initiative: Characteristic | None = None
    faces: tuple[int, ...] = ()
    keeps_initiative: bool = False


class Petition(Component):
    """A deed that waits for the Master: a narrative one, or one that a rule forbids."""

    seat: Seat
    doing: Doing
    title: str


class Performer(Bundle):
    hand: Stagehand
    _chance: Chance
    _rolls: Rolls
    _real: Res[RealDice]

    def do(self, doing: Doing, ruling: Ruling) -> None:
        # What nobody sees must not shift the rolls that they do.
        stream = "unseen deed" if _is_secret(self.hand.load(), doing) else "deed"
        self.go_on(Underway(new_seed(self._chance.stream(stream)), doing, ruling))

    def begin_turns(self, characteristic: Characteristic | None, *, keeps: bool) -> None:
        seed = new_seed(self._chance.stream("initiative"))
        self.go_on(Underway(seed, None, initiative=characteristic, keeps_initiative=keeps))

    def go_on(self, job: Underway) -> None:
        """Nothing else happens while a die is awaited, so each replay finds the same scene."""
        scene, cup = self.hand.load(), SeededCup(job.seed, self._real.value.seats, job.faces)
        try:
            if job.doing is None:
                rounds.begin(scene, cup, job.initiative, keeps=job.keeps_initiative)
                self.hand.commit(scene, "the initiative")
            else:
                is_secret = _is_secret(scene, job.doing)
                title = perform(scene, cup, job.doing, job.ruling)
                self.hand.commit(scene, title, job.doing, is_secret=is_secret)
        except DieWanted as wanted:
            self._rolls.ask(wanted.seat, SIDES, job, Purpose(wanted.purpose), within=PATIENCE)


def _is_secret(scene: Scene, doing: Doing) -> bool:
    """If nobody whom it names is in sight."""
    if flaw := flaw_in(scene, doing):
        raise Refused(flaw)
    return not any(scene.bodies[each].was.is_seen for each in (doing.actor, *doing.targets))


def read_real_dice(rolled: Events[Rolled], underway: Read[Underway], performer: Performer) -> None:
    for die in rolled:
        if job := underway.get(die.entity):
            performer.go_on(job.but(faces=(*job.faces, die.value)))


def _standing_fault(view: View, seat: Seat, doing: Doing) -> str:
    """What stops even a request for it."""
    scene = view.derive(scene_of)
    actor, deed = scene.bodies.get(doing.actor), doing.deed
    if actor is None or seat not in (MASTER, actor.was.seat):
        return "That is not yours to play."
    if view.viewer is TABLE and not isinstance(deed, Move):
        return "Do that on a tablet."
    if flaw := flaw_in(scene, doing):
        return flaw
    if view.viewer == MASTER or not isinstance(deed, Move):
        return ""
    [chart] = view.all(Chart).values()
    is_open = chart.cells.array[deed.to] and way_to(view, actor.cell, deed.to)
    return unless(is_open and deed.to != actor.cell, "There is no way there.")


def _some_doings(view: View, seat: Seat) -> Iterator[Doing]:
    scene = view.derive(scene_of)
    if view.viewer is not TABLE and (wish := next_doing(scene, Dice("example"))):
        yield wish
    for body in [b for b in scene.bodies.values() if b.was.seat == (seat or 1)][:1]:
        deeds: list[AnyDeed] = [Attempt(), GetReady(), Improvise("I look about")]
        deeds += [Move((body.cell[0], body.cell[1] + 1)), *map(Venture, body.build.powers[:1])]
        deeds += map(Activate, body.build.mtm.subsystems)
        yield from (Doing(body.entity, deed) for deed in deeds)


class Do(Order):
    """A player's narrative deed goes to the Master first. On the table, a pawn can be moved."""

    sender: ClassVar = "anyone"
    at_table: ClassVar = True
    doing: Doing
    ruling: Ruling = Ruling()

    def fault(self, view: View, seat: Seat, /) -> str:
        return (
            unless(view.viewer == MASTER or self.ruling == Ruling(), "Only the Master rules.")
            or unless(-1 <= self.ruling.edge <= 1, "Give advantage, disadvantage or neither.")
            or _standing_fault(view, seat, self.doing)
            or ("" if self.ruling.waives else rule_against(view.derive(scene_of), self.doing))
        )

    @classmethod
    def examples(cls, view: View, seat: Seat, /) -> Iterable[Self]:
        return map(cls, _some_doings(view, seat))


def do(order: Do, seat: Seat, performer: Performer, petitions: Read[Petition]) -> None:
    scene, doing = performer.hand.load(), order.doing
    is_asked = seat != MASTER and not flaw_in(scene, doing)
    if is_asked and doing.deed.needs_the_master(act_of(scene, doing)):
        _petition(performer.hand, seat, doing, petitions)
    else:
        performer.do(doing, order.ruling)


class Plead(Order):
    """Asks the Master to allow what a rule forbids."""

    sender: ClassVar = "player"
    doing: Doing

    def fault(self, view: View, seat: Seat, /) -> str:
        return _standing_fault(view, seat, self.doing)

    @classmethod
    def examples(cls, view: View, seat: Seat, /) -> Iterable[Self]:
        return map(cls, list(_some_doings(view, seat))[-1:])


def plead(order: Plead, seat: Seat, hand: Stagehand, petitions: Read[Petition]) -> None:
    _petition(hand, seat, order.doing, petitions)


def _petition(hand: Stagehand, seat: Seat, doing: Doing, petitions: Read[Petition]) -> None:
    """It takes the place of the seat's last."""
    scene, edits = hand.load(), hand.store.edits
    if flaw := flaw_in(scene, doing):
        raise Refused(flaw)
    for entity, petition in petitions.items():
        if petition.seat == seat:
            edits.despawn(entity)
    act = act_of(scene, doing)
    title = f"{act.actor.name}: {doing.deed.title(act)}"
    edits.spawn(Petition(seat, doing, title))
    hand.told(Told(f"{act.actor.name} asks you.", (MASTER,), "accent"))
    hand.store.did(f"{act.actor.name}'s request")


class Answer(Order):
    """The Master grants or declines a petition. Its player may take it back."""

    sender: ClassVar = "anyone"
    petition: Entity
    grants: bool = True
    is_free: bool = False
    """It takes no action."""

    def fault(self, view: View, seat: Seat, /) -> str:
        petition = view.get(self.petition, Petition)
        if petition is None or not self.grants:
            return unless(petition, GONE)
        if seat != MASTER:
            return "Only the Master may do that."
        return flaw_in(view.derive(scene_of), petition.doing)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(each, grants) for each in view.all(Petition) for grants in (True, False)]


def answer(order: Answer, seat: Seat, performer: Performer, petitions: Read[Petition]) -> None:
    petition, hand = petitions[order.petition], performer.hand
    hand.store.edits.despawn(order.petition)
    if order.grants:
        performer.do(petition.doing, Ruling(waives=True, is_free=order.is_free))
    elif seat == MASTER:
        hand.told(Told("The Master says no.", (petition.seat,), "danger"))
    hand.store.did(f"the answer to {petition.title}")
