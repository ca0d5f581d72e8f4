"""I26 and I27: everything can be done by touch, and the screens say what will happen."""

import random

import pytest

import switchscreen as ss
from ecs.match.sessions import Sessions
from switchscreen import ui
from switchscreen.testing import Screen
from systems.insectoid.attacks import Attack
from systems.insectoid.building import Build, Work
from systems.insectoid.capture import Capture, Recruit
from systems.insectoid.carrying import PickUp, PutDown
from systems.insectoid.defence import Defend, SetStance
from systems.insectoid.digging import Dig
from systems.insectoid.dismantling import Dismantle
from systems.insectoid.energy import Recharge, RechargeAll
from systems.insectoid.harvest import Deliver, Extract
from systems.insectoid.land import OBSTACLE
from systems.insectoid.meteors import Enhance
from systems.insectoid.missions import Mission
from systems.insectoid.movement import March, Move
from systems.insectoid.orders import Assign, CallOff
from systems.insectoid.production import Produce, Research
from systems.insectoid.repair import Repair
from systems.insectoid.skills import UseSkill
from systems.insectoid.turns import EndTurn
from systems.insectoid.undo import Undo
from tests.insectoid.arena import Arena
from tests.insectoid.fingers import taps_for


def a_busy_turn(arena):
    """Yields one command of every kind, in an order in which each is legal."""
    arena.set_stock(0, energy=20, metal=2000, plasma=2000)
    arena.set_colony(0, meteors=1)
    ant, mate = arena.put("worker", 0, (10, 2)), arena.put("worker", 0, (16, 1))
    yield Move(ant, (10, 4))
    yield Undo(ant)
    yield March((ant, mate), (13, 1))
    yield Recharge(ant)
    yield Enhance(ant)
    miner, depot = arena.put("worker", 0, (6, 2)), arena.put("depot", 0, (6, 3), hp=18)
    source = arena.source("metal", (6, 1))
    yield Extract(miner, source)
    yield PutDown(miner, (6, 2))
    yield Move(miner, (7, 2))
    yield PickUp(miner, arena.at((6, 2)))
    arena.play(Move(miner, (6, 2)), Recharge(miner))
    yield Deliver(miner, depot)
    yield Repair(miner, depot, 1)
    yield Dismantle(miner, depot)
    yield RechargeAll()
    yield Assign(mate, arena.source("energy", (19, 1)))
    yield CallOff(mate)
    borer = arena.put("borer", 0, (9, 8))
    yield Build(borer, "spire", (9, 9))
    yield Work(borer, arena.at((9, 9)))
    yield Dig(borer, (8, 8))
    forge = arena.put("forge", 0, (12, 8))
    yield Produce(forge, "titan")
    yield Research(forge, "carapace")
    driller = arena.put("borer", 0, (18, 4))
    arena.shape({(18, 5): OBSTACLE})
    yield UseSkill(driller, (18, 5))
    guard, _ = arena.put("soldier", 0, (20, 8)), arena.put("soldier", 0, (19, 7))
    prey = arena.put("worker", 1, (20, 7))
    yield Capture(prey)
    yield PickUp(guard, prey)
    yield Move(guard, (21, 8))
    arena.play(Recharge(guard), Move(guard, (22, 8)), Move(arena.at((22, 7)), (22, 5)))
    arena.play(Move(guard, (22, 7)))
    yield Recruit(guard)
    yield SetStance("never")
    yield Attack(arena.put("spitter", 0, (14, 10)), arena.put("soldier", 1, (16, 10)))
    yield Defend(pay=True, always=True)
    yield EndTurn()


@pytest.mark.parametrize("at_table", [False, True], ids=["tablet", "table"])
def test_every_kind_of_command_can_be_played_in_at_most_five_taps(at_table):
    arena, played = Arena(), set()
    rules = arena.match.game.commands
    for command in a_busy_turn(arena):
        (seat,) = arena.match.waiting_on()
        viewer = None if at_table and rules[type(command)].table else seat
        found = taps_for(arena.match.view(viewer), arena.as_seen(command, viewer))
        assert found, f"No taps play {command}."
        assert len(found[0]) <= 5, command
        arena.play(command, seat=seat, at_table=viewer is None)
        played.add(type(command))
    assert played == set(rules)


