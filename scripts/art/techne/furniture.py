"""What rooms are made of. A `top` is the height at which things stand on it."""

from scripts.art.techne.scenery import reeds, stalk
from scripts.art.techne.svg import (
    INK,
    WHITE,
    clipped,
    disc,
    edged,
    fade,
    line,
    mix,
    outlined,
    oval,
    placed,
    rect,
    shape,
)

WOOD = "#c98f58"
STEEL = "#8d99ae"


def room(wall: str, floor: str = "#d9a86c", tiled: bool = False) -> str:
    """The wall meets the floor at 600."""
    if tiled:
        grid = "".join(f"M{step} 0V600M0 {step}H1200" for step in range(0, 1200, 60))
        pattern = line(grid, mix(wall, WHITE, 0.5), 3)
    else:
        pattern = "".join(rect(x, 0, 40, 600, mix(wall, WHITE, 0.18)) for x in range(20, 1200, 80))
    boards = "".join(f"M{x} 600 {x * 1.5 - 300} 800" for x in range(0, 1201, 80))
    ground = rect(0, 600, 1200, 200, floor) + line(boards, mix(floor, INK, 0.1), 3)
    return (
        rect(0, 0, 1200, 600, wall)
        + pattern
        + ground
        + rect(0, 580, 1200, 22, "#fffaf0")
        + rect(0, 0, 1200, 14, "#fffaf0")
    )


def window(x: int, y: int, width: int, height: int, curtain: str, night: bool = False) -> str:
    air, hill = (
        (fade("#1c2260", "#4f4a9c"), "#24505c")
        if night
        else (fade("#6cc2f7", "#dcf4ff"), "#8fd06a")
    )
    pane = rect(x, y, width, height, air)
    view = clipped(oval(x + width * 0.6, y + height + 20, width, 56, hill), pane)
    drapes = "".join(
        rect(left, y - 20, 40, height + 44, curtain, 10) for left in (x - 40, x + width)
    )
    return (
        outlined(pane, 10, WHITE)
        + view
        + drapes
        + line(f"M{x - 50} {y - 20}h{width + 100}", "#8a5a3c", 8)
    )


def shelf(left: int, right: int, top: int) -> str:
    brackets = "".join(
        shape(f"M{x} {top}h12v40l-12 -8Z", mix(WOOD, INK, 0.3)) for x in (left + 24, right - 36)
    )
    return (
        rect(left + 6, top + 12, right - left - 6, 9, "#00000018")
        + brackets
        + rect(left, top, right - left, 14, WOOD, 4)
    )


def table(left: int, right: int, top: int, foot: int, cloth: str = WOOD) -> str:
    legs = "".join(
        rect(x, top, 22, foot - top, mix(WOOD, INK, 0.25), 4) for x in (left + 24, right - 46)
    )
    shadow = oval((left + right) / 2, foot, (right - left) / 2, 10, "#00000018")
    return (
        shadow
        + legs
        + rect(left + 8, top, right - left - 16, 44, mix(cloth, INK, 0.14), 4)
        + rect(left, top - 12, right - left, 30, cloth, 8)
    )


def desk(left: int, right: int, top: int, foot: int, color: str = WOOD) -> str:
    """A table with a closed front, for someone to sit behind."""
    front = rect(left + 30, top, right - left - 60, foot - top - 8, mix(color, INK, 0.22))
    return front + table(left, right, top, foot, color)


def cupboards(left: int, right: int, top: int, foot: int, color: str) -> str:
    count = max(1, (right - left) // 130)
    width = (right - left) / count
    doors = "".join(
        rect(
            left + width * door + 9,
            top + 28,
            width - 18,
            foot - top - 44,
            mix(color, WHITE, 0.2),
            6,
        )
        + rect(left + width * (door + 0.5) - 18, top + 42, 36, 7, "#fffaf0", 3)
        for door in range(count)
    )
    return (
        rect(left, top, right - left, foot - top, color)
        + doors
        + rect(left - 8, top - 4, right - left + 16, 20, "#f5ead6", 5)
    )


def rug(x: int, y: int, across: int, color: str) -> str:
    return oval(x, y, across, 62, color) + edged(
        oval(x, y, across - 26, 48, "none"), mix(color, WHITE, 0.45), 5
    )


def lamp(x: int, y: int, color: str) -> str:
    """A shade on a cord, with room for a bulb below `y`."""
    return line(f"M{x} 0V{y - 40}", "#454a66", 4) + shape(
        f"M{x - 62} {y}a62 52 0 0 1 124 0Z", color
    )


def flowerpot(x: int, y: int, height: int) -> str:
    """The stem ends `height` above `y`."""
    pot = shape("M-24 0-32 -44H32L24 0Z", "#d9713f") + rect(-37, -54, 74, 14, "#e98a54", 4)
    return stalk(x, y - 50, height - 50) + placed(pot, x, y)


def tap(x: int, y: int) -> str:
    """It rises from `y`, and its mouth is 60 to the right and 100 above."""
    return line(f"M{x} {y}v-110a30 30 0 0 1 60 0v6M{x - 20} {y - 24}h20", STEEL, 14)


def tank(x: int, y: int, width: int, height: int) -> str:
    """An aquarium that stands on `y`."""
    glass = edged(rect(x, y - height, width, height, "#e4f7ff", 6), "#bfe0f0", 4)
    weed = placed(reeds(0, 0, 150, "#2f9f58"), x + 24, y - 14, 0.5)
    bubbles = "".join(
        disc(x + width - 18 - step % 2 * 8, y - 36 - step * 20, 5, "#ffffffb0") for step in range(4)
    )
    return (
        glass
        + rect(x + 3, y - height + 16, width - 6, height - 19, fade("#8fe0f5", "#48aee4"))
        + rect(x + 3, y - 16, width - 6, 13, "#ecd092")
        + weed
        + bubbles
    )
