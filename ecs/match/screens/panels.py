"""Finds room, on a game's screen, for the panels that other plug-ins add to it."""

from collections.abc import Sequence

from msgspec.structs import replace

from ecs.match.screens.nodes import Column, Dialog, Dock, Node, Stage
from ecs.match.screens.places import Place

_LONG_SIDES: tuple[Place, ...] = ("south-west", "north-east")


def with_panels(screen: Node, panels: Sequence[Node | None]) -> Node:
    """Other nodes keep their paths as panels come and go, since None holds a place."""
    if isinstance(screen, Stage):
        return _on_the_table(screen, panels)
    if isinstance(screen, Column) and not screen.scroll:
        return replace(screen, children=[*panels, *screen.children])
    return Column([*panels, replace(screen, grow=True)], "small", palette=screen.palette)


def _on_the_table(stage: Stage, panels: Sequence[Node | None]) -> Node:
    """A panel is shown in each dock on the rim, so that it faces everyone."""
    placed = [each if isinstance(each, Dock | Dialog) else None for each in panels]
    docked = [None if isinstance(each, Dock | Dialog) else each for each in panels]
    children = [
        replace(child, children=[*docked, *child.children])
        if isinstance(child, Dock) and child.place != "center"
        else child
        for child in stage.children
    ]
    if any(docked) and children == list(stage.children):
        placed += (Dock(docked, place) for place in _LONG_SIDES)
    return replace(stage, children=[*children, *placed])