def open_screens(arena, *viewers):
    sessions = Sessions(arena.match)
    return [Screen(sessions, viewer) for viewer in viewers]


def touch(screen, cell):
    screen.tap(screen.find(ui.Piece, cell=cell, flat=False))


def press(screen, label):
    screen.tap(screen.find(ui.Button, label=label))


def test_touching_a_unit_shows_where_it_can_go_and_at_what_price():
    arena = Arena()
    arena.put("worker", 0, (10, 2), energy=2)
    arena.shape({(10, 3): 5})
    (table,) = open_screens(arena, None)
    touch(table, (10, 2))
    marks = table.nodes()[table.find(ui.Marks, label="Move here")]
    prices = dict(zip(marks.cells, marks.labels, strict=True))
    assert (prices[10, 1], prices[10, 3], prices[8, 2], (10, 4) in prices) == ("1", "2", "2", False)


def test_the_ring_faces_the_player_whose_turn_it_is_and_folds_away():
    arena = Arena()
    arena.put("worker", 1, (10, 25))
    arena.end_turn()
    (table,) = open_screens(arena, None)
    touch(table, (10, 25))
    assert table.find(ui.Ring, cell=(10, 25))
    assert table.find(ui.Board, facing="north-east")
    touch(table, (10, 25))
    assert not table.nodes(ui.Ring)
    assert table.nodes(ui.Marks)


def test_an_attack_shows_its_result_before_it_is_confirmed_and_the_table_says_who_is_asked():
    arena = Arena()
    arena.put("soldier", 0, (10, 2))
    prey = arena.put("borer", 1, (10, 3))
    table, defender = open_screens(arena, None, 1)
    touch(table, (10, 2))
    table.tap(table.find(ui.Marks, label="Attack"), cells=((10, 3),))
    assert "Borer: 10 → 5 Hp, or 7 Hp if it defends." in table.text()
    assert arena.match.waiting_on() == [0]
    press(table, "Strike")
    assert "Sky decides whether to defend." in table.text()
    assert table.nodes(ui.Countdown)
    assert "Pay 2 E · 7 Hp left" in defender.text()
    press(defender, "Defend")
    assert arena[prey].hp == 7


def test_what_cannot_be_done_says_why():
    arena = Arena()
    arena.set_stock(0, metal=170)
    arena.put("worker", 0, (10, 2))
    (tablet,) = open_screens(arena, 0)
    touch(tablet, (10, 2))
    press(tablet, "Build")
    assert tablet.find(ui.Button, label="Reactor", why_not="Needs 30 more Metal.")


def test_an_upgrade_says_what_it_does_before_it_is_paid_for():
    arena = Arena()
    arena.set_stock(0, metal=150)
    arena.put("forge", 0, (10, 2))
    (table,) = open_screens(arena, None)
    touch(table, (10, 2))
    press(table, "Carapace")
    assert "+2 Hp and +1 defence for every unit." in table.text()
    assert arena.stock(0).metal == 150
    press(table, "Research")
    assert (arena.colony(0).upgrades, arena.stock(0).metal) == (("carapace",), 0)


def test_the_question_mark_on_the_table_opens_the_sheet_on_the_tablet():
    arena = Arena()
    arena.put("spitter", 0, (10, 2))
    table, tablet = open_screens(arena, None, 0)
    touch(table, (10, 2))
    press(table, "Sheet")
    assert tablet.find(ui.Dialog, title="Amber's Spitter")
    assert "4 damage two cells away, for 3 E" in tablet.text()
    assert not table.nodes(ui.Dialog)


def test_a_groups_sheet_recharges_each_unit_and_uses_its_skill():
    arena = Arena()
    ant, scout = arena.put("worker", 0, (10, 2), energy=0), arena.put("scout", 0, (10, 3))
    table, tablet = open_screens(arena, None, 0)
    table.tap(table.find(ui.Board), cells=((10, 2), (10, 3)))
    press(table, "Sheet")
    assert tablet.find(ui.Dialog, title="Group of 2")
    tablet.tap(tablet.find(ui.Button, label="Recharge", why_not=""))
    press(tablet, "Haul · 4 E")
    assert (arena.energy(ant), arena[ant].hands.hauling) == (2, True)
    press(tablet, "Survey · 4 E")
    tablet.tap(tablet.find(ui.Marks, label="Survey"), cells=((10, 13),))
    assert arena.energy(scout) == 4


