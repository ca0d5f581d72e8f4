"""The host's end of one layer of one client: it sends differences, and reads taps."""

from collections.abc import Sequence

from ecs.errors import Refused
from ecs.match.screens.cues import Cue
from ecs.match.screens.messages import LayerName, Tap, Update, encode
from ecs.match.screens.pages import Page, Target

_REMEMBERED = 16
"""How many revisions back a tap may refer. A finger is slower than the updates."""

STALE = "The screen changed before your tap arrived. Look again."


class Feed:
    """Revisions count this client's updates only, so they tell nothing of anyone else's."""

    def __init__(self, layer: LayerName) -> None:
        self._layer = layer
        self._revision = 0
        self._page: Page | None = None
        self._targets: dict[int, dict[str, Target]] = {}

    def show(self, page: Page, cues: Sequence[Cue] = (), *, whole: bool = False) -> bytes | None:
        """The update that takes the client to `page`, or None if it is there already."""
        whole = whole or self._page is None
        before = self._page.nodes if self._page and not whole else {}
        nodes = {path: placed for path, placed in page.nodes.items() if before.get(path) != placed}
        dropped = tuple(path for path in before if path not in page.nodes)
        # After `expire`, even the same page needs a new revision, to tell new taps from old.
        is_news = bool(whole or nodes or dropped or cues or not self._targets)
        self._revision += is_news
        self._page = page
        self._targets[self._revision] = page.targets
        self._targets.pop(self._revision - _REMEMBERED, None)
        if not is_news:
            return None
        return encode(Update(self._layer, self._revision, whole, nodes, dropped, tuple(cues)))

    def expire(self) -> None:
        """Refuse taps on all that has been shown so far."""
        self._targets.clear()

    def target(self, tap: Tap) -> Target:
        """The node that the person saw under their finger, or raise `Refused`."""
        if tap.revision not in self._targets:
            raise Refused(STALE)
        if tap.path not in self._targets[tap.revision]:
            raise Refused("There is nothing to tap there.")
        return self._targets[tap.revision][tap.path]
