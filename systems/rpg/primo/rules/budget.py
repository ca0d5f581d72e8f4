"""A turn's actions, and what is paid with them."""

from typing import NamedTuple

from systems.rpg.primo.rules.scene import Actions, Body, Scene


class Cost(NamedTuple):
    primaries: int = 0
    secondaries: int = 0

    def __str__(self) -> str:
        parts = [f"{n} {kind}" for n, kind in zip(self, ("primary", "secondary"), strict=True) if n]
        return " + ".join(parts) or "no action"


def actions_left(scene: Scene, who: Body) -> Actions:
    """To whoever's turn it is. Two conditions of one name count once."""
    conditions = {condition.name: condition for _, condition in scene.conditions(who)}.values()
    spent, strides = scene.actions, max((each.amount for each in who.having("strides")), default=0)
    return Actions(
        max(0, 1 + sum(each.primaries for each in conditions) - spent.primaries),
        max(0, 1 + sum(each.secondaries for each in conditions) - spent.secondaries),
        max(0, strides - spent.strides),
    )


def payment(scene: Scene, who: Body, cost: Cost, *, is_move: bool) -> Actions:
    """A primary action stands in for a secondary one that is lacking."""
    left = actions_left(scene, who)
    strides = min(cost.secondaries, left.strides) if is_move else 0
    secondaries = min(cost.secondaries - strides, left.secondaries)
    return Actions(cost.primaries + cost.secondaries - strides - secondaries, secondaries, strides)


def shortfall(scene: Scene, who: Body, cost: Cost, *, is_move: bool) -> str:
    left = actions_left(scene, who)
    if payment(scene, who, cost, is_move=is_move).primaries <= left.primaries:
        return ""
    return f"That takes {cost}, and there is {Cost(left.primaries, left.secondaries)} left."


def pay(scene: Scene, who: Body, cost: Cost, *, is_move: bool) -> None:
    spent, paid = scene.actions, payment(scene, who, cost, is_move=is_move)
    scene.actions = Actions(
        spent.primaries + paid.primaries,
        spent.secondaries + paid.secondaries,
        spent.strides + paid.strides,
    )
