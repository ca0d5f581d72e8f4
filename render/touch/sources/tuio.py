"""Touches from a TUIO tracker, over UDP."""

import math
import socket
from collections import deque
from collections.abc import Callable, Hashable, Iterator

from render.geometry import Point, Rect
from render.touch.events import Phase, Touch
from render.touch.sources.source import NoTouch
from render.touch.sources.tuio_frames import MOST_FINGERS, TuioFrame, read_frames

SILENT_SECONDS = 3
"""A tracker repeats itself about once a second. After this long, its fingers are let go."""

_REORDERING_SECONDS = 1
_REORDERING_FRAMES = 100
"""A frame further behind than either of these comes from a tracker that has started again."""

_MOST_DATAGRAMS = 256
_LONGEST_DATAGRAM = 65536
"""Once so many datagrams or bytes have been read, the rest wait for the next frame."""


class Tuio:
    """Follows one tracker at a time: some send each touch in both versions of the protocol.

    `display` gives the display's rectangle in the window's pixels.
    """

    name = "TUIO"

    def __init__(self, host: str, port: int, display: Callable[[], Rect]) -> None:
        self._socket = _listen(host, port)
        self._display = display
        self._tracker: Hashable = None
        self._number: int | None = None
        self._alive: set[int] = set()
        self._down: dict[int, Point] = {}
        self._lifted: deque[int] = deque(maxlen=MOST_FINGERS)
        self._heard_at = self._numbered_at = self._touched_at = -math.inf

    @property
    def address(self) -> tuple[str, int]:
        host, port, *_ = self._socket.getsockname()
        return host, port

    def poll(self, now: float) -> list[Touch]:
        touches: list[Touch] = []
        for datagram, sender in self._datagrams():
            for frame in read_frames(datagram):
                if self._follows((sender, frame.version, frame.tracker), frame, now):
                    touches += self._apply(frame, now) if self._is_in_order(frame, now) else ()
        if self._down and now - self._heard_at > SILENT_SECONDS:
            touches += [self._touch(finger, Phase.CANCEL, now) for finger in self._down]
            self._down.clear()
        return touches

    def close(self) -> None:
        self._socket.close()

    def _datagrams(self) -> Iterator[tuple[bytes, str]]:
        size = 0
        for _ in range(_MOST_DATAGRAMS):
            try:
                datagram, (sender, *_) = self._socket.recvfrom(_LONGEST_DATAGRAM)
            except (BlockingIOError, ConnectionError):
                return
            yield datagram, sender
            if (size := size + len(datagram)) >= _LONGEST_DATAGRAM:
                return

    def _follows(self, tracker: Hashable, frame: TuioFrame, now: float) -> bool:
        is_free = not self._down and now - self._touched_at > _REORDERING_SECONDS
        if tracker != self._tracker and is_free and (frame.positions or frame.alive):
            self._tracker, self._number = tracker, None
            self._alive = set()
            self._lifted.clear()
        return tracker == self._tracker

    def _is_in_order(self, frame: TuioFrame, now: float) -> bool:
        """A frame that is too large for one datagram comes as several with the same number."""
        if frame.number is None:
            return True
        is_behind = (
            self._number is not None and 0 < self._number - frame.number <= _REORDERING_FRAMES
        )
        if is_behind and now - self._numbered_at < _REORDERING_SECONDS:
            return False
        self._number, self._numbered_at = frame.number, now
        return True

    def _apply(self, frame: TuioFrame, now: float) -> Iterator[Touch]:
        self._heard_at = now
        if self._down or frame.positions:
            self._touched_at = now
        self._alive = self._alive if frame.alive is None else frame.alive
        for finger in sorted(self._down.keys() - (self._alive - frame.hovering)):
            yield self._touch(finger, Phase.END, now)
            del self._down[finger]
            self._lifted.append(finger)
        is_a_repeat = frame.number is None and self._number is not None
        for finger, position in frame.positions.items():
            before = self._down.get(finger)
            is_a_ghost = is_a_repeat and before is None and finger in self._lifted
            has_room = before is not None or len(self._down) < MOST_FINGERS
            if finger in self._alive and position != before and has_room and not is_a_ghost:
                self._down[finger] = position
                yield self._touch(finger, Phase.MOVE if before else Phase.BEGIN, now)

    def _touch(self, finger: int, phase: Phase, now: float) -> Touch:
        return Touch(finger, phase, self._display().at(*self._down[finger]), now)


def _listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, socket.SOCK_DGRAM)
    try:
        listener.bind((host, port))
    except OSError as error:
        listener.close()
        raise NoTouch(
            f"The table cannot listen for TUIO on {host}, port {port}: {error.strerror}. "
            "Give --tuio a free port, and an address of this computer."
        ) from error
    listener.setblocking(False)
    return listener
