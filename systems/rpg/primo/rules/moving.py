"""Moving: one action within a zone, and two to the next."""

from typing import ClassVar

from ecs import Cell
from ecs.ui import Area
from systems.rpg.geometry import apart, around
from systems.rpg.orders import unless
from systems.rpg.primo.characters import MASTERLY
from systems.rpg.primo.records import Activity
from systems.rpg.primo.rules.budget import Cost
from systems.rpg.primo.rules.deed import Act, Deed
from systems.rpg.primo.rules.environment import after_a_move
from systems.rpg.primo.rules.reach import shuns
from systems.rpg.primo.rules.riding import carry_along
from systems.rpg.primo.rules.scene import Body, Cup, Scene


class Move(Deed):
    activity: ClassVar[Activity | None] = "move"
    to: Cell

    def title(self, act: Act, /) -> str:
        scene = act.scene
        is_named = scene.is_explored(self.to) and not scene.in_one_zone(act.actor.cell, self.to)
        return f"Move to {scene.zone_name(self.to)}" if is_named else "Move"

    def flaw(self, act: Act, /) -> str:
        scene = act.scene
        if scene.ground is None:
            return "Put the Battle Map on the table first."
        taken = any(b.cell == self.to and b.life and b.was.is_seen for b in scene.bodies.values())
        return unless(self.to in scene.ground, "Keep to the map.") or unless(
            not taken, "Someone is standing there."
        )

    def fault(self, act: Act, /) -> str:
        scene, start = act.scene, act.actor.cell
        for cause, name in shuns(scene, act.actor).items():
            if apart(self.to, cause.cell) < apart(start, cause.cell):
                return f"{name}: you cannot go nearer to {cause.name}."
        here, there = scene.zone_name(start), scene.zone_name(self.to)
        is_near = not scene.battle.round or here == there or scene.are_neighbours(here, there)
        return unless(is_near, f"A move reaches the next zone, and {there} is farther.")

    def cost(self, act: Act, /) -> Cost:
        is_short = act.scene.in_one_zone(act.actor.cell, self.to)
        return Cost(0, 1 if is_short or act.actor.build.has("sidereal", MASTERLY) else 2)

    def perform(self, act: Act, cup: Cup, /) -> None:
        start, act.actor.cell = act.actor.cell, self.to
        for body, cell in {act.actor: start, **carry_along(act.scene, act.actor)}.items():
            after_a_move(act.scene, cup, body, cell)


def move_beside(scene: Scene, mover: Body, cell: Cell) -> Move | None:
    """To a free cell next to one: in the same zone as that if it can be, or else in its own."""
    cells = [
        each for each in scene.free_cells(mover.cell, around(Area(*cell, 1, 1))) if each != cell
    ]
    zones = scene.zone_name(mover.cell), scene.zone_name(cell)
    cells.sort(key=lambda each: [scene.zone_name(each) != name for name in reversed(zones)])
    return Move(cells[0]) if cells else None


def move_into(scene: Scene, mover: Body, name: str) -> Move | None:
    """To the nearest free cell of a zone."""
    areas = [zone.area for zone in scene.zones if zone.property == name]
    cells = (cell for area in areas for cell in scene.free_cells(mover.cell, area))
    return next((Move(cell) for cell in cells if scene.zone_name(cell) == name), None)
