"""Keeps up who sees what: the Center's fog, the closed homes, and each viewer's chart."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from ecs import (
    Cell,
    Changed,
    Edits,
    Emit,
    Entity,
    Event,
    Events,
    Layer,
    Read,
    Res,
    ResMut,
    Seat,
    Seats,
    Viewer,
    Write,
)
from native import visible
from systems.insectoid.features import Spot
from systems.insectoid.land import OBSTACLE, UNKNOWN, VOID, Chart, Land
from systems.insectoid.movement import Walked
from systems.insectoid.news import Told
from systems.insectoid.pieces import WILD, Captive, Pieces, Position, Site
from systems.insectoid.sections import CENTER, SHAPE, border, doorstep, homes, hosts, section_at
from systems.insectoid.vision import (
    EVERY_VIEWER,
    EVERYBODY,
    Explored,
    Exposed,
    Seen,
    Vision,
    bit,
    both,
)

_OPEN_CENTER = np.zeros(SHAPE, np.uint8)
_OPEN_CENTER[CENTER.slices] = EVERY_VIEWER


class Tracked(Event):
    """The end of a walk, as far back as some viewers could follow it."""

    to: tuple[Viewer, ...]
    piece: Entity
    path: tuple[Cell, ...]


def explore(
    placed: Changed[Position],
    finished: Changed[Site],
    reshaped: Changed[Land],
    walks: Events[Walked],
    pieces: Pieces,
    land: Res[Land],
    explored: ResMut[Explored],
) -> None:
    """Open the Center as far as the colonies' pieces see, also from where they passed.

    A piece in a home opens nothing: the gap in the fog would show where it stands.
    """
    moved = [piece for changes in (placed, finished) for piece, _, _ in changes]
    lookers = pieces.positions if reshaped else [p for p in moved if p in pieces.positions]
    eyes = [
        (pieces.cell(piece), 1 if piece in pieces.sites else pieces.traits(piece).sight)
        for piece in lookers
        if pieces.side(piece) != WILD
    ]
    eyes += [(cell, walk.sight) for walk in walks if walk.sight for cell in walk.path]
    sights = [(cell, radius) for cell, radius in eyes if _may_see_the_center(cell, radius)]
    if sights:
        cells, radii = zip(*sights, strict=True)
        seen = visible(land.value.ground.array >= OBSTACLE, cells, radii)
        explored.set(Explored(Layer.of(explored.value.masks.array | seen * _OPEN_CENTER)))


@cache
def _may_see_the_center(cell: Cell, radius: int) -> bool:
    squares = ((row - cell[0]) ** 2 + (column - cell[1]) ** 2 for row, column in CENTER)
    return bool(section_at(cell)) and min(squares) <= radius**2


def look_into_homes(
    _placed: Changed[Position],
    _seized: Changed[Captive],
    _opened: Changed[Explored],
    pieces: Pieces,
    seats: Res[Seats],
    explored: Res[Explored],
    vision: ResMut[Vision],
    told: Emit[Told],
) -> None:
    """A seat sees its own home, one that it has a unit in, and the border of one it is beside."""
    count = seats.value.count
    host_of, doors = hosts(count), _doors(count)
    inside, outside = set(), set()  # pairs of a side and the host of a home
    for piece, position in pieces.positions.items():
        cell = position.cell
        is_near = cell in host_of or cell in doors
        if is_near and (side := pieces.lets_pass(piece)) is not None and side != WILD:
            if cell in host_of:
                inside.add((side, host_of[cell]))
            else:
                outside.update([(side, host) for host in doors[cell]])
    invasions = tuple(sorted(pair for pair in inside if pair[0] != pair[1]))
    for side, host in invasions:
        if (side, host) not in vision.value.invasions:
            told(Told((host,), side, "has invaded your home!", "danger"))
    masks = explored.value.masks.array | _insight(count, invasions, frozenset(outside))
    vision.set(Vision(Layer.of(masks), invasions))


@cache
def _doors(seats: int) -> dict[Cell, list[Seat]]:
    """The hosts of the homes that each doorstep touches."""
    doors: dict[Cell, list[Seat]] = {}
    for host, home in enumerate(homes(seats)):
        for cell in doorstep(home):
            doors.setdefault(cell, []).append(host)
    return doors


@lru_cache(maxsize=256)
def _insight(
    seats: int, inside: tuple[tuple[Seat, Seat], ...], outside: frozenset[tuple[Seat, Seat]]
) -> NDArray[np.uint8]:
    """The masks of the homes, given which sides are inside, and just outside, of which."""
    areas, masks = homes(seats), np.zeros(SHAPE, np.uint8)
    for side, host in (*inside, *((seat, seat) for seat in range(seats))):
        masks[areas[host].slices] |= bit(side)
    for side, host in outside:
        for cell in border(areas[host]):
            masks[cell] |= bit(side)
    return masks


def draw_charts(
    _looked: Changed[Vision],
    _reshaped: Changed[Land],
    land: Res[Land],
    vision: Res[Vision],
    charts: Write[Chart],
) -> None:
    ground, masks = land.value.ground.array, vision.value.masks.array
    unknown = np.where(ground == VOID, ground, np.int8(UNKNOWN))
    for entity, chart in charts.items():
        charts.change(entity, ground=Layer.of(np.where(masks & bit(chart.viewer), ground, unknown)))


def show_things(
    looked: Changed[Vision],
    placed: Changed[Position],
    dropped: Changed[Spot],
    betrayed: Changed[Exposed],
    positions: Read[Position],
    spots: Read[Spot],
    exposed: Read[Exposed],
    seen: Read[Seen],
    vision: Res[Vision],
    edits: Edits,
) -> None:
    """Let each piece and feature be seen by those who see its cell."""
    changed = [thing for changes in (placed, dropped, betrayed) for thing, _, _ in changes]
    witnesses = vision.value.witnesses
    for thing in [*changed, *positions, *spots] if looked else changed:
        place = positions.get(thing) or spots.get(thing)
        if place is None:
            edits.remove(thing, Seen)
        else:
            now = Seen(EVERYBODY if exposed.get(thing) else witnesses(place.cell))
            if now != seen.get(thing):
                edits.insert(thing, now)


def track_walks(
    walks: Events[Walked], seen: Read[Seen], vision: Res[Vision], tracked: Emit[Tracked]
) -> None:
    """Show those who still see a piece its walk, from where it last came into their sight."""
    for walk in walks:
        onlookers = seen[walk.piece].by if walk.piece in seen else ()
        watchers = both(vision.value.witnesses(walk.path[-1]), onlookers)
        for start in range(len(walk.path) - 2, -2, -1):
            still = vision.value.witnesses(walk.path[start]) if start >= 0 else ()
            if (remaining := both(watchers, still)) != watchers:
                lost = tuple(viewer for viewer in watchers if viewer not in remaining)
                tracked(Tracked(lost, walk.piece, walk.path[start + 1 :]))
                watchers = remaining
