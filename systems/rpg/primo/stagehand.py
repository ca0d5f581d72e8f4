"""Loads the scene for a system, and writes back what the rules have made of it."""

from ecs import TABLE, Bundle, Component, Emit, Entity, Query, Read, Res, ResMut, Viewer
from ecs.ui import Tone
from systems.rpg.campaign import Campaign
from systems.rpg.catalogue import destroy
from systems.rpg.dice import Thrown
from systems.rpg.notices import Told
from systems.rpg.outlooks import EVERYBODY, Battle, Chart, Figure, Onlookers
from systems.rpg.places import MASTER, On, Pawn, Prop, Showing
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.rules.doings import Doing
from systems.rpg.primo.rules.scene import Actions, Body, Initiative, Scene, Trial, straight
from systems.rpg.primo.scenes import Worn, fixtures_on, true_scene
from systems.rpg.records import Creature
from systems.rpg.store import Desk, Store
from systems.rpg.walking import Walked, way_by

KEPT_REPORTS = 20


class Report(Component):
    """What happened, with its working."""

    title: str
    lines: tuple[str, ...]
    to: tuple[Viewer, ...]


class Working(Component):
    """On a report, for the Master: its lines with the secret numbers, and what was done."""

    lines: tuple[str, ...]
    doing: Doing | None = None


class Onstage(Bundle):
    """The scene as it stands."""

    store: Store
    battle: ResMut[Battle]
    trial: ResMut[Trial]
    _actions: ResMut[Actions]
    _initiative: ResMut[Initiative]
    _campaign: Res[Campaign]
    _showing: Res[Showing]
    _figures: Read[Figure]
    _charts: Query[Onlookers, Chart]
    _worn: Read[Worn]

    def load(self) -> Scene:
        house, showing = self._campaign.value.house, self._showing.value
        scene = true_scene(self.store, house, showing, self._figures, self._worn)
        scene.battle, scene.actions = self.battle.value, self._actions.value
        scene.trial, scene.initiative = self.trial.value, self._initiative.value
        if chart := self.chart:
            scene.is_explored = lambda cell: bool(chart.cells.array[cell])
            scene.route = lambda a, b: way[0] if (way := way_by(chart, a, b)) else straight(a, b)
        return scene

    @property
    def chart(self) -> Chart | None:
        """The party's."""
        return next((chart for _, each, chart in self._charts if TABLE in each.to), None)


class Stagehand(Onstage):
    store: Desk
    told: Emit[Told]
    _reports: Read[Report]
    _walked: Emit[Walked]

    def commit(
        self, scene: Scene, title: str, doing: Doing | None = None, *, is_secret: bool = False
    ) -> None:
        """It is a step that the Master can undo. Its title follows "Undo takes back"."""
        for entity in self.load().bodies.keys() - scene.bodies.keys():
            destroy(self.store, entity)
        for body in scene.bodies.values():
            if body.entity in self.store.all(Creature):
                self._update(body, is_walking=bool(doing and doing.actor == body.entity))
            else:
                self._spawn(body, is_placed=scene.ground is not None)
        self._wear_fixtures(scene)
        self._call_next(scene.battle)
        self._actions.set(scene.actions)
        self._initiative.set(scene.initiative)
        self.trial.set(scene.trial)
        self._report(scene, title, doing, (MASTER,) if is_secret else EVERYBODY)
        self.store.did(title)

    def _update(self, body: Body, *, is_walking: bool) -> None:
        store, entity, was = self.store, body.entity, body.was
        if (body.life, body.hyperio, body.build) != (was.life, was.hyperio, was.build):
            store.all(Creature).change(entity, spent=_spent(body), build=body.build)
        if body.life != was.life and was.is_seen:
            tone: Tone = "good" if body.life > was.life else "danger"
            words = f"{body.life - was.life:+}".replace("-", "−")
            if entity in self._figures:
                self.told(Told(words, tone=tone, cell=body.cell))
        if body.cell != was.cell and entity in store.all(Pawn):
            store.all(Pawn).change(entity, cell=body.cell)
            way = way_by(self.chart, was.cell, body.cell) if self.chart and is_walking else None
            if way and was.is_seen:
                self._walked(Walked(entity, tuple(way[0])))
        new = list(body.effects)
        for each, effect in store.all(Lasting).items():
            if effect in new:
                new.remove(effect)
            elif effect.bearer == entity:
                store.edits.despawn(each)
        for effect in new:
            store.edits.spawn(effect)

    def _spawn(self, body: Body, *, is_placed: bool) -> None:
        was, edits, place = body.was, self.store.edits, self._showing.value.place
        creature = Creature(
            was.name,
            was.art,
            role="npc" if was.is_friend else "enemy",
            statistics=was.numbers,
            spent=_spent(body),
            build=body.build,
        )
        entity = edits.spawn(creature)
        if is_placed and place is not None:
            edits.insert(entity, On(place), Pawn(body.cell, shown_as=was.name))
        for effect in body.effects:
            edits.spawn(effect.but(bearer=entity))

    def _wear_fixtures(self, scene: Scene) -> None:
        place = self._showing.value.place
        if place is None or not scene.fixtures:
            return
        for entity, before in fixtures_on(self.store, place, self._worn).items():
            after = scene.fixtures[scene.driven.get(before.cell, before.cell)]
            if after.feature == before.feature and after != before:
                self.store.edits.insert(entity, Worn(after.uses, after.is_sprung))
                self.store.all(Prop).change(entity, cell=after.cell)

    def _call_next(self, battle: Battle) -> None:
        before = self.battle.value
        self.battle.set(battle)
        is_new = (before.round, before.index) != (battle.round, battle.index)
        if is_new and battle.current and battle.current.seat is not None:
            self.told(Told("Your turn!", (battle.current.seat,), "accent", "start"))

    def _report(
        self, scene: Scene, title: str, doing: Doing | None, to: tuple[Viewer, ...]
    ) -> None:
        edits = self.store.edits
        for body, result in scene.rolls:
            seat, remark = body.was.seat, f"{body.was.name}, {result.remark}"
            if seat is None:
                edits.spawn(Thrown(MASTER, result.but(remark=remark), (MASTER,)))
            else:
                edits.spawn(Thrown(seat, result, EVERYBODY))
        if scene.lines or doing:
            told = tuple(each.text for each in scene.lines if each.text)
            to = to if told or doing else (MASTER,)
            report = Report(title[0].upper() + title[1:], told, to)
            edits.spawn(report, Working(tuple(each.whole for each in scene.lines), doing))
            alike: list[Entity] = [e for e, each in self._reports.items() if each.to == to]
            for old in alike[: -(KEPT_REPORTS - 1)]:
                edits.despawn(old)


def _spent(body: Body) -> dict[str, int]:
    numbers = body.was.numbers
    return {"Life": numbers["Life"] - body.life, "Hyperio": numbers["Hyperio"] - body.hyperio}
