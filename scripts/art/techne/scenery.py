"""What landscapes are made of. A thing's (x, y) is where it stands."""

import math
import random
from collections.abc import Iterator

from scripts.art.techne.svg import (
    DEEP,
    INK,
    WHITE,
    disc,
    fade,
    faint,
    line,
    mix,
    oval,
    placed,
    rect,
    shape,
    sparkle,
)

BARK = "#8a5a3c"
LEAF = "#4fae4a"


def sky(top: str = "#58b8f5", bottom: str = "#dcf4ff", horizon: int = 480) -> str:
    return rect(0, 0, 1200, 800, bottom) + rect(0, 0, 1200, horizon, fade(top, bottom))


def clouds(*places: tuple[int, int, float]) -> str:
    puffs = (
        rect(-90, -20, 180, 44, WHITE, 22) + disc(-30, -22, 34, WHITE) + disc(20, -30, 44, WHITE)
    )
    return faint("".join(placed(puffs, *place) for place in places), 0.85)


def land(y: int, swell: int, color: str, phase: float = 0, tilt: float = 0) -> str:
    """Everything below a rolling line."""
    crest = " ".join(
        f"{x} {y + swell * math.sin(x / 170 + phase) + tilt * (x - 600):.1f}"
        for x in range(0, 1201, 15)
    )
    return shape(f"M0 800 {crest} 1200 800Z", color)


def scattered(count: int, top: int, bottom: int) -> Iterator[tuple[float, float, float]]:
    """Places across a band, each with a scale."""
    chance = random.Random(count + top)
    for _ in range(count):
        yield chance.uniform(0, 1200), chance.uniform(top, bottom), chance.uniform(0.6, 1.3)


def strewn(markup: str, count: int, top: int, bottom: int) -> str:
    return "".join(placed(markup, *place) for place in scattered(count, top, bottom))


def meadow(y: int, color: str = "#9bd662") -> str:
    tuft = line("M-8 0-12 -12M0 0V-17M8 0 12 -12", mix(color, "#1f7a3a", 0.28), 3)
    near = land(y + 190, 22, mix(color, "#4fae4a", 0.16), 4)
    return land(y, 8, color, 1) + near + strewn(tuft, 46, y + 50, 800)


def hills(y: int, color: str = "#7cc78a") -> str:
    return land(y - 30, 34, mix(color, "#dcf4ff", 0.5), 2.4) + land(y, 26, color, 5.2)


def mountains(y: int, color: str, *peaks: tuple[int, float], snow: str = WHITE) -> str:
    peak = (
        shape("M-260 0 0 -260 260 0Z", color)
        + shape("M0 -260 260 0H50L-10 -120Z", mix(color, INK, 0.14))
        + shape("M0 -260 82 -178 42 -190 14 -160-22 -192-50 -170-78 -182Z", snow)
    )
    return "".join(placed(peak, x, y, scale) for x, scale in peaks)


def tree(x: int, y: int, scale: float, leaf: str = LEAF) -> str:
    """Its crown is 300 wide and 250 high, about a point 230 above the ground."""
    balls = (
        (-85, -190, 68),
        (85, -190, 68),
        (0, -180, 66),
        (-72, -265, 68),
        (72, -265, 68),
        (0, -285, 72),
    )
    trunk = shape("M-34 0Q-16 -30 -18 -150H18Q16 -30 34 0Z", BARK)
    shade = "".join(disc(bx, by, radius, mix(leaf, INK, 0.16)) for bx, by, radius in balls)
    lit = "".join(disc(bx * 0.94 - 4, by - 9, radius - 8, leaf) for bx, by, radius in balls)
    dabs = "".join(
        line(f"M{bx - 30} {by - 24}q12 -16 32 -14", mix(leaf, WHITE, 0.2), 6) for bx, by, _ in balls
    )
    return placed(oval(0, 0, 110, 14, "#00000018") + trunk + shade + lit + dabs, x, y, scale)


def pines(color: str, *places: tuple[int, int, float], tips: str = "") -> str:
    tier = shape("M-60 0Q0 14 60 0L0 -84Z", color) + shape(
        "M-32 -39Q-14 -26 0 -36 14 -26 32 -39L0 -84Z", tips or color
    )
    pine = rect(-8, -30, 16, 30, mix(BARK, color, 0.4)) + "".join(
        placed(tier, 0, -24 - 42 * step, 1 - step * 0.2) for step in range(3)
    )
    return "".join(placed(pine, *place) for place in places)


def bushes(color: str, *places: tuple[int, int, float]) -> str:
    bush = shape("M-80 0A36 36 0 0 1 -46 -48 48 48 0 0 1 42 -52 38 38 0 0 1 80 0Z", color)
    lit = line("M-26 -56q14 -18 36 -12", mix(color, WHITE, 0.22), 6)
    return "".join(placed(bush + lit, *place) for place in places)


def fence(left: int, right: int, y: int, height: int = 64, color: str = "#fff6e4") -> str:
    rails = "".join(
        rect(left, y - height * share, right - left, 9, mix(color, BARK, 0.3))
        for share in (0.35, 0.72)
    )
    return rails + "".join(
        shape(f"M{x} {y}v{10 - height}l9 -10 9 10V{y}Z", color) for x in range(left, right, 40)
    )


def water(top: int, bottom: int, far: str = "#2f9be0", near: str = "#6fd6ee") -> str:
    ripple = line("M-24 0q12 8 24 0 12 8 24 0", "#ffffff60", 3)
    return rect(0, top, 1200, bottom - top, fade(far, near)) + strewn(
        ripple, 26, top + 14, bottom - 14
    )


def pool(
    x: int, y: int, across: int, down: int, color: str = "#5cc4f0", bank: str = "#d8c48a"
) -> str:
    glints = line(
        f"M{x - across * 0.7} {y}h50M{x + across * 0.4} {y + down * 0.4}h60"
        f"M{x} {y - down * 0.6}h44",
        "#ffffff80",
        4,
    )
    return oval(x, y, across + 14, down + 10, bank) + oval(x, y, across, down, color) + glints


def stars(bottom: int) -> str:
    return strewn(disc(0, 0, 1.8, "#ffffffc0"), 110, 0, bottom) + strewn(
        sparkle(0, 0, 7, "#fff3b0"), 14, 0, bottom
    )


def stalk(x: int, y: int, height: int) -> str:
    """A stem with leaves, for a part to be the flower of."""
    leaves = shape("M0 0Q-46 0 -50 -38-8 -38 0 0ZM0 -20Q46 -20 50 -58 8 -58 0 -20Z", "#3f9b45")
    return line(f"M{x} {y}v{-height}", "#2f8a3e", 8) + placed(
        leaves, x, y - height * 0.2, min(1, height / 130)
    )


def reeds(x: int, y: int, height: int, color: str) -> str:
    blade = "M{0} {1}q-26 {2} 0 {3}t0 {3}"
    return "".join(
        line(blade.format(x + step * 24, y, -height * share / 4, -height * share / 2), color, 12)
        for step, share in ((-1, 0.7), (0, 1), (1, 0.8))
    )


def bunting(y: int) -> str:
    tones = list(DEEP.values())
    sags = [(x, y + 44 * abs(math.sin(x * math.pi / 600))) for x in range(0, 1201, 50)]
    cord = line("M" + " ".join(f"{x} {sag:.0f}" for x, sag in sags), WHITE, 3)
    return cord + "".join(
        shape(f"M{x - 17} {sag}h34l-17 40Z", tones[x // 50 % 6]) for x, sag in sags
    )
