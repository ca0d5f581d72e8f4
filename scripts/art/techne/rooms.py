"""Surreal's indoor backdrops, 1200 × 800 units. Nothing in them is odd."""

from scripts.art.techne.furniture import (
    STEEL,
    WOOD,
    cupboards,
    desk,
    flowerpot,
    lamp,
    room,
    rug,
    shelf,
    table,
    tank,
    tap,
    window,
)
from scripts.art.techne.scenery import bunting, strewn
from scripts.art.techne.svg import (
    DEEP,
    GOLD,
    INK,
    WHITE,
    disc,
    edged,
    fade,
    letters,
    line,
    mix,
    outlined,
    oval,
    rect,
    shape,
    star,
)

SLATE = "#454a66"


def kitchen() -> str:
    oven = (
        rect(700, 436, 220, 204, "#eef1f7", 6)
        + rect(722, 494, 176, 124, SLATE, 10)
        + rect(734, 506, 152, 100, "#f5b05c", 6)
    )
    dials = "".join(disc(x, 466, 9, SLATE) for x in range(742, 890, 45)) + rect(
        712, 428, 196, 10, SLATE, 4
    )
    fridge = (
        rect(990, 250, 190, 390, "#f7f9fd", 16)
        + line("M992 390H1178", "#c4ccdc", 4)
        + line("M1014 320v44M1014 420v70", STEEL, 9)
    )
    sink = (
        tap(130, 438) + cupboards(0, 700, 440, 640, "#4fb0a5") + rect(110, 434, 170, 14, STEEL, 6)
    )
    return (
        room("#ffe9b8", "#c9b8a8", tiled=True)
        + window(90, 70, 220, 180, "#ef6f62")
        + shelf(420, 760, 220)
        + lamp(870, 100, "#ef6f62")
        + sink
        + oven
        + dials
        + fridge
        + table(260, 720, 700, 810, "#ef8f82")
    )


def lounge() -> str:
    hearth = (
        rect(470, 380, 260, 230, "#c9705a")
        + shape("M520 610V490a80 60 0 0 1 160 0V610Z", "#3a2a38")
        + rect(450, 366, 300, 22, "#fffaf0", 5)
    )
    return (
        room("#bfe0d4")
        + window(90, 90, 230, 200, "#e8a23c")
        + hearth
        + shelf(840, 1160, 200)
        + cupboards(850, 1170, 490, 630, "#a8744a")
        + tank(1000, 486, 160, 130)
        + rug(600, 720, 330, "#d9647a")
        + flowerpot(790, 620, 190)
    )


def classroom() -> str:
    board = (
        outlined(rect(400, 100, 420, 240, "#2f6b58"), 12, WOOD)
        + letters("2 + 2 = 4", 610, 160, 52, "#f3f0e0")
        + letters("A B C", 520, 260, 52, "#ffe9a0")
    )
    desks = desk(420, 800, 480, 620) + "".join(
        desk(x, x + 300, 680, 795, "#f0c070") for x in (60, 450, 840)
    )
    return (
        room("#fff0c4", "#9fb8cc")
        + window(70, 100, 220, 220, "#5fa8e0")
        + board
        + shelf(900, 1180, 280)
        + cupboards(900, 1180, 470, 620, "#e87f6a")
        + desks
    )


def bathroom() -> str:
    tub = (
        shape("M50 520H510Q510 680 410 680H150Q50 680 50 520Z", fade(WHITE, "#d9e2f2"))
        + rect(34, 504, 492, 26, WHITE, 13)
        + line("M140 680l-12 22M420 680l12 22", GOLD, 16)
    )
    foam = "".join(disc(x, 506, 16 + x % 13, "#f2fbff") for x in range(80, 500, 34))
    shower = line("M70 505V130q0 -40 50 -40h50q30 0 30 30", STEEL, 12) + shape(
        "M160 146a40 32 0 0 1 80 0Z", STEEL
    )
    mirror = outlined(rect(620, 110, 200, 180, fade("#e9f8ff", "#c2e2f5"), 20), 9, GOLD)
    glints = line("M650 180 690 140M660 210 730 140", WHITE, 7)
    return (
        room("#9fdce8", "#7f9cc9", tiled=True)
        + shower
        + foam
        + tub
        + mirror
        + glints
        + tap(650, 470)
        + cupboards(590, 860, 470, 640, "#f09a7a")
        + rect(640, 464, 130, 14, STEEL, 6)
        + shelf(300, 560, 250)
        + window(950, 80, 170, 170, "#ffe08a")
        + rug(620, 735, 200, "#ffd0dc")
    )


def concert() -> str:
    folds = "".join(
        rect(x, 0, 60, 470, fade("#3f3f94", "#5a58b8", "#3f3f94", across=True))
        for x in range(0, 1200, 60)
    )
    risers = "".join(
        rect(0, y, 1200, 800 - y, mix("#2f7f96", "#1c4866", step / 3))
        + rect(0, y + 50, 1200, 12, "#00000022")
        for step, y in enumerate((380, 540, 700))
    )
    drape = shape("M0 0H120Q110 260 30 380L50 800H0Z", "#c62f48")
    valance = "".join(edged(oval(x, 0, 110, 60, "#d93a55"), GOLD, 6) for x in range(100, 1200, 200))
    beams = shape("M300 0 100 700H620ZM900 0 580 700H1100Z", "#fff3b01c")
    return (
        folds
        + risers
        + beams
        + drape
        + f'<g transform="matrix(-1 0 0 1 1200 0)">{drape}</g>'
        + valance
        + line("M600 50V110", STEEL, 3)
    )


