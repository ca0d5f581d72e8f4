"""The table's backdrop, and the game's cover in the lobby."""

import math
import random

from scripts.art.techne.svg import (
    DEEP,
    TONES,
    around,
    disc,
    faint,
    glow,
    line,
    oval,
    placed,
    rays,
    rect,
    star,
    sticker,
)

STAGE = (1920, 1080)
COVER = (640, 400)


def stage() -> str:
    """The same from both long sides, and plain in the middle."""
    lights = "".join(
        faint(disc(x, y, 620, glow(DEEP[name], f"{DEEP[name]}40", f"{DEEP[name]}00")), 0.2)
        for name, x, y in (("logic", -900, -520), ("words", 900, -520), ("music", 0, -680))
    )
    half = lights + faint(_confetti(130, (-960, -540, 960, 0), 0.72, 4), 0.2)
    ground = disc(0, 0, 1120, glow("#211a4a", "#171236", "#0d0b1a"))
    return placed(ground + rays(24, 1200, "#ffffff04") + around(2, half), 960, 540)


def cover(art: dict[str, str]) -> str:
    """`art` holds the drawings of the tiles and trophies, and a pawn for each of three seats."""
    path = [(52 + 107 * step, 344 - 26 * math.sin(step * math.pi / 5)) for step in range(6)]
    road = "M-20 360 " + " ".join(f"{x} {y}" for x, y in path) + " 660 360"
    tiles = "".join(
        placed(art[f"space-{name}"], x, y, 0.35) for name, (x, y) in zip(TONES, path, strict=True)
    )
    return (
        disc(320, 170, 420, glow("#c258e8", "#6230c8", "#231660"))
        + placed(
            rays(16, 500, "#ffffff14") + _confetti(90, (-320, -170, 320, 130), 0.3, 2), 320, 170
        )
        + oval(320, 440, 480, 160, "#1b1436b0")
        + line(road, "#f3f0ff", 14)
        + tiles
        + disc(320, 140, 150, glow("#fff3b0c0", "#fff3b000"))
        + placed(art["trophy-draw"], 320, 146, 0.98)
        + sticker("artist-palette", 84, 84, 108, -12)
        + sticker("performing-arts", 556, 84, 108, 10)
        + sticker("musical-notes", 458, 50, 52, 10)
        + sticker("light-bulb", 184, 52, 60, -16)
        + placed(art["pawn-0"], 159, 228, 0.56, -10)
        + placed(art["pawn-1"], 480, 224, 0.56, 10)
        + sticker("game-die", 580, 226, 76, 14)
        + sticker("party-popper", 58, 224, 84)
    )


def _confetti(count: int, box: tuple[int, int, int, int], clear: float, seed: int) -> str:
    """Scraps in `box`, outside an oval about the origin that spans the share `clear` of it."""
    chance = random.Random(seed)
    left, top, right, bottom = box
    scraps = []
    for _ in range(count):
        x, y = chance.uniform(left, right), chance.uniform(top, bottom)
        tone = chance.choice(list(TONES.values()))
        kinds = (
            rect(-7, -3, 14, 7, tone, 2),
            disc(0, 0, 4, tone),
            star(0, 0, 9, 4, tone),
            line("M-12 0q4 -8 8 0t8 0 8 0", tone, 3),
        )
        if math.hypot(x / left, y / top) > clear:
            scraps.append(
                placed(
                    chance.choice(kinds),
                    x,
                    y,
                    chance.uniform(0.6, 1.2) * right**0.3 / 6,
                    chance.uniform(0, 360),
                )
            )
    return "".join(scraps)
