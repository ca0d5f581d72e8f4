"""Environmental effects: their traps, their treasures and their bonds."""

from ecs import Cell
from systems.rpg.geometry import apart
from systems.rpg.orders import LONGEST_NAME, text_fault, unless
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.rules.budget import Cost
from systems.rpg.primo.rules.checks import passes
from systems.rpg.primo.rules.deed import Act, Deed
from systems.rpg.primo.rules.effects import tech_lasts
from systems.rpg.primo.rules.grants import Granting
from systems.rpg.primo.rules.rolling import reckon, roll
from systems.rpg.primo.rules.scene import Body, Cup, Fixture, Scene
from systems.rpg.primo.rules.technology import hyperio_fault, is_told, spend_hyperio

LONGEST_INTENT = 5 * LONGEST_NAME


def price_of(fixture: Fixture) -> int:
    return fixture.rules.hyperio if fixture.uses >= fixture.rules.free_uses else 0


def bonds(who: Body, site: Cell) -> list[Lasting]:
    return [each for each in who.effects if each.until == "bond" and each.site == site]


def spring(scene: Scene, cup: Cup, fixture: Fixture, culprit: Body) -> None:
    trap = fixture.rules.trap
    assert trap is not None
    scene.fixtures[fixture.cell] = scene.fixtures[fixture.cell].but(is_sprung=True)
    scene.say(f"{fixture.name}: a check of {trap.characteristic} must beat {trap.threshold}.")
    others = [body for body in scene.in_zone_of(fixture.cell) if body.life and body is not culprit]
    for victim in [culprit, *others][: trap.victims or None]:
        total = roll(scene, cup, reckon(scene, victim, "defense", [trap.characteristic]), "defense")
        if passes(total.total, trap.threshold, ties_succeed=scene.house.ties_succeed):
            scene.say(f"{victim.name} comes to no harm.")
        else:
            Granting(scene, cup, trap.grant, victim).make()


def after_a_move(scene: Scene, cup: Cup, mover: Body, start: Cell) -> None:
    """Bonds break, and traps that wait for it are sprung."""
    broken = [
        each
        for each in mover.effects
        if each.until == "bond" and each.site and not scene.in_one_zone(each.site, mover.cell)
    ]
    if broken:
        mover.drop(broken)
        scene.say(f"{mover.name}'s bond breaks.")
    traps = [each for _, each in sorted(scene.fixtures.items()) if each.rules.trap]
    path, crossed = scene.route(start, mover.cell)[1:] if traps else (), set[str]()
    for fixture in traps:
        nearest = min(apart(fixture.cell, cell) for cell in (*path, mover.cell))
        way = fixture.rules.trap and fixture.rules.trap.sprung_by
        # A river is several pieces of scenery, and is crossed once.
        is_crossed = way == "crossing" and not nearest and fixture.feature not in crossed
        if is_crossed or (way == "nearing" and nearest <= 1 and not fixture.is_sprung):
            crossed.add(fixture.feature)
            with scene.hushed(not scene.is_explored(fixture.cell)):
                spring(scene, cup, fixture, mover)


class Use(Deed):
    """Uses the environmental effect on a cell, or breaks one's bond with it."""

    cell: Cell

    def title(self, act: Act, /) -> str:
        name = act.scene.fixtures[self.cell].name
        return f"Let go of {name}" if bonds(act.actor, self.cell) else f"Use {name}"

    def flaw(self, act: Act, /) -> str:
        fixture = act.scene.fixtures.get(self.cell)
        return unless(fixture and fixture.rules.is_usable, "There is nothing to use there.")

    def fault(self, act: Act, /) -> str:
        fixture = act.scene.fixtures[self.cell]
        if bonds(act.actor, self.cell):
            return ""
        return (
            unless(not 0 < fixture.rules.uses <= fixture.uses, f"{fixture.name} is used up.")
            or unless(apart(act.actor.cell, self.cell) <= 1, f"Stand beside {fixture.name} first.")
            or hyperio_fault(act, price_of(fixture))
        )

    def needs_the_master(self, act: Act, /) -> bool:
        return is_told(act) and bool(price_of(act.scene.fixtures[self.cell]))

    def cost(self, act: Act, /) -> Cost:
        """Spending hyperio is free, and so is letting go."""
        is_free = bonds(act.actor, self.cell) or price_of(act.scene.fixtures[self.cell])
        return Cost() if is_free else Cost(0, 1)

    def perform(self, act: Act, cup: Cup, /) -> None:
        scene, actor, fixture = act.scene, act.actor, act.scene.fixtures[self.cell]
        if held := bonds(actor, self.cell):
            actor.drop(held)
            return
        rules, price = fixture.rules, price_of(fixture)
        spend_hyperio(act, price)
        scene.fixtures[self.cell] = fixture.but(uses=fixture.uses + 1)
        way = rules.trap.sprung_by if rules.trap else ""
        if way == "use" or (way == "nearing" and not fixture.is_sprung):
            spring(scene, cup, fixture, actor)
        allies = [b for b in scene.in_zone_of(self.cell) if b is not actor and not b.opposes(actor)]
        times = tech_lasts(actor) if price else 1
        for target in [actor, *allies][: rules.shared]:
            for grant in rules.grants:
                if target is actor or grant.kind != "strides":  # Only one can drive.
                    Granting(scene, cup, grant, target, actor, times, self.cell).make()


class Improvise(Deed):
    """Any other dealing with the surroundings. The Master says what comes of it."""

    what: str

    def title(self, _: Act, /) -> str:
        return self.what.strip()

    def flaw(self, _: Act, /) -> str:
        return unless(self.what.strip(), "Say what you do.") or text_fault(
            self.what, LONGEST_INTENT
        )

    def needs_the_master(self, _: Act, /) -> bool:
        return True

    def cost(self, _: Act, /) -> Cost:
        return Cost(0, 1)

    def perform(self, act: Act, _: Cup, /) -> None:
        act.scene.say("The Master tells what comes of it.")
