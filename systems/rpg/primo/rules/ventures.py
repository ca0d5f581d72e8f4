"""A power's adventure effect: once, in either mode, until it is recharged."""

from collections.abc import Callable, Iterator, Mapping
from typing import ClassVar

from systems.rpg.orders import unless
from systems.rpg.plurals import counted
from systems.rpg.primo.characters import BARE_HANDS, Gift
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Activity, Flow, Power
from systems.rpg.primo.rules.budget import Cost
from systems.rpg.primo.rules.deed import Act, Deed
from systems.rpg.primo.rules.effects import afflict, heal
from systems.rpg.primo.rules.gifts import Invocation
from systems.rpg.primo.rules.invoking import first, lending_faults
from systems.rpg.primo.rules.powers import summon
from systems.rpg.primo.rules.reserve import channelling_faults, spend
from systems.rpg.primo.rules.scene import Body, Cup

_REVIVED = 4
_EACH_FLOW = 2


class Venture(Deed):
    """It channels the flow of the gift that holds the power, and counts as one flow at least."""

    activity: ClassVar[Activity | None] = "gift"
    power: str
    flows: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    """What a summoned creature keeps."""

    def invocation(self, act: Act) -> Invocation:
        book, gifts = act.scene.book, act.actor.build.gifts
        configured = [book.get(Flow, gift.flow) for gift in gifts if gift.power == self.power]
        reserve = tuple(book.get(Flow, name) for name in self.flows)
        return Invocation(book.get(Power, self.power), tuple(configured[:1]), reserve)

    def strength(self, act: Act) -> int:
        return max(1, self.invocation(act).strength)

    def title(self, act: Act, /) -> str:
        return f"{self.power} as an adventure effect, with {counted(self.strength(act), 'flow')}"

    def flaw(self, act: Act, /) -> str:
        actor, venture = act.actor, act.scene.book.get(Power, self.power).venture
        held = {*actor.build.flows, *(each.name for each in actor.having("flow"))}
        return (
            unless({self.power, *self.powers} <= set(actor.build.powers), "You have no such power.")
            or unless(set(self.flows) <= held, "You have no such flow.")
            or unless(act.targets or venture in ("told", "keep"), "Choose a target.")
        )

    def fault(self, act: Act, /) -> str:
        return first(self._faults(act))

    def _faults(self, act: Act) -> Iterator[str]:
        invocation, strength = self.invocation(act), self.strength(act)
        power = invocation.power
        if act.actor.having("ventured", self.power):
            yield f"The adventure effect of {self.power} is used up, until it is recharged."
        yield from channelling_faults(
            act.scene, act.actor, invocation.configured, invocation.reserve
        )
        yield from lending_faults(act, self.powers, strength)
        if power.venture == "sacrifice" or (power.venture == "condition" and not power.by_life):
            yield unless(len(act.targets) <= strength, "It takes one target for each flow.")

    def needs_the_master(self, _: Act, /) -> bool:
        return True

    def cost(self, act: Act, /) -> Cost:
        return Cost(1, self.invocation(act).secondary_actions)

    def perform(self, act: Act, _: Cup, /) -> None:
        actor, power, strength = act.actor, self.invocation(act).power, self.strength(act)
        for name in self.flows:
            spend(actor, name)
        actor.drop(actor.having("ventured", self.power))
        actor.effects.append(Lasting(actor.entity, "ventured", self.power, until="rest"))
        act.scene.say(power.adventure or "The Master tells what comes of it.")
        if power.venture == "keep":
            self._keep(act)
        elif power.venture != "told":
            for index, target in enumerate(act.targets):
                _ON_EACH[power.venture](act, target, power, strength, index)

    def _keep(self, act: Act) -> None:
        """The double that is there stays, or else a new one comes. It keeps its powers."""
        actor, build = act.actor, act.actor.build
        passing = [
            (body, bond)
            for body in act.scene.bodies.values()
            for bond in body.having("summoned")
            if bond.cause == actor.entity and bond.until == "turns"
        ]
        if passing:
            double, bond = passing[0]
            double.swap(bond, bond.but(until="ever"))
        else:
            plain = Gift("", next(iter(build.flows), ""), self.power, BARE_HANDS)
            gift = next((each for each in build.gifts if each.power == self.power), plain)
            double = summon(act.scene, actor, gift, self.powers, 0)
        kept = tuple(name for name in build.powers if name not in double.build.powers)
        actor.build = build.but(powers=kept)


def _fully(act: Act, target: Body, power: Power, _: int, __: int) -> None:
    if target.life < power.least_life:
        act.scene.say(f"It has no effect on {target.name}.")
    else:
        heal(act.scene, target, max(0, target.number("Life") - target.life))


def _revive(act: Act, target: Body, _: Power, __: int, ___: int) -> None:
    heal(act.scene, target, max(0, _REVIVED - target.life))


def _feed(act: Act, target: Body, power: Power, strength: int, index: int) -> None:
    """There is a portion for each flow."""
    _revive(act, target, power, strength, index)
    if index < strength:
        _give_advantages(act, target, "", 1)


def _charm(act: Act, target: Body, _: Power, strength: int, __: int) -> None:
    is_weak = target.life_points <= _EACH_FLOW * strength
    act.scene.say(f"{target.name} {'must answer truly' if is_weak else 'is too strong for it'}.")


def _condition(act: Act, target: Body, power: Power, strength: int, _: int) -> None:
    if power.by_life and target.life_points > _EACH_FLOW * strength:
        act.scene.say(f"{target.name} is too strong for it.")
        return
    effect = Lasting(target.entity, "condition", power.condition, until="situation")
    afflict(act.scene, target, effect.but(cause=act.actor.entity))


def _advantages(act: Act, target: Body, power: Power, strength: int, index: int) -> None:
    each, more = divmod(_EACH_FLOW * strength, len(act.targets))
    if count := each + (index < more):
        _give_advantages(act, target, power.characteristic, count)


def _give_advantages(act: Act, target: Body, name: str, count: int) -> None:
    target.effects.append(Lasting(target.entity, "advantages", name, count, "rest"))
    checks = counted(count, f"{name} check".strip())
    act.scene.say(f"{target.name} has advantage on the next {checks}.")


_ON_EACH: Mapping[str, Callable[[Act, Body, Power, int, int], None]] = {
    "mend": _fully, "sacrifice": _fully, "revive": _revive, "feed": _feed,
    "charm": _charm, "condition": _condition, "advantages": _advantages,
}  # fmt: skip


class Recharge(Deed):
    """Claims to have done one of the things that bring an adventure effect back."""

    activity: ClassVar[Activity | None] = None
    power: str
    by: str

    def title(self, _: Act, /) -> str:
        return f"Recharge {self.power}: {self.by}"

    def flaw(self, act: Act, /) -> str:
        ways = act.scene.book.get(Power, self.power).recharges
        return unless(act.actor.having("ventured", self.power), "It is charged.") or unless(
            self.by in ways, "That does not recharge it."
        )

    def needs_the_master(self, _: Act, /) -> bool:
        return True

    def perform(self, act: Act, _: Cup, /) -> None:
        act.actor.drop(act.actor.having("ventured", self.power))
