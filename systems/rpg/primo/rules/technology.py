"""Making hyperio, and spending it on tech tools and subsystems."""

from systems.rpg.orders import unless
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Condition, Tool
from systems.rpg.primo.rules.book import is_tech
from systems.rpg.primo.rules.budget import Cost
from systems.rpg.primo.rules.deed import Act, Deed
from systems.rpg.primo.rules.effects import charge, tech_lasts
from systems.rpg.primo.rules.grants import Granting
from systems.rpg.primo.rules.reserve import reserve_of, spend
from systems.rpg.primo.rules.scene import Cup
from systems.rpg.primo.tables import tables


def is_told(act: Act) -> bool:
    """Whether the Master wakes technology, and nobody counts hyperio."""
    return act.scene.house.hyperio == "narrative"


def hyperio_fault(act: Act, price: int = 1) -> str:
    is_paid = is_told(act) or act.actor.hyperio >= price
    return unless(is_paid, f"That takes {price} hyperio, and you have {act.actor.hyperio}.")


def spend_hyperio(act: Act, price: int = 1) -> None:
    if price and not is_told(act):
        act.actor.hyperio = max(0, act.actor.hyperio - price)
        act.scene.say(f"{act.actor.name} spends {price} hyperio.")


class Distil(Deed):
    """Moves a flow from the reserve to the MTM. It comes back at a rest."""

    flow: str

    def title(self, _: Act, /) -> str:
        return f"Turn {self.flow} into hyperio"

    def flaw(self, act: Act, /) -> str:
        return unless(self.flow in reserve_of(act.actor), f"{self.flow} is not in your reserve.")

    def fault(self, act: Act, /) -> str:
        actor, style = act.actor, act.scene.house.hyperio
        is_bond = any(each.until == "bond" for each in actor.having("flow", self.flow))
        return (
            unless(style == "abundant", f"With {style} hyperio, flows do not turn into it.")
            or unless(actor.hyperio < actor.number("Hyperio"), "Your MTM is full.")
            or unless(not is_bond, "That flow is only lent to you.")
        )

    def cost(self, _: Act, /) -> Cost:
        return Cost(0, 1)

    def perform(self, act: Act, _: Cup, /) -> None:
        spend(act.actor, self.flow)
        charge(act.scene, act.actor, 1)


class _Hyperized(Deed):
    def fault(self, act: Act, /) -> str:
        return hyperio_fault(act)

    def needs_the_master(self, act: Act, /) -> bool:
        return is_told(act)


class Awaken(_Hyperized):
    """A tech tool works for the rest of the situation."""

    tool: str

    def title(self, _: Act, /) -> str:
        return f"Wake {self.tool}"

    def flaw(self, act: Act, /) -> str:
        is_own = self.tool in act.actor.build.tools and is_tech(act.scene.book.get(Tool, self.tool))
        return unless(is_own, "You have no such tech tool.") or unless(
            not act.actor.having("awake", self.tool), "It is awake."
        )

    def perform(self, act: Act, _: Cup, /) -> None:
        actor = act.actor
        spend_hyperio(act)
        awake = Lasting(actor.entity, "awake", self.tool, 0, "situation", tech_lasts(actor))
        actor.effects.append(awake)


class Activate(_Hyperized):
    subsystem: str
    condition: str = ""
    """The one that a nanocell works on."""

    def title(self, _: Act, /) -> str:
        return self.subsystem

    def flaw(self, act: Act, /) -> str:
        rules = tables().subsystems.get(self.subsystem)
        if rules is None or self.subsystem not in act.actor.build.mtm.subsystems:
            return "Your MTM has no such subsystem."
        least, most = {"": (0, 0), "one": (1, 1), "one or none": (0, 1)}.get(rules.aimed, (1, 99))
        return (
            unless(len(act.targets) >= least, "Choose a target.")
            or unless(len(act.targets) <= most, f"Here you choose at most {most}.")
            or unless(
                not rules.asks_for_a_condition or act.actor.having("condition", self.condition),
                "Choose one of your conditions.",
            )
        )

    def fault(self, act: Act, /) -> str:
        is_near = all(act.scene.in_one_zone(act.actor.cell, each.cell) for each in act.targets)
        return super().fault(act) or unless(is_near, "It reaches only your zone.")

    def needs_the_master(self, act: Act, /) -> bool:
        return is_told(act) or not tables().subsystems[self.subsystem].grants

    def frees_from(self, condition: Condition, /) -> bool:
        rules = tables().subsystems[self.subsystem]
        frees = (each.name for each in (*rules.grants, *rules.or_else) if each.does == "free")
        is_chosen = rules.asks_for_a_condition and self.condition == condition.name
        return is_chosen or condition.restricts in frees

    def perform(self, act: Act, cup: Cup, /) -> None:
        scene, actor, rules = act.scene, act.actor, tables().subsystems[self.subsystem]
        spend_hyperio(act)
        if not rules.grants:
            scene.say(rules.text)
        grants = rules.or_else if rules.or_else and not act.targets else rules.grants
        for target in act.targets or [actor]:
            for grant in grants:
                times = tech_lasts(actor)
                Granting(scene, cup, grant, target, actor, times, choice=self.condition).make()
