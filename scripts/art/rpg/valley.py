"""The Game Maps of Primo Contatto's adventure, and the view on its cover."""

from random import Random

from scripts.art.rpg import landmarks as marks
from scripts.art.rpg import tropics
from scripts.art.rpg.landmarks import DARK, LIT, SHADE
from scripts.art.rpg.pen import hatched, line, placed, shape, stamp, within
from scripts.art.rpg.staging import Standing, nearest_last, strewn, water
from scripts.art.rpg.tropics import CONCRETE, HONEY, JUNGLE, RUST, VIOLET

RIVER = "#9cc8c4"


def puerto_candela() -> str:
    """A village on stilts at dusk, with its lamps lit and its ferry aground."""
    random = Random(11)
    river = "M1450 400C1200 400 1010 450 1000 560S860 760 620 950H1450Z"
    square = "M230 700C250 600 760 570 900 640S700 800 480 810 220 770 230 700Z"
    planks = line("".join(f"M{n * 15} {n * 6}l-36 30" for n in range(1, 16)), 1)
    posts = line("M-34 30v30M40 60v30M120 92v30M204 126v30M238 96v30", 6)
    pier = posts + shape("M0 0 240 96 204 126-36 30Z", "#cfa676") + planks
    clinic = (
        shape("M-120 0v-100h240V0Z", "#fff")
        + shape("M-136-96-110-140H110l26 44Z", marks.TILES)
        + shape("M-18 0v-58h36V0Z", LIT)
        + "".join(placed(marks.window(0, 0), x, -30, 1.6) for x in (-88, -52, 52, 88))
        + line("M0-88v20m-10-10h20", 7, "#3f9a62")
    )
    standing = [
        (570, 570, 1.15, clinic),
        (310, 620, 1.1, tropics.stilt_house("#f0b8a0")),
        (850, 580, 0.95, tropics.stilt_house("#a8d0d8")),
        (200, 830, 1.35, tropics.stilt_house("#f4dc8c")),
        (500, 925, 1.25, tropics.stilt_house("#b8d8a8")),
        (400, 470, 1.1, tropics.pylon()),
        (170, 385, 0.6, tropics.pylon()),
        *[(x, y, 1.15, tropics.lamp()) for x, y in ((420, 700), (720, 660), (670, 790))],
        (1220, 620, 0.95, placed(tropics.ferry(), 0, 0, 1, -6)),
        (930, 880, 1.2, marks.boat()),
        (1190, 800, 1, marks.boat()),
        (960, 520, 1.2, tropics.palm(random)),
        (90, 680, 1.7, tropics.palm(random)),
        *_forest(random, 46, (60, 365, 1020, 450)),
        *strewn(random, 8, (60, 890, 380, 960), lambda: tropics.fern(random)),
        *strewn(random, 6, (660, 850, 760, 940), lambda: marks.reeds(random)),
    ]
    return (
        _horizon(random, "#f4c0a4", 1130)
        + shape(square, "#f3e2bd", 1.3)
        + water(random, river, RIVER)
        + placed(pier, 900, 680)
        + nearest_last(standing)
        + line("M50 250q50 40 92 21M198 271Q280 310 349 261M451 261Q480 380 560 410", 1.8)
        + placed(marks.compass(), 1340, 845)
    )


