"""Surreal's outdoor backdrops, 1200 × 800 units. Nothing in them is odd."""

from scripts.art.techne.scenery import (
    BARK,
    LEAF,
    bunting,
    bushes,
    clouds,
    fence,
    hills,
    land,
    meadow,
    mountains,
    pines,
    pool,
    reeds,
    sky,
    stalk,
    stars,
    strewn,
    tree,
    water,
)
from scripts.art.techne.svg import (
    GOLD,
    WHITE,
    clipped,
    disc,
    edged,
    fade,
    faint,
    glow,
    line,
    oval,
    placed,
    rect,
    shape,
)

SNOW = "#f7fbff"


def farm() -> str:
    barn = (
        shape("M70 470V300L120 225H300L350 300V470Z", "#d6453d")
        + line("M58 312 116 222H304L362 312", "#6b3b34", 18)
        + edged(rect(150, 350, 120, 116, "#a8322d") + rect(188, 262, 44, 44, "#6b3b34"), WHITE, 7)
        + line("M150 350 270 466M270 350 150 466", WHITE, 7)
    )
    return (
        sky()
        + clouds((380, 70, 0.7), (900, 70, 0.6))
        + hills(370)
        + meadow(410)
        + fence(350, 1200, 470)
        + barn
        + tree(1030, 500, 1.1)
        + pool(980, 715, 190, 56)
    )


def beach() -> str:
    shore = land(490, 14, "#e9fbff") + land(504, 14, "#ecd092") + land(530, 16, "#fbe3a6", 0.4)
    towel = shape("M900 720H1130L1170 780H930Z", "#35b0c0") + line(
        "M916 735H1134M930 764H1152", WHITE, 6
    )
    canopy = "M-130 0A130 100 0 0 1 130 0Z"
    stripes = shape("M0 -100Q-80 -80 -84 0H-30Q-30 -70 0 -100 30 -70 30 0H84Q80 -80 0 -100Z", WHITE)
    parasol = line("M0 -108V170", BARK, 8) + shape(canopy, "#ef5350") + stripes
    return (
        sky(horizon=300)
        + clouds((420, 80, 0.8), (780, 200, 0.5))
        + water(280, 520)
        + shore
        + strewn(disc(0, 0, 3, "#e3c17c"), 90, 560, 800)
        + towel
        + placed(parasol, 1064, 545, turn=-10)
    )


def reef() -> str:
    light = "".join(
        shape(f"M{x} 0h90l{x / 5 - 20} 700h-190Z", "#ffffff10") for x in range(80, 1200, 270)
    )
    weed = (
        reeds(50, 720, 330, "#27a88a")
        + reeds(1150, 720, 380, "#27a88a")
        + reeds(640, 680, 170, "#2a9cae")
    )
    bubbles = strewn(edged(disc(0, 0, 7, "#ffffff18"), "#ffffff50", 2), 26, 20, 560)
    return (
        sky("#4fd0ee", "#1a72c0", 700)
        + light
        + land(590, 44, "#2080c4", 2)
        + weed
        + land(660, 16, "#f0d9a0")
        + land(740, 14, "#e6c888", 3)
        + bubbles
    )


def village() -> str:
    firs = pines(
        "#2f7f6c", (40, 470, 1.3), (420, 430, 0.8), (790, 430, 0.8), (1165, 480, 1.3), tips=SNOW
    )
    ground = land(420, 12, "#e2effb") + land(560, 22, "#d5e7f8", 3)
    peaks = mountains(440, "#93aedb", (180, 1), (980, 1.1), (600, 0.8))
    cracks = line(
        "M680 720l60 -14 30 16 50 -8M740 706l14 -26M1110 690l-60 6-20 -20M880 764l20 -24 50 -4",
        WHITE,
        3,
    )
    return (
        sky("#6fa3e6", "#e2eeff")
        + peaks
        + ground
        + firs
        + pool(890, 705, 250, 66, "#a8daf5", SNOW)
        + cracks
        + strewn(disc(0, 0, 4, WHITE), 110, 0, 800)
    )


def moon() -> str:
    crater = oval(0, 0, 56, 15, "#c9c7dc") + oval(0, 2, 47, 10, "#8b88aa")
    dome = shape("M-110 0A110 100 0 0 1 110 0Z", fade(WHITE, "#b9c4e0")) + rect(
        -120, -8, 240, 16, "#6f7ca8", 6
    )
    hatches = rect(-20, -58, 40, 52, "#ef7a45", 12) + "".join(
        disc(x, -44, 14, "#4fb4f0") for x in (-62, 62)
    )
    return (
        sky("#0b0d2e", "#2c2566", 600)
        + stars(540)
        + land(520, 30, "#7c799e", 1)
        + land(570, 14, "#aeabc8", 4)
        + strewn(crater, 11, 610, 790)
        + placed(dome + hatches, 620, 640)
    )


