"""The picture on each challenge's briefing card, 256 × 256 units."""

from scripts.art.techne.svg import (
    DEEP,
    GOLD,
    INK,
    TONES,
    WHITE,
    clipped,
    disc,
    edged,
    glow,
    icon,
    letters,
    line,
    mix,
    outlined,
    oval,
    placed,
    rays,
    rect,
    shape,
    star,
    sticker,
)

PAPER = "#fffaf0"
RED = "#ef4444"
WOOD = "#c98a4b"


def challenges() -> dict[str, str]:
    pictures = {
        "draw": {"draw-guess": _draw_guess(), "five-draw": _five_draw(), "rebus": _rebus()},
        "music": {"piano": _piano(), "jukebox": _jukebox(), "nightingale": _nightingale()},
        "gesture": {"mime": _mime(), "marionette": _marionette(), "back-draw": _back_draw()},
        "words": {"cube": _cube(), "strings": _strings(), "forbidden": _forbidden()},
        "question": {"quiz": _quiz(), "order": _order(), "true-false": _true_false()},
        "logic": {"charade": _charade(), "surreal": _surreal(), "story": _story()},
    }
    return {
        name: _burst(category) + picture
        for category, group in pictures.items()
        for name, picture in group.items()
    }


def _burst(category: str) -> str:
    tone, deep = TONES[category], DEEP[category]
    ground = disc(0, 0, 116, glow(mix(tone, WHITE, 0.3), tone, deep))
    lit = clipped(rays(12, 130, "#ffffff28"), disc(0, 0, 116, WHITE))
    return placed(disc(0, 0, 122, mix(tone, WHITE, 0.5)) + ground + lit, 128, 128)


def _sheet(
    x: float, y: float, width: float, height: float, marks: str, turn: float = 0, fill: str = PAPER
) -> str:
    sheet = outlined(rect(-width / 2, -height / 2, width, height, fill, 9), 3)
    return placed(sheet + marks, x, y, turn=turn)


def _tile(text: str, x: float, y: float, side: float, turn: float = 0, fill: str = PAPER) -> str:
    return _sheet(x, y, side, side, letters(text, 0, 0, side * 0.74, INK), turn, fill)


def _badge(name: str, x: float, y: float, radius: int, fill: str) -> str:
    rim = outlined(disc(x, y, radius, WHITE), 3)
    return rim + disc(x, y, radius * 0.87, fill) + icon(name, x, y, round(radius * 1.15), WHITE)


def _draw_guess() -> str:
    house = line("M-48 -2-12 -38 24 -2M-38 -8V40H14V-8M-20 40V14H-4V40", DEEP["words"], 7)
    sun = disc(42, -36, 13, GOLD)
    return (
        _sheet(116, 124, 146, 130, house + sun, -8)
        + sticker("crayon", 190, 160, 104)
        + _badge("category-question", 48, 56, 30, DEEP["music"])
    )


def _five_draw() -> str:
    doodles = {
        "heart": RED,
        "seat-star": DEEP["question"],
        "home": DEEP["words"],
        "seat-moon": DEEP["music"],
        "note": DEEP["gesture"],
    }
    fan = "".join(
        placed(
            _sheet(0, -108, 56, 76, icon(name, 0, -8, 36, color)), 128, 190, turn=index * 26 - 52
        )
        for index, (name, color) in enumerate(doodles.items())
    )
    return (
        fan
        + outlined(disc(118, 176, 46, DEEP["music"]), 4)
        + letters("5", 118, 176, 72, WHITE)
        + sticker("pencil", 188, 196, 74)
    )


def _rebus() -> str:
    return (
        _sheet(
            128,
            106,
            196,
            108,
            sticker("honeybee", -48, 0, 72)
            + icon("plus", 5, 0, 24, INK)
            + sticker("maple-leaf", 55, 0, 66),
            -6,
        )
        + _tile("A", 96, 192, 52, -10, GOLD)
        + _badge("stamp", 168, 190, 36, DEEP["music"])
    )


