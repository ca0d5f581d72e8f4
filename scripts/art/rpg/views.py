"""The Game Maps: each place as a traveller would sketch it, with none of its secrets."""

from random import Random

from scripts.art.rpg import landmarks as marks
from scripts.art.rpg.landmarks import DARK, SHADE, SLATE, THATCH, TILES, TIMBER, arch, masonry
from scripts.art.rpg.pen import hatched, line, placed, shape, stamp, within
from scripts.art.rpg.staging import nearest_last, strewn, water

SUMMER = ("#a9bd78", "#8fae70", "#c2c97e")
AUTUMN = ("#e0a85a", "#d08850", "#b5b26c", "#e6c46c")
ROAD = "#f3e2bd"


def parchment() -> str:
    return ""


def heronsford() -> str:
    """A village under its bell tower, where the road meets the river."""
    random = Random(1)
    river = (
        "M1130 322C980 380 1230 440 1160 560S760 760 640 950H1450V700C1400 600 1420 520 1330 450"
        "S1100 380 1190 322Z"
    )
    road = (
        "M50 800C250 740 380 740 470 660S560 560 640 540H760C860 560 900 620 1010 668L950 712"
        "C820 690 700 740 560 750S260 810 50 890Z"
    )
    planks = line("".join(f"M{n * 13} {n * 6.5}l-42 26" for n in range(1, 13)), 1)
    posts = line("M-40 28v26M10 53v28M62 79v28M122 108v28M166 84v28", 6)
    jetty = posts + shape("M0 0 168 84 126 110-42 26Z", "#cfa676") + planks
    well = masonry("M-22 0v-24h44V0Z") + line("M-18-24v-30M18-24v-30M0-54v22", 3)
    standing = [
        (680, 535, 1.12, marks.tower(250, SLATE, has_bell=True)),
        (370, 665, 1.15, marks.house(130, 104, TILES)),
        (490, 510, 0.8, marks.house(100, 58, THATCH)),
        (860, 520, 0.85, marks.house(104, 58, TILES)),
        (960, 600, 0.9, marks.house(96, 58, THATCH)),
        (300, 500, 0.7, marks.house(96, 58, THATCH)),
        (500, 890, 1.1, marks.house(104, 58, THATCH)),
        (710, 660, 1, well + shape("M-32-52 0-76 32-52Z", TILES)),
        (1230, 720, 1, marks.boat()),
        (950, 830, 1.1, marks.boat()),
        (1110, 900, 1, stamp("heron", 96, "#fff")),
        *strewn(random, 22, (70, 380, 190, 720), lambda: marks.tree(random, SUMMER)),
        *strewn(random, 18, (230, 355, 980, 400), lambda: marks.tree(random, SUMMER)),
        *strewn(random, 6, (110, 920, 350, 970), lambda: marks.tree(random, SUMMER)),
        *strewn(random, 16, (1330, 350, 1440, 480), lambda: marks.reeds(random)),
        *strewn(random, 8, (720, 800, 810, 930), lambda: marks.reeds(random)),
    ]
    return (
        _distance(random, "#dfe9ea", "#d5dba6")
        + shape(road, ROAD, 1.3)
        + water(random, river, "#a9cdd6")
        + placed(jetty, 990, 664)
        + nearest_last(standing)
        + placed(marks.compass(), 1340, 845)
    )


