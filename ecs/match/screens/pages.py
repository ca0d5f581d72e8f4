"""A screen's tree, laid flat: what a client is sent, and what the host keeps back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from ecs.errors import PluginError, Refused
from ecs.match.commands import Command
from ecs.match.screens.actions import Effect
from ecs.match.screens.media import Cutout, Pictured
from ecs.match.screens.messages import Placed, Tap
from ecs.match.screens.nodes import Node, Tappable
from ecs.match.seats import Seat, Viewer


@dataclass(frozen=True, slots=True)
class Target:
    """A node that can be tapped, and the seat that it acts for."""

    node: Tappable
    seat: Seat | None

    def effect(self, tap: Tap) -> Effect | None:
        """What a tap on this node does, or raise `Refused` if the tap does not fit it."""
        node, action = self.node, self.node.action
        if node.why_not:
            raise Refused(node.why_not)
        return action(*node.arguments(tap.cells, tap.texts)) if callable(action) else action


@dataclass(frozen=True, slots=True)
class Page:
    """Nodes and targets by path, and cutouts by stamp."""

    nodes: dict[str, Placed] = field(default_factory=dict)
    targets: dict[str, Target] = field(default_factory=dict)
    cutouts: dict[str, Cutout] = field(default_factory=dict)


def lay_out(
    tree: Node | None,
    viewer: Viewer = None,
    refusal: Callable[[Command, Seat], str] | None = None,
) -> Page:
    """Flatten a tree. A node whose command `refusal` objects to is given that as `why_not`."""
    page = Page()

    def place(node: Node, path: str, seat: Seat | None) -> None:
        if viewer is None and node.acts_for is not None:
            seat = node.acts_for
        sent: dict[str, Any] = {"key": "", "acts_for": None}
        if isinstance(node, Tappable) and node.action is not None:
            page.targets[path] = Target(node, seat)
            sent["action"] = True
            if refusal and isinstance(node.action, Command) and not node.why_not:
                if seat is None:
                    raise PluginError(f"On the table, {node.action} needs a node with acts_for.")
                sent["why_not"] = refusal(node.action, seat)
        if isinstance(node, Pictured) and node.cutout:
            stamp = node.cutout.stamp
            page.cutouts[stamp] = node.cutout
            sent |= {"cutout": None, "stamp": stamp}
        children = _keyed(getattr(node, "children", ()), path)
        if hasattr(node, "children"):
            sent["children"] = ()
        page.nodes[path] = Placed(replace(node, **sent), tuple(children))  # type: ignore[arg-type]
        for key, child in children.items():
            place(child, f"{path}/{key}", seat)

    if tree is not None:
        place(tree, "", viewer)
    return page


def _keyed(children: Any, path: str) -> dict[str, Node]:
    keyed: dict[str, Node] = {}
    for index, child in enumerate(children):
        if child is not None:
            key = child.key or f"#{index}"
            if key in keyed or "/" in key:
                raise PluginError(f'Under "{path}/", give the key {key!r} once, and without "/".')
            keyed[key] = child
    return keyed
