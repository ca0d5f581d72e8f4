"""What stands in a view of Primo Contatto. Each stands on the origin, and is lit from the left."""

from random import Random

from scripts.art.rpg.landmarks import DARK, LIT, TIMBER, window
from scripts.art.rpg.pen import hatched, line, placed, shape, within

JUNGLE = ("#6fa878", "#86b874", "#5c9a78", "#a3c47a")
CONCRETE, RUST, TIN = "#dedcd6", "#c9805a", "#a9b6bd"
VIOLET = ("#efe0ff", "#c4a0f0", "#9474d0")
HONEY = ("#fff3c0", "#ffd260", "#e0a040")


def palm(random: Random) -> str:
    lean, height = random.randint(-26, 26), random.randint(105, 140)
    trunk = f"M-5 0Q-4 {-height / 2} {lean - 3} {-height}h6Q4 {-height / 2} 6 0Z"
    rings = line("".join(f"M-40 {-y}h80" for y in range(8, height, 10)), 0.8)
    frond = "M0 0Q30-30 66 6l-12-7-2 7-9-10-4 8-7-10-5 7-6-8Z"
    fronds = "".join(
        placed(shape(frond, random.choice(JUNGLE), 1.5), 0, 0, 1, turn + random.randint(-8, 8))
        for turn in (-52, -14, 26)
    )
    crown = f'{fronds}<g transform="scale(-1 1)">{fronds}</g>'
    return shape(trunk, TIMBER, 1.6) + within(trunk, rings) + placed(crown, lean, -height)


def fern(random: Random) -> str:
    leaf = "M0 0Q-13-26 0-52 13-26 0 0Z"
    return "".join(
        placed(shape(leaf, random.choice(JUNGLE), 1.4) + line("M0 0v-44", 0.8), 0, 0, 1, turn)
        for turn in (-68, 68, -36, 36, random.randint(-8, 8))
    )


def stilt_house(wall: str) -> str:
    """Planks under a tin roof, with its lamps lit."""
    front, roof = "M-60-30v-62H60v62Z", "M-76-88-52-132H52L76-88Z"
    return (
        line("M-54 0v-30M-18 0v-30M18 0v-30M54 0v-30M-54-4-18-28M54-4 18-28", 4)
        + shape(front, wall)
        + line("".join(f"M-60 {y}H60" for y in range(-82, -30, 10)), 0.7)
        + shape("M-12-30v-46h24v46Z", DARK)
        + window(-36, -52)
        + window(36, -52)
        + shape(roof, TIN)
        + within(roof, shape("M14-140h34v36H14Z", RUST, 0))
        + within(roof, line("".join(f"M{x * 0.7} -132L{x} -88" for x in range(-70, 76, 10)), 0.9))
        + shape("M-68-30H68v6H-68Z", TIMBER)
    )


def pylon() -> str:
    """Its cables hang from (±46, -190)."""
    lattice = "M-30 0 23-50-17-100 12-145-8-190M30 0-23-50 17-100-12-145 8-190"
    arms = "M-46-190H46L6-208H-6ZM-36-150H36L10-164H-10ZM-46-190v10M46-190v10"
    return line("M-30 0-8-190 0-236 8-190 30 0", 3) + line(lattice, 1.4) + line(arms, 2)


def lamp() -> str:
    halo = '<circle cx="24" cy="-100" r="30" fill="#ffe9a0" opacity=".75" stroke="none"/>'
    return halo + line("M0 0v-96q0-16 24-12", 3.4) + shape("M14-106h22l-4 10H18Z", LIT, 1.5)


def car(paint: str) -> str:
    wheels = "".join(f'<circle cx="{x}" cy="-8" r="11" fill="{DARK}"/>' for x in (-34, 34))
    return (
        shape("M-58-8v-20l22-5 14-20h42l16 20 22 6v19Z", paint)
        + shape("M-28-33-18-48H-2v15ZM3-33v-15h14l12 15Z", DARK, 1.2)
        + shape("M-54-24q14-6 20 4t-18 8Z", RUST, 0)
        + wheels
    )


def ferry() -> str:
    hull = "M-190-70H200L160 0H-165Z"
    return (
        shape("M10-150v-66h36v66Z", RUST)
        + line("M-60-150v-80m-22 18h44M-60-226 190-74", 2.4)
        + shape("M-100-116v-42H70v42Z", "#fff")
        + shape("M-150-70v-50H120v50Z", "#fff")
        + "".join(window(x, -84) for x in range(-126, 110, 32))
        + "".join(window(x, -128, DARK) for x in range(-78, 60, 32))
        + shape(hull, "#7fa6b8")
        + within(hull, shape("M-200-26q60-16 110 0t120-6 180 4V10H-200Z", RUST, 1))
        + line("M-184-58H192")
    )


def shard(paints: tuple[str, str, str]) -> str:
    """A crystal, 300 high."""
    lit, plain, dark = paints
    shade = "M18 0 24-226 0-300 56-220 44 0Z"
    return (
        shape("M-42 0-54-214 0-300-20-222-14 0Z", lit)
        + shape("M-14 0-20-222 0-300 24-226 18 0Z", plain)
        + shape(shade, dark)
        + hatched(shade, 8)
        + line("M-54-214-20-222 24-226 56-220", 1.2)
    )


def shards(paints: tuple[str, str, str]) -> str:
    lesser = ((-56, 0.5, -24), (70, 0.62, 38))
    return "".join(
        placed(shard(paints), x, 8, scale, turn) for x, scale, turn in (*lesser, (0, 1, 14))
    )


def tower_block(random: Random) -> str:
    """With its top fallen in."""
    high = random.randint(130, 240)
    edge = f"M-36 0V{-high}l24 4 8 22 20-8 20 30V0Z"
    panes = "".join(f"M{x} {-y}h10" for x in (-26, -5, 16) for y in range(20, high, 22))
    return shape(edge, CONCRETE) + within(edge, line(panes, 7, DARK))
