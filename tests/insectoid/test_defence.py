"""I18: the defender's choice, its timer, and standing answers."""

import pytest

import switchscreen as ss
from ecs import TABLE, Prompt
from systems.insectoid.attacks import Attack
from systems.insectoid.defence import Defend, SetStance, Threat
from systems.insectoid.pieces import Health
from systems.insectoid.turns import EndTurn
from tests.insectoid.arena import Arena


def attacked(kind="soldier", by="soldier", stance="ask", **state):
    arena = Arena()
    arena.set_stance(1, stance)
    target = arena.put(kind, 1, (10, 3), **state)
    arena.play(Attack(arena.put(by, 0, (10, 2)), target))
    return arena, target


def vitals(arena, piece):
    return arena[piece].hp, arena.energy(piece)


def test_the_game_waits_for_the_defender_and_the_table_says_so():
    arena, target = attacked()
    assert (arena.match.waiting_on(), vitals(arena, target)) == ([1], (12, 8))
    assert arena.refusal(EndTurn(), seat=0) == f"Waiting for {arena.match.names[1]}."
    assert arena.refusal(SetStance("never"), seat=1) == "Answer the question first."
    assert [prompt.seat for prompt in arena.match.view(TABLE).all(Prompt).values()] == [1]


def test_the_defender_is_asked_on_their_tablet():
    arena, _ = attacked()
    assert [len(arena.match.view(viewer).all(Threat)) for viewer in (1, 0, TABLE)] == [1, 0, 0]
    assert arena.refusal(Defend(pay=True), seat=1, at_table=True) == "Do that on your tablet."


@pytest.mark.parametrize(
    ("kind", "hp", "energy"),
    [
        ("worker", 6 - 4, 6 - 2),
        ("scout", 5 - 4, 8 - 1),
        ("borer", 10 - 3, 8 - 2),
        ("soldier", 12 - 3, 8 - 2),
        ("spitter", 7 - 4, 8 - 2),
        ("titan", 26 - 1, 12 - 2),
    ],
)
def test_paying_the_def_cost_takes_the_def_value_off_five_damage(kind, hp, energy):
    arena, target = attacked(kind)
    arena.play(Defend(pay=True), seat=1)
    assert (vitals(arena, target), arena.match.waiting_on()) == ((hp, energy), [0])


def test_declining_takes_the_whole_blow_and_keeps_the_e():
    arena, target = attacked()
    arena.play(Defend(pay=False), seat=1)
    assert vitals(arena, target) == (7, 8)


def test_damage_never_falls_below_nothing():
    arena, target = attacked("titan", by="worker", hp=20)
    arena.play(Defend(pay=True), seat=1)
    assert arena[target].hp == 20


def test_ten_seconds_of_silence_mean_yes():
    arena, target = attacked()
    arena.match.advance(9_999)
    assert arena.match.waiting_on() == [1]
    arena.match.advance(1)
    assert (vitals(arena, target), arena.match.waiting_on()) == ((9, 6), [0])


@pytest.mark.parametrize(("timers", "seconds"), [("longer", 20), ("longest", 60)])
def test_the_lobby_can_give_a_defender_longer(timers, seconds):
    arena = Arena(match=ss.new_match("insectoid", 2, seed=1, options={"timers": timers}))
    arena.play(Attack(arena.put("soldier", 0, (20, 6)), arena.put("soldier", 1, (20, 7))))
    assert (arena.match.waiting_on(), arena.match.next_timer()) == ([1], seconds * 1000)


def test_an_answer_stops_the_timer():
    arena, target = attacked()
    arena.play(Defend(pay=False), seat=1)
    arena.match.advance(20_000)
    assert vitals(arena, target) == (7, 8)


def test_a_unit_that_cannot_pay_is_not_asked():
    arena, target = attacked(energy=1)
    assert (vitals(arena, target), arena.match.waiting_on()) == ((7, 1), [0])


@pytest.mark.parametrize(("stance", "after"), [("always", (9, 6)), ("never", (7, 8))])
def test_a_standing_order_answers_at_once(stance, after):
    arena = Arena()
    target = arena.put("soldier", 0, (10, 3))
    arena.play(SetStance(stance), EndTurn())
    arena.play(Attack(arena.put("soldier", 1, (10, 2)), target))
    assert (vitals(arena, target), arena.match.waiting_on()) == (after, [1])


@pytest.mark.parametrize(("pay", "after"), [(True, (6, 4)), (False, (2, 8))])
def test_an_answer_can_be_made_to_stand(pay, after):
    arena, target = attacked()
    arena.play(Defend(pay, always=True), seat=1)
    arena.play(Attack(arena.put("soldier", 0, (10, 4)), target))
    assert (vitals(arena, target), arena.match.waiting_on()) == (after, [0])


@pytest.mark.parametrize(
    ("kind", "damage"),
    [("hatchery", 4), ("forge", 3), ("depot", 4), ("reactor", 5), ("spire", 3), ("wall", 2)],
)
def test_a_buildings_def_always_applies_and_is_free(kind, damage):
    arena, target = attacked(kind, stance="never")
    figure = arena[target]
    assert (figure.traits.hp - figure.hp, figure.charge.energy) == (damage, figure.traits.energy)


def test_the_castle_blocks_three():
    arena = Arena()
    (castle,) = arena.pieces(1, "castle")
    arena.change(castle, Health(60))
    arena.play(Attack(arena.put("titan", 0, (1, 24)), castle))
    assert (vitals(arena, castle), arena.match.waiting_on()) == ((54, 10), [0])


@pytest.mark.parametrize(("stance", "energy"), [("ask", 10), ("always", 10), ("never", 12)])
def test_a_monsters_attack_never_asks(stance, energy):
    arena = Arena()
    arena.set_stance(1, stance)
    titan = arena.put("titan", 1, (10, 3))
    arena.monster("mite", (10, 2))
    arena.end_round()
    assert (arena.energy(titan), arena.match.waiting_on()) == (energy, [0])
