"""Every screen can be drawn in every state, and none is a dead end."""

import pytest

import switchscreen as ss
from ecs.match.sessions import Sessions
from switchscreen import ui
from systems.techne.challenge import Deadline, Pending
from systems.techne.items import Question, Tune, Word
from systems.techne.library import Packs
from systems.techne.moving import Walk
from systems.techne.practice import Finish
from systems.techne.turns import Curfew
from tests.screen import Screen
from tests.techne.party import Party, playing

ODD_PACKS = Packs(
    words=(Word("Donaudampfschifffahrtskapitänsmützenband"), Word("{p1}", 5)),
    questions=(
        Question(
            "Which is it? " * 34 + "Tell us.", "Right one, " * 10 + "yes indeed", ("W" * 120,)
        ),
        Question("It is so. " * 45, "True", ("False",)),
    ),
    tunes=(Tune("♪", (ui.Note(60, 0, 500),)),),
)


def wander(match, dice, inputs):
    """Stand-ins play, with one command in four of a random kind. Yields after each input."""
    for _ in range(inputs):
        if match.outcome:
            return
        if match.next_timer() is not None and (dice.percent(15) or not match.waiting_on()):
            match.advance(min(match.next_timer(), 60_000))
        else:
            seat = dice.choice(match.waiting_on())
            view = match.view(seat)
            command = match.game.bots["standin"](view, dice)
            if dice.percent(25) or command == Finish():
                kinds = [kind for kind in match.game.commands if kind is not Finish]
                offers = [offer for kind in kinds for offer in view.offers(kind) if len(offer)]
                offer = dice.choice(offers)
                command = offer.nth(dice.below(len(offer)))
            match.submit(seat, command)
        yield


def open_something(view, focus, dice):
    """Draw a screen, then tap one of the things on it that only change what it shows."""
    actions = [target.node.action for target in view.page(focus).targets.values()]
    focuses = [action for action in actions if isinstance(action, ui.Focus)]
    return dice.choice(focuses) if focuses else focus


@pytest.mark.parametrize(
    ("seats", "settings"),
    [
        (2, {"length": "practice"}),
        (4, {"length": "practice", "packs": "only", "carried": [ODD_PACKS]}),
        (3, {"length": "timed", "minutes": 10}),
        (18, {"length": "short"}),
    ],
)
def test_every_screen_is_drawn_after_every_input_and_no_timer_is_left_over(seats, settings):
    party, dice = Party(seats, ready=False, **settings), ss.Dice("wander", seats)
    focuses = dict.fromkeys([None, *range(seats)])
    phases = set()
    for _ in wander(party.match, dice, 250):
        for viewer in dice.shuffled(focuses)[:4]:
            focuses[viewer] = open_something(party.view(viewer), focuses[viewer], dice)
        phases.add(party.phase)
        table = party.view(None)
        assert bool(table.all(Deadline)) == (party.phase == "playing")
        assert bool(table.all(Walk)) == (party.phase == "walking")
        if party.phase not in ("playing", "walking"):
            assert set(table.all(ss.Timer)) <= {*table.all(Curfew), *table.all(Pending)}
    assert {"teams", "briefing", "playing", "verdict"} <= phases


def test_a_rival_who_gives_up_is_not_asked_again():
    screen = Screen(Sessions(playing("quiz", "first").match), 1)
    for _ in range(2):
        screen.tap(screen.find(ui.Button, label="Give up"))
    assert not screen.nodes(ui.Dialog)
    assert "You are out" in screen.text()