def _piano() -> str:
    keys = "".join(
        rect(-91 + 26 * key, -30, 24, 78, GOLD if key == 2 else PAPER, 4) for key in range(7)
    )
    sharps = "".join(rect(-74 + 26 * key, -32, 16, 48, INK, 3) for key in (0, 1, 3, 4, 5))
    return (
        _sheet(128, 156, 198, 108, keys + sharps, -6, "#d12f4b")
        + icon("category-music", 100, 58, 62, INK)
        + icon("note", 168, 58, 48, WHITE)
    )


def _jukebox() -> str:
    arch = "M-{0} 92V-26A{0} {0} 0 0 1 {0} -26V92Z"
    bands = zip((76, 68, 57, 46), ("#8a4423", RED, GOLD, INK), strict=True)
    case = outlined(shape(arch.format(76), INK), 4) + "".join(
        shape(arch.format(radius), color) for radius, color in bands
    )
    record = (
        disc(0, -28, 35, "#4a4470")
        + edged(disc(0, -28, 25, "none"), INK, 2)
        + disc(0, -28, 13, TONES["logic"])
        + disc(0, -28, 3, INK)
    )
    buttons = "".join(
        rect(-41 + 14 * index, 14, 11, 13, tone, 3) for index, tone in enumerate(TONES.values())
    )
    grille = rect(-38, 36, 76, 50, TONES["words"], 8) + "".join(
        line(f"M{x} 44V78", INK, 4) for x in range(-26, 27, 13)
    )
    return placed(
        case + record + buttons + grille + outlined(rect(-84, 88, 168, 14, "#8a4423", 5), 3),
        128,
        126,
    )


def _nightingale() -> str:
    return (
        sticker("bird", 146, 146, 164)
        + icon("category-music", 52, 74, 54, INK)
        + icon("note", 104, 44, 40, WHITE)
    )


def _mime() -> str:
    shirt = shape("M66 226Q66 168 128 168T190 226Q128 262 66 226Z", WHITE)
    stripes = clipped("".join(rect(60, y, 140, 9, INK) for y in range(184, 250, 18)), shirt)
    eyes = "".join(
        oval(x, 112, 6, 9, INK) + line(f"M{x} 127v10M{x - 10} 95q10 -11 20 0", INK, 3)
        for x in (108, 148)
    )
    cheeks = disc(93, 136, 9, "#ffb0b8") + disc(163, 136, 9, "#ffb0b8")
    beret = placed(
        oval(0, 0, 58, 22, "#d12f4b") + rect(-4, -32, 8, 14, "#d12f4b", 4), 122, 62, turn=-12
    )
    hands = "".join(
        icon("category-gesture", x, y + 3, 74, INK) + icon("category-gesture", x, y, 68, WHITE)
        for x, y in ((44, 160), (208, 132))
    )
    return (
        outlined(shirt, 3)
        + stripes
        + outlined(oval(128, 118, 52, 58, WHITE), 3)
        + cheeks
        + eyes
        + oval(128, 152, 9, 11, RED)
        + oval(128, 152, 4, 6, INK)
        + outlined(beret, 3)
        + hands
    )


def _marionette() -> str:
    threads = line("M62 46 66 112M194 30 192 158M128 38V84M160 34 166 184", WHITE, 3)
    limbs = "M112 136 80 142 66 114M144 136 168 158 192 158"
    limbs += "M118 180 104 204 108 230M138 180 166 186 168 216"
    joints = "".join(
        outlined(disc(x, y, 7, RED), 2) for x, y in ((66, 114), (192, 158), (108, 230), (168, 216))
    )
    body = shape("M108 128H148L144 184H112Z", DEEP["words"]) + disc(128, 102, 25, "#ffd9a0")
    face = (
        disc(119, 99, 3.5, INK) + disc(137, 99, 3.5, INK) + line("M119 111Q128 119 137 111", INK, 3)
    )
    cross = "M56 47 200 29M104 18 152 58"
    return (
        threads
        + line(limbs, INK, 17)
        + line(limbs, "#ffd9a0", 11)
        + joints
        + outlined(body, 3)
        + face
        + line(cross, INK, 17)
        + line(cross, WOOD, 11)
    )


