"""A rest, and the configuring of gifts that it allows."""

from collections import Counter
from typing import ClassVar

from systems.rpg.orders import unless
from systems.rpg.primo.characters import Build, Gift
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Activity, Condition
from systems.rpg.primo.rules.builds import faults_of, numbers_of, unknown_in
from systems.rpg.primo.rules.deed import Act, Deed
from systems.rpg.primo.rules.invoking import first
from systems.rpg.primo.rules.rounds import close_situation
from systems.rpg.primo.rules.scene import Body, Cup, Scene
from systems.rpg.primo.rules.shapes import shape_fault
from systems.rpg.primo.tables import tables


def rest(scene: Scene) -> None:
    """For the party's side, the unconscious included."""
    close_situation(scene)
    for body in scene.bodies.values():
        if body.was.is_friend and body.was.fights:
            origin = tables().origins.get(body.build.origin)
            body.life = body.number("Life")
            body.hyperio = max(0, body.hyperio - (not (origin and origin.is_machine)))
            body.drop(each for each in body.effects if not _outlasts_a_rest(scene, each))
            body.effects.append(Lasting(body.entity, "rested", until="situation"))
    scene.say("Life points and flows are back, and bad conditions are gone. 1 hyperio decays.")
    scene.say("Gifts can be configured, until the next situation.")


def _outlasts_a_rest(scene: Scene, effect: Lasting) -> bool:
    is_bad = effect.kind == "condition" and not scene.book.get(Condition, effect.name).is_good
    return effect.until == "ever" and not is_bad


class Configure(Deed):
    """Lines up other gifts, and takes up or stows tools."""

    activity: ClassVar[Activity | None] = None
    gifts: tuple[Gift, ...]
    tools: tuple[str, ...]

    def applied_to(self, who: Body) -> Build:
        stowed = Counter((*who.build.tools, *who.build.stowed)) - Counter(self.tools)
        return who.build.but(gifts=self.gifts, tools=self.tools, stowed=tuple(stowed.elements()))

    def title(self, _: Act, /) -> str:
        return "Configure gifts"

    def flaw(self, act: Act, /) -> str:
        build, after = act.actor.build, self.applied_to(act.actor)
        is_own = Counter(self.tools) <= Counter((*build.tools, *build.stowed))
        is_known = not any(unknown_in(after, act.scene.book))
        return shape_fault(after) or unless(is_own and is_known, "You do not have all of that.")

    def fault(self, act: Act, /) -> str:
        after, book = self.applied_to(act.actor), act.scene.book
        numbers = {**numbers_of(after, book), **act.actor.was.numbers}
        spent = [gift.flow for gift in self.gifts if act.actor.having("spent", gift.flow)]
        return (
            unless(act.actor.having("rested"), "Gifts are configured at a rest.")
            or next((f"{flow} is spent until a rest." for flow in spent), "")
            or first(faults_of(after, book, numbers))
        )

    def perform(self, act: Act, _: Cup, /) -> None:
        act.actor.build = self.applied_to(act.actor)