def toll_booths() -> str:
    """Toll booths on a highway that the forest is taking back."""
    random = Random(12)
    road = "M735 345H785L1230 950H250Z"
    cracks = "".join(
        f"M{random.randint(300, 1200)} {random.randint(420, 940)}l14 5 9-8 16 9 12-3"
        for _ in range(70)
    )
    lanes = "".join(f"M{760 - y / 40} {350 + y}v{y / 12}" for y in (40, 90, 330, 420, 530))
    booth = shape("M-24 0v-84h48V0Z", "#f4dc8c") + shape("M-17-40v-34h34v34Z", DARK, 1.4)
    bar = line("M24-26 132-40", 8) + line("M24-26 132-40", 5, "#fff")
    creepers = "".join(
        f"M{x} -150q8 {drop / 2} 0 {drop}"
        for x in range(-280, 290, 23)
        if (drop := random.randint(-30, 70)) > 14
    )
    toll = (
        line("M-250 0v-150M-84 0v-150M84 0v-150M250 0v-150", 9)
        + "".join(placed(booth + bar * (x < 200), x, 4) for x in (-250, -84, 84, 250))
        + shape("M-300-146v-44H300v44Z", CONCRETE)
        + shape("M-300-160v-14H300v14Z", RUST, 0)
        + line(creepers, 4, "#4c8a5c")
        + shape("M-56-190v-66H56v66Z", "#6fa890")
        + "".join(
            line(f"M{x} -224a11 11 0 1 1 .1 0a12 12 0 1 0 .1 0", 5, "#fff") for x in (-20, 20)
        )
    )
    paints = ("#a8c0e0", "#f0b8a0", "#fff", "#f4dc8c")
    stops = ((600, 740, 1.2, -4), (900, 800, 1.4, 5), (520, 900, 1.7, 2), (790, 430, 0.45, 0))
    standing = [
        (755, 640, 1, toll),
        *[
            (x, y, scale, placed(tropics.car(paint), 0, 0, 1, turn))
            for paint, (x, y, scale, turn) in zip(paints, stops, strict=True)
        ],
        (1270, 850, 1, placed(stamp("helicopter", 250, "#9cb8d0"), 0, 0, 1, 14)),
        (250, 700, 1.6, tropics.pylon()),
        (560, 420, 0.7, tropics.pylon()),
        (110, 920, 2.2, tropics.palm(random)),
        (1400, 700, 1.9, tropics.palm(random)),
        *_forest(random, 34, (60, 365, 600, 470)),
        *_forest(random, 34, (920, 365, 1440, 470)),
        *_forest(random, 14, (60, 480, 380, 620)),
        *_forest(random, 14, (1130, 480, 1440, 620)),
        *strewn(random, 12, (60, 740, 330, 960), lambda: tropics.fern(random), 1.2),
        *strewn(random, 12, (1120, 850, 1440, 960), lambda: tropics.fern(random), 1.2),
        *strewn(random, 6, (620, 700, 1050, 950), lambda: tropics.fern(random), 0.6),
    ]
    return (
        _horizon(random, "#dcecec", 1180)
        + shape(road, "#c4c0c0")
        + within(road, line(cracks, 1) + line(lanes, 7, "#fff"))
        + nearest_last(standing)
        + line("M50 400q70 30 126-4M324 396Q440 380 528 287M592 287q70 40 130 44", 1.8)
    )


def salto_negro() -> str:
    """A dam by night, and the one building in the valley whose windows are all lit."""
    random = Random(13)
    wall = "M250 330Q750 390 1250 330L1090 740H410Z"
    seams = line("".join(f"M{x} 330L{750 + (x - 750) * 0.68} 740" for x in range(300, 1250, 56)), 1)
    cliff = "M50 270 210 290 290 340 330 470 400 560 440 750 300 830 50 860Z"
    ledges = "".join(
        f"M{random.randint(40, 420)} {random.randint(320, 840)}l30 6 8 34m-20-30 5 22"
        for _ in range(70)
    )
    cliffs = shape(cliff, "#9ca09c") + within(cliff, line(ledges, 1.2))
    chute = "M470 372h120l30 380H490Z"
    streaks = line("".join(f"M{x} {380 + x * 7 % 90}l22 300" for x in range(480, 590, 12)), 1)
    hall = (
        shape("M-170 0v-130h340V0Z", "#f0ece4")
        + shape("M-182-128v-18h364v18Z", SHADE)
        + "".join(
            shape(f"M{x} -24v-84h34v84Z", LIT) + line(f"M{x + 17} -24v-84m-17 28h34m-34 28h34", 1)
            for x in range(-150, 140, 53)
        )
    )
    standing = [
        (860, 770, 1.1, hall),
        (1075, 790, 0.36, tropics.shards(HONEY)),
        *[(x, 360 - abs(x - 750) ** 2 / 9000, 0.6, tropics.lamp()) for x in range(330, 1200, 120)],
        (1260, 900, 1.7, tropics.pylon()),
        *[(x, 775, 0.6, marks.cloud()) for x in (510, 600)],
        *_forest(random, 9, (60, 290, 220, 340)),
        *_forest(random, 9, (1280, 290, 1440, 340)),
        *_forest(random, 12, (60, 830, 320, 980)),
        *strewn(random, 10, (1150, 880, 1440, 960), lambda: tropics.fern(random), 1.2),
    ]
    return (
        _night(random)
        + placed(tropics.shards(VIOLET), 1000, 270, 0.55)
        + shape("M50 260Q300 200 560 250T1000 250 1450 230V400H50Z", "#71868a")
        + shape("M200 290Q750 262 1300 290V400H200Z", "#8fb0c0")
        + water(random, "M50 720H1450V950H50Z", "#8fb0b8")
        + shape(wall, CONCRETE)
        + within(wall, seams + line("M250 352Q750 412 1250 352", 2))
        + shape(chute, "#d8f0f4")
        + within(chute, streaks)
        + cliffs
        + f'<g transform="translate(1500 0) scale(-1 1)">{cliffs}</g>'
        + shape("M1040 950Q1100 800 1450 800V950ZM50 800Q340 790 420 950H50Z", "#8fa880")
        + nearest_last(standing)
        + line("M1050 620Q1120 640 1182 577M1338 577q60 50 112 40", 1.8)
    )


