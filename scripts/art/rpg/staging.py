"""How a view is put together: its water, and what stands in front of what."""

from collections.abc import Callable, Sequence
from random import Random

from scripts.art.rpg.pen import line, placed, shape, within

Standing = tuple[float, float, float, str]
"""Markup, after its x, y and scale."""


def water(random: Random, edge: str, color: str) -> str:
    ripples = "".join(
        f"M{random.randint(40, 1440)} {random.randint(330, 940)}q7-4 14 0t14 0 14 0"
        for _ in range(330)
    )
    shallows = line(edge, 30, "#ffffff55") + line(edge, 12, "#ffffff66")
    return shape(edge, color, 0) + within(edge, shallows + line(ripples, 0.9)) + line(edge, 2.2)


def strewn(
    random: Random,
    count: int,
    box: tuple[int, int, int, int],
    draw: Callable[[], str],
    scale: float = 1,
) -> list[Standing]:
    """Copies all over (left, top, right, bottom), which are larger the nearer they are."""
    places = [(random.uniform(*box[::2]), random.uniform(*box[1::2])) for _ in range(count)]
    return [(x, y, scale * (0.15 + y / 900), draw()) for x, y in places]


def nearest_last(standing: Sequence[Standing]) -> str:
    ordered = sorted(standing, key=lambda one: one[1])
    return "".join(placed(markup, x, y, scale) for x, y, scale, markup in ordered)
