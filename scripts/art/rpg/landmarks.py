"""What stands in a view. Each stands on the origin, and is lit from the left."""

import math
from random import Random

from scripts.art.rpg.pen import hatched, line, placed, shape, within

PLASTER, STONE, SHADE = "#fffaf0", "#d9d6d0", "#aaa5a4"
TILES, THATCH, SLATE, TIMBER = "#cf7658", "#dfbd74", "#8592a8", "#a87c56"
LIT, DARK = "#ffc94d", "#4d4044"


def arch(x: float, y: float, width: float, height: float) -> str:
    """The edge of a pointed arch that stands on (x, y)."""
    half, spring = width / 2, y - height + width * 0.8
    return (
        f"M{x - half} {y}V{spring}Q{x - half} {spring - half} {x} {y - height}"
        f"Q{x + half} {spring - half} {x + half} {spring}V{y}Z"
    )


def masonry(edge: str, fill: str = STONE) -> str:
    random = Random(edge)
    joints = "".join(
        f"M{x + y % 28} {y}h{random.randint(14, 30)}m-9 0v14"
        for y in range(-500, 20, 14)
        for x in range(-320, 320, 28)
        if random.random() < 0.5
    )
    return shape(edge, fill, 0) + within(edge, line(joints, 0.9)) + line(edge, 2.4)


def window(x: float, y: float, fill: str = LIT) -> str:
    return shape(f"M{x - 8} {y}v-20h16v20Z", fill, 1.8) + line(f"M{x} {y}v-20m-8 10h16", 1.2)


def house(length: int, height: int, roof: str, glass: str = LIT) -> str:
    """Half-timbered, with its gable to the left."""
    side = f"M0 0l{length} -14v{-height}L0 {-height}Z"
    slope = f"M6 {5 - height}l{length + 4} -14-46-64-{length} 12Z"
    courses = "".join(f"M{6 - 7 * n} {5 - height - 11 * n}l{length + 9} -14" for n in range(1, 6))
    beams = f"M-76 {-height}H0M-38 {-height}v-58m0 58-19-28m19 28 19-28"
    floors = range(-18, 24 - height, -42)
    return (
        shape(f"M-84 2H8l{length + 34} -14-34-12Z", "#a9ad84", 0)
        + shape(side, "#d6c8b4")
        + hatched(side)
        + "".join(
            window(x, y - x * 14 / length, glass)
            for x in range(24, length - 10, 38)
            for y in floors
        )
        + shape(f"M0 0H-76V{-height}l38-60 38 60Z", PLASTER)
        + line(beams, 3)
        + shape(arch(-54, 0, 20, 36), TIMBER)
        + "".join(window(-21, y, glass) for y in floors)
        + shape(slope, roof)
        + within(slope, line(courses, 1))
        + shape(f"M-36 {-61 - height}l-48 66h9l39-54Z", roof)
        + shape(f"M{length - 60} {-height - 54}v-32h15v36Z", STONE)
    )


def tower(height: int, roof: str, has_bell: bool) -> str:
    side = f"M30 0l34-12v{-height}l-34 12Z"
    spire = f"M34 {4 - height}l38-14L12 {-height - 130}Z"
    bell = shape("M-15 0c6-6 2-28 15-28S9-6 15 0Z", "#e6a83c", 1.6) + line("M0-28v-14", 3)
    return (
        masonry(side, SHADE)
        + hatched(side)
        + masonry(f"M-46 0H30V{-height}H-46Z")
        + shape(arch(-8, 84 - height, 42, 68), DARK)
        + (placed(bell, -8, 72 - height) if has_bell else "")
        + shape(f"M-50 {88 - height}h84v8h-84Z", STONE)
        + shape(arch(-8, -height / 2.6, 12, 34), DARK)
        + shape(arch(-8, 0, 30, 52), TIMBER)
        + shape(f"M-54 {4 - height}H34L12 {-height - 130}Z", roof)
        + shape(spire, roof)
        + hatched(spire, 4)
        + line(f"M12 {-height - 130}v-26m-11 9h22", 2.4)
    )


