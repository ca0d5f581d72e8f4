"""The board, moving on it, and its rewards."""

from itertools import combinations, product

import pytest

import switchscreen as ss
from systems.techne.board import Board, Space
from systems.techne.moving import Go, MoveOn, TakeOn, routes
from systems.techne.rewards import GoOn
from systems.techne.rules import load_rules
from tests.techne.party import CHALLENGES, Party

CATEGORIES = ["draw", "gesture", "logic", "music", "question", "words"]


def ring(party, *stations, reward="card"):
    """Twelve spaces in a ring, with a short cut from 2 to 8."""
    spaces = [
        Space(
            (50 + 90 * index, 100), ((index - 1) % 12, (index + 1) % 12), "gesture", 2, "", reward
        )
        for index in range(12)
    ]
    for a, b in ((2, 8), (8, 2)):
        spaces[a] = spaces[a].but(paths=(*spaces[a].paths, b))
    for index, category in zip(stations, CATEGORIES, strict=False):
        spaces[index] = spaces[index].but(category=category, reward="trophy", level=3)

    def lay(board: ss.ResMut[Board]):
        board.set(Board(tuple(spaces)))

    party.match.arrange(lay)
    return party


@pytest.mark.parametrize("seed", range(12))
def test_a_board_is_a_connected_net_with_forks_no_dead_end_and_six_stations_apart(seed):
    board = Party(seed=seed, ready=False).board
    spaces = board.spaces
    stations = [index for index, space in enumerate(spaces) if space.is_station]
    assert sorted(spaces[index].category for index in stations) == CATEGORIES
    assert sorted(spaces[index].level for index in stations) == [2, 2, 2, 3, 3, 3]
    assert len(board.steps_from(0)) == len(spaces)
    assert all(index in spaces[other].paths for index, s in enumerate(spaces) for other in s.paths)
    assert min(len(space.paths) for space in spaces) == 2
    assert sum(len(space.paths) > 2 for space in spaces) >= 6
    assert all(board.steps_from(a)[b] >= 3 for a, b in combinations([0, *stations], 2))


def test_boards_differ_and_their_spaces_have_every_level_reward_and_difficulty_that_applies():
    boards = [Party(seed=seed, ready=False).board for seed in range(12)]
    assert len({tuple(space.paths for space in board.spaces) for board in boards}) == 12
    standard = [space for board in boards for space in board.spaces[1:] if not space.is_station]
    assert {space.level for space in standard} == {1, 2, 3, 4, 5}
    assert {space.reward for space in standard} == {"card", "throw", "steps", "jump"}
    assert {space.difficulty for space in standard} == {"", *load_rules().difficulties}
    for space in standard:
        rules = load_rules().on_offer(space.category, ()).values()
        assert any(space.difficulty in ("", *rule.difficulties) for rule in rules)


def test_a_pawn_goes_exactly_its_throw_by_any_fork_and_never_turns_back():
    party = ring(Party())
    party.throw(3)
    assert party.view().derive(routes) == {3: (1, 2, 3), 8: (1, 2, 8), 9: (11, 10, 9)}
    assert party.refusal(Go(1)) == "Your pawn can't stop there."
    assert party.refusal(Go(3), seat=1) == "It is not your turn."


@pytest.mark.parametrize(("die", "spaces"), [(4, [4, 7]), (5, [5, 6]), (6, [5, 6])])
def test_a_throw_counts_by_the_shortest_way_and_goes_as_far_as_the_board_allows(die, spaces):
    party = ring(Party())
    party.throw(die)
    assert list(party.view().derive(routes)) == spaces


def test_a_throw_seldom_offers_more_than_a_dozen_spaces():
    counts = []
    for seed, die in product(range(8), range(1, 7)):
        party = Party(seed=seed)
        party.set_team(space=4 * seed)
        party.throw(die)
        counts.append(len(party.view().derive(routes)))
    assert sum(count > 12 for count in counts) < len(counts) / 8


def test_a_pawn_may_stop_at_a_station_that_it_passes():
    party = ring(Party(), 1)
    party.throw(3)
    assert list(party.view().derive(routes)) == [1, 3, 8, 9]


def test_the_die_is_thrown_on_a_screen_and_has_six_sides():
    values = set()
    for seed in range(30):
        party = Party(seed=seed)
        party.match.submit(0, ss.Roll(), at_table=True)
        values.add(party.progress.die)
    assert values == {1, 2, 3, 4, 5, 6}


