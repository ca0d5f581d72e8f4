"""A colony's buildings, seen from above. Each has a footprint of its own."""

from scripts.art.materials import (
    ACID,
    ENERGY,
    FIRE,
    GOLD,
    ICE,
    IRON,
    ORE,
    PIT,
    PLASMA,
    SEAT,
    STEEL,
)
from scripts.art.relief import Form, Relief
from scripts.art.shapes import (
    around,
    box,
    limb,
    line,
    oval,
    paired,
    path,
    placed,
    polar,
    regular,
    ring,
    star,
    whole,
)


def castle(art: Relief) -> None:
    """Four towers around a crowned dome."""
    art.add(regular(8, 48, 22.5), STEEL, Form.PLATE)
    art.add(around(4, box(0, -39, 30, 9)), SEAT, Form.PLATE)
    art.engrave(around(4, paired(box(5, -42, 3, 6, 0))))
    art.add(oval(0, 0, 34), IRON, Form.BOWL)
    art.add(around(4, placed(regular(8, 16.5, 22.5), 31, 31)), STEEL, Form.PLATE)
    art.add(around(4, placed(regular(8, 12.5, 22.5), 31, 31)), SEAT, Form.FACETS)
    art.add(around(4, oval(31, 31, 3)), GOLD)
    art.add(oval(0, 0, 29), SEAT)
    art.engrave(around(8, line("M0 -12V-29", 1.3), 22.5), 0.6)
    art.add(star(8, 23, 12.5), GOLD, Form.FACETS)
    art.add(oval(0, 0, 8), ICE)


def hatchery(art: Relief) -> None:
    """An iris of shell plates, open on three eggs."""
    art.add(oval(0, 0, 46), STEEL, Form.PLATE)
    art.add(oval(0, 0, 42), PIT)
    plate = path("M-14 -40Q10 -49 29 -32Q30 -22 24 -10Q19 -22 4 -25Q-2 -35 -14 -40Z")
    for turn in range(0, 360, 60):
        art.add(placed(plate, turn=turn), SEAT)
    art.add(around(6, whole("M0 -48L4.5 -42L0 -34"), 44), GOLD, Form.FACETS)
    art.add(ring(25, 4.5), STEEL)
    art.add(oval(0, 0, 23), PIT)
    art.add(around(3, whole("M0 -22.5C9 -22.5 14 -2 0 -2")), ACID)
    art.engrave(around(3, oval(0.5, -10.5, 2.6, 3.6)), 0.35)


def forge(art: Relief) -> None:
    """A geared crucible beside a row of three chimneys."""
    art.add(path("M-46 -36L-36 -46H45V45H-36L-46 35Z"), IRON, Form.PLATE)
    art.add(path("M-42 -34L-34 -42H19V41H-34L-42 33Z"), SEAT, Form.PLATE)
    art.engrave(line("M-29 -36V-30M-21 -36V-30M-13 -36V-30M-5 -36V-30M3 -36V-30", 3), 0.75)
    art.add(box(-11, 32, 13, 26), FIRE, Form.PLATE)
    art.add(box(-11, 35, 19, 3) + box(-11, 42, 19, 3), IRON)
    for y in (-29, 0, 29):
        art.add(box(20, y, 22, 8), GOLD)
        art.add(oval(32, y, 13.5), SEAT, Form.PLATE)
        art.add(oval(32, y, 7.5), PIT)
        art.add(oval(32, y, 4), FIRE)
    art.add(placed(oval(0, 0, 22) + around(10, box(0, -22, 8, 10, 1)), -11, 2), STEEL, Form.PLATE)
    art.add(oval(-11, 2, 17.5), PIT)
    art.add(oval(-11, 2, 15), FIRE)


def depot(art: Relief) -> None:
    """Three cells of a honeycomb: one shut, one of Metal and one of Plasma."""
    places = [(x, y + 5.5) for x, y in (polar(25, turn) for turn in (0, 120, 240))]
    art.add("".join(placed(regular(6, 27.5), *place) for place in places), IRON, Form.PLATE)
    for place in places:
        art.add(placed(regular(6, 24), *place), SEAT, Form.PLATE)
    shut, plasma, metal = places
    art.add(placed(regular(6, 16), *shut), SEAT, Form.FACETS)
    art.add(oval(*shut, 4), GOLD)
    art.add(placed(regular(6, 15.5), *plasma) + placed(regular(6, 15.5), *metal), PIT)
    art.add(oval(*plasma, 11), PLASMA)
    art.add(placed(box(0, -5, 20, 8, 1) + box(0, 5, 20, 8, 1), *metal), ORE, Form.CRAG)


def reactor(art: Relief) -> None:
    """Three vanes around a bright core."""
    art.add(oval(0, 0, 37), IRON, Form.PLATE)
    art.add(ring(29, 5), ENERGY)
    art.add(around(3, box(0, -30, 6, 17), 60), STEEL)
    art.add(around(3, whole("M0 -47Q13 -47 24 -40L11 -15H0")), SEAT, Form.PLATE)
    art.engrave(around(3, line("M-11 -39H11M-8 -33H8", 2)), 0.65)
    art.add(oval(0, 0, 22), STEEL, Form.PLATE)
    art.add(oval(0, 0, 17), ENERGY)
    art.engrave(path("M4 -13L-8 2H-1L-4 13L8 -3H1Z"), 0.78)


def spire(art: Relief) -> None:
    """A four-pointed tower with one watching eye."""
    art.add(oval(0, 0, 31), IRON, Form.PLATE)
    art.add(star(4, 45, 17, 45), STEEL, Form.FACETS)
    art.add(star(4, 49, 25), SEAT, Form.FACETS)
    art.add(oval(0, 0, 15), GOLD, Form.PLATE)
    art.add(oval(0, 0, 10.5), ICE)
    art.engrave(oval(0, 0, 2.6, 8), 0.9)


def wall(art: Relief) -> None:
    """A ribbed, sloping block that meets its neighbours."""
    art.add(box(0, 0, 94, 94, 7), IRON, Form.PLATE)
    art.add(box(0, 0, 84, 84, 4), SEAT, Form.CRAG)
    art.engrave(around(4, paired(line("M9 -41V-23", 1.6))), 0.6)
    art.add(around(4, limb((20, 20, 3.5), (39, 39, 6.5))), STEEL)
    art.add(box(0, 0, 44, 44, 4), STEEL, Form.PLATE)
    art.add(box(0, 0, 30, 30, 2), SEAT, Form.PLATE)


def site(art: Relief) -> None:
    """Open scaffolding between four corner brackets."""
    art.add(around(4, line("M-33 -35H33", 6)), GOLD, Form.PLATE)
    stripes = "".join(path(f"M{x} -38h5l-4 6h-5Z") for x in (-14, -4, 6, 16))
    art.engrave(around(4, stripes), 0.85)
    art.add(line("M-32 -32L32 32", 5), STEEL)
    art.add(line("M32 -32L-32 32", 5), STEEL)
    art.add(around(4, path("M-43 -43H-17V-29H-29V-17H-43Z")), SEAT, Form.PLATE)
    art.add(regular(6, 15), SEAT, Form.PLATE)
    art.add(regular(6, 7), IRON, Form.BOWL)


BUILDINGS = (castle, hatchery, forge, depot, reactor, spire, wall, site)