def _back_draw() -> str:
    back = shape("M40 200Q36 116 112 114T186 200Q176 238 112 240 60 234 40 200Z", DEEP["words"])
    head = (
        rect(98, 94, 28, 26, "#ffc98a", 8)
        + oval(112, 74, 41, 10, "#ffc98a")
        + disc(112, 66, 36, "#7a4423")
    )
    return (
        outlined(back + head, 3)
        + edged(star(108, 178, 42, 19, "none"), WHITE, 6)
        + sticker("backhand-index-pointing-left", 198, 176, 100, 8)
    )


def _cube() -> str:
    traced = (0, 1, 5, 10, 11)
    tiles = "".join(
        _tile(
            letter,
            index % 4 * 44 - 66,
            index // 4 * 44 - 66,
            37,
            0,
            GOLD if index in traced else PAPER,
        )
        for index, letter in enumerate("PAESORINELTYMUDA")
    )
    return _sheet(128, 128, 186, 186, tiles, -7, "#35288a")


def _strings() -> str:
    clue = line("M-56 -14H56M-56 2H40M-56 18H8", "#8f88bd", 7)
    beads = "".join(
        _tile(letter, 44 + 56 * index, y, 46, 12 - 8 * index, PAPER if letter != "?" else GOLD)
        for index, (letter, y) in enumerate(zip("W?R?", (160, 178, 178, 160), strict=True))
    )
    return _sheet(128, 78, 150, 74, clue, -3) + line("M8 140Q128 220 248 140", INK, 5) + beads


def _forbidden() -> str:
    ban = "M0 -40A40 40 0 1 0 0.1 -40M-28 -28 28 28"
    sign = disc(0, 0, 40, WHITE) + icon("speech", 0, 3, 50, INK) + line(ban, RED, 11)
    return sticker("zipper-mouth-face", 108, 144, 156) + placed(disc(0, 0, 49, INK) + sign, 192, 68)


def _quiz() -> str:
    answers = "".join(
        _sheet(
            80 + index % 2 * 96,
            156 + index // 2 * 48,
            84,
            36,
            letters(letter, 0, 0, 28, INK),
            0,
            TONES["gesture"] if letter == "B" else PAPER,
        )
        for index, letter in enumerate("ABCD")
    )
    return _badge("category-question", 128, 72, 54, DEEP["music"]) + answers


def _order() -> str:
    return "".join(
        _sheet(
            59 + 46 * step,
            178 - 17 * step,
            40,
            52 + 34 * step,
            letters(str(step + 1), 0, -17 * step, 36, WHITE),
            0,
            DEEP[name],
        )
        for step, name in enumerate(("logic", "music", "words", "gesture"))
    ) + line("M46 122Q76 66 138 50M116 38 140 49 126 72", INK, 9)


def _true_false() -> str:
    return _badge("close", 170, 164, 58, RED) + _badge("check", 88, 94, 62, DEEP["gesture"])


def _charade() -> str:
    return (
        _sheet(72, 104, 96, 96, sticker("automobile", 0, 0, 80), -9)
        + _sheet(184, 104, 96, 96, sticker("dog-face", 0, 0, 74), 9)
        + _badge("plus", 128, 108, 20, DEEP["music"])
        + _sheet(128, 196, 132, 44, letters("? ? ?", 0, 0, 34, INK), 0, GOLD)
    )


def _surreal() -> str:
    view = rect(-78, -62, 156, 124, "#a8e0ff") + shape("M-78 34Q0 10 78 40V62H-78Z", "#6cc551")
    things = sticker("house", -42, 22, 58, 180) + sticker("tropical-fish", 34, -18, 62)
    return _sheet(122, 116, 180, 148, view + things, -6, GOLD) + sticker(
        "magnifying-glass-tilted-left", 188, 186, 104
    )


def _story() -> str:
    return sticker("detective", 128, 90, 136) + sticker("open-book", 128, 184, 146)
