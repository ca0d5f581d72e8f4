"""Proofreads the table: finds words that are cut off, too small, or in something's way.

    assert blemishes(screen.received) == []

It reads the quads that the table would draw, so it needs no OpenGL, and it rasterises nothing.
Maps are meant to lie under panels, and pieces to crowd each other, so on a board only what is
pinned to it is read.
"""

import math
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from ecs.match.screens.board import Ring
from ecs.match.screens.nodes import Button, Dialog
from render.budget import Budget
from render.geometry import Rect
from render.local.settings import Equipment
from render.look import FULL_HD
from render.paint import lettering
from render.paint.atlas import Atlas, Region
from render.paint.parts import Magnified
from render.paint.quads import ANGLE, BLUR, CLIP, SHOWN_FROM, SHOWN_UNTIL
from render.preferences import Memory
from render.scene import Scene
from render.tabletop import Tabletop
from tests.render.desk import TwoDisplays

READING_SIZE = 12
"""In units of a 1920×1080 screen: 6 mm on a table of 43 inches, and 8 pixels at 1280×720."""
_SLACK = 2
"""So many units may overlap."""
_SMALLEST_PLATE = 36
_TEXELS, _FILL_ALPHA, _LAST_SHIFT = slice(8, 12), 15, 32


class Mark(NamedTuple):
    """A line of text or, with no words, a plate: a button, a panel or the like. All in units."""

    stratum: str
    rect: Rect
    clip: Rect
    words: str = ""
    size: float = 0
    turns: int = 0

    @property
    def seen(self):
        return self.rect.cut_to(self.clip)

    def __str__(self):
        what = f"“{self.words}”" if self.words else "a panel or button"
        return f"{what} ({self.stratum}, at {self.rect.center[0]:.0f}, {self.rect.center[1]:.0f})"


class DryAtlas(Atlas):
    """It draws nothing, and remembers what each region was asked for."""

    def __init__(self):
        super().__init__(1, Budget.unlimited())
        self.keys = []

    def region(self, key, _make):
        is_text = len(key) == 4 and isinstance(key[2], bool) and isinstance(key[3], bool)
        return self.order(key, lettering.extent(*key[:3]) if is_text else (1, 1), None, is_text)

    def order(self, key, size, _make, is_text=False):
        self.keys.append(key if is_text else None)
        return Region(0, len(self.keys), *size)


