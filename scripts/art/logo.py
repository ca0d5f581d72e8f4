"""The emblem of Switch Screen."""

from PIL import Image

from scripts.art.materials import Material
from scripts.art.relief import Form, Relief
from scripts.art.shapes import around, box, line, oval, path, placed

BADGE = Material(("#0d0b1a", "#151228", "#221e40", "#4a4380"), gloss=0.05)
AMBER = Material(("#7a3e08", "#e0921c", "#ffc857", "#ffe9a8"), gloss=0.5)
SKY = Material(("#123c70", "#2c86cc", "#56b4e9", "#b4e6ff"), gloss=0.5)
IVORY = Material(("#5a5480", "#b0a9d4", "#f3f0ff", "#ffffff"), gloss=0.3)


def draw_logo() -> Image.Image:
    """Two arrows that trace a screen around a die."""
    art = Relief((256, 256))
    art.add(box(0, 0, 98, 98, 23), BADGE, Form.PLATE)
    arrow = line("M-33 6V-15Q-33 -31 -17 -31H16", 10) + path("M13 -43L36 -31L13 -19Z")
    art.add(arrow, AMBER, Form.PLATE)
    art.add(placed(arrow, turn=180), SKY, Form.PLATE)
    art.add(placed(box(0, 0, 35, 35, 8), turn=-14), IVORY, Form.PLATE)
    art.add(placed(oval(0, 0, 3.4) + around(4, oval(9, 9, 3.4)), turn=-14), BADGE, Form.BOWL)
    return art.picture()
