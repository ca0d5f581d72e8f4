"""A colony's biometal insects, seen from above and facing up."""

from scripts.art.materials import ACID, ENERGY, GOLD, ICE, IRON, SEAT, STEEL
from scripts.art.relief import Form, Relief
from scripts.art.shapes import Joint, box, limb, line, oval, paired, path, placed, whole


def worker(art: Relief) -> None:
    """An ant: three round beads and elbowed feelers."""
    _legs(
        art,
        ((5, -6, 3.2), (24, -11, 3.1), (33, -23, 1.4)),
        ((5, -2, 3.2), (27, 2, 3.1), (39, 12, 1.4)),
        ((5, 2, 3.2), (26, 18, 3.1), (32, 37, 1.4)),
    )
    art.add(paired(limb((9, -29, 1.9), (21, -35, 1.9), (19, -44, 2.2))), STEEL)
    art.add(paired(path("M3 -32L12 -30Q13 -42 2 -45Q6 -38 3 -32Z")), GOLD)
    art.add(oval(0, -3, 10.5, 12), STEEL)
    art.add(whole("M0 3C28 3 27 38 0 47"), SEAT)
    art.engrave(line("M-19 20Q0 28 19 20M-15 32Q0 39 15 32", 1.3), 0.55)
    art.add(whole("M0 -36C17 -36 23 -12 0 -12"), SEAT)
    art.add(paired(placed(oval(0, 0, 3.2, 5), 10, -27, -28)), ICE)


def scout(art: Relief) -> None:
    """A dart of a fly: swept wings, a thin tail and great eyes."""
    art.add(paired(limb((4, -17, 2), (15, -26, 1.8), (17, -37, 1))), STEEL)
    art.add(paired(path("M3 -7C20 -3 35 15 35 36C17 33 6 16 3 -7Z")), SEAT, Form.PLATE)
    art.engrave(paired(line("M7 2Q20 14 28 28", 1.1)), 0.5)
    art.add(paired(path("M3 -18C20 -24 41 -11 47 7C32 12 12 2 3 -8Z")), SEAT, Form.PLATE)
    art.engrave(paired(line("M8 -13Q28 -9 41 3M21 -9L26 2M28 -6L33 -10", 1.1)), 0.5)
    art.add(paired(path("M3 -19C20 -26 42 -13 47 7C38 -10 20 -19 3 -14Z")), STEEL)
    art.add(whole("M0 22L4 30L0 47"), GOLD, Form.FACETS)
    for y, radius in ((26, 4.2), (17, 5.2), (7, 6.2)):
        art.add(oval(0, y, radius, 7.5), STEEL)
    art.add(whole("M0 -25C13 -24 11 -4 0 3"), SEAT)
    art.add(whole("M0 -45L6 -35Q10 -24 0 -21"), STEEL)
    art.add(paired(oval(6.2, -30, 4.8, 5.8)), ICE)


def borer(art: Relief) -> None:
    """A mole cricket: a drill for a head, and rakes for forelegs."""
    _legs(
        art,
        ((14, 20, 3.6), (30, 23, 3.4), (36, 34, 1.4)),
        ((10, 31, 3.6), (22, 37, 3.2), (24, 46, 1.4)),
    )
    rake = "M30 12L44 10L39 4L47 -2L39 -5L44 -15L36 -14L34 -27Q24 -12 30 12Z"
    art.add(paired(path(rake)), STEEL, Form.CRAG)
    art.add(paired(limb((14, 8, 5), (30, 6, 5.5))), SEAT)
    art.add(whole("M0 -49L7 -35H0"), GOLD)
    for y, width in ((-32, 9), (-23.5, 13.5), (-15, 18), (-7, 21.5)):
        thread = f"M{-width} 3Q0 7 {width} 3L{width - 5} -6H{5 - width}Z"
        art.add(placed(path(thread), 0, y, -11), STEEL)
    art.add(whole("M0 4C32 4 26 40 0 47"), SEAT)
    art.engrave(line("M-19 26Q0 34 19 26M-13 36Q0 42 13 36", 1.3), 0.55)
    art.add(whole("M0 -5L12 -7L23 -14Q29 2 22 13Q10 19 0 22"), SEAT)
    art.add(paired(placed(oval(0, 0, 2.6, 4.4), 17, -3, 25)), ICE)


