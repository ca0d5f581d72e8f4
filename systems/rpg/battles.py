"""Battles: who takes part, in what order, and what each turn brings."""

from collections.abc import Iterable
from typing import ClassVar, Self

from ecs import TABLE, Changed, Emit, Read, Res, ResMut, Seat, View
from systems.rpg.creatures import adjust, effects_on
from systems.rpg.notices import JournalEntry, Told
from systems.rpg.orders import Order, unless
from systems.rpg.outlooks import Battle, Combatant, Figure
from systems.rpg.people import Player, Statistics
from systems.rpg.places import MASTER, Pawn, Showing
from systems.rpg.proposals import Branch, Proposal
from systems.rpg.records import Creature
from systems.rpg.ruleset import Change
from systems.rpg.store import Desk, Store, on

NO_BATTLE = "There is no battle."


class StartBattle(Order):
    def fault(self, view: View, _: Seat, /) -> str:
        return unless(
            view.resource(Showing).place is not None, "Put a map on the table first."
        ) or unless(not view.resource(Battle).round, "The battle has begun.")


def start_battle(
    _: StartBattle,
    __: Seat,
    showing: ResMut[Showing],
    battle: ResMut[Battle],
    store: Desk,
    told: Emit[Told],
) -> None:
    showing.change(map="battle")
    battle.set(Battle(round=1))
    told(Told("To battle!", tone="danger", sound="start"))
    store.did("the start of the battle")


def muster(
    _: Changed[Figure],
    __: Changed[Battle],
    ___: Changed[Pawn],
    battle: ResMut[Battle],
    showing: Res[Showing],
    figures: Read[Figure],
    store: Store,
) -> None:
    """The party fights, and each enemy from when the table shows it. A hidden one drops out."""
    before = battle.value
    if not before.round:
        return
    pawns, statistics = on(store, showing.value.place, Pawn), store.all(Statistics)
    order = [each for each in before.order if each.pawn in pawns and not pawns[each.pawn].hidden]
    enlisted = {each.pawn for each in order}
    for entity, figure in sorted(
        figures.items(), key=lambda pair: (pair[1].seat is None, pair[1].cell)
    ):
        fights = figure.seat is not None or figure.role == "enemy"
        if fights and TABLE in figure.to and not figure.is_down and entity not in enlisted:
            quicker = sum(
                statistics[e.pawn].initiative >= statistics[entity].initiative for e in order
            )
            order.insert(quicker, Combatant(entity, figure.name, figure.art, figure.seat))
    # The turn stays with whoever has it, or goes to the next who is still there.
    onward = (each for each in before.order[before.index :] if each in order)
    current = next(onward, None)
    battle.change(order=tuple(order), index=order.index(current) if current else 0)


class NextTurn(Order):
    """A player may end their own. `turn` is the one that ends, so a second tap ends no other."""

    sender: ClassVar = "anyone"
    at_table: ClassVar = True
    turn: tuple[int, int]

    @classmethod
    def now(cls, view: View) -> Self:
        return cls((view.resource(Battle).round, view.resource(Battle).index))

    def fault(self, view: View, seat: Seat, /) -> str:
        current = view.resource(Battle).current
        if current is None:
            return NO_BATTLE
        return unless(seat in (MASTER, current.seat), "It is not your turn.") or unless(
            self == self.now(view), "That turn is over."
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls.now(view)]


def next_turn(_: NextTurn, __: Seat, battle: ResMut[Battle], store: Desk, told: Emit[Told]) -> None:
    """The fallen are passed over. Effects act as a turn begins, and wear off as it ends."""
    order, index, round_ = battle.value.order, battle.value.index, battle.value.round
    for entity, affliction in store.afflictions(order[index].pawn):
        if affliction.turns > 1:
            store.put(entity, affliction.but(turns=affliction.turns - 1))
        else:
            store.edits.despawn(entity)
    for _each in order:
        index = (index + 1) % len(order)
        round_ += index == 0
        if not store.all(Statistics)[order[index].pawn].is_down:
            break
    battle.change(index=index, round=round_, moved=0)
    for effect, _turns in effects_on(store, order[index].pawn):
        for pool, amount in effect.each_turn.items():
            adjust(store, order[index].pawn, pool, amount)
    if (seat := order[index].seat) is not None:
        told(Told("Your turn!", (seat,), "accent", "start"))
    store.did("the end of the turn")


class EndBattle(Order):
    def fault(self, view: View, _: Seat, /) -> str:
        return unless(view.resource(Battle).round, NO_BATTLE)


def end_battle(_: EndBattle, __: Seat, battle: ResMut[Battle], store: Desk) -> None:
    """Each living character is proposed the worth of all the enemies that fell."""
    statistics, creatures = store.all(Statistics), store.all(Creature)
    fallen = [each for each in battle.value.order if statistics[each.pawn].is_down]
    worths = [(each.name, creatures[each.pawn].bounty) for each in fallen if each.seat is None]
    if total := sum(worth for _name, worth in worths):
        living = [hero for hero in store.all(Player) if not statistics[hero].is_down]
        changes = tuple(Change("experience", hero, amount=total) for hero in living)
        working = tuple(f"{name}: {worth} Exp" for name, worth in worths)
        store.edits.spawn(Proposal("Experience", working, Branch("", changes)))
    deaths = f" Fallen: {', '.join(each.name for each in fallen)}." if fallen else ""
    store.edits.spawn(JournalEntry(f"A battle ends in round {battle.value.round}.{deaths}"))
    battle.set(Battle())
    store.did("the end of the battle")