def test_info_leads_back_to_the_home_and_has_the_circle():
    arena = Arena()
    (tablet,) = open_screens(arena, 0)
    boards = [tablet.find(ui.Board)]
    for _ in range(2):
        press(tablet, "Info")
        press(tablet, "Map")
        boards.append(tablet.find(ui.Board))
    assert len(set(boards)) == 3
    press(tablet, "Info")
    assert "/info/" in tablet.find(ui.Button, label="End turn")
    press(tablet, "End turn")
    assert (arena.match.waiting_on(), tablet.nodes(ui.Dialog)) == ([1], {})


def test_the_tablet_opens_on_its_home_and_the_table_shows_hives():
    tablet, table = open_screens(Arena(), 0, None)
    assert (23, 7) in tablet.nodes()[tablet.find(ui.Board)].opening
    assert [pin.seat for pin in tablet.nodes(ui.Pin).values()] == [1]
    assert [pin.seat for pin in table.nodes(ui.Pin).values()] == [0, 1]
    assert not [piece for piece in table.nodes(ui.Piece).values() if not piece.flat]
    assert "All your pieces are at home." in table.text()


def test_a_mission_shows_only_behind_its_button():
    match = ss.new_match("insectoid", 2, seed=1)
    missions = [str(mission) for mission in match.view(0).all(Mission).values()]
    tablet = Screen(Sessions(match), 0)
    press(tablet, "Info")
    assert not any(mission in tablet.text() for mission in missions)
    press(tablet, "M2")
    assert [mission in tablet.text() for mission in missions] == [False, True, False]


def test_hints_follow_what_has_been_done_and_can_be_turned_off():
    arena = Arena()
    (tablet,) = open_screens(arena, 0)
    assert "then Harvest" in tablet.text()
    arena.play(*(Assign(ant, arena.at((23, 4))) for ant in arena.pieces(0, "worker")))
    (tablet,) = open_screens(arena, 0)
    assert "Tap your Castle" in tablet.text()
    for label in ("Info", "Hints on", "Map"):
        press(tablet, label)
    assert "Tap your Castle" not in tablet.text()


def test_the_end_shows_the_score_over_time_and_everyones_missions():
    match = ss.new_match("insectoid", 2, seed=1)
    while not match.outcome:
        (seat,) = match.waiting_on()
        match.submit(seat, match.game.bots["easy"](match.view(seat), ss.Dice()))
    table = Screen(Sessions(match), None)
    chart = table.nodes()[table.find(ui.Chart)]
    assert [(line[0], line[-1]) for line in chart.lines] == [(0, s) for s in match.outcome.scores]
    assert {len(line) for line in chart.lines} == {match.round + 1}
    missions = match.view(None).all(Mission).values()
    assert [str(mission) in table.text() for mission in missions] == [True] * 6


def test_no_sequence_of_taps_breaks_a_screen():
    match, chance = ss.new_match("insectoid", 3, seed=5), random.Random(5)
    sessions = Sessions(match)
    screens = [Screen(sessions, viewer) for viewer in (None, 0, 1, 2)]
    accepted = 0
    while not match.outcome and match.round < 12:
        seat = match.waiting_on()[0]
        screen = chance.choice([screens[0], screens[seat + 1], chance.choice(screens)])
        for _ in range(4):
            nodes = {p: n for p, n in screen.nodes().items() if getattr(n, "action", None)}
            near = [p for p, n in nodes.items() if "/ring/" in p or isinstance(n, ui.Marks)]
            own = [p for p, n in nodes.items() if isinstance(n, ui.Piece) and n.seat == seat]
            others = [p for p, n in nodes.items() if getattr(n, "label", "") != "End turn"]
            path = chance.choice(chance.choice([near or own or others] * 3 + [others]))
            cells = getattr(nodes[path], "cells", [(chance.randrange(26), chance.randrange(32))])
            try:
                screen.tap(path, cells=(chance.choice(cells),))
                accepted += 1
            except ss.Refused as refused:
                assert refused.reason
        for seat in match.waiting_on()[:1]:
            sessions.submit(seat, match.game.bots["hard"](match.view(seat), ss.Dice()))
    assert accepted > 300
