"""What the platform promises of every game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, TypeAlias

from ecs import Command, Dice, Refused, ResMut, Seat, View, Viewer
from ecs.match.chance import Seed
from ecs.match.sessions import Sessions
from switchscreen.matches import Match, load_match, new_match
from switchscreen.plugins import PluginFiles, find_game
from switchscreen.testing.playouts import positions_from, sample, seats_that_can_act, steps
from switchscreen.testing.screen import Screen

Secret: TypeAlias = Callable[[Viewer], Callable[..., None]]
"""Gives a system that changes something which the rules say that this viewer cannot know."""


class Conformance:
    """Subclass it under a name that begins with `Test`, and set `game` and `secrets`.

    Each test is run with the fewest seats and with the most.
    """

    game: ClassVar[str]
    secrets: ClassVar[Sequence[Secret]]
    """List them from the rules, and never from the audiences that they are to check."""
    plugins: ClassVar[PluginFiles] = ()
    options: ClassVar[Mapping[str, Any]] = {}
    longest: ClassVar[int] = 100_000
    """How many inputs random play may take to end a match."""

    def test_each_listed_command_is_accepted(self) -> None:
        for match in self._each_position():
            for seat, command in sample(match):
                refusal = _refusal(match.clone(), seat, command)
                _require(refusal is None, match, f"{command} is on offer, but refused: {refusal}")

    def test_only_the_seats_that_are_waited_on_have_commands(self) -> None:
        for match in self._each_position():
            able = [seat for seat in range(match.seats) if match.legal(seat)]
            waited = match.waiting_on()
            _require(able == waited, match, f"seats {waited} are waited on, but {able} can act")

    def test_a_command_that_is_not_listed_is_refused_with_a_reason_and_changes_nothing(
        self,
    ) -> None:
        for seats in self._tables():
            matches = self._positions(seats)
            known = {repr(each): each for match in matches for _, each in sample(match)}
            for match in matches:
                before = _state(match)
                for seat in range(seats):
                    legal = match.legal(seat)
                    for command in (each for each in known.values() if each not in legal):
                        reason = _refusal(match, seat, command)
                        _require(bool(reason), match, f"{command} gets no reason for a refusal")
                _require(_state(match) == before, match, "a refused command changed something")

    def test_a_replay_a_clone_and_a_restore_continue_identically(self) -> None:
        for seats in self._tables():
            original, replayed = self._opening(seats), self._opening(seats)
            for _ in steps(original, len(self._middle(seats).history)):
                pass
            for step in original.history:
                replayed.repeat(step.input)
            with TemporaryDirectory() as folder:
                original.save(Path(folder) / "match.sqlite")
                restored = load_match(Path(folder) / "match.sqlite", plugins=self.plugins)
            twins = {"replay": replayed, "clone": original.clone(), "save": restored}
            expected = _future(original)
            for name, twin in twins.items():
                advice = "Keep all state in the world, and take all chance from Chance"
                _require(_future(twin) == expected, twin, f"a {name} goes another way. {advice}")

    def test_updates_add_up_to_a_fresh_view(self) -> None:
        for match in map(self._middle, self._tables()):
            sessions = Sessions(match)
            screens = {viewer: Screen(sessions, viewer) for viewer in _viewers(match)}
            for count, _ in enumerate(steps(match, 150)):
                sessions.publish()
                if count % 10 and not match.outcome:
                    continue
                fresh = match.clone()
                for viewer, screen in screens.items():
                    is_same = screen.mirror.nodes == Screen(Sessions(fresh), viewer).mirror.nodes
                    is_same &= match.view(viewer).rows() == fresh.view(viewer).rows()
                    advice = "Draw from the view and the focus alone"
                    _require(is_same, match, f"the screen of {_name(viewer)} is stale. {advice}")

    def test_changing_what_a_viewer_cannot_see_leaves_their_bytes_the_same(self) -> None:
        effective = set()
        for match in self._each_position():
            attempts = [command for _, command in sample(match)][::7]
            for viewer in _viewers(match):
                expected, changed = _all_that_is_sent(match, viewer, attempts), match.clone()
                sessions = Sessions(changed)
                screen = Screen(sessions, viewer)
                for secret in self._secrets():
                    before = None if secret in effective else changed.digest()
                    changed.arrange(secret(viewer))
                    sessions.publish()
                    if before and changed.digest() != before:
                        effective.add(secret)
                    is_kept = len(screen.received) == 1
                    is_kept &= changed.view(viewer).columns == match.view(viewer).columns
                    leak = f"{_name(viewer)} learns {secret.__name__}. Narrow its audience"
                    _require(is_kept, match, leak)
                is_same = _all_that_is_sent(changed, viewer, attempts) == expected
                _require(is_same, match, f"what {_name(viewer)} is sent depends on a secret")
        if idle := [each.__name__ for each in self._secrets() if each not in effective]:
            raise AssertionError(f"The secret {idle[0]} changes nothing, so it tests nothing.")

    def test_no_bots_choice_changes_with_what_its_seat_cannot_see(self) -> None:
        for match in self._each_position():
            for seat in match.waiting_on():
                changed = match.clone()
                changed.arrange(*(secret(seat) for secret in self._secrets()))
                view = changed.view(seat)
                views = (
                    match.view(seat),
                    view,
                    View.from_rows(view.game, seat, view.names, view.rows()),
                )
                for name, bot in match.game.bots.items():
                    first, *others = (bot(each, Dice(1)) for each in views)
                    fault = f"the bot {name} depends on more than its view and its dice"
                    _require(others == [first, first], match, fault)

    def test_random_play_ends_with_an_outcome_and_then_nothing_is_accepted(self) -> None:
        for match in map(self._opening, self._tables()):
            dice, played = Dice(2), []
            while (outcome := match.outcome) is None:
                _require(len(match.history) < self.longest, match, "there is still no Outcome")
                if not match.waiting_on() and (wait := match.next_timer()) is not None:
                    match.advance(wait)
                    continue
                seat = (match.waiting_on() or seats_that_can_act(match))[0]
                played = [(seat, dice.choice(match.legal(seat)))]
                match.submit(*played[0])
            is_whole = len(outcome.scores) == match.seats
            _require(is_whole, match, "the Outcome needs one score for each seat")
            _require(set(outcome.winners) <= set(range(match.seats)), match, "a winner is no seat")
            for viewer in _viewers(match):
                _require(bool(match.view(viewer).to_json()), match, "a last screen is empty")
            for seat, command in played:
                _require("over" in (_refusal(match, seat, command) or ""), match, "play goes on")

    def _tables(self) -> list[int]:
        seats = find_game(self.game, self.plugins).seats
        return sorted({seats[0], seats[-1]})

    def _secrets(self) -> list[Secret]:
        if not hasattr(self, "secrets"):
            raise AssertionError(f"List the secrets of {self.game}. If it has none, say ().")
        return [_the_seed, *self.secrets]

    def _each_position(self) -> Iterator[Match]:
        return (match for seats in self._tables() for match in self._positions(seats))

    def _positions(self, seats: int) -> list[Match]:
        return [match.clone() for match in self._played(seats)]

    def _middle(self, seats: int) -> Match:
        positions = self._played(seats)
        return positions[min(2, len(positions) - 1)].clone()

    @classmethod
    @cache
    def _played(cls, seats: int) -> list[Match]:
        return positions_from(cls._opening(seats))

    @classmethod
    def _opening(cls, seats: int) -> Match:
        return new_match(cls.game, seats, seats, cls.options, plugins=cls.plugins)


def _the_seed(_: Viewer) -> Callable[..., None]:
    def system(seed: ResMut[Seed]) -> None:
        seed.set(Seed("1234567"))

    return system


def _require(holds: bool, match: Match, fault: str) -> None:
    if not holds:
        place = f"With {match.seats} seats, after {len(match.history)} inputs"
        raise AssertionError(f"{place}, {fault}.")


def _viewers(match: Match) -> list[Viewer]:
    return [*range(match.seats), None]


def _name(viewer: Viewer) -> str:
    return "the table" if viewer is None else f"seat {viewer}"


def _refusal(match: Match, seat: Seat, command: Command) -> str | None:
    try:
        match.submit(seat, command)
    except Refused as refused:
        return refused.reason
    return None


def _state(match: Match) -> object:
    return match.digest(), len(match.history), [match.view(each) for each in _viewers(match)]


def _all_that_is_sent(match: Match, viewer: Viewer, attempts: Sequence[Command] = ()) -> object:
    """A viewer's bytes: the screen, the data that a bot gets, the legal moves and the errors."""
    view = match.view(viewer)
    acting = range(match.seats) if viewer is None else [viewer]
    legal = [list(view.legal(seat)) for seat in acting]
    errors = [view.refusal(command, seat) for command in attempts for seat in acting]
    return view.to_json(), view.rows(), legal, errors


def _future(match: Match) -> object:
    digests = [match.digest() for _ in steps(match, 60, seed=1)]
    marks = [step.mark for step in match.history]
    return digests, marks, [_all_that_is_sent(match, viewer) for viewer in _viewers(match)]