def savanna() -> str:
    trunk = line(
        "M220 490Q230 380 210 290M222 390Q280 350 320 280M218 370Q160 340 120 285", "#6b4630", 20
    )
    crown = oval(220, 262, 200, 36, "#5c8a36") + oval(205, 240, 150, 34, "#74a340")
    scrub = bushes("#a3a848", (620, 430, 0.6), (1120, 435, 0.8))
    return (
        sky("#ffb866", "#fff2c8")
        + mountains(430, "#d3a0a0", (860, 0.9))
        + meadow(420, "#ecc964")
        + scrub
        + trunk
        + crown
        + pool(900, 715, 240, 58, bank="#c49a52")
    )


def harbour() -> str:
    headland = shape("M880 350Q920 280 990 280H1200V370Z", "#8f8a9c") + shape(
        "M925 296Q950 270 990 270H1200V296Z", "#7cc75a"
    )
    joints = "".join(
        line(f"M{x} 645 {x * 1.2 - 120} 800", "#b8864e", 3) for x in range(0, 1201, 80)
    )
    posts = "".join(rect(x, 585, 30, 60, BARK, 8) for x in (20, 400, 780, 1150))
    return (
        sky(horizon=300)
        + clouds((160, 90, 0.9), (700, 60, 0.6))
        + water(290, 640)
        + headland
        + posts
        + rect(0, 635, 1200, 165, "#dcae72")
        + joints
        + rect(0, 625, 1200, 20, "#a8743f")
    )


def camp() -> str:
    firs = pines("#1f5a55", (60, 560, 2), (190, 520, 1.3), (1140, 560, 2.1))
    peaks = mountains(380, "#4f5aa0", (330, 0.8), (880, 0.95), snow="#c9d2f5")
    hearth = oval(600, 722, 150, 50, glow("#ffd27a90", "#ffd27a00")) + line(
        "M550 734 650 714M550 714 650 734", BARK, 16
    )
    return (
        sky("#171c55", "#7a68b8", 400)
        + stars(300)
        + peaks
        + water(370, 520, "#39519f", "#4f86c4")
        + meadow(500, "#55a06c")
        + firs
        + hearth
    )


def street() -> str:
    skyline = "".join(
        rect(x, 230 + x * 37 % 130, 104, 300, "#b4d6ee") for x in range(-20, 1200, 110)
    )
    dashes = "".join(rect(x, 672, 80, 9, "#f3f0e0", 3) for x in range(20, 1200, 150))
    slabs = "".join(line(f"M{x} 472l-14 74", "#c4bdb4", 2) for x in range(40, 1240, 90))
    return (
        sky()
        + clouds((300, 70, 0.7), (1000, 90, 0.8))
        + skyline
        + rect(0, 470, 1200, 80, "#e0dad0")
        + slabs
        + rect(0, 546, 1200, 14, "#a9a4a4")
        + rect(0, 560, 1200, 240, "#8b8fa6")
        + dashes
    )


def desert() -> str:
    dunes = (
        land(400, 20, "#eab56a", 2) + land(480, 30, "#f6cc84", 5) + land(640, 30, "#fadb9e", 1.5)
    )
    cliff = shape("M-170 0-120 -60-104 -170H70L90 -70 170 0Z", "#dd9560") + shape(
        "M70 -170 90 -70 170 0H40L30 -170Z", "#bd744c"
    )
    return (
        sky("#4fb0f0", "#fff0cf", 420)
        + placed(cliff, 200, 430)
        + placed(cliff, 1040, 430, 0.6)
        + dunes
        + strewn(line("M-30 0q30 -10 60 0", "#e0ae66", 3), 26, 520, 800)
        + pool(960, 720, 180, 48, bank="#8cc45c")
    )


def antarctic() -> str:
    berg = shape("M-130 0-90 -80-40 -70 10 -140 80 -90 130 0Z", SNOW) + shape(
        "M10 -140 80 -90 130 0H30Z", "#b5d8f2"
    )
    floe = oval(950, 452, 130, 24, "#9ccdf0") + oval(950, 442, 130, 22, SNOW)
    ice = land(525, 14, "#a9d4f2", 2) + land(540, 14, "#e6f2fd", 2) + land(680, 22, "#d6e9fa")
    return (
        sky("#74b4ee", "#eaf6ff", 320)
        + clouds((640, 70, 0.7))
        + water(300, 560, "#2569b4", "#3f9ad8")
        + placed(berg, 150, 320)
        + placed(berg, 1080, 312, 0.7)
        + floe
        + ice
    )


