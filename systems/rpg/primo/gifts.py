"""Invoking a gift: how many flows it counts, what it adds to the attack, and what it costs."""

from collections.abc import Collection, Sequence

from ecs import Value
from systems.rpg.primo.catalogue import Flow, Power

SIDEREAL_BONUS = 3
READY_BONUS = 2
MOST_READY = 2


class Invocation(Value):
    power: Power
    configured: Flow
    reserve: tuple[Flow, ...] = ()
    """The flows that empower it, and are spent until a rest."""

    @property
    def flows(self) -> Sequence[Flow]:
        return self.configured, *self.reserve

    @property
    def strength(self) -> int:
        """Its flows, with each technological one counted twice."""
        return sum(1 + (flow.category == "technological") for flow in self.flows)

    @property
    def attack_bonus(self) -> int:
        """What the flows add to the characteristic."""
        return self.strength + (SIDEREAL_BONUS - 1) * (self.configured.category == "sidereal")

    @property
    def secondary_actions(self) -> int:
        """Besides its primary action. Two elemental flows take one."""
        elemental = sum(flow.category == "elemental" for flow in self.reserve)
        return len(self.reserve) - elemental // 2

    def amount(self, life: int, conditions: Collection[str] = ()) -> int:
        """Its full effect on a target with so many life points, and these conditions."""
        primary = self.power.primary
        amount = primary.base + primary.per_flow * self.strength
        if primary.preys_on and set(primary.preys_on).isdisjoint(conditions):
            return 1
        most_life = amount if primary.by_life else primary.most_life
        is_affected = primary.least_life <= life and (most_life is None or life <= most_life)
        return amount if is_affected else 0

    def fault(self, hyperio: int, *, used_last_turn: bool = False, free_flow: str = "") -> str:
        """The rule that forbids it, or "". A Technological character's `free_flow` always works."""
        names = [flow.name for flow in self.flows]
        if len(set(names)) < len(names):
            return "A gift cannot mix two flows of the same name."
        if self.power.primary.rests and used_last_turn:
            return f"{self.power.name} cannot be used on two turns running."
        asleep = [
            f.name for f in self.flows if f.category == "technological" and f.name != free_flow
        ]
        return f"{asleep[0]} needs at least 1 hyperio." if asleep and not hyperio else ""


def readiness_bonus(times_ready: int, *, is_released: bool = False) -> int:
    """What Get ready adds to attacks. Release doubles it, once it is at its most."""
    bonus = READY_BONUS * min(times_ready, MOST_READY)
    return bonus * 2 if is_released and times_ready >= MOST_READY else bonus
