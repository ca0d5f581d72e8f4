import pytest

import switchscreen as ss
from ecs.match.history import Landed
from switchscreen.bots.playthrough import play_through
from switchscreen.saves.reading import read_save
from switchscreen.saves.replaying import Diverged, verify
from tests.devices.conftest import DICE_GAME, race


def asked(*dice, seed=1, within=None):
    match = ss.new_match("race", seed=seed, plugins=[DICE_GAME])
    match.submit(0, race.Run(dice, within))
    return match


def log(match):
    return match.view(None).resource(race.Track).log


def test_a_roll_stops_the_game_and_its_only_answer_holds_no_number():
    match = asked(20)
    assert (match.waiting_on(), list(match.legal(0))) == ([0], [ss.Roll()])
    assert ss.Roll.__struct_fields__ == ()
    with pytest.raises(ss.Refused, match="no such command"):
        match.submit(0, Landed(0, 20, 20))
    match.submit(0, ss.Roll(), at_table=True)
    assert (match.waiting_on(), len(log(match))) == ([0, 1], 1)
    assert not match.view(0).all(race.Purpose)
    with pytest.raises(ss.Refused, match="Nobody is asking"):
        match.submit(0, ss.Roll())


def test_a_thrown_die_follows_from_the_seed_and_shows_every_face():
    def throw(seed):
        match = asked(6, seed=seed)
        match.submit(0, ss.Roll())
        return log(match)[0]

    throws = [throw(seed) for seed in range(40)]
    assert set(throws) == {f"leg 0: {value} on a d6" for value in range(1, 7)}
    assert throws[:5] == [throw(seed) for seed in range(5)]


def test_rolls_queue_in_the_order_asked_and_every_view_shows_that_order():
    match = asked(6, 20)
    for sides in (6, 20):
        for view in map(match.view, (0, 1, None)):
            assert view.get(view.prompt(0), ss.Die) == ss.Die(sides)
        match.land(0, sides, 5)
    assert log(match) == ("leg 0: 5 on a d6", "leg 1: 5 on a d20")


def test_rolls_and_other_prompts_share_one_queue():
    assert list(asked(6, 0).legal(0)) == [ss.Roll()]
    assert list(asked(0, 6).legal(0)) == [race.Cheer("yay")]


def test_a_die_is_thrown_for_a_seat_that_waits_too_long():
    match = asked(20, 20, within=1000)
    match.advance(999)
    assert log(match) == ()
    match.advance(1)
    assert (len(log(match)), match.next_timer(), match.waiting_on()) == (2, None, [0, 1])


@pytest.mark.parametrize(
    ("dice", "landing", "reason"),
    [
        ((20,), (1, 20, 5), "Nobody is asking"),
        ((20,), (7, 20, 5), "no seat"),
        ((20,), (0, 6, 5), "Roll a d20, not a d6"),
        ((20,), (0, 20, 21), "cannot show"),
        ((20,), (0, 20, 0), "cannot show"),
        ((20,), (0, 20, 2.0), "cannot show"),
        ((0, 6), (0, 6, 2), "Answer the question first"),
    ],
)
def test_a_real_die_that_does_not_fit_the_question_changes_nothing(dice, landing, reason):
    match = asked(*dice)
    before = match.digest()
    with pytest.raises(ss.Refused, match=reason):
        match.land(*landing)
    assert (match.digest(), len(match.history)) == (before, 1)


def test_a_real_die_is_saved_replayed_and_verified(tmp_path):
    match, path = asked(20, 20), tmp_path / "race.save"
    match.land(0, 20, 17)
    match.save(path)
    resumed = ss.load_match(path, plugins=[DICE_GAME])
    resumed.submit(0, ss.Roll())
    resumed.save(path)
    saved = read_save(path)
    assert saved.history[1].input == Landed(0, 20, 17)
    catalog = ss.load_catalog([DICE_GAME])
    verify(saved, catalog)
    saved.history[1].input = Landed(0, 20, 18)
    with pytest.raises(Diverged, match="a real d20"):
        verify(saved, catalog)


def test_a_bot_that_knows_nothing_of_rolls_throws_its_dice():
    match = ss.new_match("race", seed=1, plugins=[DICE_GAME])
    list(play_through(match, ["runner", "random"]))
    assert max(match.outcome.scores) >= race.GOAL


def test_a_games_own_rolled_event_despawns_nothing():
    def spawn(edits: ss.Edits) -> None:
        edits.spawn(race.Purpose("monster"))

    def roll_for_it(purposes: ss.Read[race.Purpose], emit: ss.Emit[ss.Rolled]) -> None:
        emit(ss.Rolled(max(purposes), 1, 6, 4))

    match = asked(6)
    match.arrange(spawn, roll_for_it)
    assert race.Purpose("monster") in match.view(0).all(race.Purpose).values()


def test_a_die_needs_two_sides():
    def ask(rolls: ss.Rolls) -> None:
        rolls.ask(0, 1)

    with pytest.raises(ValueError, match="2 to 1,000,000 sides"):
        asked(6).arrange(ask)


def test_a_game_that_asks_for_no_roll_has_no_such_command():
    with pytest.raises(ss.Refused, match="no such command"):
        ss.new_match("insectoid", seed=1).submit(0, ss.Roll())


def test_with_no_hook_a_button_throws_a_roll_or_gives_a_default():
    match = asked(6, 0)
    assert (match.button(0), match.button(1)) == (ss.Roll(), None)
    match.submit(0, ss.Roll())
    assert match.button(0) == race.Cheer("hooray")
