"""Surreal's picture, with rings round what has been found."""

from collections.abc import Iterator, Sequence

from ecs import Entity
from ecs.ui import Disc, Node, Scene, Sprite, Tone
from systems.techne.challenges.surreal import (
    BACKGROUND,
    HEIGHT,
    WIDTH,
    Find,
    Oddities,
    Scenery,
    Spot,
)
from systems.techne.screens.look import Look


def picture(look: Look, lane: Entity) -> list[Node]:
    scenery, oddities = look.view.all(Scenery)[lane], look.view.get(lane, Oddities)
    is_open = look.phase == "playing"
    parts = [
        Sprite(
            part.at,
            part.size,
            f"techne/parts/{part.art}",
            turn=part.turn,
            mirrored=part.mirrored,
            label=part.art.replace("-", " "),
            action=Spot(lane, index) if is_open else None,
        )
        for index, part in enumerate(scenery.parts)
    ]
    missed = [find for find in oddities.finds if find not in scenery.found] if oddities else []
    scene = Scene(
        [*parts, *_rings(scenery, scenery.found, "good"), *_rings(scenery, missed, "danger")],
        WIDTH,
        HEIGHT,
        f"techne/backdrops/{scenery.backdrop}",
        label=scenery.title,
        action=Spot(lane, BACKGROUND) if is_open else None,
        grow=True,
        key="picture",
    )
    return [scene]


def _rings(scenery: Scenery, finds: Sequence[Find], tone: Tone) -> Iterator[Node]:
    for find in finds:
        part = max((scenery.parts[index] for index in find.parts), key=lambda each: each.size)
        radius = part.size * 3 // 5 + 8
        yield Disc(part.at, radius + 3, edge="#17142b", line=14)
        yield Disc(part.at, radius, edge=tone, line=8)
