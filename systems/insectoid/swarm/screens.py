"""The table shows the whole swarm. A tablet shows who holds each nest."""

from collections.abc import Iterator
from functools import partial
from math import isqrt
from typing import Self

import numpy as np

from ecs import TABLE, Cell, Command, Seat, View
from ecs.ui import (
    Area,
    Board,
    Burst,
    Button,
    Card,
    Column,
    Crowd,
    Cue,
    Dialog,
    Dock,
    Focus,
    Icon,
    Meter,
    Node,
    Row,
    Stage,
    Text,
    place_of,
)
from systems.insectoid.rules import Rules
from systems.insectoid.screens.ending import verdict
from systems.insectoid.swarm.breeds import unit_kinds
from systems.insectoid.swarm.meteors import DropMeteor, Fell
from systems.insectoid.swarm.scenery import fog_node, ground_node, lattice_node, nests_node
from systems.insectoid.swarm.state import Census, Fog, Nests, Options, Planet, Units

_NEST_ART = ("insectoid/castle",)


class Aim(Focus):
    seat: Seat | None = None
    """On the table: who has picked up their meteor."""
    reader: Seat | None = None
    """Who has opened the rules."""
    has_seen_the_end: bool = False

    def after(self, _: Command, /) -> Self:
        return self.but(seat=None)


def screen(view: View, aim: Aim) -> Node:
    if view.viewer is not TABLE:
        return _tablet(view, view.viewer, aim)
    aiming = aim.seat if aim.seat in view.waiting_on() else None
    docks = [
        Dock([_standing(view, seat, _meteor(view, seat, aiming))], place_of(seat, len(view.seats)))
        for seat in view.seats
    ]
    return Stage([_planet(view, aiming), *docks, _rules(view, aim) or _ending(view, aim)])


def meteor_cues(event: Fell, view: View) -> Iterator[Cue]:
    nests = view.resource(Nests)
    row, column = nests.cell.array[event.nest].tolist()
    cell = (row, column) if view.viewer is TABLE else divmod(event.nest, isqrt(nests.count))
    yield Burst(cell, f"−{event.killed}", "danger")


def _planet(view: View, aiming: Seat | None) -> Node:
    planet, nests, units = view.resource(Planet), view.resource(Nests), view.resource(Units)
    crowd = Crowd.of(
        units.cell.array,
        [f"insectoid/{kind}" for kind in unit_kinds(view.resource(Rules))],
        units.kind.array,
        units.side.array,
        present=units.hp.array > 0,
        glide=view.resource(Options).tick_milliseconds,
        label="Units",
    )
    return Board(
        [
            ground_node(planet, nests.cell),
            Crowd.of(nests.cell.array, _NEST_ART, seats=nests.side.array, label="Nests"),
            crowd,
            *(nests_node(nests, seat) for seat in view.seats),
            fog_node(view.resource(Fog), planet.width),
        ],
        planet.width,
        planet.width,
        opening=Area(0, 0, planet.width, planet.width),
        label="The planet",
        roams=True,
        action=None if aiming is None else partial(_on_nearest, nests),
        acts_for=aiming,
        grow=True,
    )


def _on_nearest(nests: Nests, cells: tuple[Cell, ...]) -> DropMeteor:
    return DropMeteor(int(((nests.cell.array - np.array(cells[0])) ** 2).sum(axis=1).argmin()))


def _meteor(view: View, seat: Seat, aiming: Seat | None) -> Node | None:
    if view.outcome or seat in view.automated:
        return None
    return Button(
        "Touch a rival's nest" if seat == aiming else "Drop a meteor",
        "meteor",
        action=Aim(None if seat == aiming else seat),
        why_not="" if seat in view.waiting_on() else "Your next meteor is on its way.",
        selected=seat == aiming,
    )


def _standing(view: View, seat: Seat, control: Node | None = None) -> Node:
    census, outcome = view.resource(Census), view.outcome
    has_won = outcome is not None and seat in outcome.winners
    note = Text(f"Round {view.turn.round}", "caption", "muted")
    if outcome:
        note = Text("Wins!", "heading", "accent") if has_won else Text("Beaten", "caption", "muted")
    name = Column([Text(view.names[seat], "heading", seat=seat), note], "none", grow=True)
    rules = Button("Rules", "book", style="icon", action=Aim(reader=seat))
    return Card(
        [
            Row([Icon(seat=seat), name, rules]),
            Meter(census.nests[seat], sum(census.nests), seat=seat, label="Nests"),
            Text(f"{census.nests[seat]:,} nests · {census.units[seat]:,} units"),
            control,
        ],
        seat=seat,
        glow=has_won,
    )


def _rules(view: View, aim: Aim) -> Node | None:
    if aim.reader is None:
        return None
    lines = {
        "swarm": "Your units march on your rivals' nests, and fight, all by themselves.",
        "colony": "A nest belongs to the last unit that stood on it, and hatches more.",
        "meteor": "Every few rounds you get a meteor. It kills all that is near a rival's nest.",
        "trophy": "Hold every nest to win, or the most when the last round is over.",
    }
    rows = [
        Row([Icon(icon, "medium", "accent"), Text(text, grow=True)]) for icon, text in lines.items()
    ]
    close = Aim(has_seen_the_end=view.outcome is not None)
    return Dialog(rows, "How to play", place_of(aim.reader, len(view.seats)), action=close)


def _ending(view: View, aim: Aim) -> Node | None:
    if view.outcome is None or aim.has_seen_the_end:
        return None
    nests = view.resource(Census).nests
    rows = [
        Row(
            [
                Icon(seat=seat),
                Text(view.names[seat], "heading", seat=seat, grow=True),
                Text(f"{nests[seat]:,} nests", "heading"),
            ]
        )
        for seat in sorted(view.seats, key=lambda seat: -nests[seat])
    ]
    return Dialog(
        rows, verdict(view, view.outcome), action=Aim(has_seen_the_end=True), key="ending"
    )


def _tablet(view: View, seat: Seat, aim: Aim) -> Node:
    nests = view.resource(Nests)
    across = isqrt(nests.count)
    cells = np.indices((across, across)).reshape(2, -1).T
    hint = "Your next meteor is on its way."
    if seat in view.waiting_on():
        hint = "Touch a rival's nest to drop your meteor."
    board = Board(
        [lattice_node(across), Crowd.of(cells, _NEST_ART, seats=nests.side.array, label="Nests")],
        across,
        across,
        label="The nests",
        action=lambda touched: DropMeteor(touched[0][0] * across + touched[0][1]),
        grow=True,
    )
    standing = _standing(view, seat, None if view.outcome else Text(hint))
    return Column([standing, board, _rules(view, aim)])
