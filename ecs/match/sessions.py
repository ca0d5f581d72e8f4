"""The screens that are open on a match: they are kept up to date, and their taps are played."""

from collections.abc import Callable, Sequence

from ecs.errors import PluginError, Refused
from ecs.match.commands import Command
from ecs.match.match import Match
from ecs.match.prompts import Prompt
from ecs.match.screens.actions import Effect, Focus, Handover
from ecs.match.screens.cues import Cue, Toast
from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Tap
from ecs.match.screens.pages import Page
from ecs.match.seats import TABLE, Seat, Viewer
from ecs.match.views import View

_REMEMBERED = 64
"""How many named screens keep their focus. The one that opened longest ago is forgotten."""


class Pages:
    """Each viewer's last page, which their other screens often want too, and the next builds on."""

    def __init__(self) -> None:
        self._last: dict[Viewer, tuple[View, Focus, Page]] = {}

    def of(self, view: View, focus: Focus) -> Page:
        last = self._last.get(view.viewer)
        if last is None or last[:2] != (view, focus):
            page = view.page(focus, last[2] if last else None)
            last = self._last[view.viewer] = view, focus, page
        return last[2]


class Session:
    """One screen's look at a match."""

    def __init__(
        self, view: View, focus: Focus, feed: Feed, send: Callable[[bytes], None], pages: Pages
    ) -> None:
        self.viewer = view.viewer
        self.name = ""
        self.focus = focus
        self.feed = feed
        self._send = send
        self._pages = pages
        self._shown: tuple[View, Focus] | None = None

    def show(self, view: View, cues: Sequence[Cue] = ()) -> None:
        """Send what differs from the last time, if anything does."""
        if self._shown == (view, self.focus):
            if update := self.feed.play(cues):
                self._send(update)
            return
        page = self._pages.of(view, self.focus)
        if self._shown is None or self._moment(view) != self._moment(self._shown[0]):
            self.feed.expire()
        update = self.feed.show(page, cues, whole=self._shown is None)
        self._shown = view, self.focus
        if update:
            self._send(update)

    def _moment(self, view: View) -> object:
        """A tap is stale once this has changed: it was meant for another turn or question."""
        prompts = tuple(view.all(Prompt)) if self.viewer is TABLE else view.prompt(self.viewer)
        in_turn = view.turn.seats if self.viewer is TABLE else self.viewer in view.turn.seats
        return prompts if view.game.is_real_time else (view.turn.round, in_turn, prompts)


class Sessions:
    """Every open screen of one match. Play inputs through it, so that the screens follow."""

    session_kind = Session

    def __init__(self, match: Match) -> None:
        self.match = match
        self._by_name: dict[tuple[Viewer, str], Session] = {}
        self._open: list[Session] = []
        self._pages = Pages()

    def open(
        self, viewer: Viewer, feed: Feed, send: Callable[[bytes], None], name: str = ""
    ) -> Session:
        """Start showing a viewer's screen. All of it is sent at once.

        A screen with a `name` opens where it left off, so that a phone which slept loses nothing.
        """
        earlier = self._by_name.pop((viewer, name), None)
        focus = earlier.focus if earlier else self.match.game.focus()
        session = self.session_kind(self.match.view(viewer), focus, feed, send, self._pages)
        session.name = name
        session.show(self.match.view(viewer))
        self._open.append(session)
        if name:
            self._by_name[viewer, name] = session
        if len(self._by_name) > _REMEMBERED:
            del self._by_name[next(iter(self._by_name))]
        return session

    def close(self, session: Session) -> None:
        self._open.remove(session)

    def known(self, viewer: Viewer, name: str = "") -> list[Session]:
        """A viewer's screen of that name or, with no name, all. Those that sleep come last."""
        named = (each for (owner, _), each in reversed(self._by_name.items()) if owner == viewer)
        every = dict.fromkeys([*reversed(self._of(viewer)), *named])
        return [session for session in every if name in ("", session.name)]

    def submit(self, seat: Seat, command: Command) -> None:
        """Play a command that came from no screen: a bot's, or a button's."""
        self.match.submit(seat, command)
        self.publish()

    def land(self, seat: Seat, sides: int, value: int) -> None:
        self.match.land(seat, sides, value)
        self.publish()

    def notify(self, viewer: Viewer, cue: Cue) -> None:
        """Play a cue that no input caused on one viewer's screens: a notice, say."""
        for session in self._of(viewer):
            session.show(self.match.view(viewer), [cue])

    def advance(self, milliseconds: int) -> None:
        try:
            self.match.advance(milliseconds)
        finally:
            self.publish()

    def tap(self, session: Session, tap: Tap) -> None:
        """Do what a tap asks, or raise `Refused` with a reason that its screen may show."""
        target = session.feed.target(tap)
        self.act(session, target.seat, target.effect(tap))

    def act(self, session: Session, seat: Seat | None, effect: Effect | None) -> None:
        """Carry out an effect as if `session` had tapped it, for `seat`."""
        if isinstance(effect, Command):
            if seat is None:
                raise PluginError(f"On the table, {effect} needs a node with acts_for.")
            self._play(session, seat, effect)
            session.focus = session.focus.after(effect)
            self.publish()
        elif isinstance(effect, Handover):
            for tablet in self._of(effect.seat):
                tablet.focus = self.match.translate(effect.focus, session.viewer, effect.seat)
            self.refresh()
        elif effect is not None:
            session.focus = effect
            self.refresh()

    def refresh(self) -> None:
        """Bring every screen up to date, with no animation: after a change of names, say."""
        for session in list(self._open):
            session.show(self.match.view(session.viewer))

    def publish(self) -> None:
        """Bring every screen up to date, with the cues of the match's last input."""
        cues_of = self.match.game.cues
        for session in list(self._open):
            view = self.match.view(session.viewer)
            events = self.match.events(session.viewer)
            session.show(
                view, [cue for event in events for cue in cues_of[type(event)](event, view)]
            )

    def _play(self, session: Session, seat: Seat, command: Command) -> None:
        if session.viewer is not TABLE:
            self.match.submit(seat, command)
            return
        self.match.view(TABLE).check(command, seat)
        try:
            self.match.submit(seat, command, at_table=True)
        except Refused as refused:
            # The table's view allowed it, so the reason is something that the table may not know.
            self.notify(seat, Toast(refused.reason, "danger"))
            raise Refused("That can't be done now. Your tablet says why.") from None

    def _of(self, viewer: Viewer) -> list[Session]:
        return [session for session in self._open if session.viewer == viewer]