def alder_house() -> str:
    """A tall house behind a wall, among autumn trees."""
    random = Random(2)
    drive = "M715 630C700 740 620 800 560 950H900C850 820 800 740 785 630Z"
    roof = "M-270-170-225-262H225L270-170Z"
    slates = line("".join(f"M-280 {y}H280" for y in range(-250, -170, 11)), 0.9)
    panes = "".join(
        placed(marks.window(0, 0, "#8fa0b4" if random.random() < 0.7 else marks.LIT), x, y, 1.7)
        for x in (-210, -155, -100, 100, 155, 210)
        for y in (-32, -108)
    )
    hall = (
        masonry("M-170-240v-66h30v66ZM140-240v-66h30v66Z")
        + masonry("M-255 0v-170h510V0Z", "#ead9c2")
        + shape(roof, SLATE)
        + within(roof, slates)
        + hatched("M-255-170H255v16H-255Z", 4)
        + panes
        + masonry("M-62 6v-206L0-290l62 90V6Z", "#f6ecdc")
        + shape("M-76-192 0-304 76-192H62L0-282-62-192Z", SLATE)
        + shape(arch(0, -120, 40, 84), marks.LIT)
        + line("M0-120v-84m-20 50h40", 2)
        + shape(arch(0, 6, 54, 94), TIMBER)
        + line("M0 6v-94", 2)
        + shape("M-46 6h92v9h10v9H-56v-9h10Z", marks.STONE)
    )
    rails = line("".join(f"M{x} -30v-46" for x in range(-290, 300, 14)) + "M-300-66H300", 2)
    wall = rails + masonry("M-300 0v-34h600V0Z")
    pier = masonry("M-20 4v-104h40V4Z") + shape("M-27-100h54v-10L0-132-27-110Z", marks.STONE)
    standing = [
        (1045, 600, 1.1, marks.tower(240, SLATE, has_bell=False)),
        (410, 612, 1, marks.house(110, 60, SLATE, "#8fa0b4")),
        (750, 615, 1.08, hall),
        (290, 880, 1, wall),
        (1170, 880, 1, wall),
        (585, 884, 1.1, pier),
        (875, 884, 1.1, pier),
        (875, 742, 1, stamp("raven", 52)),
        *strewn(random, 26, (60, 400, 270, 780), lambda: marks.tree(random, AUTUMN), 1.5),
        *strewn(random, 26, (1200, 400, 1440, 780), lambda: marks.tree(random, AUTUMN), 1.5),
        *strewn(random, 22, (280, 360, 1200, 440), lambda: marks.tree(random, AUTUMN)),
        *[(x, 680, 0.5, marks.tree(random, SUMMER)) for x in (520, 580, 640, 860, 920, 980)],
    ]
    pond = "M940 745c10-40 190-44 210-4s-220 56-210 4Z"
    return (
        _distance(random, "#f7dcc0", "#d9d5a0")
        + shape(drive, ROAD, 1.3)
        + water(random, pond, "#a9cdd6")
        + nearest_last(standing)
    )


