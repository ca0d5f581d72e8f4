"""Getting a character, at any time: made or picked by the player, and approved by the Master."""

from collections.abc import Iterable
from typing import ClassVar, Self

from ecs import Emit, Entity, Seat, View
from systems.rpg.classic import CLASSIC
from systems.rpg.fields import art_fault
from systems.rpg.notices import JournalEntry, Told
from systems.rpg.orders import GONE, Order, unless
from systems.rpg.outlooks import Roster, Sheet
from systems.rpg.people import Applicant, Player
from systems.rpg.places import MASTER, On, Pawn
from systems.rpg.records import Creature
from systems.rpg.ruleset import Draft
from systems.rpg.sheets import is_ready
from systems.rpg.store import Desk


def vacancy_fault(view: View) -> str:
    for sheet in view.all(Sheet).values():
        if not sheet.is_approved:
            return "The Master is looking at your character."
        if not sheet.statistics.is_down:
            return "You have a character."
    return ""


class Propose(Order):
    sender: ClassVar = "player"
    draft: Draft

    def fault(self, view: View, _: Seat, /) -> str:
        return vacancy_fault(view) or CLASSIC.draft_fault(self.draft) or art_fault(self.draft.art)

    @classmethod
    def examples(cls, _: View, seat: Seat, /) -> Iterable[Self]:
        rules = CLASSIC
        points = {each.name: 1 for each in rules.statistics[: rules.creation_points]}
        calling = rules.callings[seat % len(rules.callings)]
        return [cls(Draft(f"{calling.name} {seat}", calling.art, calling.name, points))]


def propose(order: Propose, seat: Seat, store: Desk, told: Emit[Told]) -> None:
    apply_as(CLASSIC.create(order.draft), seat, store, told)


def apply_as(hero: Creature, seat: Seat, store: Desk, told: Emit[Told]) -> None:
    store.edits.spawn(hero, Applicant(seat, is_new=True))
    _ask(hero.name, store, told)


class Pick(Order):
    sender: ClassVar = "player"
    name: str

    def fault(self, view: View, _: Seat, /) -> str:
        ready = [face.name for face in view.resource(Roster).faces if face.seat is None]
        return vacancy_fault(view) or unless(self.name in ready, "Someone has that character.")

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(face.name) for face in view.resource(Roster).faces]


def pick(order: Pick, seat: Seat, store: Desk, told: Emit[Told]) -> None:
    heroes = store.all(Creature).items()
    entity = next(e for e, hero in heroes if hero.name == order.name and is_ready(store, e))
    store.put(entity, Applicant(seat, is_new=False))
    _ask(order.name, store, told)


def _ask(name: str, store: Desk, told: Emit[Told]) -> None:
    told(Told(f"{name} waits for your approval, under Character.", (MASTER,), "accent"))
    store.did(f"the request for {name}")


class Decide(Order):
    creature: Entity
    approves: bool = True

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(view.get(self.creature, Applicant), GONE)

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls(each, approves) for each in view.all(Applicant) for approves in (True, False)]


def decide(order: Decide, _: Seat, store: Desk, told: Emit[Told]) -> None:
    applicant, hero = store.all(Applicant)[order.creature], store.all(Creature)[order.creature]
    store.edits.remove(order.creature, Applicant)
    store.did(f"the decision on {hero.name}")
    if not order.approves:
        told(Told("The Master asks for another character.", (applicant.seat,), "danger"))
        if applicant.is_new:
            store.edits.despawn(order.creature)
        return
    for fallen, player in store.all(Player).items():
        if player.seat == applicant.seat:
            store.edits.remove(fallen, Player)
    store.put(order.creature, Player(applicant.seat))
    if pawn := store.all(Pawn).get(order.creature):
        store.put(order.creature, Pawn(pawn.cell))  # It may have been hidden.
    store.edits.spawn(JournalEntry(f"{hero.name} joins the party."))


class Release(Order):
    """Takes a character from its player, who may then get another."""

    creature: Entity

    def fault(self, view: View, _: Seat, /) -> str:
        return unless(view.get(self.creature, Player), "Nobody plays that character.")

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return map(cls, list(view.all(Player))[:1])


def release(order: Release, _: Seat, store: Desk) -> None:
    store.edits.remove(order.creature, Player, Pawn, On)
    store.did(f"taking {store.all(Creature)[order.creature].name} from their player")
