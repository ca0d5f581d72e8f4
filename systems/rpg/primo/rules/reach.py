"""Whom a tool reaches, and who has the better of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import dist

from ecs import Cell
from systems.rpg.geometry import apart
from systems.rpg.orders import unless
from systems.rpg.primo.characters import BARE_HANDS
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import AreaName, Tool
from systems.rpg.primo.rules.deed import Act
from systems.rpg.primo.rules.scene import Body, Scene
from systems.rpg.primo.tables import AreaOfEffect, tables

_HALF_A_LINE = 1.0
"""How far from a line of fire a target may stand, in cells."""


def areas_of(user: Body, tool: Tool) -> list[AreaName]:
    """The tool's own, and those that the environment lends."""
    lent = [name for name in tables().areas if user.having("area", name)]
    return list(dict.fromkeys((*tool.areas, *lent)))


@dataclass(frozen=True, slots=True)
class Aim:
    """A tool, used in one area of effect on the targets of an act."""

    act: Act
    tool: Tool
    name: AreaName
    is_helpful: bool
    picks: int = 0
    """If not 0, its user picks up to so many, whatever the area."""
    extra: int = 0

    @property
    def area(self) -> AreaOfEffect:
        return tables().areas[self.name]

    @property
    def is_sweeping(self) -> bool:
        """One target marks where it falls, and the area says who else is threatened."""
        return not self.picks and (self.area.is_blind or not self.area.targets)

    @property
    def most(self) -> int:
        """How many it reaches; with 0, all."""
        count = self.picks or self.area.targets
        return count and count + self.extra

    def threatened(self) -> list[Body]:
        scene, actor, targets = self.act.scene, self.act.actor, self.act.targets
        if not self.is_sweeping:
            return list(targets)
        mark = targets[0]
        return [mark] + [
            body
            for body in scene.in_zone_of(mark.cell)
            if body is not mark
            and (self.is_helpful or (body.life and body is not actor))
            and (self.is_helpful or not scene.is_untargetable(body))
            and (self.area.is_blind or not body.opposes(mark))
            and (not self.area.is_bunched or apart(body.cell, mark.cell) <= 1)
        ]

    def faults(self) -> Iterator[str]:
        actor, targets, area = self.act.actor, self.act.targets, self.area
        is_lent = bool(actor.having("area", self.name))
        if area.is_tech and not is_lent and not actor.having("awake", self.tool.name):
            yield f"{self.tool.name} is asleep: wake it with 1 hyperio."
        if self.name in self.tool.single_use and actor.having("fired", self.tool.name):
            yield f"{self.tool.name} has fired, and is mended at a rest."
        limit = 1 if self.is_sweeping else self.most
        yield unless(len(targets) <= limit, f"Here you choose at most {limit}.")
        for target in targets:
            yield from self._target_faults(target)
        if area.is_bunched and not self.picks:
            yield unless(_are_bunched(targets), f"A {self.name} takes targets that stand together.")
        if area.is_in_line and not self.picks:
            yield unless(_are_in_line(actor, targets), f"A {self.name} takes targets on one line.")

    def _target_faults(self, target: Body) -> Iterator[str]:
        scene, actor, reach = self.act.scene, self.act.actor, self.area.reach
        if reach == "adjacent" and apart(actor.cell, target.cell) > 1:
            yield f"{self.name} reaches only those beside you, and {target.name} is not."
        if reach == "zone" and not scene.in_one_zone(actor.cell, target.cell):
            yield f"{self.name} reaches only your zone, and {target.name} is in another."
        if self.tool.fails_on == ("opponents" if actor.opposes(target) else "allies"):
            yield f"{self.tool.name} does not work on {self.tool.fails_on}."
        for _, condition in () if self.is_helpful else scene.conditions(target):
            yield unless(not condition.is_untargetable, f"{target.name} is {condition.name}.")
        if not self.is_helpful and (name := shuns(scene, actor).get(target)):
            yield f"{name}: you cannot attack {target.name}."

    def attackers_edges(self) -> list[tuple[str, int]]:
        return [(self.tool.name, -(self.name in self.tool.weak_at))]

    def defenders_edges(self, target: Body) -> list[tuple[str, int]]:
        scene, actor = self.act.scene, self.act.actor
        match self.area.dodged:
            case "hand-to-hand":
                tools = (scene.book.get(Tool, name) for name in target.build.tools)
                return [("a hand-to-hand tool", any("Hand-to-hand" in t.areas for t in tools))]
            case "adjacent":
                return [("too close", apart(actor.cell, target.cell) <= 1)]
            case "zone":
                return [("too close", scene.in_one_zone(actor.cell, target.cell))]
        return []

    @property
    def reloading(self) -> int:
        """The secondary actions that it takes first."""
        return bool(self.act.actor.having("empty", self.tool.name))

    def wear(self) -> None:
        actor, tool = self.act.actor, self.tool
        origin = tables().origins.get(actor.build.origin)
        if self.name in tool.single_use and not (origin and origin.is_machine):
            actor.effects.append(Lasting(actor.entity, "fired", tool.name, until="rest"))
        if tool.reloads and not self.reloading:
            actor.effects.append(Lasting(actor.entity, "empty", tool.name, until="situation"))


def tools_of(user: Body) -> list[str]:
    return list(dict.fromkeys((*user.build.tools, BARE_HANDS)))


def shuns(scene: Scene, who: Body) -> dict[Body, str]:
    """Those in sight whom it can neither attack nor approach, and the conditions that say so."""
    causes = {each.cause: rule.name for each, rule in scene.conditions(who) if rule.shuns_its_cause}
    return {b: causes[e] for e, b in scene.bodies.items() if e in causes and b.was.is_seen}


def _are_bunched(targets: Sequence[Body]) -> bool:
    """Of three at most, each is beside another only if they are one group."""
    return len(targets) == 1 or all(
        any(a is not b and apart(a.cell, b.cell) <= 1 for b in targets) for a in targets
    )


def _are_in_line(actor: Body, targets: Sequence[Body]) -> bool:
    farthest = max(targets, key=lambda target: dist(actor.cell, target.cell))
    return all(_is_on_the_way(target.cell, actor.cell, farthest.cell) for target in targets)


def _is_on_the_way(cell: Cell, start: Cell, end: Cell) -> bool:
    """Whether a cell is on the straight line between two others, or next to it."""
    down, across = end[0] - start[0], end[1] - start[1]
    along = (cell[0] - start[0]) * down + (cell[1] - start[1]) * across
    part = min(1, max(0, along / max(1, down * down + across * across)))
    return dist(cell, (start[0] + part * down, start[1] + part * across)) <= _HALF_A_LINE
