"""Imported pictures: it asks the host for those in view, and decodes them on another thread."""

import io
import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from PIL import Image

from ecs.match.screens.messages import Fetch, Fetched, encode
from render.paint.parts import Bitmap, Print

MOST_BYTES = 192_000_000
"""Of files and pixels. Beyond it, what has been out of view for longest is forgotten."""
PIXELS_PER_FRAME = 1024 * 1024
"""No more pictures are handed to the GPU in a frame once they come to so many."""
MOST_ASKED = 6
PATIENCE_SECONDS = 10
"""A picture that did not come, or came empty, is asked for again after this."""

_LARGEST_SIDE = 4096

_decoder = ThreadPoolExecutor(1, "pictures")


@dataclass(slots=True)
class _Kept:
    file: bytes
    came_at: float
    width: int = 0
    """The width that it was last set to be decoded for."""
    decoding: Future[Bitmap | None] | None = None
    bitmap: Bitmap | None = None

    @property
    def weight(self) -> int:
        return len(self.file) + (len(self.bitmap.pixels) if self.bitmap else 0) + 1000

    def suits(self, width: int) -> bool:
        is_all_there = self.bitmap is not None and self.bitmap.size[0] < min(self.width, width)
        return width == self.width or is_all_there


class Gallery:
    """A picture is decoded no larger than it is shown, so that any number can be in view."""

    def __init__(self, send: Callable[[bytes], None]) -> None:
        self._send = send
        self._kept: dict[str, _Kept] = {}
        """By stamp, the longest out of view first."""
        self._asked_at: dict[str, float] = {}
        self._has_grown = False
        self._served: set[Print] | None = None
        """What was last in view, if nothing is left to do for it."""

    def receive(self, fetched: Fetched, now: float) -> None:
        self._asked_at.pop(fetched.stamp, None)
        known = self._kept.get(fetched.stamp)
        if known is None or not known.file:
            self._kept[fetched.stamp] = _Kept(fetched.picture, now)
            self._has_grown, self._served = True, None

    def bitmap(self, shown: Print) -> Bitmap | None:
        kept = self._kept.get(shown.mount.stamp)
        return kept.bitmap if kept else None

    def serve(self, in_view: Sequence[Print], now: float) -> bool:
        """Do a frame's work for these, in order, and say whether any of them looks different."""
        if self._served == set(in_view):
            return False
        self._asked_at = {
            stamp: time for stamp, time in self._asked_at.items() if now - time < PATIENCE_SECONDS
        }
        widths: dict[str, int] = {}
        for each in in_view:
            widths[each.stamp] = max(widths.get(each.stamp, 0), _octave(each.width))
        handed = 0
        for stamp, width in widths.items():
            kept = self._kept.get(stamp)
            if kept is None or (not kept.file and now - kept.came_at > PATIENCE_SECONDS):
                self._ask(stamp, now)
            elif kept.file and handed < PIXELS_PER_FRAME:
                handed += self._develop(kept, width, now)
        mounted = [self._mount(each) for each in in_view]
        for stamp, kept in self._kept.items():
            if kept.decoding and stamp not in widths:
                kept.decoding.cancel()
                kept.decoding, kept.width = None, 0
        self._tidy({stamp for each in in_view for stamp in (each.stamp, each.mount.stamp)})
        is_done = all(self._is_developed(stamp, width) for stamp, width in widths.items())
        self._served = set(in_view) if is_done else None
        return handed > 0 or any(mounted)

    def finish(self) -> bool:
        """Wait for the decoder, and say whether it has anything that is yet to be served."""
        return bool(wait([kept.decoding for kept in self._kept.values() if kept.decoding]).done)

    def _ask(self, stamp: str, now: float) -> None:
        if stamp not in self._asked_at and len(self._asked_at) < MOST_ASKED:
            self._asked_at[stamp] = now
            self._send(encode(Fetch(stamp)))

    def _is_developed(self, stamp: str, width: int) -> bool:
        kept = self._kept.get(stamp)
        return bool(kept and kept.bitmap and kept.decoding is None and kept.suits(width))

    def _develop(self, kept: _Kept, width: int, now: float) -> int:
        """Gives the number of pixels that became ready."""
        if kept.decoding is None:
            if not kept.suits(width):
                kept.width, kept.decoding = width, _decoder.submit(_decode, kept.file, width)
            return 0
        if not kept.decoding.done():
            return 0
        kept.bitmap, kept.decoding, self._has_grown = kept.decoding.result(), None, True
        if kept.bitmap is None:
            kept.file, kept.came_at = b"", now
            return 0
        return math.prod(kept.bitmap.size)

    def _mount(self, shown: Print) -> bool:
        """The old picture goes once the new is ready, or is known not to exist."""
        kept = self._kept.get(shown.stamp)
        if shown.mount.stamp == shown.stamp or kept is None or (kept.file and not kept.bitmap):
            return False
        shown.mount.stamp = shown.stamp
        return True

    def _tidy(self, in_use: set[str]) -> None:
        for stamp in in_use:
            if stamp in self._kept:
                self._kept[stamp] = self._kept.pop(stamp)
        if self._has_grown:
            self._has_grown = False
            excess = sum(kept.weight for kept in self._kept.values()) - MOST_BYTES
            for stamp in list(self._kept):
                if excess <= 0 or stamp in in_use:
                    break
                excess -= self._kept.pop(stamp).weight


def _octave(width: float) -> int:
    return 1 << math.ceil(math.log2(max(width, 16)))


def _decode(file: bytes, width: int) -> Bitmap | None:
    try:
        with Image.open(io.BytesIO(file), formats=("PNG", "JPEG", "WEBP")) as opened:
            if max(opened.size) > _LARGEST_SIDE:
                return None
            image = opened.convert("RGBA").convert("RGBa")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    if image.width > width:
        height = max(round(image.height * width / image.width), 1)
        image = image.resize((width, height), Image.Resampling.BILINEAR)
    return Bitmap(image.size, image.tobytes())
