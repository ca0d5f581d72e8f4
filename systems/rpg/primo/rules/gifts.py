"""A power with its flows: how many they count for, what they add to an attack, and their cost."""

from collections.abc import Collection, Sequence

from ecs import Value
from systems.rpg.primo.records import Flow, Power

SIDEREAL_BONUS = 3


class Invocation(Value):
    power: Power
    configured: tuple[Flow, ...]
    reserve: tuple[Flow, ...] = ()
    """The flows that empower it, and are spent until a rest."""
    printed: int | None = None
    """A stat block's amount, for its configured flows."""

    @property
    def flows(self) -> Sequence[Flow]:
        return *self.configured, *self.reserve

    @property
    def strength(self) -> int:
        return strength_of(self.flows)

    @property
    def attack_terms(self) -> list[tuple[str, int]]:
        """What each flow adds to the characteristic."""
        terms = [
            (flow.name, SIDEREAL_BONUS if flow.category == "sidereal" else strength_of([flow]))
            for flow in self.configured
        ]
        return terms + [(flow.name, strength_of([flow])) for flow in self.reserve]

    @property
    def secondary_actions(self) -> int:
        """Besides its primary action. Two elemental flows take one."""
        elemental = sum(flow.category == "elemental" for flow in self.reserve)
        return len(self.reserve) - elemental // 2

    @property
    def amount(self) -> int:
        if self.printed is not None:
            return self.printed + self.power.per_flow * strength_of(self.reserve)
        return self.power.base + self.power.per_flow * self.strength

    def amount_on(self, life: int, conditions: Collection[str] = (), times: int = 1) -> int:
        """Its full effect on a target with so many life points, and these conditions."""
        power, amount = self.power, self.amount * times
        if power.preys_on and set(power.preys_on).isdisjoint(conditions):
            return times
        most_life = amount if power.by_life else power.most_life or life
        return amount if power.least_life <= life <= most_life else 0


def strength_of(flows: Sequence[Flow]) -> int:
    """A technological flow counts twice."""
    return sum(1 + (flow.category == "technological") for flow in flows)
