"""Measures, wraps and rasterises text. Measures are in units, and the same at any resolution."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageFont

from assets import ROOT
from render.budget import Budget
from render.look import TEXT

_MEASURING_SIZE = 256
_CAPITAL_HEIGHT = 0.727
_SLACK = 0.01
"""Text that was given exactly its own width must fit, whatever the rounding."""
_MOST_INKS = 1024


class _Word(NamedTuple):
    text: str
    pixels: float
    bold: bool
    stroke: float


_Ink = tuple[Image.Image, int, int]
"""A word's mask, and how far right of its start and below its baseline that begins."""
_inks: dict[_Word, _Ink] = {}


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


def rasterise(line: str, pixels: float, bold: bool, outlined: bool, budget: Budget) -> Image.Image:
    """A white, premultiplied line, with its capitals centred in the image's height.

    It is put together from words, which are kept: most come again, and each takes little time.
    """
    # Pillow puts each letter on a whole pixel, which spaces small text unevenly.
    finer = 3 if pixels < 28 else 2 if pixels < 56 else 1
    capital, overhang = round(pixels * _CAPITAL_HEIGHT), round(pixels * 0.36) + 1
    size = round(_width(line, bold) * pixels) + 2 * margin(pixels), capital + 2 * overhang
    strokes = (0, max(pixels * 0.11, 1)) if outlined else (0,)
    words = line.split(" ")
    inked = [
        [_inked(_Word(word, pixels * finer, bold, stroke * finer), budget) for word in words]
        for stroke in strokes
    ]

    def mask(inks: list[_Ink]) -> Image.Image:
        image, x = Image.new("L", (size[0] * finer, size[1] * finer)), float(margin(pixels))
        for word, (ink, left, top) in zip(words, inks, strict=True):
            image.paste(255, (round(x * finer) + left, (overhang + capital) * finer + top), ink)
            x += _width(word, bold) * pixels + _width(" ", bold) * pixels
        return image.reduce(finer)

    letters, *outline = map(mask, inked)
    return Image.merge("RGBa", (letters, letters, letters, outline[0] if outline else letters))


def _inked(word: _Word, budget: Budget) -> _Ink:
    ink = _inks.get(word)
    if ink is None:
        font = _font(word.pixels, word.bold)
        core, (left, top) = font.getmask2(
            word.text, "L", stroke_width=word.stroke, anchor="ls", stroke_filled=True
        )
        if len(_inks) >= _MOST_INKS:
            _inks.clear()
        ink = _inks[word] = Image.Image()._new(core), left, top
        budget.checkpoint()
    return ink


@lru_cache(maxsize=8192)
def _width(line: str, bold: bool) -> float:
    if " " in line and line != " ":
        words = line.split(" ")
        return sum([_width(word, bold) for word in words]) + (len(words) - 1) * _width(" ", bold)
    return _font(_MEASURING_SIZE, bold).getlength(line) / _MEASURING_SIZE


@lru_cache(maxsize=64)
def _font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ROOT / f"fonts/Inter-{'Bold' if bold else 'Regular'}.ttf", pixels)
