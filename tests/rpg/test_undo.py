"""The Master has the last word."""

import pytest

import switchscreen as ss
from switchscreen.bots.playthrough import play_through
from systems.rpg.chat import Message, Say
from systems.rpg.dice import Throw, Thrown
from systems.rpg.outlooks import Battle
from systems.rpg.places import Prop
from systems.rpg.undo import MOST_STEPS, Step, Undo, World, last_step
from tests.rpg.tale import IN_THE_VAULT, Tale

UNDOABLE = {kind.__name__ for kind in World.__args__}
DERIVED = {"Statistics", "Sheet", "Figure", "Roster"}


def world_of(match):
    return [row for row in match.rows() if row.name in UNDOABLE | DERIVED]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_done_to_the_world_undo_restores_it_exactly(seed):
    match, dice, undone = ss.new_match("rpg", 3, seed), ss.Dice(seed), set()
    for _ in range(150):
        seat = (
            dice.choice([0, 0, *match.waiting_on()])
            if len(match.waiting_on()) > 1
            else match.waiting_on()[0]
        )
        order = dice.choice(match.legal(seat))
        if type(order).__name__ in ("Conclude", "Undo"):
            continue
        before, step = world_of(match), last_step(match.view(0))
        match.submit(seat, order)
        if (new := last_step(match.view(0))) != step:
            twin = match.clone()
            twin.submit(0, Undo(new))
            assert world_of(twin) == before, order
            undone.add(type(order))
    assert len(undone) > 12


def test_a_door_opened_by_mistake_is_shut_and_the_room_forgotten():
    tale = Tale()
    tale.open_door()
    assert tale.knows(IN_THE_VAULT)
    tale.undo()
    assert not tale.knows(IN_THE_VAULT)


def test_a_players_move_can_be_undone_but_what_was_said_and_rolled_stays():
    tale = Tale()
    tale.walk("Rogue", (4, 4), seat=1)
    tale.do(Say("Oops.", 0), 1)
    tale.do(Throw("1d20"), 1)
    tale.undo()
    assert (tale.cell("Rogue"), len(tale.all(Message)), len(tale.all(Thrown))) == ((2, 1), 1, 1)


def test_only_the_master_undoes_and_only_the_step_that_was_shown():
    tale = Tale()
    shown = Undo(last_step(tale.view()))
    assert tale.refusal(shown, 1) == "Only the Master may do that."
    tale.walk("Rogue", (4, 4), seat=1)
    assert tale.refusal(shown) == "Something else has happened since."


def test_fifty_steps_are_kept():
    tale = Tale()
    for count in range(MOST_STEPS + 5):
        tale.put(Prop("Chest", (0, count % 12)))
    assert len(tale.all(Step)) == 50
    for _ in range(MOST_STEPS):
        tale.undo()
    assert len(tale.all(Prop)) == 5


def test_a_scripted_master_leads_a_party_through_the_adventure():
    match, rounds = ss.new_match("rpg", 5, seed=2), set()
    for _ in play_through(match, ["scripted"] * 5):
        rounds.add(match.view(None).resource(Battle).round)
    assert match.outcome
    assert max(rounds) > 1
