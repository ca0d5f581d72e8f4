"""What subsystems and the environment do to a creature."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ecs import Cell
from ecs.ui import Area
from systems.rpg.geometry import around
from systems.rpg.primo.lasting import Kind, Lasting
from systems.rpg.primo.records import Flow, Tool
from systems.rpg.primo.rules.book import is_tech
from systems.rpg.primo.rules.builds import MOST_TOOLS
from systems.rpg.primo.rules.effects import (
    afflict,
    bad_conditions,
    end,
    heal,
    start_pulsing,
)
from systems.rpg.primo.rules.scene import Body, Cup, Scene
from systems.rpg.primo.rules.words import effect_in_words
from systems.rpg.primo.tables import Grant


@dataclass(frozen=True, slots=True)
class Granting:
    scene: Scene
    cup: Cup
    grant: Grant
    target: Body
    user: Body | None = None
    """None for a trap."""
    times: int = 1
    """How many times as long it lasts."""
    site: Cell | None = None
    choice: str = ""

    def make(self) -> None:
        _WAYS[self.grant.does](self)

    def lasting(self, kind: Kind) -> Lasting:
        grant, cause = self.grant, self.user.entity if self.user else None
        return Lasting(
            self.target.entity,
            kind,
            grant.name,
            grant.amount,
            grant.until,
            grant.turns * self.times,
            grant.delay if self.scene.battle.round else 0,
            cause,
            site=self.site,
            is_fresh=cause is None and kind == "condition",
        )


def _last(granting: Granting) -> None:
    scene, target = granting.scene, granting.target
    effect = granting.lasting(granting.grant.kind)
    if effect.kind == "condition":
        afflict(scene, target, effect)
        return
    same = effect.kind, effect.name, effect.site
    target.drop(each for each in target.effects if (each.kind, each.name, each.site) == same)
    target.effects.append(effect)
    scene.say(f"{target.name}: {effect_in_words(effect)}.")


def _harm(granting: Granting) -> None:
    start_pulsing(granting.scene, granting.target, granting.lasting("harm"))


def _charge(granting: Granting) -> None:
    start_pulsing(granting.scene, granting.target, granting.lasting("charge"))


def _free(granting: Granting) -> None:
    scene, target, held = granting.scene, granting.target, granting.grant.name
    end(scene, target, [each for each, rule in scene.conditions(target) if rule.restricts == held])


def _cleanse(granting: Granting) -> None:
    end(granting.scene, granting.target, bad_conditions(granting.scene, granting.target))


def _balance(granting: Granting) -> None:
    """The chosen condition ends if it is bad, and lasts twice as long if it is good."""
    scene, target = granting.scene, granting.target
    for each in target.having("condition", granting.choice):
        if each in bad_conditions(scene, target):
            end(scene, target, [each])
        else:
            target.swap(each, each.but(turns=2 * each.turns))
            scene.say(f"{target.name} stays {each.name} twice as long.")


def _mend(granting: Granting) -> None:
    wounds = granting.target.having("wound")
    granting.target.drop(wounds)
    heal(granting.scene, granting.target, sum(each.amount for each in wounds))


def _sense(granting: Granting) -> None:
    scene = granting.scene
    for body in scene.bodies.values():
        if body.opposes(granting.target):
            conditions = scene.conditions(body)
            end(scene, body, [e for e, c in conditions if c.is_untargetable or c.ends_on_attack])


def _pull(granting: Granting) -> None:
    scene, target, user = granting.scene, granting.target, granting.user or granting.target
    target.cell = next(scene.free_cells(target.cell, around(Area(*user.cell, 1, 1))), target.cell)
    scene.say(f"{target.name} is dragged to {user.name}.")


def _find_tool(granting: Granting) -> None:
    scene, target = granting.scene, granting.target
    names = sorted(t.name for t in scene.book.all(Tool) if is_tech(t) and not t.is_secret)
    if names:
        name, build = names[granting.cup.below(len(names))], target.build
        where = "tools" if len(build.tools) < MOST_TOOLS else "stowed"
        target.build = build.but(**{where: (*getattr(build, where), name)})
        scene.say(f"{target.name} finds: {name}.")


def _find_flow(granting: Granting) -> None:
    scene, target = granting.scene, granting.target
    flows = [flow for flow in scene.book.all(Flow) if flow.category == "technological"]
    if names := sorted(flow.name for flow in flows if not flow.is_secret):
        name = names[granting.cup.below(len(names))]
        target.effects.append(Lasting(target.entity, "flow", name, until="ever"))
        scene.say(f"{target.name} can use the flow {name}, once.")


_WAYS: Mapping[str, Callable[[Granting], None]] = {
    "lasting": _last, "harm": _harm, "hyperio": _charge, "free": _free, "cleanse": _cleanse,
    "balance": _balance, "mend": _mend, "sense": _sense, "pull": _pull,
    "tech tool": _find_tool, "tech flow": _find_flow,
}  # fmt: skip
