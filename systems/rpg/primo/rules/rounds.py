"""Turn-based mode: initiative, the order of turns, and the counting of durations."""

from collections import Counter

from ecs import Entity
from systems.rpg.outlooks import Battle, Combatant
from systems.rpg.primo.lasting import PULSES, Lasting
from systems.rpg.primo.records import Characteristic
from systems.rpg.primo.rules.effects import pulse
from systems.rpg.primo.rules.rolling import reckon, roll
from systems.rpg.primo.rules.scene import Actions, Attempted, Body, Cup, Initiative, Scene


def _turns_of(body: Body) -> int:
    return body.was.fights * (1 + body.build.has_double_turn)


def _may_join(body: Body) -> bool:
    return body.was.is_seen and bool(body.life or body.was.seat is not None)


def _combatant(body: Body) -> Combatant:
    return Combatant(body.entity, body.was.name, body.was.art, body.was.seat)


def _in_a_steady_order(scene: Scene) -> list[Body]:
    """The players first, and no trace of the order in which creatures were made."""
    return sorted(
        scene.bodies.values(), key=lambda b: (b.was.seat is None, b.was.seat or 0, b.cell, b.name)
    )


def begin(
    scene: Scene, cup: Cup, characteristic: Characteristic | None, *, keeps: bool = False
) -> None:
    """Everyone in sight rolls, with None by their signature. A tie goes to a player.

    With `keeps`, a player's last roll stands.
    """
    rolls = []
    for body in filter(_may_join, _in_a_steady_order(scene)):
        body.drop(body.having("rested"))
        kept = [e.total for e in scene.initiative.rolls if keeps and e.who == body.entity]
        rolls += [(total, body) for total in kept[: _turns_of(body)]]
        for _ in range(len(kept), _turns_of(body)):
            reckoning = reckon(scene, body, "ability", [characteristic or body.build.signature])
            rolls.append((roll(scene, cup, reckoning, "initiative").total, body))
    rolls.sort(key=lambda pair: -pair[0])
    players = (Attempted(body.entity, total) for total, body in rolls if body.was.seat is not None)
    scene.initiative = Initiative(tuple(players))
    scene.battle = Battle(0, tuple(_combatant(body) for _, body in rolls), len(rolls) - 1)
    pass_turn(scene)


def muster(scene: Scene) -> None:
    """Latecomers act last. Whoever has left is dropped, once the turn has moved on from them."""
    battle, turns = scene.battle, Counter[Entity]()
    order, index = list[Combatant](), 0
    for place, each in enumerate(battle.order):
        body = scene.bodies.get(each.pawn)
        index = len(order) if place == battle.index else index
        if place == battle.index or (body and turns[each.pawn] < _turns_of(body)):
            order.append(_combatant(body) if body and body.was.is_seen else each)
            turns[each.pawn] += 1
    for body in filter(_may_join, _in_a_steady_order(scene)):
        order += [_combatant(body)] * (_turns_of(body) - turns[body.entity])
    scene.battle = battle.but(order=tuple(order), index=index)


def pass_turn(scene: Scene) -> None:
    """To the next who can take one. Durations run for those who are passed over too."""
    scene.actions = Actions()
    for _ in range(2 * len(scene.battle.order)):
        battle = scene.battle
        index = (battle.index + 1) % len(battle.order)
        scene.battle = battle.but(index=index, round=battle.round + (index == 0))
        _tick(scene, battle.order[index].pawn, is_new_round=index == 0)
        if (body := scene.current) and body.life:
            if not (busy := body.having("busy")):
                return
            body.drop(busy[:1])
            scene.say(f"{body.name} gave up this turn.")
    scene.battle = scene.battle.but(round=max(1, scene.battle.round))


def _tick(scene: Scene, turn: Entity, *, is_new_round: bool) -> None:
    fighting = {each.pawn for each in scene.battle.order}

    def is_due(effect: Lasting) -> bool:
        clock = next((each for each in (effect.cause, effect.bearer) if each in fighting), None)
        return clock == turn or (clock is None and is_new_round)

    for body in _in_a_steady_order(scene):
        for effect in [each for each in body.effects if each.delay or each.until == "turns"]:
            if is_due(effect) and effect in body.effects:
                with scene.hushed(not body.was.is_seen):
                    _age(scene, body, effect)


def _age(scene: Scene, body: Body, effect: Lasting) -> None:
    if effect.is_fresh or effect.delay > (effect.kind in PULSES):
        body.swap(effect, effect.but(is_fresh=False, delay=max(0, effect.delay - 1)))
        return
    if effect.turns > 1:
        body.swap(effect, effect.but(turns=effect.turns - 1, delay=0))
    else:
        _expire(scene, body, effect)
    if effect.kind in PULSES:
        pulse(scene, body, effect)


def _expire(scene: Scene, body: Body, effect: Lasting) -> None:
    body.drop([effect])
    if effect.kind == "summoned":
        del scene.bodies[body.entity]
        scene.say(f"{body.name} vanishes.")
    elif effect.kind == "condition" and not (effect.delay or body.having("condition", effect.name)):
        scene.say(f"{body.name} is no longer {effect.name}.")


def close_situation(scene: Scene) -> None:
    """Turn-based mode ends. What was still to come lands at once, and what was passing passes."""
    scene.battle, scene.actions = Battle(), Actions()
    for body in _in_a_steady_order(scene):
        for effect in list(body.effects):
            if effect not in body.effects or effect.until not in ("turns", "situation"):
                continue
            if effect.until == "situation" and effect.turns > 1:
                body.swap(effect, effect.but(turns=effect.turns - 1, delay=0))
                continue
            with scene.hushed(not body.was.is_seen):
                _expire(scene, body, effect)
                for _ in range(effect.turns if effect.kind in PULSES else 0):
                    pulse(scene, body, effect)
