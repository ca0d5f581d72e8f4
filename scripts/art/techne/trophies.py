"""Six trophies and the place for one, each drawn about the origin within a radius of 128."""

from scripts.art.techne.svg import (
    DEEP,
    GOLD,
    INK,
    TONES,
    disc,
    fade,
    icon,
    mix,
    outlined,
    placed,
    rect,
    shape,
    sparkle,
    star,
)

METAL = fade("#ffb627", "#fff0a8", GOLD, "#f0a01c", "#c97410", across=True)
STEM = shape("M-11 20H11Q10 58 36 72H-36Q-10 58 -11 20Z", METAL)
PLINTH = "M-52 72H52L58 108H66V120H-66V108H-58Z"
HANDLES = "M-55 -92H-100C-104 -40 -80 -8 -40 -4V-20C-68 -24 -84 -44 -84 -76H-55Z"
CUP = (
    shape(HANDLES, METAL)
    + f'<g transform="scale(-1 1)">{shape(HANDLES, METAL)}</g>'
    + shape("M-66 -106H66C70 -10 40 34 0 34S-70 -10 -66 -106Z", METAL)
    + rect(-74, -118, 148, 16, METAL, 8)
)
WING = shape("M20 30C90 30 122 -30 116 -104 100 -84 86 -78 60 -66Z", METAL)
LEAF = shape("M0 0Q-22 -18 0 -46 22 -18 0 0Z", METAL)
WREATH = "".join(
    placed(placed(LEAF, 0, 58, turn=way * 125), 0, -42, turn=way * angle)
    for way in (-1, 1)
    for angle in range(5, 160, 25)
)
TOPS = {
    "draw": CUP,
    "music": WING + f'<g transform="scale(-1 1)">{WING}</g>' + disc(0, -38, 66, METAL),
    "gesture": WREATH + disc(0, -42, 62, METAL),
    "words": shape(
        "M0 -120Q36 -98 76 -102C84 -30 56 16 0 42-56 16-84 -30-76 -102Q-36 -98 0 -120Z", METAL
    ),
    "question": star(0, -40, 82, 62, METAL, 10),
    "logic": shape("M-54 -112H54L98 -54 0 48-98 -54Z", METAL),
}


def trophy(category: str) -> str:
    tone, deep = TONES[category], DEEP[category]
    return (
        outlined(STEM + TOPS[category] + shape(PLINTH, fade(tone, deep)), 5)
        + rect(-66, 108, 132, 12, mix(deep, INK, 0.4))
        + rect(-28, 82, 56, 17, METAL, 4)
        + disc(0, -43, 53, "#a85c0c")
        + disc(0, -43, 49, fade(tone, deep))
        + icon(f"category-{category}", 0, -43, 64, mix(deep, INK, 0.82))
        + sparkle(-46, -88, 20)
    )


def trophy_empty() -> str:
    silhouette = (STEM + CUP).replace(METAL, "#2f2a54") + shape(PLINTH, "#2f2a54")
    return outlined(silhouette, 4, "#5a5290")