@pytest.mark.parametrize("seat", [0, 1])
def test_either_partner_may_throw_on_a_phone_or_with_a_real_die_and_only_once(seat):
    on_a_phone, for_real = Party(8), Party(8)
    on_a_phone.play(ss.Roll(), seat)
    for_real.match.land(seat, 6, 4)
    assert for_real.progress.die == 4
    for party in (on_a_phone, for_real):
        assert (party.phase, party.view().all(ss.Prompt)) == ("moving", {})
        assert party.refusal(ss.Roll(), 1 - seat)


def test_the_challenge_opens_by_itself_once_the_pawn_has_hopped():
    party = ring(Party())
    party.throw(3)
    party.play(Go(8))
    assert (party.phase, party.team().route) == ("walking", (1, 2, 8))
    party.wait(party.match.next_timer())
    assert party.phase == "briefing"


def test_a_space_sets_the_category_the_level_and_the_difficulty():
    party = ring(Party())
    party.set_space(1, category="words", level=4, difficulty="mirror")
    party.land_on(1)
    challenge = party.challenge
    assert (challenge.name, challenge.level, challenge.difficulty) == ("forbidden", 4, "mirror")


def test_a_category_goes_through_its_three_challenges_before_any_comes_again():
    party, names = ring(Party()), set()
    for _ in range(3):
        party.land_on(1)
        names.add(party.challenge.name)
        party.lose()
        party.play(GoOn(), party.captain)
    assert names == {"mime", "marionette", "back_draw"}


def test_what_is_left_out_never_comes_up_and_an_emptied_category_borrows():
    party = Party(left_out=[name for name in CHALLENGES if name != "quiz"])
    assert {space.difficulty for space in party.board.spaces} <= {
        "",
        "first",
        "time",
        "blear",
        "string",
    }
    party.land_on(party.station("gesture"))
    assert party.challenge.name == "quiz"
    party.win()
    assert party.team().trophies == ("gesture",)


@pytest.mark.parametrize("left_out", [list(CHALLENGES), ["chess"]])
def test_leaving_out_everything_or_an_unknown_challenge_is_refused(left_out):
    with pytest.raises(ValueError, match=r"at least one|no challenge 'chess'"):
        Party(left_out=left_out)


def after(reward, won=True):
    party = ring(Party(), 3, 6, reward=reward)
    party.deal(0)
    party.land_on(1)
    party.win() if won else party.lose()
    party.play(GoOn())
    return party


@pytest.mark.parametrize("reward", ["card", "throw", "steps", "jump"])
def test_a_loss_brings_nothing_and_ends_the_turn(reward):
    party = after(reward, won=False)
    assert (party.hand(), party.progress.team, party.phase) == ([], 1, "rolling")


def test_the_reward_of_a_card_ends_the_turn_and_another_throw_does_not():
    party = after("card")
    assert (len(party.hand()), party.progress.team) == (1, 1)
    party = after("throw")
    assert (party.hand(), party.progress.team, party.phase) == ([], 0, "rolling")


def test_extra_steps_are_up_to_two_and_lead_to_a_challenge_only_at_a_station():
    party = after("steps")
    assert list(party.view().derive(routes)) == [0, 2, 3, 8, 11]
    party.play(Go(2))
    assert party.progress.team == 1
    party = after("steps")
    party.play(Go(3))
    party.play(TakeOn())
    assert party.challenge.trophy == "draw"


def test_a_jump_goes_to_any_station_that_the_team_needs():
    party = after("jump")
    party.set_team(trophies=("draw",))
    assert list(party.view().derive(routes)) == [6]


def test_a_station_can_be_tried_again_on_the_next_turn_or_left():
    party = ring(Party(seats=2), 3)
    for space in (3, 1):
        party.land_on(space)
        party.lose()
        party.play(GoOn(), party.captain)
    assert (party.phase, party.progress.round) == ("choosing", 2)
    stayed = party.match.clone()
    party.play(MoveOn())
    assert party.phase == "rolling"
    party.match = stayed
    party.play(TakeOn())
    party.win()
    assert party.team().trophies == ("draw",)


def test_a_station_that_is_won_already_plays_for_a_card():
    party = ring(Party(), 3)
    party.set_team(trophies=("draw",))
    party.land_on(3)
    party.win()
    assert (party.team().trophies, len(party.hand())) == (("draw",), 2)
