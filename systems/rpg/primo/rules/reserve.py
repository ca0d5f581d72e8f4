"""The flows that a creature can still call on."""

from collections.abc import Iterator, Sequence

from systems.rpg.primo.characters import TALENTED
from systems.rpg.primo.lasting import Lasting
from systems.rpg.primo.records import Flow
from systems.rpg.primo.rules.scene import Body, Scene


def reserve_of(who: Body) -> list[str]:
    """Its own that are in no gift and not spent, and those that it has for one use."""
    own = [name for name in who.build.reserve if not who.having("spent", name)]
    return list(dict.fromkeys((*own, *(each.name for each in who.having("flow")))))


def channelling_faults(
    scene: Scene, who: Body, configured: Sequence[Flow], reserve: Sequence[Flow]
) -> Iterator[str]:
    flows = [*configured, *reserve]
    if len({flow.name for flow in flows}) < len(flows):
        yield "A gift cannot mix two flows of the same name."
    for flow in reserve:
        if flow.name not in reserve_of(who):
            is_spent = bool(who.having("spent", flow.name))
            yield f"{flow.name} is {'spent until a rest' if is_spent else 'not in your reserve'}."
    is_counted = scene.house.hyperio != "narrative"
    for flow in flows if is_counted and not who.hyperio else ():
        is_own = who.build.has("technological", TALENTED) and flow.name == who.build.signature_flow
        if flow.category == "technological" and not is_own:
            yield f"{flow.name} needs at least 1 hyperio."


def spend(who: Body, name: str) -> None:
    """Its own flow goes first, since a rest brings that back. A bond's is never used up."""
    loans = who.having("flow", name)
    if any(each.until == "bond" for each in loans):
        return
    if name in who.build.reserve and not who.having("spent", name):
        who.effects.append(Lasting(who.entity, "spent", name, until="rest"))
    else:
        who.drop(loans[:1])
