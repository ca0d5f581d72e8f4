"""Invoking a gift."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from systems.rpg.orders import unless
from systems.rpg.primo.characters import EXPERT, MASTERLY, TALENTED, Gift
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Activity, AreaName, Category, Flow, Power, Tool
from systems.rpg.primo.rules.budget import Cost
from systems.rpg.primo.rules.checks import Degree
from systems.rpg.primo.rules.contests import (
    Contest,
    attack_of,
    defense_of,
    has_attacked,
    lands_on,
    settle,
)
from systems.rpg.primo.rules.deed import Act, Deed
from systems.rpg.primo.rules.effects import INHIBITED, OF_THE_MIND, afflict, hurt
from systems.rpg.primo.rules.gifts import Invocation, strength_of
from systems.rpg.primo.rules.powers import (
    EFFECTS,
    Blow,
    counts_targets,
    is_helpful,
    lent_powers,
    summon,
)
from systems.rpg.primo.rules.reach import Aim, areas_of
from systems.rpg.primo.rules.reserve import channelling_faults, spend
from systems.rpg.primo.rules.rolling import Reckoning, best_of, reckon
from systems.rpg.primo.rules.scene import Body, Cup

_SPREAD = 2


def first(faults: Iterator[str]) -> str:
    return next(filter(None, faults), "")


class Invoke(Deed):
    activity: ClassVar[Activity | None] = "gift"
    gift: str
    flows: tuple[str, ...] = ()
    """From the reserve, to empower it."""
    area: AreaName | None = None
    """With None, its tool's first."""
    heals: bool = False
    """For a power that can harm or heal."""
    rider: str = ""
    """The condition that a Psychic character adds."""
    powers: tuple[str, ...] = ()
    """What a summoned creature is lent."""
    shares: tuple[int, ...] = ()
    """A boost's points for each target. With none, they are dealt out evenly."""

    def casting(self, act: Act) -> "Casting":
        book, gift = act.scene.book, act.actor.build.gift(self.gift)
        assert gift is not None
        power = book.get(Power, gift.power)
        if power.does == "harm or heal" and self.heals:
            power = power.but(does="heal")
        configured = tuple(book.get(Flow, name) for name in (gift.flow, *gift.mixed))
        reserve = tuple(book.get(Flow, name) for name in self.flows)
        times = 2 if act.actor.having("doubling") else 1
        return Casting(act, self, gift, Invocation(power, configured, reserve, gift.amount), times)

    def title(self, _: Act, /) -> str:
        return self.gift + (f", with {' and '.join(self.flows)}" if self.flows else "")

    def flaw(self, act: Act, /) -> str:
        actor, book = act.actor, act.scene.book
        if (gift := actor.build.gift(self.gift)) is None:
            return "There is no such gift."
        areas = None, *areas_of(actor, book.get(Tool, gift.tool))
        held = {*actor.build.flows, *(each.name for each in actor.having("flow"))}
        is_shared = not self.shares or len(self.shares) == len(act.targets)
        return (
            unless(self.area in areas, f"{gift.tool} has no such area of effect.")
            or unless(set(self.flows) <= held, "You have no such flow.")
            or unless(set(self.powers) <= set(actor.build.powers), "You have no such power.")
            or unless(self.rider in ("", *OF_THE_MIND), "That condition cannot be added.")
            or unless(is_shared and all(0 <= n < 100 for n in self.shares), "Share it out again.")
            or unless(
                act.targets or book.get(Power, gift.power).does == "summon", "Choose a target."
            )
        )

    def fault(self, act: Act, /) -> str:
        return first(self.casting(act).faults())

    def cost(self, act: Act, /) -> Cost:
        casting = self.casting(act)
        secondaries = casting.invocation.secondary_actions - casting.is_signed("sidereal")
        return Cost(1, secondaries + casting.aim.reloading)

    def contest(self, act: Act, /) -> Contest | None:
        casting = self.casting(act)
        return None if casting.power.does == "summon" else casting.contest()

    def perform(self, act: Act, cup: Cup, /) -> None:
        casting, actor = self.casting(act), act.actor
        for name in self.flows:
            spend(actor, name)
        casting.cast(cup)
        if mirror := casting.mirror():
            act.scene.say(f"An elemental double of {actor.name} does the same.")
            mirror.cast(cup)
        casting.pay_the_price()


