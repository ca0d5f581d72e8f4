"""A match in progress: its save, its screens, its clock and its seats."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ecs import Command, Refused, Seat
from ecs.match.screens.actions import Effect
from ecs.match.screens.messages import Tap, Time
from ecs.match.sessions import Session
from switchscreen.host.clock import Clock
from switchscreen.host.gathering import seat_names
from switchscreen.host.guarded import GuardedSessions
from switchscreen.saves.errors import NotWritten
from switchscreen.saves.journal import Journal
from switchscreen.saves.seating import Occupant, Seating

log = logging.getLogger(__name__)

PAUSED = "The game is paused."
_MOST_OVERDUE_MILLISECONDS = 200


class Play:
    """Every input goes through here. A fault in the game, or on the disk, becomes a refusal."""

    def __init__(self, journal: Journal, on_change: Callable[[], None]) -> None:
        self.match = journal.match
        self.sessions = GuardedSessions(self.match)
        self.pause_reason = ""
        """Why the game stands still, or "" while it runs."""
        self._journal = journal
        self._on_change = on_change
        self._note_seats()
        self._clock = Clock(self.catch_up)
        self._clock.aim(self.match.next_timer())

    def close(self, *, is_live: bool = False) -> None:
        self._clock.aim(None)
        self._journal.close(is_live=is_live)

    @property
    def seating(self) -> Seating:
        return self._journal.seating

    @property
    def save(self) -> Path:
        return self._journal.path

    @property
    def time(self) -> Time:
        return Time(self.match.now, self._clock.is_running)

    def tap(self, session: Session, tap: Tap) -> None:
        self.catch_up()
        self._require_running()
        with self._guarded():
            self.sessions.tap(session, tap)

    def act(self, session: Session, make: Callable[[], Effect | None]) -> None:
        """Play an effect that no tap made, as if that screen had tapped it."""
        self._require_running()
        with self._guarded():
            self.sessions.act(session, session.viewer, make())

    def submit(self, seat: Seat, command: Command) -> None:
        self._require_running()
        with self._guarded():
            self.sessions.submit(seat, command)

    def press(self, seat: Seat) -> None:
        """Play what a real button means for a seat, if it means anything."""
        self._require_running()
        with self._guarded():
            if command := self.match.button(seat):
                self.sessions.submit(seat, command)

    def land(self, seat: Seat, sides: int, value: int) -> None:
        self._require_running()
        with self._guarded():
            self.sessions.land(seat, sides, value)

    def catch_up(self) -> None:
        """Bring the match's clock up to now. A timer that is due runs out.

        Time far past a deadline is dropped. A game whose timers cost more than they last then
        slows down, where each attempt to catch up would have taken longer than the one before.
        """
        if self._clock.is_running:
            most = (self.match.next_timer() or 0) + _MOST_OVERDUE_MILLISECONDS
            with suppress(Refused), self._guarded():
                self.sessions.advance(min(self._clock.take(), most))

    def pause(self, reason: str) -> None:
        self.catch_up()
        with self._guarded():
            self.pause_reason = self.pause_reason or reason

    def resume(self) -> None:
        with self._guarded():
            self.pause_reason = ""

    def reseat(self, seat: Seat, occupant: Occupant) -> None:
        seating = (*self.seating[:seat], occupant, *self.seating[seat + 1 :])
        with self._guarded():
            self._journal.reseat(seating, seat_names(seating))
            self._note_seats()
            self.sessions.refresh()

    def _note_seats(self) -> None:
        self.match.vacant = tuple(seat for seat, each in enumerate(self.seating) if each.is_empty)
        self.match.automated = tuple(seat for seat, each in enumerate(self.seating) if each.bot)

    def _require_running(self) -> None:
        if self.pause_reason:
            raise Refused(PAUSED)

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Refused:
            raise
        except NotWritten as error:
            log.error("%s", error)
            self.pause_reason = (
                "The game could not be saved: the disk may be full. Make some room, then resume. "
                "Nothing that was played is lost."
            )
            raise Refused("That could not be saved, so it was not played.") from error
        except Exception as error:
            log.exception("%s raised, and the input was undone.", self.match.game.title)
            self._clock.rest()
            raise Refused("Something went wrong in the game, so that was not played.") from error
        finally:
            self._clock.aim(None if self.pause_reason else self.match.next_timer())
            self._on_change()