def bedroom() -> str:
    bed = (
        rect(40, 400, 30, 290, WOOD, 12)
        + rect(470, 490, 28, 200, WOOD, 12)
        + rect(66, 520, 408, 110, WHITE, 14)
        + oval(130, 510, 58, 26, "#fffaf0")
        + rect(190, 506, 284, 140, "#5f8fe0", 18)
    )
    dots = "".join(star(x, y, 14, 7, "#ffe9a0") for x in range(230, 460, 66) for y in (550, 606))
    return (
        room("#d4c8f2")
        + window(500, 80, 260, 220, "#f08fb0", night=True)
        + shelf(50, 400, 220)
        + shelf(860, 1170, 220)
        + rug(760, 725, 300, "#7fd0b8")
        + bed
        + dots
        + cupboards(540, 680, 500, 640, "#e8a860")
        + table(820, 1180, 470, 630)
    )


def market() -> str:
    awning = "".join(
        shape(f"M{x} 0h80v70a40 34 0 0 1 -80 0Z", WHITE if x % 160 else "#3fae6a")
        for x in range(0, 1200, 80)
    )
    crates = "".join(
        rect(x, top, 206, 54, "#e6b478", 5) + line(f"M{x + 8} {top + 27}h190", WOOD, 3)
        for x in range(50, 900, 220)
        for top in (370, 520)
    )
    stand = rect(36, 300, 894, 350, "#96705a") + rect(36, 574, 894, 76, "#3fae6a")
    heaps = "".join(
        edged(
            oval(left + 24 + step * 31 + row * 16, 512 - row * 26, 20, 17, color),
            mix(color, INK, 0.3),
            2,
        )
        for left, color in ((52, "#a05cc0"), (492, "#9fd65c"), (712, "#d9a86c"))
        for row in (1, 0)
        for step in range(6 - row)
    )
    hooks = line("M40 140H930", SLATE, 6) + "".join(
        line(f"M{x} 140v24", SLATE, 4) for x in range(130, 900, 180)
    )
    return (
        room("#f7dcc0", "#c4bcb4")
        + stand
        + heaps
        + crates
        + hooks
        + cupboards(960, 1190, 500, 650, "#d9805a")
        + awning
    )


def bakery() -> str:
    oven = (
        rect(900, 200, 280, 410, "#c9705a", 20)
        + shape("M935 450V370a105 90 0 0 1 210 0V450Z", fade("#3a2a38", "#e8803a"))
        + rect(915, 448, 250, 18, "#8d8794", 4)
    )
    chimney = rect(990, 14, 100, 190, "#b8624e") + rect(975, 184, 130, 20, "#8d8794", 4)
    shelves = shelf(40, 620, 170) + shelf(40, 620, 330)
    return (
        room("#ffe0d8", "#b89478")
        + shelves
        + chimney
        + oven
        + lamp(760, 100, "#58b8b0")
        + cupboards(30, 870, 520, 680, "#58b8b0")
    )


def workshop() -> str:
    holes = "".join(
        disc(x, y, 3, "#b8935e") for x in range(70, 780, 30) for y in range(80, 380, 30)
    )
    board = outlined(rect(50, 60, 740, 330, "#ecd0a0", 6), 8, WOOD) + holes
    return (
        room("#b8c8d8", "#a8a8b4")
        + board
        + window(910, 70, 210, 160, "#e87f6a")
        + shelf(860, 1180, 390)
        + desk(40, 800, 520, 670)
    )


def laboratory() -> str:
    stand = line("M330 500 345 440H415L430 500M336 440H424", SLATE, 6)
    return (
        room("#d4eef0", "#8fa8c8", tiled=True)
        + shelf(40, 560, 180)
        + shelf(40, 300, 330)
        + window(930, 70, 200, 180, "#9a86e0")
        + lamp(720, 100, "#9a86e0")
        + cupboards(20, 1180, 500, 660, "#6f8fd0")
        + tank(960, 496, 200, 150)
        + stand
        + flowerpot(860, 496, 150)
    )


def party() -> str:
    strings = line(
        "M90 240Q110 420 140 600M210 200Q170 420 140 600"
        "M1010 210Q1040 420 1070 600M1120 250Q1090 420 1070 600",
        "#8a7fa8",
        2,
    )
    weights = disc(140, 606, 12, GOLD) + disc(1070, 606, 12, GOLD)
    confetti = "".join(
        strewn(rect(0, 0, 10, 6, tone, 2), 14 + index, 615, 800)
        for index, tone in enumerate(DEEP.values())
    )
    return (
        room("#ffe6a8")
        + window(480, 150, 240, 170, "#8fc4f0")
        + bunting(14)
        + confetti
        + strings
        + weights
        + table(220, 980, 520, 680, "#f58fb8")
    )


ROOMS = (
    kitchen,
    lounge,
    classroom,
    bathroom,
    concert,
    bedroom,
    market,
    bakery,
    workshop,
    laboratory,
    party,
)