def soldier(art: Relief) -> None:
    """A stag beetle: an angular shield behind two great blades."""
    _legs(
        art,
        ((12, -2, 3.4), (30, -4, 3.2), (39, -15, 1.2)),
        ((12, 10, 3.4), (31, 13, 3.2), (40, 25, 1.2)),
        ((10, 21, 3.4), (27, 32, 3.2), (30, 45, 1.2)),
    )
    blade = "M6 -16L17 -11C33 -22 30 -42 6 -48C13 -43 16 -40 17 -36L9 -34L18 -30L17 -27L10 -25Z"
    art.add(paired(path(blade)), STEEL)
    art.add(paired(path("M0.5 4H22Q27 31 0.5 47Z")), SEAT)
    art.add(whole("M0 8L4 12L0 36"), STEEL, Form.FACETS)
    art.add(whole("M0 -26L9 -23L15 -14L10 -6H0"), IRON)
    art.add(whole("M0 -12L13 -11L26 -14L21 3L10 9L0 12"), SEAT, Form.CRAG)
    art.add(paired(path("M2.5 -17L11 -22L11 -16L5 -14Z")), ICE)


def spitter(art: Relief) -> None:
    """A bombardier: a long nozzle on a round tank of acid."""
    _legs(
        art,
        ((6, -10, 2.8), (21, -17, 2.7), (27, -31, 1.2)),
        ((6, -4, 2.8), (28, -7, 2.7), (41, -1, 1.2)),
        ((14, 28, 2.8), (31, 36, 2.7), (33, 46, 1.2)),
    )
    art.add(paired(oval(23, 17, 10.5, 15)), ACID)
    art.add(paired(line("M14 12L32 11M14 22L32 23", 2.4)), IRON)
    art.add(whole("M0 -2C15 -2 19 12 19 24C19 38 10 44 0 47"), SEAT)
    art.engrave(line("M-16 10Q0 16 16 10M-15 36Q0 42 15 36", 1.4), 0.6)
    art.add(oval(0, 25, 7.5), IRON, Form.PLATE)
    art.add(oval(0, 25, 5), ACID)
    art.add(oval(0, -43, 4.4), ACID)
    art.add(box(0, -28, 11, 26), STEEL)
    art.add(whole("M0 -42H10L6 -33H0"), GOLD)
    art.add(whole("M0 -23C15 -23 23 -2 0 6"), SEAT)
    art.add(paired(placed(oval(0, 0, 2.8, 4.4), 9, -15, -28)), ICE)


def titan(art: Relief) -> None:
    """A horned scarab that fills its cell."""
    _legs(
        art,
        ((18, -14, 5.5), (37, -23, 5.5), (35, -42, 2)),
        ((22, 6, 5.5), (41, 5, 5), (45, 21, 2)),
        ((20, 24, 5.5), (37, 31, 5), (38, 45, 2)),
    )
    art.add(whole("M0 -6H33C39 24 25 47 0 47"), GOLD)
    art.add(paired(path("M1.2 -3H30C35 22 23 43 1.2 44Z")), SEAT)
    art.engrave(paired(line("M12 8Q14 24 9 37M22 7Q24 19 19 31", 1.3)), 0.5)
    art.add(paired(path("M9 -24L19 -21Q27 -33 18 -44Q19 -32 9 -30Z")), GOLD)
    art.add(oval(0, -24, 15, 10), IRON)
    art.add(whole("M0 -22Q16 -24 26 -19L38 -10L31 2Q12 3 0 11"), SEAT)
    art.add(whole("M0 -42L8 -48L7 -39L4 -34L7 -16L0 -9"), GOLD)
    art.add(paired(oval(10, -27, 3, 2.6)), ICE)
    art.add(paired(path("M21 -12L35 -19L29 -5Z")), STEEL, Form.FACETS)
    art.add(whole("M0 -9L7 -1L0 8"), ENERGY, Form.FACETS)


def _legs(art: Relief, *legs: tuple[Joint, Joint, Joint]) -> None:
    """Pairs of legs, each given as its right hip, knee and foot."""
    art.add(paired("".join(limb(hip, knee) for hip, knee, _ in legs)), STEEL)
    art.add(paired("".join(limb(knee, foot) for _, knee, foot in legs)), STEEL)


UNITS = (worker, scout, borer, soldier, spitter, titan)