def park() -> str:
    seesaw = (
        shape("M560 760 600 690 640 760Z", "#3b7fd4")
        + line("M390 745 810 635", "#ef5350", 16)
        + disc(600, 692, 9, GOLD)
    )
    swing = (
        line("M920 560 960 300 1000 560M1120 560 1160 300 1200 560M950 300H1170", "#f29a2e", 13)
        + line("M1020 305V490M1100 305V490", "#5a5f78", 4)
        + rect(1005, 486, 110, 14, "#ef5350", 5)
    )
    hedge = bushes("#58b368", (400, 420, 1), (540, 415, 0.7), (860, 420, 0.9))
    return (
        sky()
        + clouds((480, 90, 0.7), (1060, 110, 0.8))
        + hills(380)
        + hedge
        + meadow(410)
        + land(545, 16, "#f0dfb0", 2)
        + meadow(600)
        + tree(160, 480, 1.1)
        + swing
        + seesaw
    )


def orchard() -> str:
    trees = "".join(tree(x, 540, 1.2, "#5cb84f") for x in (205, 600, 995))
    return (
        sky() + clouds((400, 70, 0.6)) + hills(410) + meadow(450) + fence(0, 1200, 490, 54) + trees
    )


def railway() -> str:
    sleepers = "".join(rect(x, 566, 30, 14, "#6b4630", 3) for x in range(0, 1200, 50))
    track = rect(0, 555, 1200, 60, "#b5aca4") + sleepers + rect(0, 558, 1200, 9, "#565b70")
    platform = (
        rect(0, 610, 1200, 190, "#e2dace")
        + rect(0, 610, 1200, 12, "#a9a098")
        + rect(0, 634, 1200, 8, GOLD)
    )
    post = (
        rect(1094, 330, 12, 400, "#2f5d62")
        + disc(1100, 290, 52, "#2f5d62")
        + rect(1076, 716, 48, 18, "#2f5d62", 5)
    )
    return (
        sky()
        + clouds((560, 70, 0.7))
        + mountains(330, "#9db4dc", (220, 0.8), (820, 0.7))
        + hills(320)
        + meadow(350)
        + track
        + platform
        + post
    )


def fair() -> str:
    awning = "".join(
        shape(f"M{x} 330h40v56a20 20 0 0 1 -40 0Z", WHITE if x % 80 else "#ef5350")
        for x in range(840, 1180, 40)
    )
    stall = (
        rect(860, 350, 320, 250, "#6a4a8c")
        + rect(850, 520, 340, 110, "#35b0c0")
        + rect(840, 510, 360, 16, "#fff6e4", 5)
        + awning
    )
    return (
        sky("#6f6ee0", "#ffd3b0")
        + hills(430, "#8fb896")
        + meadow(470)
        + oval(560, 760, 640, 150, "#efd9a8")
        + bunting(6)
        + stall
    )


def jungle() -> str:
    far = "".join(rect(x, 0, 46, 640, "#7fca94") for x in range(150, 1200, 190))
    trunks = (
        rect(10, 0, 84, 640, "#7a5236")
        + rect(1110, 0, 84, 640, "#7a5236")
        + line("M60 262H500M1150 322H720", "#7a5236", 26)
    )
    vines = reeds(300, 0, -190, "#2f9150") + reeds(930, 0, -170, "#2f9150")
    canopy = strewn(disc(0, 0, 60, "#24804a"), 50, -30, 20) + strewn(
        disc(0, 0, 40, "#38a055"), 36, -30, 10
    )
    scrub = bushes("#3fa35c", *((x, 540, 1 + x % 7 / 10) for x in range(0, 1300, 150)))
    return (
        sky("#9fe0b0", "#d9f5c0")
        + far
        + scrub
        + land(530, 8, "#86c95c")
        + trunks
        + vines
        + canopy
        + water(630, 800, "#35a8b8", "#5fd0c8")
        + rect(0, 622, 1200, 16, "#a8834e")
    )


def garden() -> str:
    beds = "".join(
        rect(40, y - 26, 800, 52, "#9a6a46", 26) + rect(50, y - 26, 780, 26, "#b07e56", 13)
        for y in (500, 630, 755)
    )
    stalks = "".join(stalk(x, 495, 190) for x in (120, 280, 440, 600, 760))
    shed = (
        rect(920, 260, 240, 230, "#5fa8c4")
        + shape("M895 270 1040 170 1185 270Z", "#7a4a3a")
        + rect(1000, 330, 84, 160, "#3f7f9c")
        + disc(1068, 415, 6, GOLD)
    )
    return (
        sky()
        + clouds((620, 70, 0.7))
        + hills(350)
        + meadow(400)
        + fence(0, 1200, 430, 120)
        + shed
        + beds
        + stalks
    )


