"""The planet's own creatures, all flesh and bone, seen from above and facing up."""

import math

from scripts.art.materials import (
    ACID,
    BONE,
    BRUISE,
    ENERGY,
    FLESH,
    HIDE,
    PIT,
    RAGE,
    SLIME,
)
from scripts.art.relief import Form, Relief
from scripts.art.shapes import around, limb, line, oval, paired, path, placed, whole


def mite(art: Relief) -> None:
    """A small, bloated tick."""
    for joints in (
        ((10, -10, 3.2), (23, -19, 3), (24, -31, 0.8)),
        ((14, -1, 3.2), (29, -6, 3), (37, -13, 0.8)),
        ((14, 8, 3.2), (29, 10, 3), (37, 18, 0.8)),
        ((10, 16, 3.2), (22, 25, 3), (23, 36, 0.8)),
    ):
        art.add(paired(limb(*joints)), HIDE)
    art.add(paired(path("M3 -21L11 -19Q14 -31 3 -37Q6 -29 3 -21Z")), BONE)
    art.add(whole("M0 -14C24 -14 28 29 0 29"), FLESH)
    art.add(paired(oval(9, 6, 3.2) + oval(6, 17, 2.6)) + oval(0, -1, 2.8), BONE)
    art.add(oval(0, -16, 12, 8.5), BRUISE)
    art.add(paired(oval(5.2, -18, 3.2)), ENERGY)


def stalker(art: Relief) -> None:
    """A lean spider with scythes."""
    for hip, knee, foot in (
        ((5, -5, 3), (30, -13, 3), (46, -4, 0.7)),
        ((5, 0, 3), (30, 6, 3), (44, 26, 0.7)),
        ((5, 4, 3), (23, 22, 3), (28, 46, 0.7)),
    ):
        art.add(paired(limb(hip, knee)), BRUISE)
        art.add(paired(limb(knee, foot)), FLESH)
    art.add(paired(limb((6, -12, 3.4), (27, -25, 3.6))), FLESH)
    art.add(paired(path("M23 -23L32 -23C35 -36 24 -46 9 -48C20 -41 24 -33 23 -23Z")), BONE)
    art.add(whole("M0 3C20 7 15 30 0 47"), BRUISE)
    art.add(whole("M0 16L7 11L4 21L0 25") + whole("M0 28L5 24L0 38"), RAGE, Form.FACETS)
    art.add(oval(0, -5, 10, 13), BRUISE)
    art.add(paired(path("M2 -25L8 -24Q8 -32 3 -37Z")), BONE)
    art.add(whole("M0 -29L9 -26L12 -18L0 -9"), FLESH)
    art.add(paired(path("M1.5 -19L9 -25L8 -18L3 -16Z")), ENERGY)


def leech(art: Relief) -> None:
    """A wet, winding body behind a ring of teeth."""
    spots = ""
    for segment in range(11):
        along = segment / 10
        x, y = 21 * math.sin(along * 2 * math.pi), 37 - 58 * along
        radius = 5.5 + 12 * math.sin(along * 2.1)
        barbs = paired(path(f"M{radius - 3} -4L{radius + 7} 4L{radius - 4} 4Z"))
        art.add(placed(barbs, x, y, 52 * math.cos(along * 2 * math.pi)), FLESH, Form.FACETS)
        art.add(oval(x, y, radius), SLIME)
        if segment % 2 and segment < 9:
            spots += oval(x, y + radius * 0.45, radius * 0.26)
    art.add(spots, ENERGY)
    art.add(oval(2, -27, 19), SLIME)
    art.add(oval(2, -28, 14.5), FLESH, Form.PLATE)
    art.add(oval(2, -28, 10.5), PIT)
    art.add(placed(around(8, whole("M0 -12H2.8L0 -3.5")), 2, -28), BONE, Form.FACETS)


def burrower(art: Relief) -> None:
    """An armoured worm with gaping jaws."""
    for y, width in ((37, 7), (28, 11), (18, 15), (7, 18), (-5, 20)):
        spike = path(f"M{width - 4} {y - 6}Q{width + 10} {y - 5} {width + 13} {y + 8}L0 {y}Z")
        art.add(paired(spike), BONE)
        art.add(oval(0, y, width, 10), HIDE)
        art.add(whole(f"M0 {y}L3.2 {y + 3}L0 {y + 10}"), BONE, Form.FACETS)
    art.add(paired(path("M12 -14L22 -13C37 -24 33 -42 16 -48C24 -37 21 -28 12 -26Z")), BONE)
    art.add(oval(0, -21, 21, 18), HIDE)
    art.add(oval(0, -24, 16, 14.5), FLESH, Form.PLATE)
    art.add(oval(0, -24, 12, 11), PIT)
    art.add(oval(0, -24, 4.5), RAGE)
    art.add(placed(around(4, whole("M0 -14H4.5L0 -3"), 45), 0, -24), BONE, Form.FACETS)


def behemoth(art: Relief) -> None:
    """A spiked crab as wide as its cell."""
    for joints in (
        ((22, 8, 5), (40, 9, 4.5), (47, 21, 1)),
        ((20, 20, 5), (36, 27, 4.5), (41, 41, 1)),
        ((14, 28, 5), (24, 38, 4.5), (22, 47, 1)),
    ):
        art.add(paired(limb(*joints)), BRUISE)
    art.add(paired(limb((20, 0, 6), (37, -9, 6))), BRUISE)
    art.add(paired(path("M24 -20Q15 -28 16 -39Q22 -30 31 -28Z")), BONE)
    art.add(paired(path("M32 -29L45 -25Q44 -45 21 -48Q32 -40 32 -29Z")), BONE)
    art.add(paired(placed(oval(0, 0, 11.5, 15), 35, -20, -12)), FLESH)
    art.add(placed(around(11, whole("M0 -37L5 -24H0"), 180), 0, 10), BONE)
    art.add(oval(0, 11, 29, 28), FLESH)
    art.engrave(line("M-27 6Q0 20 27 6M-23 23Q0 34 23 23", 1.8), 0.7)
    art.add(paired(path("M11 3L19 1L22 16Z") + path("M9 21L16 19L16 32Z")), BONE, Form.FACETS)
    art.add(whole("M0 -1L6 5L0 19") + whole("M0 21L5 26L0 39"), BONE, Form.FACETS)
    art.add(paired(path("M3 -22L11 -20Q12 -30 5 -35Z")), BONE)
    art.add(whole("M0 -25Q15 -25 19 -13Q12 -2 0 -1"), BRUISE)
    art.add(paired(path("M2.5 -13L14 -20L12 -12L5 -10Z")), ENERGY)


def den(art: Relief) -> None:
    """A toothed pit in a mound of flesh."""
    art.add(around(7, path("M-9 -28Q-9 -43 9 -48Q2 -39 10 -28Z"), 10), FLESH)
    art.add(oval(0, 0, 33) + around(7, oval(0, -28, 12), 36), BRUISE)
    art.add(around(7, oval(0, -34, 3.2), 36), ACID)
    art.add(oval(0, 0, 28), FLESH, Form.PLATE)
    art.add(oval(0, 0, 22), PIT)
    art.light(oval(0, 0, 8), "#ff3020", blur=4.5, strength=1.3)
    art.add(around(9, path("M-4.5 -26H4.5Q5 -17 -1 -10Q0 -18 -4.5 -26Z")), BONE)


MONSTERS = (mite, stalker, leech, burrower, behemoth, den)
