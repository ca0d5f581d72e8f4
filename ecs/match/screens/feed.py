"""The host's end of one layer of one client: it sends differences, and reads taps."""

from collections import deque
from collections.abc import Sequence
from itertools import filterfalse

from ecs.errors import Refused
from ecs.match.screens.amendments import amendment
from ecs.match.screens.cues import Cue
from ecs.match.screens.media import Cutout
from ecs.match.screens.messages import LayerName, Tap, Update, encode
from ecs.match.screens.pages import Page, Target

_REMEMBERED = 16
"""How many revisions back a tap may refer. A finger is slower than the updates."""
_FETCHABLE = 4
"""How many revisions back a cutout may be fetched. A request can cross an update."""

STALE = "The screen changed before your tap arrived. Look again."


class Feed:
    """Revisions count this client's updates only, so they tell nothing of anyone else's."""

    def __init__(self, layer: LayerName) -> None:
        self._layer = layer
        self._revision = 0
        self._page: Page | None = None
        self._targets: dict[int, dict[str, Target]] = {}
        self._cutouts: deque[dict[str, Cutout]] = deque(maxlen=_FETCHABLE)

    def show(self, page: Page, cues: Sequence[Cue] = (), *, whole: bool = False) -> bytes | None:
        """The update that takes the client to `page`, or None if it is there already."""
        whole = whole or self._page is None
        before = self._page.nodes if self._page and not whole else {}
        nodes = {
            path: placed
            for path, placed in page.nodes.items()
            if (old := before.get(path)) is not placed and old != placed
        }
        dropped = tuple(filterfalse(page.nodes.__contains__, before))
        # After `expire`, even the same page needs a new revision, to tell new taps from old.
        is_news = bool(whole or nodes or dropped or not self._targets)
        self._revision += is_news
        self._page = page
        self._targets[self._revision] = page.targets
        self._targets.pop(self._revision - _REMEMBERED, None)
        if whole:  # It may be another seat's page.
            self._cutouts.clear()
        if not is_news:
            self._cutouts[-1] = page.cutouts
            return self.play(cues)
        self._cutouts.append(page.cutouts)
        amended = {
            path: change
            for path, placed in nodes.items()
            if path in before and (change := amendment(before[path], placed))
        }
        nodes = {path: placed for path, placed in nodes.items() if path not in amended}
        update = Update(self._layer, self._revision, whole, nodes, dropped, tuple(cues), amended)
        return encode(update)

    def play(self, cues: Sequence[Cue]) -> bytes | None:
        """The update that plays cues, if there are any. It keeps the revision, so no tap ages."""
        return encode(Update(self._layer, self._revision, cues=tuple(cues))) if cues else None

    def cutout(self, stamp: str) -> Cutout | None:
        """What a stamp stands for, if it is on this page or one of the last few."""
        return next((each[stamp] for each in reversed(self._cutouts) if stamp in each), None)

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
