"""Battles: who takes part, in what order, and what each turn brings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import ClassVar, Self

from ecs import TABLE, Changed, Component, Emit, Entity, Read, Res, ResMut, Seat, View
from systems.rpg.campaign import Campaign
from systems.rpg.creatures import adjust, effects_on, left_in
from systems.rpg.field import LARGEST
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


class Spoils(Component):
    """The worth of an enemy that fell in this battle, and has since left the map."""

    name: str
    worth: int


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


def keep_spoils(
    _: Changed[Pawn],
    creatures: Changed[Creature],
    statistics: Changed[Statistics],
    battle: Res[Battle],
    showing: Res[Showing],
    store: Store,
) -> None:
    """Clearing a fallen enemy away loses the party no experience."""
    if not battle.value.order:
        return
    present = _present(store, showing.value)
    bodies = {entity: was for entity, was, now in creatures if not now}
    states = {entity: was for entity, was, now in statistics if not now}
    for each in battle.value.order:
        if each.seat is None and each.pawn not in present:
            body = bodies.get(each.pawn) or store.all(Creature)[each.pawn]
            if (states.get(each.pawn) or store.all(Statistics)[each.pawn]).is_down:
                store.edits.spawn(Spoils(each.name, body.bounty))


def _present(store: Store, showing: Showing) -> set[Entity]:
    return {entity for entity, pawn in on(store, showing.place, Pawn).items() if not pawn.hidden}


def muster(
    _: Changed[Figure],
    __: Changed[Battle],
    ___: Changed[Pawn],
    battle: ResMut[Battle],
    showing: Res[Showing],
    figures: Read[Figure],
    store: Store,
    told: Emit[Told],
) -> None:
    """The party fights, and each enemy from when the table shows it.

    One that is hidden, or is seen to be an enemy no more, drops out.
    """
    before = battle.value
    if not before.round:
        return
    present, statistics = _present(store, showing.value), store.all(Statistics)
    watched = {entity: figure for entity, figure in figures.items() if TABLE in figure.to}
    order = [
        _combatant(each.pawn, watched[each.pawn]) if each.pawn in watched else each
        for each in before.order
        if each.pawn in present and (each.pawn not in watched or _fights(watched[each.pawn]))
    ]
    enlisted = {each.pawn for each in order}
    for entity, figure in sorted(
        watched.items(), key=lambda pair: (pair[1].seat is None, pair[1].cell)
    ):
        if _fights(figure) and not figure.is_down and entity not in enlisted:
            quicker = sum(
                statistics[e.pawn].initiative >= statistics[entity].initiative for e in order
            )
            order.insert(quicker, _combatant(entity, figure))
    after = _reordered(before, order, store)
    battle.set(after)
    if after.current and not (before.current and before.current.pawn == after.current.pawn):
        _call(after.current, told)


def _fights(figure: Figure) -> bool:
    return figure.seat is not None or figure.role == "enemy"


def _combatant(entity: Entity, figure: Figure) -> Combatant:
    return Combatant(entity, figure.name, figure.art, figure.seat)


def _reordered(battle: Battle, order: Sequence[Combatant], store: Store) -> Battle:
    """The turn stays with whoever has it, or goes to the next who is still there and standing."""
    places = {each.pawn: index for index, each in enumerate(order)}
    if battle.current and battle.current.pawn in places:
        return battle.but(order=tuple(order), index=places[battle.current.pawn])
    standing = [each.pawn for each in order if not store.all(Statistics)[each.pawn].is_down]
    onward = [each.pawn for each in battle.order[battle.index :] if each.pawn in standing]
    index = next((places[pawn] for pawn in (*onward, *standing)), 0)
    is_new_round = bool(battle.order and standing and not onward)
    return Battle(battle.round + is_new_round, tuple(order), index)


def _call(combatant: Combatant, told: Emit[Told]) -> None:
    if combatant.seat is not None:
        told(Told("Your turn!", (combatant.seat,), "accent", "start"))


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
            return "Nobody is in the battle." if view.resource(Battle).round else NO_BATTLE
        return unless(seat in (MASTER, current.seat), "It is not your turn.") or unless(
            self == self.now(view), "That turn is over."
        )

    @classmethod
    def examples(cls, view: View, _: Seat, /) -> Iterable[Self]:
        return [cls.now(view)]


def next_turn(
    _: NextTurn,
    __: Seat,
    battle: ResMut[Battle],
    campaign: Res[Campaign],
    store: Desk,
    told: Emit[Told],
) -> None:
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
        if _begin_turn(store, order[index].pawn, campaign.value.rules.statistics[0].name):
            _call(order[index], told)
            break
    battle.change(index=index, round=round_, moved=0)
    store.did("the end of the turn")


def _begin_turn(store: Store, pawn: Entity, life: str) -> bool:
    """Let its effects act, and say whether it is standing to take the turn."""
    statistics = store.all(Statistics)[pawn]
    if statistics.is_down:
        return False
    amounts: Counter[str] = Counter()
    for effect, _ in effects_on(store, pawn):
        amounts.update(effect.each_turn)
    for pool, amount in amounts.items():
        adjust(store, pawn, pool, amount)
    return left_in(life, store.all(Creature)[pawn], statistics) > 0


class EndBattle(Order):
    def fault(self, view: View, _: Seat, /) -> str:
        return unless(view.resource(Battle).round, NO_BATTLE)


def end_battle(
    _: EndBattle, __: Seat, battle: ResMut[Battle], spoils: Read[Spoils], store: Desk
) -> None:
    """Each living character is proposed the worth of all the enemies that fell."""
    statistics, creatures = store.all(Statistics), store.all(Creature)
    fallen = list(spoils.values()) + [
        Spoils(each.name, creatures[each.pawn].bounty if each.seat is None else 0)
        for each in battle.value.order
        if statistics[each.pawn].is_down
    ]
    for entity in spoils:
        store.edits.despawn(entity)
    total = min(LARGEST, sum(each.worth for each in fallen))
    living = [hero for hero in store.all(Player) if not statistics[hero].is_down]
    if total and living:
        changes = tuple(Change("experience", hero, amount=total) for hero in living)
        working = tuple(f"{each.name}: {each.worth} Exp" for each in fallen if each.worth)
        store.edits.spawn(Proposal("Experience", working, Branch("", changes)))
    deaths = f" Fallen: {', '.join(each.name for each in fallen)}." if fallen else ""
    store.edits.spawn(JournalEntry(f"A battle ends in round {battle.value.round}.{deaths}"))
    battle.set(Battle())
    store.did("the end of the battle")
