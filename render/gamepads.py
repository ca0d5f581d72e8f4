"""Gamepads. Each steers a cursor that is one more finger, and has a button that the host hears."""

import math
from collections.abc import Callable, Sequence
from itertools import count
from typing import Protocol

from ecs.match.screens.messages import Gamepad, encode
from ecs.match.seats import Seat
from render.cover import Cover
from render.geometry import Frame, Point, Rect
from render.look import GROUND, PLAIN, color_of, emblem_of
from render.paint.canvas import Canvas
from render.paint.parts import Part
from render.scene import Scene
from render.touch.events import Phase, Touch

_DEAD_ZONE = 0.2
_STICK_SPEED, _PAD_SPEED = 1100, 300
"""In units a second."""
_LONGEST_STEP_SECONDS = 0.1
_IDLE_SECONDS = 30
_LONGEST_NAME = 100


class Controller(Protocol):
    """What is used of pyglet's."""

    name: str
    guid: str

    def open(self) -> None: ...
    def close(self) -> None: ...
    def push_handlers(self, *handlers: object) -> None: ...
    def remove_handlers(self, *handlers: object) -> None: ...


class Cursor:
    """The handlers of one controller's events, whose vectors point up when y is positive."""

    def __init__(self, id_: str, name: str, scene: Scene, send: Callable[[bytes], None]) -> None:
        self.id = id_
        self.pixel = Rect(0, 0, *scene.size).center
        self.turns = 0
        """Which side its holder sits on: pushing the stick forward moves it away from them."""
        self.used_at = -math.inf
        self.is_down = False
        self._name = name
        self._scene = scene
        self._send = send
        self._stick: Point = 0, 0
        self._pad: Point = 0, 0

    def on_stick_motion(self, _: Controller, stick: str, vector: Sequence[float]) -> None:
        if stick == "leftstick":
            tilt = math.hypot(*vector)
            push = (min(tilt, 1) - _DEAD_ZONE) / (1 - _DEAD_ZONE)
            speed = _STICK_SPEED * push**2 / tilt if push > 0 else 0
            self._stick = vector[0] * speed, -vector[1] * speed

    def on_dpad_motion(self, _: Controller, vector: Sequence[float]) -> None:
        self._pad = vector[0] * _PAD_SPEED, -vector[1] * _PAD_SPEED

    def on_button_press(self, _: Controller, button: str) -> None:
        if button == "a":
            self.is_down = True
            self._touch(Phase.BEGIN)
        elif button == "y":
            self.turns = (self.turns + 1) % 4
            self._wake()
        elif button == "start":
            self.report(pressed=True)

    def on_button_release(self, _: Controller, button: str) -> None:
        if button == "a":
            self.is_down = False
            self._touch(Phase.END)
        elif button == "start":
            self.report()

    def steer(self, seconds: float) -> None:
        velocity = self._stick[0] + self._pad[0], self._stick[1] + self._pad[1]
        if velocity != (0, 0):
            x, y = Frame(*self.pixel, self._scene.unit * seconds, self.turns).pixel(velocity)
            width, height = self._scene.size
            self.pixel = min(max(x, 0), width - 1), min(max(y, 0), height - 1)
            self._touch(Phase.MOVE)

    def leave(self) -> None:
        self._touch(Phase.CANCEL)
        self.report(connected=False)

    def report(self, *, connected: bool = True, pressed: bool = False) -> None:
        self._send(encode(Gamepad(self.id, self._name, connected, pressed)))

    def _touch(self, phase: Phase) -> None:
        self._wake()
        self._scene.touch(Touch(self.id, phase, self.pixel, self._scene.clock.now))

    def _wake(self) -> None:
        self.used_at = self._scene.clock.now
        self._scene.stir()


class Gamepads(Cover):
    """The handlers of a controller manager's events. A cursor is shown while it is in use."""

    def __init__(self, scene: Scene, send: Callable[[bytes], None]) -> None:
        self.cursors: dict[Controller, Cursor] = {}
        self._scene = scene
        self._send = send

    def on_connect(self, controller: Controller) -> None:
        if controller in self.cursors:
            return
        name = (controller.name or "Gamepad")[:_LONGEST_NAME]
        try:
            controller.open()
        except Exception as error:  # Each of pyglet's platforms has its own, with no common base.
            self._scene.warn(f"{name} cannot be used: {error}")
            return
        cursor = Cursor(self._free_id(controller.guid or name), name, self._scene, self._send)
        self.cursors[controller] = cursor
        controller.push_handlers(cursor)
        cursor.report()

    def on_disconnect(self, controller: Controller) -> None:
        if cursor := self.cursors.pop(controller, None):
            controller.remove_handlers(cursor)
            cursor.leave()
            controller.close()

    def steer(self, seconds: float) -> None:
        for cursor in self.cursors.values():
            cursor.steer(min(seconds, _LONGEST_STEP_SECONDS))

    def parts(self, screen: Canvas) -> list[Part]:
        canvas = screen.blank()
        for cursor in self.cursors.values():
            if cursor.is_down or self._scene.clock.now - cursor.used_at < _IDLE_SECONDS:
                center, zoom = canvas.frame.local(cursor.pixel), 0.8 if cursor.is_down else 1
                seat = self._scene.gamepad_seats.get(cursor.id)
                _paint(
                    canvas.about(center, cursor.turns, zoom), None if seat is None else Seat(seat)
                )
        return [canvas.drawing.quads()]

    def _free_id(self, model: str) -> str:
        """Gamepads of one model share a GUID, so they are numbered as they connect."""
        taken = {cursor.id for cursor in self.cursors.values()}
        return next(id_ for number in count(1) if (id_ := f"{model}#{number}") not in taken)


def _paint(canvas: Canvas, seat: Seat | None) -> None:
    """A ring, with a tail towards its holder that ends in their emblem."""
    color = PLAIN if seat is None else color_of(seat)
    canvas.hoop((0, 0), 54, GROUND.faded(0.85), 10)
    canvas.hoop((0, 0), 49, color, 5)
    canvas.disc((0, 0), 7, color)
    canvas.line((0, 24), (0, 40), color, 5)
    if seat is not None:
        canvas.disc((0, 48), 28, GROUND)
        canvas.icon(emblem_of(seat), (0, 48), 20, color)
