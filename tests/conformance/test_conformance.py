"""What the platform promises of every game."""

import pytest

import switchscreen as ss
from ecs.match.sessions import Sessions
from ecs.match.views import View
from tests.conformance.games import EXAMPLES, TABLES, opening, positions, steps, viewers
from tests.conformance.secrets import SECRETS
from tests.screen import Screen

pytestmark = pytest.mark.parametrize(("name", "seats"), TABLES)

_PER_OFFER = 3


def sample(view, seat):
    """Commands of every offer: all of a small one, and the ends and middle of a large one."""
    for kind in view.game.commands:
        for offer in view.offers(kind, seat):
            size = len(offer)
            picks = range(size) if size <= _PER_OFFER else (0, size // 2, size - 1)
            yield from map(offer.nth, picks)


def all_that_is_sent(match, viewer, attempts=()):
    """A viewer's bytes: the screen, the data that a bot gets, the legal moves and the errors."""
    view = match.view(viewer)
    acting = range(match.seats) if viewer is None else [viewer]
    legal = [list(view.legal(seat)) for seat in acting]
    errors = [view.refusal(command, seat) for command in attempts for seat in acting]
    return view.to_json(), view.rows(), legal, errors


def test_each_listed_command_is_accepted(name, seats):
    tried = 0
    for match in positions(name, seats):
        for seat in match.waiting_on():
            for command in sample(match.view(seat), seat):
                match.clone().submit(seat, command)
                tried += 1
    assert tried


def test_only_the_seats_that_are_waited_on_have_commands(name, seats):
    for match in positions(name, seats):
        assert [seat for seat in range(seats) if match.legal(seat)] == match.waiting_on()


def test_a_command_that_is_not_listed_is_refused_with_a_reason_and_changes_nothing(name, seats):
    matches = positions(name, seats)
    known = {repr(c): c for m in matches for s in m.waiting_on() for c in sample(m.view(s), s)}
    refusals = 0
    for match in matches:
        before = match.digest(), len(match.history), [match.view(v) for v in viewers(match)]
        for seat in range(seats):
            legal = match.legal(seat)
            for command in known.values():
                if command not in legal:
                    with pytest.raises(ss.Refused) as refused:
                        match.submit(seat, command)
                    assert refused.value.reason
                    refusals += 1
        assert (
            match.digest(),
            len(match.history),
            [match.view(v) for v in viewers(match)],
        ) == before
    assert refusals


def test_a_replay_a_clone_and_a_restore_continue_identically(name, seats, tmp_path):
    original = opening(name, seats)
    for _ in steps(original, len(positions(name, seats)[3].history)):
        pass
    replayed = opening(name, seats)
    for step in original.history:
        replayed.repeat(step.input)
    original.save(tmp_path / "match.sqlite")
    restored = ss.load_match(tmp_path / "match.sqlite", plugins=EXAMPLES)

    def future(match):
        digests = [match.digest() for _ in steps(match, 60, seed=1)]
        marks = [step.mark for step in match.history]
        return digests, marks, [all_that_is_sent(match, viewer) for viewer in viewers(match)]

    twins = [replayed, original.clone(), restored]
    expected = future(original)
    assert len(set(expected[0])) > 1
    for twin in twins:
        assert future(twin) == expected


def test_updates_add_up_to_a_fresh_view(name, seats):
    match = positions(name, seats)[2]
    sessions = Sessions(match)
    screens = {viewer: Screen(sessions, viewer) for viewer in viewers(match)}
    for count, _ in enumerate(steps(match, 150)):
        sessions.publish()
        if count % 10 == 0 or match.outcome:
            fresh = match.clone()
            for viewer, screen in screens.items():
                assert screen.mirror.nodes == Screen(Sessions(fresh), viewer).mirror.nodes
                assert match.view(viewer).rows() == fresh.view(viewer).rows()
    assert all(len(screen.received) > 1 for screen in screens.values())


def test_changing_what_a_viewer_cannot_see_leaves_their_bytes_the_same(name, seats):
    assert SECRETS.get(name), f"List the secrets of {name} in tests/conformance/secrets.py."
    for match in positions(name, seats):
        attempts = [c for seat in match.waiting_on() for c in sample(match.view(seat), seat)][::7]
        for viewer in viewers(match):
            expected = all_that_is_sent(match, viewer, attempts)
            changed = match.clone()
            sessions = Sessions(changed)
            screen = Screen(sessions, viewer)
            for secret in SECRETS[name]:
                changed.arrange(secret(viewer))
                sessions.publish()
            assert changed.digest() != match.digest()
            assert all_that_is_sent(changed, viewer, attempts) == expected
            assert len(screen.received) == 1


def test_no_bots_choice_changes_with_what_its_seat_cannot_see(name, seats):
    for match in positions(name, seats):
        for seat in match.waiting_on():
            changed = match.clone()
            changed.arrange(*(secret(seat) for secret in SECRETS[name]))
            view = changed.view(seat)
            carried = View.from_rows(view.game, seat, view.names, view.rows())
            for bot in match.game.bots.values():
                first, *others = (
                    bot(each, ss.Dice(1)) for each in (match.view(seat), view, carried)
                )
                assert others == [first, first]


def test_random_play_ends_with_an_outcome_and_then_nothing_is_accepted(name, seats):
    match, dice = opening(name, seats), ss.Dice(2)
    while match.outcome is None:
        if not match.waiting_on():
            match.advance(match.next_timer())
            continue
        seat = match.waiting_on()[0]
        command = dice.choice(match.legal(seat))
        match.submit(seat, command)
    assert len(match.outcome.scores) == seats
    assert set(match.outcome.winners) <= set(range(seats))
    assert all(match.view(viewer).to_json() for viewer in viewers(match))
    with pytest.raises(ss.Refused, match="over"):
        match.submit(seat, command)
