"""The closed carapace that hides a player's home."""

from PIL import Image

from scripts.art.materials import IRON, SEAT, STEEL, Material
from scripts.art.relief import Form, Relief
from scripts.art.shapes import Shape, around, box, line, oval, paired, path, placed, regular

CHITIN = Material(("#090914", "#191b30", "#2c3050", "#4a527a"), 0.22, mirror=0.6)
PANEL = Material(("#08070f", "#100e20", "#17152b", "#211e3a"), gloss=0)


def draw_hive() -> tuple[Image.Image, Image.Image]:
    """The roof and its tint, each the same after a half turn."""
    art = Relief((800, 400), oversampling=2)
    art.add(box(0, 0, 198, 98, 9), IRON, Form.PLATE)
    art.add(_quartered(path("M70 -47H90Q97 -47 97 -40V-20Z")), SEAT, Form.PLATE)
    for x, height in ((84, 29), (75, 38), (62, 44), (46, 47), (29, 48), (11, 48)):
        art.add(_segment(x + 2.2, height), SEAT)
        art.add(_segment(x, height), CHITIN)
    art.add(path("M0 -48Q11 -48 11 -30V30Q11 48 0 48Q-11 48 -11 30V-30Q-11 -48 0 -48Z"), CHITIN)
    frame = "M-62 -33H62Q74 -20 78 0Q74 20 62 33H-62Q-74 20 -78 0Q-74 -20 -62 -33Z"
    art.add(line(frame, 5), STEEL)
    art.add(path(frame), PANEL, Form.PLATE)
    art.engrave(_honeycomb(), 0.16)
    art.add(line(frame, 2.2), SEAT)
    art.add(around(2, path("M0 -45L6 -37L0 -31L-6 -37Z")), SEAT, Form.FACETS)
    art.add(_quartered(oval(90.5, -40.5, 2.2)), STEEL)
    art.outline(0.6)
    tint = art.tint()
    assert tint is not None
    return _lit_from_both_sides(art.picture()), _lit_from_both_sides(tint)


def _segment(x: float, height: float) -> Shape:
    """A pair of the shell's overlapping bands."""
    edge = f"M{x - 24} {-height}H{x - 4}C{x + 15} {-height * 0.8} {x + 15} {height * 0.8} {x - 4}"
    return paired(path(f"{edge} {height}H{x - 24}Z"))


def _honeycomb() -> Shape:
    return "".join(
        placed(regular(6, 4.6), (column + row % 2 / 2) * 9, row * 7.8)
        for row in range(-3, 4)
        for column in range(-7, 8 - row % 2)
    )


def _quartered(shape: Shape) -> Shape:
    return around(2, paired(shape))


def _lit_from_both_sides(image: Image.Image) -> Image.Image:
    """Fade the top half into its own half turn, since the table has no up."""
    fade = Image.linear_gradient("L").resize(image.size)
    fade = fade.point(lambda level: min(max(4 * level - 384, 0), 255))
    blended = Image.composite(image.rotate(180), image, fade)
    top = blended.crop((0, 0, image.width, image.height // 2))
    blended.paste(top.rotate(180), (0, top.height))
    return blended
