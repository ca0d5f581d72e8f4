"""Stand-ins in a team with a person."""

import pytest

from switchscreen.bots.turnstile import Turnstile
from systems.techne.cards import LetPass, PlayCard
from tests.techne.party import CHALLENGES, PERFORMED, playing

each_bot = pytest.mark.parametrize("bot", ["standin", "quick"])


def next_move(party, seat, bot):
    """What a bot on one seat would play, if anything."""
    party.match.automated = (seat,)
    turnstile = Turnstile(party.match)
    if turnstile.next_up({seat: bot}, 0) is None:
        return None
    return party.match.game.bots[bot](party.view(seat), turnstile.let_through(seat))


@each_bot
@pytest.mark.parametrize("name", CHALLENGES)
def test_a_bot_plays_only_what_its_human_partner_cannot_see(name, bot):
    party = playing(name, seats=8)
    is_secret = name in (*PERFORMED, "true_false")
    assert next_move(party, 0, bot) == (party.right_answer() if is_secret else None)
    assert next_move(party, 1, bot) is None


@each_bot
@pytest.mark.parametrize(("seat", "screen"), [(0, "tablet"), (1, "table")])
def test_under_string_a_bot_plays_its_own_half(seat, screen, bot):
    party = playing("charade", "string", seats=8)
    assert next_move(party, seat, bot) == party.right_answer(seat, screen)


@each_bot
def test_a_bot_does_not_spend_a_persons_ghost(bot):
    for seed in range(6):
        party = playing("quiz", seats=8, seed=seed)
        party.play(PlayCard("clock"))
        assert next_move(party, 2, bot) == LetPass()
