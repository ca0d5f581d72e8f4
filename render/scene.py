"""The whole table, short of OpenGL: messages and touches in, quads and taps out."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Self

from ecs.match.screens.cues import Toast
from ecs.match.screens.messages import (
    Fetched,
    GamepadSeats,
    LayerName,
    Reply,
    Time,
    Update,
    from_host,
)
from render.budget import Budget
from render.clock import Clock
from render.cover import Cover
from render.cues.director import Director
from render.cues.notices import Notices
from render.gallery import Gallery
from render.geometry import Point
from render.layer import Layer
from render.look import FULL_HD
from render.paint.atlas import Atlas, AtlasFull
from render.paint.canvas import Canvas, unit_of
from render.paint.overlay import Overlay
from render.paint.parts import Mosaic, Part, Print
from render.sound.performance import Performance
from render.sound.score import Score
from render.sound.tones import Sound
from render.touch.events import Touch
from render.touch.fingers import Fingers
from render.touch.grips import Surface
from render.touch.spots import Hit
from render.touch.taps import Refusal, Taps

_SMALL_ATLAS, _LARGE_ATLAS, _LARGEST_ATLAS = 2048, 4096, 8192
_SETTLING_SECONDS = 60


class Scene:
    """`size` is in pixels. After `advance`, `parts` is the frame, and the sounds are due.

    With a `budget`, an update may take several frames to show. Fingers never wait for it.
    """

    def __init__(
        self, size: tuple[int, int], send: Callable[[bytes], None], budget: Budget | None = None
    ) -> None:
        self.size = size
        self.clock = Clock(budget=budget or Budget.unlimited())
        self.atlas = Atlas(self._atlas_side(), self.clock.budget)
        self.layers: dict[LayerName, Layer] = {
            "game": Layer("game", self.clock),
            "host": Layer("host", self.clock),
        }
        self.covers: list[Cover] = []
        self.gamepad_seats: dict[str, int] = {}
        self.send = send
        self.gallery = Gallery(lambda data: self.send(data))
        self.parts: list[Part] = []
        self.sounds: list[Sound] = []
        self.performance = Performance()
        self.changed_at = 0.0
        """When a message or a touch last came."""
        self._overlay = Overlay(self.clock)
        self._notices = Notices(self._overlay, self.clock)
        self._score = Score()
        self._director = Director(self.clock, self._notices, self._score)
        self._taps = Taps(lambda data: self.send(data), self.sound)
        self._fingers = Fingers(
            Surface(
                self._taps,
                self.hit_at,
                self._marks_at,
                self._explain,
                lambda: self.unit,
                lambda layer: (self.layers[layer].revision, self.layers[layer].spots),
            )
        )
        self._inbox: deque[Update | Reply] = deque()
        self._is_touched = False

    @property
    def unit(self) -> float:
        """The pixels in one unit."""
        return unit_of(*self.size)

    @property
    def backdrop(self) -> str:
        """The art under everything."""
        asked = (layer.backdrop for layer in reversed(self.layers.values()))
        return next(filter(None, asked), "backdrop")

    @classmethod
    def settled(cls, messages: Iterable[bytes], size: tuple[int, int] = FULL_HD) -> Self:
        """A scene in which all that these messages set moving is at rest. Its taps go nowhere.

        It shows the pictures that are among the messages, as `Fetched`.
        """
        scene, messages = cls(size, lambda _: None), list(messages)
        for message in messages:
            scene._receive(message)
        while scene._inbox:
            scene._take_in()
        times = [message for message in messages if isinstance(from_host.decode(message), Time)]
        scene.advance(_SETTLING_SECONDS, times)
        scene.await_pictures()
        return scene

    def await_pictures(self) -> None:
        """Block until every picture in view that the host has sent is shown."""
        while self.gallery.finish():
            self.advance(self.clock.now)

    def set_inch(self, pixels: float) -> None:
        """Say how many pixels make an inch of the display."""
        if pixels != self.clock.inch:
            self.clock.inch = pixels
            for layer in self._strata:
                layer.repaint()
            self.stir()

    def set_larger_text(self, is_larger: bool) -> None:
        if is_larger != self.clock.has_larger_text:
            self.clock.has_larger_text = is_larger
            for layer in self._strata:
                layer.repaint()
            self.stir()

    def resize(self, size: tuple[int, int]) -> None:
        if size != self.size and min(size) > 0:
            self.size = size
            self._is_touched = True
            self._fingers.cancel()
            self._start_afresh(self._atlas_side())

    def touch(self, touch: Touch) -> None:
        """A finger acts on what was last drawn. A tap is sent at once."""
        self._fingers.feel(touch)
        self._is_touched = True

    def zoom(self, pixel: Point, ratio: float) -> None:
        """Zoom the board that is under a pixel, if there is one."""
        hit = self.hit_at(pixel)
        spots = hit.spots if hit else ()
        if viewport := next((spot.viewport for spot in spots if spot.viewport), None):
            viewport.carry(pixel, pixel, ratio)
            self.stir()

    def let_go(self) -> None:
        """The fingers that are down now will do nothing more."""
        self._fingers.cancel()

    def stir(self) -> None:
        """Something has changed that no message or touch tells of."""
        self._is_touched = True

    def sound(self, sound: Sound) -> None:
        self._score.book(sound, self.clock.now)

    def refuse(self, refusal: Refusal) -> None:
        self._notices.refuse(refusal, self.clock.now)
        self.sound(Sound.REFUSAL)
        self.stir()

    def warn(self, words: str) -> None:
        self._notices.toast(Toast(words, "danger"), self.clock.now)
        self.stir()

    def advance(self, now: float, messages: Iterable[bytes] = ()) -> None:
        """Take in what the host has sent, and make the frame for a time in seconds."""
        self.clock.now = now
        for message in messages:
            self._receive(message)
        if self._is_touched:
            self.changed_at, self._is_touched = now, False
        self._compose_with_room()
        pictures = (part for part in self.parts if isinstance(part, Print | Mosaic))
        if self.gallery.serve([each for part in pictures for each in part.in_view()], now):
            self.changed_at = now
        self._fingers.advance(now)
        self.sounds = self._score.take_due(now)
        self.performance = self._perform()

    def hit_at(self, pixel: Point) -> Hit | None:
        hits = (each.hit_at(pixel) for each in reversed(self._strata))
        return next(filter(None, hits), None)

    @property
    def _strata(self) -> list[Layer | Cover]:
        """From the bottom up."""
        return [*self.layers.values(), *self.covers]

    def _perform(self) -> Performance:
        pianos = [piano for layer in self.layers.values() for piano in layer.pianos]
        records = [record for layer in self.layers.values() for record in layer.records]
        record = max(records, key=lambda record: record.is_playing, default=None)
        return Performance(
            tuple(pitch for piano in pianos for pitch in piano.pitches),
            tuple(key for piano in pianos for key in piano.take_struck()),
            frozenset(pitch for piano in pianos for pitch in piano.held),
            record.node.notes if record else (),
            bool(record and record.is_playing),
        )

    def _explain(self, words: str, pixel: Point, turns: int) -> None:
        self._notices.explain(words, pixel, turns, self.clock.now)
        self.stir()

    def _marks_at(self, layer: LayerName, pixel: Point) -> Hit | None:
        return self.layers[layer].marks_at(pixel)

    def _receive(self, data: bytes) -> None:
        match from_host.decode(data):
            case Update() | Reply() as message:
                self._inbox.append(message)
            case Time() as time:
                self.clock.set(time)
            case Fetched() as fetched:
                self.gallery.receive(fetched, self.clock.now)
            case GamepadSeats(seats):
                self.gamepad_seats = seats
                self.stir()

    def _take_in(self) -> None:
        """The next replies, or else the next updates: a reply waits until its updates show."""
        kind = type(self._inbox[0])
        while self._inbox and isinstance(self._inbox[0], kind):
            match self._inbox.popleft():
                case Update() as update:
                    self.layers[update.layer].apply(update)
                    self._notices.palette = self.layers["game"].palette
                    self._director.play(update.cues, self.layers[update.layer])
                    self.changed_at = self.clock.now
                case Reply() as reply:
                    if refusal := self._taps.answer(reply):
                        self.refuse(refusal)

    def _compose_with_room(self) -> None:
        """A full atlas is emptied of what is no longer shown, and if need be, made larger."""
        side = self.atlas.side
        while True:
            try:
                return self._compose()
            except AtlasFull:
                if side > _LARGEST_ATLAS:
                    raise
                self._start_afresh(side)
                side *= 2

    def _compose(self) -> None:
        canvas = Canvas.over(self.size, self.atlas)
        with self.clock.budget.spending(self.clock.now):
            self._catch_up(canvas)
        layers = [part for layer in self._strata for part in layer.parts(canvas)]
        self.parts = [*layers, self._overlay.quads, self._fingers.quads(canvas)]

    def _catch_up(self, canvas: Canvas) -> None:
        """One batch of updates is shown before the next is begun, or a stream might never show."""
        while True:
            if self._inbox and not any(layer.is_behind for layer in self.layers.values()):
                self._take_in()
            for layer in self.layers.values():
                layer.tick()
            self.layers["game"].make_room(self.layers["host"].claims)
            for layer in self.layers.values():
                layer.paint(canvas)
            if not self._inbox:
                break
        self._overlay.paint(canvas)
        for cover in self.covers:
            cover.paint(canvas)

    def _start_afresh(self, atlas_side: int) -> None:
        self.atlas = Atlas(atlas_side, self.clock.budget)
        self.clock.budget.waive()
        self._overlay.repaint()
        for layer in self._strata:
            layer.repaint()

    def _atlas_side(self) -> int:
        return _SMALL_ATLAS if self.size[1] <= 1200 else _LARGE_ATLAS
