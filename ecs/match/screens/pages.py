"""A screen's tree, laid flat: what a client is sent, and what the host keeps back."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ecs.errors import PluginError, Refused
from ecs.match.commands import Command
from ecs.match.screens.actions import Effect
from ecs.match.screens.media import Cutout, Pictured
from ecs.match.screens.messages import Placed, Tap
from ecs.match.screens.nodes import Node, Tappable
from ecs.match.seats import Seat, Viewer


class Target(Struct, frozen=True):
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
    inert: dict[str, Node] = field(default_factory=dict)
    """The nodes with no children, action or cutout, as the game gave them."""


def lay_out(
    tree: Node | None,
    viewer: Viewer = None,
    refusal: Callable[[Command, Seat], str] | None = None,
    earlier: Page | None = None,
) -> Page:
    """Flatten a tree. A node whose command `refusal` objects to is given that as `why_not`.

    An inert node that is the very object that it was on an `earlier` page costs next to nothing.
    """
    page = Page()
    if tree is not None:
        _place(tree, "", viewer, _Layout(page, earlier or Page(), viewer is None, refusal))
    return page


@dataclass(frozen=True, slots=True)
class _Layout:
    page: Page
    earlier: Page
    is_table: bool
    refusal: Callable[[Command, Seat], str] | None


def _place(node: Node, path: str, seat: Seat | None, layout: _Layout) -> None:
    page = layout.page
    sent: dict[str, Any] = {}
    if node.key:
        sent["key"] = ""
    if node.acts_for is not None:
        sent["acts_for"] = None
        seat = node.acts_for if layout.is_table else seat
    if isinstance(node, Tappable) and node.action is not None:
        page.targets[path] = Target(node, seat)
        sent["action"] = True
        if layout.refusal and isinstance(node.action, Command) and not node.why_not:
            if seat is None:
                raise PluginError(f"On the table, {node.action} needs a node with acts_for.")
            sent["why_not"] = layout.refusal(node.action, seat)
    if isinstance(node, Pictured) and node.cutout:
        stamp = node.cutout.stamp
        page.cutouts[stamp] = node.cutout
        sent |= {"cutout": None, "stamp": stamp}
    children = getattr(node, "children", None)
    if children is None:
        if "action" not in sent and "stamp" not in sent:
            page.inert[path] = node
        page.nodes[path] = Placed(replace(node, **sent) if sent else node)  # type: ignore[arg-type]
        return
    keyed = _keyed(children, path)
    page.nodes[path] = Placed(replace(node, children=(), **sent), tuple(keyed))  # type: ignore[arg-type]
    earlier = layout.earlier
    for key, child in keyed.items():
        own = f"{path}/{key}"
        if earlier.inert.get(own) is child:
            page.nodes[own], page.inert[own] = earlier.nodes[own], child
        else:
            _place(child, own, seat, layout)


def _keyed(children: Any, path: str) -> dict[str, Node]:
    keyed: dict[str, Node] = {}
    for index, child in enumerate(children):
        if child is not None:
            key = child.key or f"#{index}"
            if key in keyed or "/" in key:
                raise PluginError(f'Under "{path}/", give the key {key!r} once, and without "/".')
            keyed[key] = child
    return keyed