class Proof:
    """A table that is given the host's messages as they come, and can be read at any time."""

    def __init__(self, size=FULL_HD, **preferences):
        self.scene = Scene(size, lambda _: None)
        self.scene.atlas = DryAtlas()
        memory = Memory(None, print)
        memory.change(**preferences)
        self.tabletop = Tabletop(self.scene, memory, TwoDisplays(), Equipment("Frame"))

    def blemishes(self, messages=(), seconds=60):
        """One sentence for each, once all that these messages set moving is at rest."""
        self.tabletop.advance(self.scene.clock.now, messages)
        self.tabletop.advance(self.scene.clock.now + seconds)
        marks = list(self._marks())
        lines = [mark for mark in marks if mark.words]
        found = [
            *(f"{line} is only {line.size:.1f} high" for line in lines if _is_small(line)),
            *(f"{line} is cut off" for line in lines if self._is_cut(line)),
            *self._broken(lines),
            *_collisions(marks),
            *self._crossed_buttons(),
        ]
        return list(dict.fromkeys(found))

    @property
    def _layers(self):
        return {**self.scene.layers, "settings": self.tabletop.sheet.layer}

    def _marks(self):
        """From the bottom up. Each dialog's veil starts a sheet that is read by itself."""
        sheet = 0
        strata = [(name, layer.drawings) for name, layer in self._layers.items()]
        strata.insert(2, ("cog", [self.tabletop.gear]))
        is_veiled = any(self._dialogs(layer) for layer in self._layers.values())
        for name, drawings in strata:
            for drawing in drawings:
                parts = drawing.parts(None) if name == "cog" else drawing.shown()
                for quad, is_on_a_board in self._quads(parts):
                    if is_veiled and self._is_veil(quad):
                        sheet += 1
                    elif mark := self._mark(name + "'" * sheet, quad, is_on_a_board):
                        yield mark

    def _quads(self, parts):
        for part in parts:
            is_on_a_board = isinstance(part, Magnified)
            quads = part.magnifier.quads(part.quads) if is_on_a_board else part
            if isinstance(quads, np.ndarray):
                now = self.scene.clock.now
                is_shown = (quads[:, SHOWN_FROM] <= now) & (now < quads[:, SHOWN_UNTIL])
                is_read = (
                    is_shown & (quads[:, BLUR] == 0) & (quads[:, 9] > 0 if is_on_a_board else 1)
                )
                yield from ((quad, is_on_a_board) for quad in quads[is_read > 0].tolist())

    def _is_veil(self, quad):
        return not quad[9] and 2 * quad[2] > self.scene.size[0] and 2 * quad[3] > self.scene.size[1]

    def _mark(self, stratum, quad, is_on_a_board):
        unit, turns = self.scene.unit, quad[ANGLE] / (math.pi / 2)
        if abs(turns - round(turns)) > 0.01:
            return None
        (x, y, half_width, half_height), (_, serial, texels, _) = quad[:4], quad[_TEXELS]
        x, y = x + quad[_LAST_SHIFT], y + quad[_LAST_SHIFT + 1]
        width, height, words, size = 2 * half_width, 2 * half_height, "", 0
        if serial:
            key = self.scene.atlas.keys[int(serial) - 1]
            if not key or (is_on_a_board and not self._is_pinned(key[0])):
                return None
            words, size = key[0], key[1] * width / texels
            width, height = width - 2 * lettering.margin(size), size * 0.8
        elif quad[_FILL_ALPHA] < 0.9 or min(width, height) < _SMALLEST_PLATE * unit:
            return None
        elif width >= self.scene.size[0]:
            return None  # The ground under a map.
        width, height = (height, width) if round(turns) % 2 else (width, height)
        rect = Rect.around((x / unit, y / unit), width / unit, height / unit)
        clip = Rect(*(length / unit for length in quad[CLIP]))
        return Mark(stratum, rect, clip, words, size / unit, round(turns) % 4)

    def _is_pinned(self, line):
        widgets = [each for layer in self._layers.values() for each in layer.widgets.values()]
        return len(line) > 1 and any(line in getattr(each.node, "text", "") for each in widgets)

    def _is_cut(self, line):
        """A list hides what is above and below its window, and that is no fault."""
        table = Rect(0, 0, *(side / self.scene.unit for side in self.scene.size))
        seen, along = line.seen, 3 if line.turns % 2 else 2
        if line.clip != table and not (seen.width and seen.height):
            return False
        sides = (2, 3) if line.clip == table else (along,)
        return any(seen[side] < line.rect[side] - _SLACK for side in sides)

    def _broken(self, lines):
        nodes = [each.node for layer in self._layers.values() for each in layer.widgets.values()]
        fields = "text", "label", "detail", "title"
        said = [getattr(node, field, "") for node in nodes for field in fields]
        words = {word for text in said for word in text.split()}
        for line, following in pairwise(lines):
            end, start = line.words.split()[-1], following.words.split()[0]
            if (
                len(end) > 3
                and end not in words
                and any(word.startswith(end + start) for word in words)
            ):
                yield f"{line} breaks a word"
        for line in lines:
            if line.words.endswith("…") and line.words.split()[-1] not in words:
                yield f"{line} is shortened"

    def _crossed_buttons(self):
        """Those of one layer. Between layers, any two plates collide."""
        for name, layer in self._layers.items():
            if self._dialogs(layer):
                continue
            buttons = [
                (node.label, spot.frame.pixels(spot.rect).cut_to(spot.clip))
                for spot in layer.spots
                if isinstance(node := layer.widgets[spot.path].node, Button)
                and not isinstance(layer.widgets[spot.path].parent.node, Ring)
            ]
            for (label, rect), (other, other_rect) in combinations(buttons, 2):
                if _meet(rect, other_rect):
                    yield f"The buttons “{label}” and “{other}” ({name}) overlap"

    @staticmethod
    def _dialogs(layer):
        return [each for each in layer.widgets.values() if isinstance(each.node, Dialog)]


def blemishes(messages, size=FULL_HD, **preferences):
    """All that is wrong with the table that these messages leave. The cog is on it."""
    return Proof(size, **preferences).blemishes(messages)


def _is_small(line):
    return line.size < READING_SIZE - 0.25 and line.seen.width and line.seen.height


def _collisions(marks):
    shown = [(mark, mark.seen) for mark in marks if mark.seen.width and mark.seen.height]
    plates = {}
    for (under, rect), (over, over_rect) in combinations(shown, 2):
        if under.stratum.count("'") != over.stratum.count("'") or not _meet(rect, over_rect):
            continue
        if under.words or under.stratum != over.stratum:
            yield f"{over} lies over {under}"
        elif over.words:
            plates[over] = under
    for line, topmost in plates.items():
        if not _within(line.seen, topmost.seen):
            yield f"{line} crosses the edge of {topmost}"


def _meet(one, other):
    shared = one.overlaps(other) and one.cut_to(other)
    return shared and min(shared.width, shared.height) > _SLACK


def _within(inner, outer):
    shared = inner.cut_to(outer)
    return shared.width > inner.width - _SLACK and shared.height > inner.height - _SLACK
