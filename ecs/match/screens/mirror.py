"""A client's end of one layer: the sum of its updates."""

from collections.abc import Iterator

from ecs.match.screens.amendments import amended
from ecs.match.screens.messages import Placed, Update


class Mirror:
    """The nodes of one layer, by path. A node that did not change stays the same object."""

    def __init__(self) -> None:
        self.revision = 0
        self.nodes: dict[str, Placed] = {}

    def apply(self, update: Update) -> None:
        self.revision = update.revision
        if update.whole:
            self.nodes = {}
        for path in update.dropped:
            del self.nodes[path]
        self.nodes.update(update.nodes)
        for path, change in update.amended.items():
            self.nodes[path] = amended(self.nodes[path], change)

    def children(self, path: str) -> list[str]:
        """The paths of a node's children, in order."""
        return [f"{path}/{key}" for key in self.nodes[path].children]

    def walk(self, path: str = "") -> Iterator[str]:
        """The paths of a node and of all under it, parents first."""
        if path in self.nodes:
            yield path
            for child in self.children(path):
                yield from self.walk(child)
