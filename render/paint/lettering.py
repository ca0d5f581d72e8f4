"""Measures, wraps and rasterises text. Measures are in units, and the same at any resolution."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from assets import ROOT
from render.budget import Budget
from render.look import TEXT

_MEASURING_SIZE = 256
_CAPITAL_HEIGHT = 0.727
_SMALLEST_FITTED = 13
_SLACK = 0.01
"""Text that was given exactly its own width must fit, whatever the rounding."""
_MOST_KEPT_PIXELS = 4_000_000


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

    def fitted(self, text: str, width: float) -> "Type":
        """This type, or a smaller one in which the longest word need not be broken."""
        longest = self.longest_word(text)
        if longest <= width + _SLACK:
            return self
        return self._replace(
            size=min(max(self.size * width / longest, _SMALLEST_FITTED), self.size)
        )

    def longest_word(self, text: str) -> float:
        return _longest_word(text, self.bold) * self.size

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
_ENLARGEMENT = {"caption": 1.3, "body": 1.25, "heading": 1.15}
LARGER_STYLES = {
    name: style._replace(size=style.size * _ENLARGEMENT.get(name, 1))
    for name, style in STYLES.items()
}
"""The smallest type gains the most, and titles are large enough already."""


def margin(pixels: float) -> int:
    """The room at each end of a rasterised line, for its outline and for letters that lean out."""
    return round(pixels * 0.15) + 1


class _Word(NamedTuple):
    """Pillow puts each letter on a whole pixel, which spaces small text unevenly, so it is drawn
    `finer` times as large as it is shown."""

    text: str
    pixels: float
    finer: int
    bold: bool
    stroke: float

    def mask(self) -> Image.Image:
        """With a margin on each side, as a line has."""
        text, pixels, finer, bold, stroke = self
        width, height = extent(text, pixels, bold)
        image = Image.new("L", (width * finer, height * finer))
        baseline = margin(pixels) * finer, (height - _overhang(pixels)) * finer
        font = _font(pixels * finer, bold)
        ImageDraw.Draw(image).text(baseline, text, 255, font, "ls", stroke_width=stroke * finer)
        return image


class Typesetter:
    """It sets lines from words that it keeps: most come again, and each takes little time."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._masks: dict[_Word, Image.Image] = {}
        self._kept_pixels = 0

    def line(self, line: str, pixels: float, bold: bool, outlined: bool) -> Image.Image:
        """White and premultiplied, with its capitals centred in the image's height."""
        finer = 3 if pixels < 28 else 2 if pixels < 56 else 1
        width, height = extent(line, pixels, bold)

        def mask(stroke: float) -> Image.Image:
            image, left = Image.new("L", (width * finer, height * finer)), 0.0
            for word in line.split(" "):
                ink = self._mask(_Word(word, pixels, finer, bold, stroke))
                image.paste(255, (round(left * finer), 0), ink)
                left += _width(f"{word} ", bold) * pixels
            return image.reduce(finer)

        letters = mask(0)
        cover = mask(max(pixels * 0.11, 1)) if outlined else letters
        if self._kept_pixels > _MOST_KEPT_PIXELS:
            self._masks, self._kept_pixels = {}, 0
        return Image.merge("RGBa", (letters, letters, letters, cover))

    def _mask(self, word: _Word) -> Image.Image:
        if word not in self._masks:
            mask = self._masks[word] = word.mask()
            self._kept_pixels += mask.width * mask.height
            self._budget.checkpoint()
        return self._masks[word]


def extent(line: str, pixels: float, bold: bool) -> tuple[int, int]:
    """The size of a rasterised line, with its margins."""
    width = round(_width(line, bold) * pixels) + 2 * margin(pixels)
    return width, round(pixels * _CAPITAL_HEIGHT) + 2 * _overhang(pixels)


def _overhang(pixels: float) -> int:
    return round(pixels * 0.36) + 1


@lru_cache(maxsize=8192)
def _width(line: str, bold: bool) -> float:
    """A line is as wide as its words, so only a new word is put to the font."""
    if " " in line and line != " ":
        words = line.split(" ")
        return sum([_width(word, bold) for word in words]) + (len(words) - 1) * _width(" ", bold)
    return _font(_MEASURING_SIZE, bold).getlength(line) / _MEASURING_SIZE


@lru_cache(maxsize=2048)
def _longest_word(text: str, bold: bool) -> float:
    return max((_width(word, bold) for word in text.split()), default=0)


@lru_cache(maxsize=64)
def _font(pixels: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(ROOT / f"fonts/Inter-{'Bold' if bold else 'Regular'}.ttf", pixels)