def sunken_abbey() -> str:
    """A roofless church, up to its steps in the marsh, by moonlight."""
    random = Random(3)
    marsh = "M50 400C300 370 500 420 760 392S1200 380 1450 402V950H50Z"
    island = "M350 650C380 570 1150 560 1230 640S960 716 820 722 320 730 350 650Z"
    aisle = "M0 0v-210l50 6 14 26 60-8 20 34 56 4 18 46 40 10 22 50V0Z"
    lancets = (arch(50, -40, 40, 120), arch(120, -40, 40, 100), arch(190, -40, 34, 74))
    nave = masonry(aisle, SHADE) + hatched(aisle, 8) + shape("".join(lancets), DARK)
    spokes = "".join(
        placed(line(arch(0, -10, 17, 36), 2, "#eee"), 0, 0, 1, n * 45) for n in range(8)
    )
    rose = f'<circle r="56" fill="#eee" stroke-width="2"/><circle r="47" fill="{DARK}"/>{spokes}'
    front = (
        masonry("M-130 0v-260L0-410l44 52-8 24 40 10 6 40 48 24V0Z")
        + "".join(
            masonry(f"M{x - 22} 6v-150l7-16v-110l15-56 15 56v110l7 16V6Z") for x in (-135, 135)
        )
        + placed(rose, 0, -250)
        + shape(arch(0, 0, 124, 172), "#eee")
        + shape(arch(0, 0, 102, 154), SHADE)
        + shape(arch(0, 0, 78, 134), "#2c2630")
        + shape("M-70 0H70v10h12v10h12v10H-94V20h12V10h12Z", marks.STONE)
        + line("M-70 10H70M-82 20H82")
    )
    stump = masonry("M-55 0v-330l24 14 10-30 26 44 22-8 28 56V0Z", "#c4c2c2")
    stone = shape("M-40 0c0-18 80-18 80 0v7c0 16-80 16-80 0Z", marks.STONE) + line(
        "M-40 0c0 16 80 16 80 0"
    )
    standing = [
        (490, 640, 1, placed(stump + shape(arch(0, -190, 34, 84), DARK), 0, 0, 1, -5)),
        (850, 640, 1.1, nave),
        (720, 655, 1.1, front),
        *[(715 - n * n * 5, 745 + n * 44, 0.9 + n / 7, stone) for n in range(5)],
        (190, 800, 2.3, marks.bare_tree(random)),
        (1310, 700, 1.7, marks.bare_tree(random)),
        *strewn(random, 9, (80, 400, 380, 520), lambda: marks.bare_tree(random), 0.8),
        *strewn(random, 6, (1150, 400, 1420, 500), lambda: marks.bare_tree(random), 0.8),
        *[
            (x, y, 1.1, placed(marks.headstone(), 0, 0, 1, random.randint(-14, 14)))
            for x, y in ((410, 682), (480, 700), (940, 690), (1010, 676), (1090, 682), (1160, 655))
        ],
        *strewn(random, 20, (70, 760, 480, 950), lambda: marks.reeds(random), 1.3),
        *strewn(random, 20, (1080, 760, 1440, 950), lambda: marks.reeds(random), 1.3),
        (920, 850, 1.2, placed(marks.boat(), 0, 0, 1, -6)),
    ]
    stars = "".join(f"M{random.randint(70, 1430)} {random.randint(70, 260)}h.1" for _ in range(70))
    return (
        shape("M0 0H1500V420H0Z", "#7f8cb0", 0)
        + line(stars, 4, "#fff")
        + '<circle cx="1170" cy="200" r="108" fill="#a3adc6" stroke="none"/>'
        + '<circle cx="1170" cy="200" r="76" fill="#fff" stroke-width="2"/>'
        + placed(marks.cloud(), 1270, 270, 1.2)
        + placed(marks.cloud(), 250, 200, 1.1)
        + "".join(placed(stamp("bat", 34), x, y) for x, y in ((1040, 250), (1130, 200), (985, 190)))
        + shape("M50 360Q250 300 480 350T950 345 1450 350V430H50Z", "#77868a")
        + water(random, marsh, "#8fb0b8")
        + shape(island, "#a3b08a")
        + nearest_last(standing)
    )


def _distance(random: Random, sky: str, land: str) -> str:
    """The sky, the mountains and a meadow."""
    peaks = [
        (x, random.randint(315, 335), 1.0, marks.mountain(random)) for x in range(90, 1500, 135)
    ]
    clouds = ((260, 160, 1), (1000, 130, 0.8), (1290, 175, 0.9))
    birds = "".join(f"M{440 + n * 34} {130 + n * 37 % 50}q8-8 13 2 5-10 13-2" for n in range(4))
    tufts = "".join(
        f"M{random.randint(60, 1440)} {random.randint(350, 940)}l-3-7m6 7v-9m3 9 4-7"
        for _ in range(260)
    )
    return (
        shape("M0 0H1500V340H0Z", sky, 0)
        + "".join(placed(marks.cloud(), *place) for place in clouds)
        + line(birds, 1.8)
        + nearest_last(peaks)
        + shape("M0 320Q200 285 420 318T860 312 1130 322H1190Q1350 296 1500 318V1000H0Z", land)
        + line(tufts, 0.9)
    )


VIEWS = (parchment, heronsford, alder_house, sunken_abbey)
