"""The board's tiles and the pawn, each drawn about the origin within a radius of 128."""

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
    line,
    mix,
    outlined,
    oval,
    placed,
    shape,
)

BRASS = ("#fff3b0", GOLD, "#d98410")


def space(category: str) -> str:
    tone, deep = TONES[category], DEEP[category]
    return (
        disc(0, 0, 127, INK)
        + disc(0, 0, 121, fade(mix(tone, WHITE, 0.75), tone, mix(deep, INK, 0.4)))
        + _face(category, 104)
    )


def station(category: str) -> str:
    deep = DEEP[category]
    petals = around(12, disc(0, -100, 23, deep))
    bulbs = around(12, disc(0, -107, 10, "#fff3b066") + disc(0, -107, 6.5, "#fffbe6"))
    return (
        outlined(petals, 4)
        + around(12, disc(0, -100, 21, fade(TONES[category], deep, mix(deep, INK, 0.6))))
        + bulbs
        + disc(0, 0, 96, INK)
        + disc(0, 0, 93, fade(*BRASS))
        + disc(0, 0, 83, fade(*reversed(BRASS)))
        + _face(category, 78)
    )


def _face(category: str, radius: int) -> str:
    tone, deep = TONES[category], DEEP[category]
    name, size = f"category-{category}", round(radius * 1.2)
    shine = oval(0, -radius * 0.62, radius * 0.95, radius * 0.62, fade("#ffffff70", "#ffffff10"))
    return (
        disc(0, 0, radius + 2, mix(deep, INK, 0.35))
        + disc(0, 0, radius, fade(tone, mix(tone, deep, 0.4), deep))
        + clipped(shine, disc(0, 0, radius - 4, WHITE))
        + icon(name, 0, radius / 25, size, mix(tone, WHITE, 0.6))
        + icon(name, 0, 0, size, mix(deep, INK, 0.82))
    )


def start() -> str:
    wedges = "".join(
        placed(shape("M0 0 -70 -121H70Z", fade(TONES[name], DEEP[name])), turn=60 * index)
        for index, name in enumerate(TONES)
    )
    return (
        disc(0, 0, 127, INK)
        + clipped(wedges, disc(0, 0, 121, WHITE))
        + around(6, line("M90 0H121", INK, 4))
        + disc(0, 0, 94, INK)
        + disc(0, 0, 90, fade(WHITE, "#c9c2ee"))
        + icon("flag", 4, 2, 108, "#3a2f7a")
    )


def pawn() -> str:
    """In greys, for a seat's colour to multiply."""
    side = fade("#d8d8d8", WHITE, "#e4e4e4", "#b0b0b0", "#7c7c7c", across=True)
    return (
        shape(
            "M-72 72V88A72 30 0 0 0 72 88V72Z", fade("#b4b4b4", "#c8c8c8", "#666666", across=True)
        )
        + oval(0, 72, 72, 30, side)
        + oval(0, 68, 62, 25, "#909090")
        + shape("M-22 -30C-22 10 -42 40 -58 64A58 23 0 0 0 58 64C42 40 22 10 22 -30Z", side)
        + oval(0, -16, 40, 16, "#888888")
        + oval(0, -22, 42, 16, side)
        + disc(0, -68, 49, "#969696")
        + clipped(
            disc(-14, -84, 72, glow(WHITE, WHITE, "#e4e4e4", "#969696")), disc(0, -68, 49, INK)
        )
    )


def pawn_outline() -> str:
    return edged(pawn(), "#f3f0ff", 19) + edged(pawn(), INK, 14)


def pawn_shine() -> str:
    """Where the pawn stays white, whatever the seat."""
    return placed(oval(0, 0, 15, 9, WHITE), -19, -91, turn=-35) + line(
        "M-16 8Q-22 34 -36 58", "#ffffff90", 7
    )