def tree(random: Random, leaves: tuple[str, ...]) -> str:
    crown = ""
    for x, y, radius in ((0, -76, 24), (-19, -55, 22), (20, -54, 22), (0, -44, 19)):
        x, y = x + random.randint(-4, 4), y + random.randint(-4, 4)
        rim = [(x + radius * math.cos(n * 0.7), y + radius * math.sin(n * 0.7)) for n in range(10)]
        edge = "M" + "A9 9 0 0 1 ".join(f"{a:.1f} {b:.1f}" for a, b in rim)
        crown += shape(edge, random.choice(leaves), 1.7)
        crown += line(f"M{x + 2} {y + 13}q5 2 7-4 6 0 6-6M{x - 10} {y - 4}q2-6 8-5", 1)
    shadow = line("M6 1h26M10-3h28M-12 3h30", 0.9)
    return shadow + shape("M-7 0q4-12 3-34h8q-1 22 3 34Z", TIMBER, 1.7) + crown


def bare_tree(random: Random) -> str:
    def branch(x: float, y: float, angle: float, length: float) -> str:
        if length < 8:
            return ""
        end = x + length * math.sin(angle), y - length * math.cos(angle)
        bend = f"{(x + end[0]) / 2 + random.uniform(-6, 6):.1f} {(y + end[1]) / 2:.1f}"
        forks = (angle - random.uniform(0.2, 0.7), angle + random.uniform(0.2, 0.7))
        return line(
            f"M{x:.1f} {y:.1f}Q{bend} {end[0]:.1f} {end[1]:.1f}", length**1.5 / 36
        ) + "".join(branch(*end, fork, length * random.uniform(0.62, 0.8)) for fork in forks)

    return branch(0, 0, random.uniform(-0.15, 0.15), 48) + line("M-18 3h40M-8 8h22", 1)


def mountain(random: Random) -> str:
    left, right, high = random.randint(110, 170), random.randint(110, 170), random.randint(80, 130)
    flank = f"l22 24 12 3 {right / 3:.0f} {high / 3:.0f} 14 2L{right} 0"
    edge = f"M{-left} 0L-62 {-high / 2}l14-4L-14 {9 - high} 0 {-high}{flank}"
    shade = f"M0 {-high}{flank}H20L-4 {-high / 3}l14-22-16-16Z"
    return shape(edge, "#e4e2e4", 0) + shape(shade, "#bcbcca", 0) + hatched(shade) + line(edge, 2)


def reeds(random: Random) -> str:
    tips = [(n * 7 + random.randint(-4, 4), -random.randint(22, 50)) for n in range(-3, 4)]
    stems = "".join(f"M{x / 3:.0f} 0Q{x / 2} {y / 2} {x} {y}" for x, y in tips)
    heads = "".join(f"M{x} {y}l{x / 8} -8" for x, y in tips[1::2])
    return line(stems, 1.3) + line(heads, 4.4, "#7a4a2a") + line("M-16 3h32M-8 7h18", 0.9)


def boat() -> str:
    hull = shape("M-52-20Q0-8 56-24 44 4 20 4H-28Q-46 0-52-20Z", TIMBER)
    return (
        shape("M-52-20Q0-36 56-24 0-8-52-20Z", "#7d5a40") + hull + line("M-44-9Q0 0 48-12M-60 9H64")
    )


def headstone() -> str:
    return shape("M-13 0v-28c0-17 26-17 26 0V0Z", STONE) + line("M0-31v18m-6-12H6M-22 3h46")


def cloud() -> str:
    edge = "M-110 0q6-20 34-16 4-28 40-20 22-30 56-4 34-8 40 18 40-4 52 22Z"
    return shape(edge, "#fff", 1.3) + line("M-130 9H20m20 0h50M-60 17H50M-36-36q12 4 12 16", 0.9)


def compass() -> str:
    point = shape("M0 0V-66L12-12Z", "#b8503a", 1.4) + shape("M0 0V-66L-12-12Z", "#fff", 1.4)
    rings = '<circle r="50" fill="#fff" stroke-width="2"/><circle r="43" fill="none"/>'
    lesser = "".join(placed(point, 0, 0, 0.62, turn) for turn in range(45, 360, 90))
    return rings + lesser + "".join(placed(point, 0, 0, 1, turn) for turn in range(0, 360, 90))
