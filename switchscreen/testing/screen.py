"""A client in memory: it adds up a viewer's updates, and taps as a real one would."""

from typing import Any, TypeVar, overload

from ecs import Cell, Viewer
from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Tap, Update, from_host
from ecs.match.screens.mirror import Mirror
from ecs.match.sessions import Sessions
from ecs.ui import Button, Cue, Node

N = TypeVar("N", bound=Node)

_WORDS = ("text", "title", "label", "detail")


class Screen:
    """One viewer's screen. Get one from `Rig.screen`."""

    def __init__(self, sessions: Sessions, viewer: Viewer, name: str = "") -> None:
        self.received: list[bytes] = []
        """Each message, as it would cross the wire."""
        self.cues: list[Cue] = []
        self.mirror = Mirror()
        self._sessions = sessions
        self.session = sessions.open(viewer, Feed("game"), self._receive, name)

    @overload
    def nodes(self) -> dict[str, Node]: ...
    @overload
    def nodes(self, kind: type[N]) -> dict[str, N]: ...
    def nodes(self, kind: type[Node] = Node) -> dict[str, Any]:
        """The nodes on screen, by path."""
        found = ((path, self.mirror.nodes[path].node) for path in self.mirror.walk())
        return {path: node for path, node in found if isinstance(node, kind)}

    def find(self, kind: type[Node], **fields: object) -> str:
        """The path of the last, so the topmost, node of a kind with these fields."""
        for path, node in reversed(self.nodes(kind).items()):
            if all(getattr(node, name) == value for name, value in fields.items()):
                return path
        raise AssertionError(f"No {kind.__name__} with {fields} is among:\n{self.text()}")

    def text(self) -> str:
        """All the words on screen."""
        return "\n".join(getattr(n, field, "") for n in self.nodes().values() for field in _WORDS)

    def tap(
        self,
        path: str,
        *,
        cells: tuple[Cell, ...] = (),
        texts: tuple[str, ...] = (),
        revision: int | None = None,
    ) -> None:
        """Tap a node, a board's `cells` or a form with `texts` in it; or raise `Refused`."""
        revision = self.mirror.revision if revision is None else revision
        self._sessions.tap(self.session, Tap(1, "game", revision, path, cells, texts))

    def press(self, label: str) -> None:
        """Tap the button that has this label."""
        self.tap(self.find(Button, label=label))

    def _receive(self, data: bytes) -> None:
        update = from_host.decode(data)
        assert isinstance(update, Update)
        self.received.append(data)
        self.cues += update.cues
        self.mirror.apply(update)
