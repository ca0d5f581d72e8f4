"""The glowing things that lie on the ground: sources, prizes and loads."""

import numpy as np

from assets.theme import THEME
from scripts.art.materials import (
    BASALT,
    BONE,
    CRAG,
    ENERGY,
    FIRE,
    GOLD,
    ICE,
    IRON,
    ORE,
    PLASMA,
    STEEL,
    glowing,
)
from scripts.art.relief import Form, Relief
from scripts.art.shapes import (
    Shape,
    around,
    box,
    line,
    oval,
    path,
    placed,
    polar,
    regular,
    ring,
    star,
    stone,
    whole,
)


def source_energy(art: Relief) -> None:
    """A burst of yellow crystals."""
    art.add(_stone_ring(8, 26, 11, seed=1), BASALT, Form.CRAG)
    shards = ((-128, 35), (104, 39), (166, 34), (-78, 41), (-34, 45), (52, 45), (10, 49))
    for turn, length in shards:
        crystal = whole(f"M0 {-length}L8 {14 - length}L4 0H0")
        art.add(placed(crystal, 0, 4, turn), ENERGY, Form.FACETS)
    _radiate(art, THEME.tones["energy"])
    art.light(oval(0, 4, 13), "#ffe890", blur=6, strength=1.2)
    _sparkle(art, 0, 4, 20)


def source_metal(art: Relief) -> None:
    """Cubes of bright ore."""
    art.add(_stone_ring(7, 25, 11, seed=2), BASALT, Form.CRAG)
    cubes = ((-19, -13, 26, 20), (15, -19, 24, -15), (21, 14, 24, 32), (-15, 21, 21, -8))
    for x, y, side, turn in (*cubes, (0, 0, 28, 52)):
        art.add(placed(box(0, 0, side, side, 1), x, y, turn), ORE, Form.CRAG)
    _radiate(art, THEME.tones["metal"])
    _sparkle(art, -13, -17, 13)


def source_plasma(art: Relief) -> None:
    """A bubbling pool."""
    art.add(oval(0, 0, 30), PLASMA, Form.BOWL)
    art.add(_stone_ring(12, 32, 7.5, seed=3), BASALT, Form.CRAG)
    art.engrave(ring(21, 14), 0.22)
    art.add(oval(-6, -5, 13), PLASMA)
    art.add(oval(14, 8, 8) + oval(-4, 17, 5.5) + oval(14, -13, 4.5), PLASMA)
    _radiate(art, THEME.tones["plasma"])
    art.light(oval(0, 0, 28), THEME.tones["plasma"], blur=6, strength=0.35)


def radiant(art: Relief) -> None:
    """A ring of rays, open in the middle so that a source can show through it."""
    material = glowing("#12a08c", "#8cffe0")
    art.add(around(8, whole("M0 -48L6 -35H0")), material, Form.FACETS)
    art.add(around(8, whole("M0 -43L4 -34H0"), 22.5), material, Form.FACETS)
    art.add(ring(33, 5), material)
    art.outline(0.8)
    art.halo("#5cf5d0", blur=5, strength=1.3)
    art.light(oval(0, 0, 24), "#8cffe0", blur=8, strength=0.3)
    _sparkle(art, 0, 0, 22)


def meteor(art: Relief) -> None:
    """A black rock, cracked open by the fire inside it."""
    art.add(around(9, path("M-14 -24Q-10 -40 9 -45Q2 -35 12 -24Z")), FIRE)
    art.add(stone(0, 0, 30, np.random.default_rng(5)), CRAG, Form.CRAG)
    art.engrave(oval(0, 0, 29), 0.35)
    cracks = "M-24 -9L-10 -6L-2 3L10 -3L15 -20M-2 3L-5 14L-14 22M10 -3L17 7L26 9M-10 -6L-7 -22"
    art.add(line(cracks + "M-5 14L9 23", 3.2) + oval(-2, 3, 5), FIRE)
    art.light(oval(-2, 3, 8), "#ffb040", blur=6, strength=1.2)
    art.halo("#ff7020", blur=6, strength=1.6)


def comet(art: Relief) -> None:
    """A ball of ice with a blazing tail."""
    tail = path("M-30 2L14 -38L8 -20L42 -42L20 -8L38 -14L-2 30Z")
    art.add(tail, ICE, Form.FACETS)
    art.engrave(tail, 0.15)
    art.add(placed(regular(7, 23, 10), -15, 15), ICE, Form.CRAG)
    _radiate(art, "#58c8ff")
    _sparkle(art, -20, 9, 17)


def column(art: Relief) -> None:
    """An ancient pillar, tilted so that its height shows."""
    art.add(oval(0, 30, 31, 14), CRAG, Form.PLATE)
    art.add(box(0, 28, 42, 13, 3), GOLD, Form.PLATE)
    art.add(box(0, 1, 28, 48, 1), BONE)
    art.engrave(line("M-9 -19V21M9 -19V21", 1.4), 0.4)
    art.add(line("M0 -14V16", 3.5) + whole("M0 -7L6 1L0 9"), ICE)
    art.add(box(0, -25, 42, 11, 3), GOLD, Form.PLATE)
    art.add(whole("M0 -47L10 -36L0 -26"), ICE, Form.FACETS)
    _radiate(art, "#fff2c8")


def load_energy(art: Relief) -> None:
    """A charged cell."""
    art.add(regular(6, 36), ENERGY, Form.CRAG)
    art.engrave(path("M7 -25L-15 4H-2L-7 25L15 -6H2Z"), 0.8)
    _radiate(art, THEME.tones["energy"], outline=3)


def load_metal(art: Relief) -> None:
    """Three ingots."""
    for x, y in ((-18, 13), (18, 13), (0, -13)):
        art.add(placed(path("M-13 -13H13L18 13H-18Z"), x, y), ORE, Form.CRAG)
    _radiate(art, THEME.tones["metal"], outline=3)


def load_plasma(art: Relief) -> None:
    """A stoppered flask."""
    art.add(box(0, -23, 20, 16), IRON)
    art.add(oval(0, 7, 29), PLASMA)
    art.add(box(0, -31, 27, 10, 4), STEEL)
    _radiate(art, THEME.tones["plasma"], outline=3)


def _stone_ring(count: int, radius: float, size: float, seed: int) -> Shape:
    random = np.random.default_rng(seed)
    return "".join(stone(*polar(radius, 360 * i / count), size, random) for i in range(count))


def _radiate(art: Relief, color: str, outline: float = 1.2) -> None:
    art.outline(outline)
    art.halo(color, blur=6, strength=1.15)


def _sparkle(art: Relief, x: float, y: float, size: float) -> None:
    art.light(placed(star(4, size, size / 6), x, y), "#ffffff", blur=0.3)
    art.light(oval(x, y, size / 3), "#ffffff", blur=size / 5, strength=0.8)


TREASURES = (
    source_energy,
    source_metal,
    source_plasma,
    radiant,
    meteor,
    comet,
    column,
    load_energy,
    load_metal,
    load_plasma,
)
