"""Screens that survive a fault in a game's drawing code."""

import logging
from collections.abc import Sequence

from ecs import View, ui
from ecs.match.screens.pages import lay_out
from ecs.match.sessions import Session, Sessions

log = logging.getLogger(__name__)

_APOLOGY = ui.Card([ui.Text("The game could not draw this screen. It will try again.")])


class GuardedSession(Session):
    """If a page raises, the focus that led there is dropped; failing that, it apologises."""

    _broken: View | None = None

    def show(self, view: View, cues: Sequence[ui.Cue] = ()) -> None:
        if view is self._broken:
            return
        try:
            super().show(view, cues)
        except Exception:
            log.exception("A screen of %s could not be drawn.", view.game.title)
            if self.focus != view.game.focus():
                self.focus = view.game.focus()
                self.show(view, [*cues, ui.Toast("The game could not show that.", "danger")])
            else:
                self._apologise(view)

    def _apologise(self, view: View) -> None:
        self._broken, self._shown = view, None
        tree = ui.Stage([ui.Dock([_APOLOGY])]) if view.viewer is None else _APOLOGY
        self.feed.expire()
        if update := self.feed.show(lay_out(tree)):
            self._send(update)


class GuardedSessions(Sessions):
    """One viewer's broken screen, or a broken cue, keeps no other screen from its update."""

    session_kind = GuardedSession

    def publish(self) -> None:
        try:
            super().publish()
        except Exception:
            log.exception("A cue of %s could not be made.", self.match.game.title)
            self.refresh()