def the_fall() -> str:
    """What fell, standing in the city that it fell on."""
    random = Random(14)
    halo = "".join(
        f'<circle cx="830" cy="400" r="{radius}" fill="{color}" stroke="none"/>'
        for radius, color in ((430, "#9c94cc"), (330, "#bcaae0"), (230, "#e0ccf4"))
    )
    blocks = (330, 410, 500, 590, 1010, 1100, 1190)
    standing = [
        (790, 640, 1.85, tropics.shards(VIOLET)),
        *[
            (x, 645, 1, placed(tropics.tower_block(random), 0, 0, 1, (x - 790) / 40))
            for x in blocks
        ],
        *_forest(random, 70, (60, 660, 1440, 800)),
        *strewn(random, 24, (60, 840, 1440, 960), lambda: tropics.fern(random), 1.5),
        (1350, 900, 2.8, tropics.palm(random)),
    ]
    return (
        _night(random)
        + halo
        + shape("M0 600Q400 560 750 600T1500 590V1000H0Z", "#8fb07c")
        + nearest_last(standing)
    )


def _horizon(random: Random, sky: str, fallen_at: int) -> str:
    """Flat-topped mountains, what fell among them, and the forest's floor."""
    mesa = "M-170 0-120-50-108-120H70l14 66L150 0Z"
    shade = "M30-120H70l14 66L150 0H50Z"
    mountain = shape(mesa, "#d4d0d8") + hatched(shade) + line("M-80-116v50M-40-116v70M0-116v40", 1)
    peaks = ((200, 1), (640, 0.8), (860, 0.55), (1400, 0.7))
    tufts = "".join(
        f"M{random.randint(60, 1440)} {random.randint(350, 940)}l-3-7m6 7v-9m3 9 4-7"
        for _ in range(240)
    )
    return (
        shape("M0 0H1500V360H0Z", sky, 0)
        + placed(marks.cloud(), 420, 150)
        + placed(marks.cloud(), 900, 130, 0.7)
        + placed(tropics.shards(VIOLET), fallen_at, 345, 0.85)
        + "".join(placed(mountain, x, 345, scale) for x, scale in peaks)
        + shape("M0 340Q400 325 750 342T1500 336V1000H0Z", "#bcd094")
        + line(tufts, 0.9)
    )


def _night(random: Random) -> str:
    stars = "".join(f"M{random.randint(70, 1430)} {random.randint(70, 500)}h.1" for _ in range(130))
    return shape("M0 0H1500V760H0Z", "#7c80b4", 0) + line(stars, 4, "#fff")


def _forest(random: Random, count: int, box: tuple[int, int, int, int]) -> list[Standing]:
    trees = strewn(random, count, box, lambda: marks.tree(random, JUNGLE), 1.25)
    return trees + strewn(random, count // 4, box, lambda: tropics.palm(random), 1.15)


VALLEY = (puerto_candela, toll_booths, salto_negro)