@dataclass(frozen=True)
class Casting:
    """A gift as it is about to be invoked."""

    act: Act
    deed: Invoke
    gift: Gift
    invocation: Invocation
    times: int = 1

    @property
    def power(self) -> Power:
        return self.invocation.power

    @property
    def amount(self) -> int:
        return self.invocation.amount * self.times

    @property
    def aim(self) -> Aim:
        book, actor = self.act.scene.book, self.act.actor
        tool, helps = book.get(Tool, self.gift.tool), is_helpful(self.power, book)
        picks = max(1, self.amount) if counts_targets(self.power) else 0
        extra = _SPREAD if actor.having("spread") and not helps else 0
        return Aim(self.act, tool, self.deed.area or tool.areas[0], helps, picks, extra)

    def is_signed(self, predisposition: Category) -> bool:
        """Whether someone of a predisposition empowers it with their signature flow."""
        build, reserve = self.act.actor.build, self.invocation.reserve
        is_there = any(flow.name == build.signature_flow for flow in reserve)
        return is_there and build.has(predisposition, TALENTED)

    def faults(self) -> Iterator[str]:
        scene, actor, power, deed = self.act.scene, self.act.actor, self.power, self.deed
        yield unless(scene.battle.round, "A primary effect works only in turn-based mode.")
        if actor.having("cooldown", power.name):
            yield f"{power.name} cannot be used on two turns running."
        yield from channelling_faults(
            scene, actor, self.invocation.configured, self.invocation.reserve
        )
        if deed.rider and not self.is_signed("psychic"):
            yield "Only a Psychic who empowers with their signature flow adds a condition."
        if power.does == "summon":
            yield from lending_faults(self.act, deed.powers, self.amount)
        else:
            yield from self.aim.faults()
            yield unless(sum(deed.shares) <= self.amount, f"There are {self.amount} points.")

    def contest(self) -> Contest:
        aim = self.aim
        defenses = {body: self._defense(aim, body) for body in aim.threatened()}
        attack = None if aim.is_helpful else self._attack(aim)
        return Contest(attack, defenses, aim.most if aim.is_sweeping else 0, aim.is_helpful)

    def _attack(self, aim: Aim) -> Reckoning | None:
        actor, invocation = self.act.actor, self.invocation
        characteristic = best_of(actor, invocation.flows[0].characteristics)
        terms = invocation.attack_terms
        if self.gift.attack is not None:
            own = self.gift.attack - actor.was.numbers.get(characteristic, 0)
            terms = [(self.gift.name, own + strength_of(invocation.reserve))]
        edges = [*aim.attackers_edges(), ("signature flow", self.is_signed("elemental"))]
        return attack_of(self.act, characteristic, terms, edges)

    def _defense(self, aim: Aim, target: Body) -> Reckoning | int:
        """With the attack's characteristic; or for one who has its flow, their signature."""
        flow, build = self.invocation.flows[0], target.build
        choices = [best_of(self.act.actor, flow.characteristics)]
        characteristic = best_of(target, choices + [build.signature] * (flow.name in build.flows))
        if aim.is_helpful:
            return reckon(self.act.scene, target, "defense", [characteristic])
        inflicts = {self.power.condition * (self.power.does == "condition"), self.deed.rider}
        resists = build.has("psychic", MASTERLY) and not inflicts.isdisjoint(OF_THE_MIND)
        edges = [*aim.defenders_edges(target), ("a Psychic master", resists)]
        return defense_of(self.act, target, characteristic, edges)

    def cast(self, cup: Cup) -> None:
        act, power = self.act, self.power
        if power.does == "summon":
            summon(act.scene, act.actor, self.gift, self.deed.powers, power.turns)
            return
        contest = self.contest()
        degrees = settle(act, cup, contest)
        if not contest.is_helpful:
            has_attacked(act)
        shares = self._shares(list(degrees))
        for (target, degree), share in zip(degrees.items(), shares, strict=True):
            struck = target if contest.is_helpful else lands_on(act, target, degree)
            if struck and degree != "none":
                self._strike(struck, degree, share)
            if struck and struck is not target:
                hurt(act.scene, target, 1)  # The price of a reflection.

    def _shares(self, reached: Sequence[Body]) -> list[int | None]:
        if self.power.does != "boost":
            return [None] * len(reached)
        if self.deed.shares and not self.aim.is_sweeping:
            return list(self.deed.shares)
        each, more = divmod(self.amount, len(reached))
        return [each + (index < more) for index in range(len(reached))]

    def _strike(self, target: Body, degree: Degree, share: int | None) -> None:
        scene, actor, power = self.act.scene, self.act.actor, self.power
        conditions = [each.name for each in target.having("condition")]
        amount = self.invocation.amount_on(target.life_points, conditions, self.times)
        amount = amount if share is None else share
        if not amount or not (target.life or power.does == "heal"):
            scene.say(f"It has no effect on {target.name}.")
            return
        for later in range(1 + self.aim.area.echoes):
            EFFECTS[power.does](Blow(scene, actor, target, power, amount, degree, later))
        if self.deed.rider and target.life:
            rider = Lasting(target.entity, "condition", self.deed.rider, cause=actor.entity)
            afflict(scene, target, rider)

    def mirror(self) -> "Casting | None":
        """An Elemental master's: the same gift, with only its elemental flows."""
        build, flows = self.act.actor.build, self.invocation.flows
        elemental = tuple(flow for flow in flows if flow.category == "elemental")
        is_signed = any(flow.name == build.signature_flow for flow in elemental)
        if not (is_signed and build.has("elemental", MASTERLY)):
            return None
        deed = self.deed.but(shares=(), powers=())
        return replace(self, deed=deed, invocation=Invocation(self.power, elemental), times=1)

    def pay_the_price(self) -> None:
        scene, actor, power, aim = self.act.scene, self.act.actor, self.power, self.aim
        next_turn = Lasting(actor.entity, "cooldown", power.name, delay=1, cause=actor.entity)
        if power.rests and scene.battle.round:
            actor.effects.append(next_turn)
        if (power.inhibits or actor.having("backlash")) and scene.battle.round:
            afflict(scene, actor, next_turn.but(kind="condition", name=INHIBITED))
        for each in (*actor.having("doubling")[:1], *actor.having("spread")[: bool(aim.extra)]):
            actor.use_up(each)
        aim.wear()


