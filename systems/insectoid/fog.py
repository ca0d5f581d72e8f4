"""Keeps up who sees what: the Center's fog, the closed homes, and each viewer's chart."""

import numpy as np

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
from systems.insectoid.sections import CENTER, border, doorstep, homes, hosts, section_at
from systems.insectoid.vision import (
    EVERY_VIEWER,
    EVERYBODY,
    Explored,
    Exposed,
    Seen,
    Vision,
    bit,
)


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
    sights = [(cell, radius) for cell, radius in eyes if section_at(cell)]
    if sights:
        cells, radii = zip(*sights, strict=True)
        seen = visible(land.value.ground.array >= OBSTACLE, cells, radii)
        masks = explored.value.masks.array.copy()
        masks[CENTER.slices][seen[CENTER.slices]] = EVERY_VIEWER
        explored.set(Explored(Layer.of(masks)))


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
    areas, host_of = homes(count), hosts(count)
    spies: dict[Cell, Seat] = {
        position.cell: side
        for piece, position in pieces.positions.items()
        if _is_near_a_home(position.cell, count)
        and (side := pieces.lets_pass(piece)) not in (None, WILD)
        and side is not None
    }
    masks = explored.value.masks.array.copy()
    invasions = {(side, host_of[cell]) for cell, side in spies.items() if cell in host_of}
    for side, host in invasions | {(seat, seat) for seat in range(count)}:
        masks[areas[host].slices] |= bit(side)
    for host, home in enumerate(areas):
        for side in {spies[cell] for cell in doorstep(home) if cell in spies} - {host}:
            for cell in border(home):
                masks[cell] |= bit(side)
    foreign = tuple(sorted((side, host) for side, host in invasions if side != host))
    for side, host in foreign:
        if (side, host) not in vision.value.invasions:
            told(Told((host,), side, "has invaded your home!", "danger"))
    vision.set(Vision(Layer.of(masks), foreign))


def _is_near_a_home(cell: Cell, seats: int) -> bool:
    return not section_at(cell) or any(cell in doorstep(home) for home in homes(seats))


def draw_charts(
    _looked: Changed[Vision],
    _reshaped: Changed[Land],
    land: Res[Land],
    vision: Res[Vision],
    charts: Write[Chart],
) -> None:
    ground, masks = land.value.ground.array, vision.value.masks.array
    for entity, chart in charts.items():
        is_known = (masks & bit(chart.viewer) != 0) | (ground == VOID)
        charts.change(entity, ground=Layer.of(np.where(is_known, ground, np.int8(UNKNOWN))))


def show_things(
    looked: Changed[Vision],
    placed: Changed[Position],
    dropped: Changed[Spot],
    betrayed: Changed[Exposed],
    positions: Read[Position],
    spots: Read[Spot],
    exposed: Read[Exposed],
    vision: Res[Vision],
    edits: Edits,
) -> None:
    """Let each piece and feature be seen by those who see its cell."""
    changed = [thing for changes in (placed, dropped, betrayed) for thing, _, _ in changes]
    for thing in [*changed, *positions, *spots] if looked else changed:
        place = positions.get(thing) or spots.get(thing)
        if place is None:
            edits.remove(thing, Seen)
        else:
            witnesses = EVERYBODY if thing in exposed else vision.value.witnesses(place.cell)
            edits.insert(thing, Seen(witnesses))


def track_walks(
    walks: Events[Walked], seen: Read[Seen], vision: Res[Vision], tracked: Emit[Tracked]
) -> None:
    """Show those who still see a piece its walk, from where it last came into their sight."""
    for walk in walks:
        onlookers = seen[walk.piece].by if walk.piece in seen else ()
        watchers = tuple(v for v in vision.value.witnesses(walk.path[-1]) if v in onlookers)
        for start in range(len(walk.path) - 2, -2, -1):
            still = vision.value.witnesses(walk.path[start]) if start >= 0 else ()
            if lost := tuple(viewer for viewer in watchers if viewer not in still):
                tracked(Tracked(lost, walk.piece, walk.path[start + 1 :]))
            watchers = tuple(viewer for viewer in watchers if viewer in still)
