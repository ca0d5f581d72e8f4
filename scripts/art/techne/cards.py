"""The playing cards, 200 × 280 units."""

from scripts.art.techne.svg import (
    DEEP,
    GOLD,
    INK,
    TONES,
    WHITE,
    around,
    clipped,
    disc,
    edged,
    fade,
    glow,
    icon,
    mix,
    outlined,
    oval,
    placed,
    rays,
    rect,
    shape,
    sparkle,
    star,
    sticker,
)

SIZE = (200, 280)
FACE = rect(12, 12, 176, 256, WHITE, 12)


def fronts() -> dict[str, str]:
    return {
        "clock": _card(
            "words", "clock", sticker("alarm-clock", 98, 136, 132, -8) + _plus(148, 196)
        ),
        "reset": _card("gesture", "undo", _arrows() + sticker("sparkles", 100, 140, 62)),
        "settle": _card("draw", "shield", sticker("dove", 100, 138, 148)),
        "bonus": _card("question", "check", sticker("wrapped-gift", 100, 140, 128, 8)),
        "bet": _card("logic", "upgrade", _chips() + sticker("game-die", 126, 104, 84, 12)),
        "ghost": _card("music", "eye", sticker("ghost", 100, 140, 148)),
    }


def back() -> str:
    lattice = "".join(
        sparkle(x * 28 + y % 2 * 14 + 2, y * 20, 6, "#5546b0") for x in range(8) for y in range(15)
    )
    beads = "".join(
        placed(disc(0, -42, 15, fade(TONES[name], DEEP[name])), turn=60 * index)
        for index, name in enumerate(TONES)
    )
    medal = disc(0, 0, 70, GOLD) + disc(0, 0, 65, INK) + beads + star(0, 0, 22, 11, GOLD, 6)
    return _framed(rect(0, 0, *SIZE, "#35288a") + lattice + placed(medal, 100, 140))


def _card(category: str, pip: str, picture: str) -> str:
    tone, deep = TONES[category], DEEP[category]
    corner = disc(-66, -106, 17, INK) + icon(pip, -66, -106, 22, tone)
    return _framed(
        disc(100, 140, 170, glow(mix(tone, WHITE, 0.4), deep, mix(deep, INK, 0.45)))
        + placed(rays(12, 190, "#ffffff26") + around(2, corner), 100, 140)
        + sparkle(160, 46, 13)
        + sparkle(40, 234, 13)
        + picture
    )


def _framed(face: str) -> str:
    return rect(0, 0, *SIZE, INK, 22) + rect(3, 3, 194, 274, "#fffaf0", 19) + clipped(face, FACE)


def _plus(x: int, y: int) -> str:
    return outlined(disc(x, y, 24, DEEP["gesture"]), 4, WHITE) + icon("plus", x, y, 32, WHITE)


def _arrows() -> str:
    arrow = shape(
        "M-70 -12A71 71 0 0 1 44 -56L55 -68 66 -16 15 -24 27 -37A46 46 0 0 0 -45 -8Z", WHITE
    )
    return placed(outlined(around(2, arrow), 4), 100, 140)


def _chips() -> str:
    def chip(x: int, y: int, color: str) -> str:
        edge = shape(f"M{x - 38} {y}v12a38 15 0 0 0 76 0v-12Z", mix(color, INK, 0.25))
        marks = "".join(
            rect(x + dx, y + dy, 9, 12, WHITE) for dx, dy in ((-30, 10), (-4, 14), (21, 10))
        )
        top = oval(x, y, 38, 15, color)
        return outlined(edge + top, 2) + marks + top + edged(oval(x, y, 24, 8, "none"), WHITE, 3)

    tall = "".join(chip(66, 186 - 15 * index, DEEP["words"]) for index in range(5))
    return tall + "".join(chip(128, 200 - 15 * index, GOLD) for index in range(3))