def lending_faults(act: Act, powers: Sequence[str], most: int) -> Iterator[str]:
    spare = set(act.actor.build.spare_powers) - lent_powers(act.scene, act.actor)
    yield unless(len(powers) <= most, f"A summoned creature takes at most {most} of your powers.")
    yield unless(set(powers) <= spare, "Only a power that is in your reserve can be lent.")


class Rewire(Deed):
    """A Technological expert changes a gift's power without a rest."""

    gift: str
    power: str

    def title(self, _: Act, /) -> str:
        return f"{self.gift} now holds {self.power}"

    def flaw(self, act: Act, /) -> str:
        build = act.actor.build
        return unless(
            build.gift(self.gift) and self.power in build.powers, "You have no such gift."
        )

    def fault(self, act: Act, /) -> str:
        build, gift = act.actor.build, act.actor.build.gift(self.gift)
        may = build.has("technological", EXPERT) and gift and gift.flow == build.signature_flow
        is_lent = self.power in lent_powers(act.scene, act.actor)
        return unless(may, "Gifts are configured at a rest.") or unless(
            not is_lent, f"Your double has {self.power}."
        )

    def perform(self, act: Act, _: Cup, /) -> None:
        build = act.actor.build
        gifts = (g.but(power=self.power) if g.name == self.gift else g for g in build.gifts)
        act.actor.build = build.but(gifts=tuple(gifts))
