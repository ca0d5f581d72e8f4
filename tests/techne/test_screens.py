"""Every screen can be drawn in every state, and none is a dead end."""

import pytest

import switchscreen as ss
from ecs.match.sessions import Sessions
from switchscreen import ui
from switchscreen.testing import Screen
from systems.techne.challenge import Deadline, Pending
from systems.techne.items import Question, Tune, Word
from systems.techne.library import Packs
from systems.techne.moving import Walk, routes
from systems.techne.practice import Finish
from systems.techne.rewards import GoOn
from systems.techne.starting import Start
from systems.techne.turns import Curfew
from tests.techne.party import Party, briefed, playing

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


def test_under_all_vs_all_the_referee_is_told_so_and_credits_a_rival_by_name():
    party = playing("mime", "all_vs_all")
    party.match.names = "Owls", "Foxes", "Hares"
    screen = Screen(Sessions(party.match), 1)
    assert "Player 1 of Foxes: referee, and don't guess." in screen.text()
    for label in ("A rival said it", "Hares"):
        screen.tap(screen.find(ui.Button, label=label))
    assert (party.verdict.rival, screen.nodes(ui.Dialog)) == (2, {})


def test_nobody_is_told_to_guess_while_the_secret_is_still_being_read():
    party = briefed("mime", "blind", seats=8)
    party.play(Start())
    for viewer in (1, 4, None):
        assert "is reading the secret" in Screen(Sessions(party.match), viewer).text()


@pytest.mark.parametrize(
    ("name", "is_warned"), [("quiz", True), ("order", True), ("charade", False)]
)
def test_rivals_are_warned_where_a_wrong_answer_costs_a_card(name, is_warned):
    screen = Screen(Sessions(briefed(name, "first").match), 1)
    assert ("loses a card" in screen.text()) == is_warned


def test_after_two_surreal_pictures_each_screen_explains_its_own():
    party = playing("surreal", "string")
    party.lose()
    for viewer, lane in ((0, "tablet"), (None, "table")):
        lines = Screen(Sessions(party.match), viewer).text().split("\n")
        everything = {
            why for each in ("tablet", "table") for why in party.peek(screen=each).answers
        }
        assert everything.intersection(lines) == set(party.peek(screen=lane).answers)


def test_a_briefing_says_whose_it_is_and_that_a_bot_only_pretends():
    party = briefed("mime")
    party.match.names, party.match.automated = ("Owls", "Foxes", "Hares"), (0,)
    text = Screen(Sessions(party.match), 1).text()
    assert "Owls" in text
    assert "chance decides" in text


def test_during_a_challenge_its_briefing_is_one_tap_away():
    screen = Screen(Sessions(playing("order", "first").match), 0)
    assert "Rivals answer too" not in screen.text()
    screen.tap(screen.find(ui.Button, label="How to play"))
    assert "Drag the four items" in screen.text()
    assert "First: Rivals answer too" in screen.text()


def test_a_turn_is_taken_with_buttons_alone():
    party = Party()
    screen = Screen(Sessions(party.match), 0)
    screen.tap(screen.find(ui.Button, label="Throw"))
    assert len(screen.nodes(ui.Button)) == len(party.view().derive(routes))
    screen.tap(next(iter(screen.nodes(ui.Button))))
    screen.tap(screen.find(ui.Button, label="Open it"))
    assert party.phase == "briefing"


def test_the_results_can_be_opened_again():
    party = Party(length="short")
    party.set_team(trophies=("draw", "music"))
    party.land_on(party.station("words"))
    party.win()
    party.play(GoOn())
    screen = Screen(Sessions(party.match), 1)
    screen.tap(screen.find(ui.Dialog))
    assert "the party!" not in screen.text()
    screen.tap(screen.find(ui.Button, label="Results"))
    assert "the party!" in screen.text()