def yard() -> str:
    poles = line("M50 600V140M1150 600V140", "#8d93a8", 14) + line(
        "M50 170H1150M50 360H1150", "#5a5f78", 4
    )
    pegs = "".join(
        rect(x - 5, y - 18, 10, 28, "#ef5350", 3) for x in range(150, 1100, 150) for y in (170, 360)
    )
    return (
        sky()
        + clouds((360, 60, 0.6), (760, 80, 0.5))
        + hills(500)
        + fence(0, 1200, 570, 80)
        + meadow(550)
        + poles
        + pegs
    )


def pond() -> str:
    bed = "M0 380H210Q260 400 280 560 300 750 460 750H760"
    bed += "Q920 750 940 560 960 400 1000 380H1200V800H0Z"
    turf = line("M0 384H205M1005 384H1200", "#7cc850", 26)
    weed = reeds(400, 760, 150, "#2f9f78") + reeds(820, 750, 190, "#2f9f78")
    pebbles = clipped(strewn(oval(0, 0, 14, 8, "#94663f"), 70, 430, 800), shape(bed, WHITE))
    pads = oval(380, 402, 62, 10, LEAF) + oval(860, 402, 62, 10, LEAF)
    return (
        sky()
        + clouds((620, 70, 0.7))
        + hills(330)
        + tree(70, 390, 0.9)
        + rect(0, 400, 1200, 400, fade("#7fdcf0", "#2a8cc4"))
        + weed
        + shape(bed, "#ad7c52")
        + pebbles
        + turf
        + pads
    )


def slope() -> str:
    peaks = mountains(470, "#93aedb", (160, 0.9), (560, 1.1), (1000, 1.2))
    firs = pines("#2f7f6c", (50, 520, 0.9), (470, 450, 0.7), (700, 420, 0.7), tips=SNOW)
    tracks = line(
        "M1100 480Q700 520 640 620T200 740M1110 492Q712 532 652 632T210 752", "#c0d9f2", 4
    )
    return (
        sky("#4f9ff0")
        + peaks
        + land(430, 10, "#e6f1fc", 0, -0.14)
        + land(660, 16, "#d9e9fa", 2, -0.1)
        + tracks
        + firs
        + line("M0 130 1200 40", "#454a66", 4)
    )


def forest() -> str:
    far = "".join(tree(x, 480, 0.8, "#f2c272") for x in range(30, 1300, 190))
    near = (
        tree(170, 560, 1.35, "#ee8a30")
        + tree(620, 520, 1.15, "#f2b632")
        + tree(1040, 560, 1.35, "#dd5f38")
    )
    litter = strewn(oval(0, 0, 9, 4, "#e0782c"), 70, 520, 800) + strewn(
        oval(0, 0, 8, 4, "#f2c040"), 50, 510, 800
    )
    return sky("#9fd0ee", "#fff0d0") + faint(far, 0.6) + meadow(470, "#c2c468") + litter + near


def site() -> str:
    skyline = "".join(
        rect(x, 260 + x * 37 % 130, 104, 300, "#b4d6ee") for x in range(-20, 1200, 110)
    )
    mast = "M110 520V60H160V520M30 60H760V96H30Z" + "".join(
        f"M110 {y}l50 40-50 40" for y in range(100, 480, 80)
    )
    jib = "".join(f"M{x} 96l30 -36 30 36" for x in range(160, 740, 60))
    crane = (
        line(mast + jib, "#f2a416", 8)
        + line("M380 96V200M660 96V170", "#454a66", 4)
        + rect(24, 96, 64, 50, "#747890")
    )
    courses = "".join(line(f"M820 {y}H1180", "#f0c4a8", 2) for y in range(280, 520, 24))
    shell = (
        rect(820, 260, 360, 270, "#d2754f")
        + courses
        + "".join(rect(x, 310, 90, 100, "#5c4458") for x in (870, 1040))
    )
    return (
        sky()
        + clouds((1000, 70, 0.7))
        + skyline
        + land(500, 8, "#dfbf8c")
        + land(660, 16, "#d4b07a", 3)
        + strewn(oval(0, 0, 8, 4, "#b8935e"), 50, 540, 800)
        + shell
        + crane
    )


LANDSCAPES = (
    farm,
    beach,
    reef,
    village,
    moon,
    savanna,
    harbour,
    camp,
    street,
    desert,
    antarctic,
    park,
    orchard,
    railway,
    fair,
    jungle,
    garden,
    yard,
    pond,
    slope,
    forest,
    site,
)
