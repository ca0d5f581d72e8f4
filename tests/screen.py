"""A client in memory: it adds up a viewer's updates, and taps as a real one would."""

from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Tap, from_host
from ecs.match.screens.mirror import Mirror


class Screen:
    def __init__(self, sessions, viewer, name=""):
        self.received = []
        self.cues = []
        self.mirror = Mirror()
        self._sessions = sessions
        self.session = sessions.open(viewer, Feed("game"), self._receive, name)

    def _receive(self, data):
        update = from_host.decode(data)
        self.received.append(data)
        self.cues += update.cues
        self.mirror.apply(update)

    def nodes(self, kind=object):
        """The nodes on screen, by path."""
        placed = self.mirror.nodes
        return {p: placed[p].node for p in self.mirror.walk() if isinstance(placed[p].node, kind)}

    def find(self, kind, **fields):
        """The path of the last, so the topmost, node of a kind with these fields."""
        paths = [
            path
            for path, node in self.nodes(kind).items()
            if all(getattr(node, name) == value for name, value in fields.items())
        ]
        assert paths, f"No {kind.__name__} with {fields} is on screen."
        return paths[-1]

    def text(self):
        """All the words on screen."""
        fields = ("text", "title", "label", "detail")
        return "\n".join(getattr(n, field, "") for n in self.nodes().values() for field in fields)

    def tap(self, path, *, cells=(), texts=(), revision=None):
        revision = self.mirror.revision if revision is None else revision
        self._sessions.tap(self.session, Tap(1, "game", revision, path, cells, texts))
