"""Finds a node on a person's game screen, for a request that comes past the socket."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from ecs import Refused, ui
from ecs.match.sessions import Session
from net.host import Site
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.play import Play
from switchscreen.host.room import Sitting

N = TypeVar("N", bound=ui.Node)

_GONE = "Your screen no longer offers that. Look again."


@dataclass(frozen=True, slots=True)
class Shown(Generic[N]):
    """As with a tap, the right to use a node is that one is shown it."""

    node: N
    onlooker: Onlooker
    play: Play
    session: Session

    def session_now(self) -> Session:
        """The screen, which may have reconnected since; or raise `Refused` if the seat is lost."""
        stage, seat = self.onlooker.room.stage, self.session.viewer
        if not (isinstance(stage, Sitting) and stage.play is self.play):
            raise Refused("The match has been put away.")
        if self.onlooker.seat != seat:
            raise Refused("That seat is no longer yours.")
        name = self.session.name
        successors = self.play.sessions.known(seat, name) if name else []
        return successors[0] if successors else self.session


def find_shown(onlooker: Onlooker, site: Site, kind: type[N]) -> Shown[N]:
    """The screen is drawn afresh, since a phone may have lost its socket behind a file picker."""
    stage, seat = onlooker.room.stage, onlooker.seat
    if site.layer != "game" or not isinstance(stage, Sitting) or seat is None:
        raise Refused(_GONE)
    play = stage.play
    for session in play.sessions.known(seat, site.tab):
        page = play.match.view(seat).page(session.focus)
        held = page.targets.get(site.path) or page.nodes.get(site.path)
        if held and isinstance(held.node, kind):
            return Shown(held.node, onlooker, play, session)
    raise Refused(_GONE)
