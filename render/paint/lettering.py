"""Measures, wraps and rasterises text. Measures are in units, and the same at any resolution."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from assets import ROOT
from render.look import TEXT

_MEASURING_SIZE = 256
_CAPITAL_HEIGHT = 0.727
_SLACK = 0.01
"""Text that was given exactly its own width must fit, whatever the rounding."""


class Type(NamedTuple):
    """A size and a weight. Outlined type can be read on any picture."""

    size: float
    bold: bool = False
    outlined: bool = False

    @property
    def leading(self) -> float:
        return self.size * 1.28

    def width(self, line: str) -> float:
        return _width(line, self.bold) * self.size

    def wrap(self, text: str, width: float) -> list[str]:
        """Lines that fit a width. A word that is wider by itself is broken."""
        return [line for part in text.split("\n") for line in self._wrap(part, width + _SLACK)]

    def shorten(self, text: str, width: float) -> str:
        """The text on one line, ending in an ellipsis if it does not fit."""
        line = " ".join(text.split())
        if self.width(line) <= width + _SLACK:
            return line
        return line[: self._fitting(line, width - self.width("…"))].rstrip() + "…"

    def _wrap(self, paragraph: str, width: float) -> list[str]:
        if self.width(paragraph) <= width:
            return [paragraph]
        lines: list[str] = []
        for word in paragraph.split(" "):
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
                continue
            while len(word) > 1 and self.width(word) > width:
                cut = max(self._fitting(word, width), 1)
                lines.append(word[:cut])
                word = word[cut:]
            lines.append(word)
        return lines

    def _fitting(self, line: str, width: float) -> int:
        """How many characters fit."""
        return bisect_right(range(len(line)), width, key=lambda last: self.width(line[: last + 1]))


STYLES = {name: Type(size, name in ("display", "title", "heading")) for name, size in TEXT.items()}


def margin(pixels: float) -> int:
    """The room at each end of a rasterised line, for its outline and for letters that lean out."""
    return round(pixels * 0.15) + 1


def rasterise(line: str, pixels: float, bold: bool, outlined: bool) -> Image.Image:
    """A white, premultiplied line, with its capitals centred in the image's height."""
    # Pillow puts each letter on a whole pixel, which spaces small text unevenly.
    finer = 3 if pixels < 28 else 2 if pixels < 56 else 1
    font = _font(pixels * finer, bold)
    capital, overhang = round(pixels * _CAPITAL_HEIGHT), round(pixels * 0.36) + 1
    width = round(_width(line, bold) * pixels) + 2 * margin(pixels)

    def mask(stroke: float) -> Image.Image:
        image = Image.new("L", (width * finer, (capital + 2 * overhang) * finer))
        baseline = margin(pixels) * finer, (overhang + capital) * finer
        ImageDraw.Draw(image).text(baseline, line, 255, font, "ls", stroke_width=stroke * finer)
        return image.reduce(finer)

    letters = mask(0)
    cover = mask(max(pixels * 0.11, 1)) if outlined else letters
    return Image.merge("RGBa", (letters, letters, letters, cover))


@lru_cache(maxsize=8192)
def _width(line: str, bold: bool) -> float:
    return _font(_MEASURING_SIZE, bold).getlength(line) / _MEASURING_SIZE


@lru_cache(maxsize=64)
def _font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ROOT / f"fonts/Inter-{'Bold' if bold else 'Regular'}.ttf", pixels)
