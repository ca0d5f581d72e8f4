"""All that players and the table are told of the scene, besides what every ruleset tells them."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

import numpy as np

from ecs import Component, Edits, Entity, Read, ResMut
from ecs.ui import Area
from systems.rpg.outlooks import Chart
from systems.rpg.places import Zone
from systems.rpg.primo.characters import MASTERLY, Build
from systems.rpg.primo.lasting import UNSEEN_KINDS
from systems.rpg.primo.records import Flow, Power, Tool
from systems.rpg.primo.rewards import Prize
from systems.rpg.primo.rules.scene import Body, Presence, Scene
from systems.rpg.primo.scenes import Dossier, Surroundings
from systems.rpg.primo.stagehand import Onstage

C = TypeVar("C", bound=Component)

_WINGED = Build(predisposition="sidereal", level=MASTERLY)


def publish(
    stage: Onstage,
    presences: Read[Presence],
    dossiers: Read[Dossier],
    prizes: Read[Prize],
    surroundings: ResMut[Surroundings],
) -> None:
    scene, edits = stage.load(), stage.store.edits
    seen = {e: _outside(scene, body) for e, body in scene.bodies.items() if body.was.is_seen}
    own = {
        entity: Dossier(body.was.seat, body.was, tuple(_secrets(scene, body, prizes)))
        for entity, body in scene.bodies.items()
        if body.was.seat is not None
    }
    _replace(Presence, presences, seen, edits)
    _replace(Dossier, dossiers, own, edits)
    surroundings.set(_explored(scene, stage.chart) if stage.chart else Surroundings())


def _outside(scene: Scene, body: Body) -> Presence:
    """What can be told by looking at it: that it stands, what lasts on it, and its wings."""
    was, build = body.was, body.build
    effects = tuple(each for each in was.effects if each.kind not in UNSEEN_KINDS)
    if scene.house.has_open_numbers:
        defenses = Build(
            build.signature,
            predisposition=build.predisposition,
            level=build.level,
            flows=build.flows,
            tools=build.tools,
            uses_score=build.uses_score,
        )
        return was.but(hyperio=0, build=defenses, effects=effects)
    shown = _WINGED if build.has("sidereal", MASTERLY) else Build()
    return was.but(life=min(1, was.life), hyperio=0, numbers={}, build=shown, effects=effects)


def _secrets(scene: Scene, body: Body, prizes: Read[Prize]) -> Iterator[Flow | Power | Tool]:
    build = body.build
    names = {*build.flows, *build.powers, *build.tools, *build.stowed}
    names |= {name for gift in build.gifts for name in (gift.flow, gift.power, gift.tool)}
    names |= {each.name for each in body.having("flow")}
    names |= {prize.name for prize in prizes.values() if prize.hero == body.entity}
    for each in scene.book.entries:
        if isinstance(each, Flow | Power | Tool) and each.is_secret and each.name in names:
            yield each


def _explored(scene: Scene, chart: Chart) -> Surroundings:
    """A zone is cut down to what is known of it, or its size would tell of the rest."""
    known, zones = chart.cells.array, []
    for zone in scene.zones:
        rows, columns = np.nonzero(known[zone.area.slices])
        if len(rows):
            top, left = int(rows.min()), int(columns.min())
            size = int(rows.max()) - top + 1, int(columns.max()) - left + 1
            zones.append(
                Zone(Area(zone.area.top + top, zone.area.left + left, *size), zone.property)
            )
    fixtures = (each for cell, each in sorted(scene.fixtures.items()) if known[cell])
    return Surroundings(tuple(zones), tuple(fixtures))


def _replace(
    kind: type[C], before: Mapping[Entity, C], after: Mapping[Entity, C], edits: Edits
) -> None:
    for entity in before.keys() - after.keys():
        edits.remove(entity, kind)
    for entity, component in after.items():
        if before.get(entity) != component:
            edits.insert(entity, component)
