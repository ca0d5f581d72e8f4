"""The trees of the table's settings and of its touch test."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Protocol

from ecs import ui
from render.local.frame_times import FrameTimes
from render.local.ruler import Ruler
from render.preferences import Memory


class Displays(Protocol):
    """The window's place among the displays, which count from 1."""

    @property
    def count(self) -> int: ...

    @property
    def current(self) -> int: ...

    @property
    def is_full(self) -> bool: ...

    def show(self, display: int, *, is_full: bool) -> None: ...


@dataclass(frozen=True, slots=True)
class Equipment:
    """`source` names where touches come from. The others say why something is missing."""

    source: str = ""
    why_no_touch: str = ""
    why_no_sound: str = ""


class Page(Enum):
    CLOSED = auto()
    SETTINGS = auto()
    TOUCH_TEST = auto()
    CALIBRATION = auto()
    TRUE_SCALE = auto()


@dataclass(slots=True)
class Settings:
    memory: Memory
    displays: Displays
    equipment: Equipment
    ruler: Ruler
    frame_times: FrameTimes
    turn_to: Callable[[Page], None]

    def dialog(self) -> ui.Node:
        now, displays, why_silent = self.memory.now, self.displays, self.equipment.why_no_sound
        sound = partial(self.memory.change, sound=not now.sound)
        motion = partial(self.memory.change, reduced_motion=not now.reduced_motion)
        text = partial(self.memory.change, larger_text=not now.larger_text)
        comforts = [
            _switch("Sound", now.sound and not why_silent, sound, why_silent),
            _switch("Reduced motion", now.reduced_motion, motion),
            _switch("Larger text", now.larger_text, text),
        ]
        switches = [
            _switch("Full screen", displays.is_full, self.toggle_full_screen),
            _switch("Frame times", self.frame_times.is_shown, self._toggle_frame_times),
        ]
        next_display = ui.Button(
            "Next display",
            "next",
            detail=f"On display {displays.current} of {displays.count}",
            action=self._move_on,
            why_not="Only one display is connected." if displays.count == 1 else "",
        )
        test = partial(self.turn_to, Page.TOUCH_TEST)
        touch = ui.Button(
            "Touch test", "eye", detail="See every finger, and calibrate", action=test
        )
        measure = partial(self.turn_to, Page.TRUE_SCALE)
        scale = ui.Button("True scale", "map", detail=self.ruler.summary, action=measure)
        rows = comforts, [*switches, next_display], [touch, scale]
        parts = [ui.Row(row, even=True) for row in rows]
        return ui.Dialog(parts, "Table settings", action=partial(self.turn_to, Page.CLOSED))

    def touch_test(self) -> ui.Node:
        source, why_not = self.equipment.source, self.equipment.why_no_touch
        is_calibrated = source in self.memory.now.calibrations
        state = "calibrated" if is_calibrated else "not calibrated"
        calibrate = partial(self.turn_to, Page.CALIBRATION)
        forget = "" if is_calibrated else "There is no calibration to forget."
        buttons = [
            ui.Button("Calibrate", action=calibrate, why_not=why_not, grow=True),
            ui.Button("Forget calibration", action=self._forget, why_not=forget, grow=True),
            ui.Button(
                "Done", style="primary", action=partial(self.turn_to, Page.CLOSED), grow=True
            ),
        ]
        advice = (
            "A ring should sit under each finger. If the rings are elsewhere, "
            "hold one finger in any corner for five seconds to calibrate."
        )
        parts = [
            ui.Text("Touch test", "title"),
            ui.Text(advice),
            ui.Text(why_not or f"Touches come from {source}, {state}.", tone="muted"),
            ui.Row(buttons),
        ]
        return ui.Card(parts, "medium")

    def toggle_full_screen(self) -> None:
        is_full = not self.displays.is_full
        self.displays.show(self.displays.current, is_full=is_full)
        self.memory.change(fullscreen=is_full)

    def _toggle_frame_times(self) -> None:
        self.frame_times.is_shown = not self.frame_times.is_shown

    def _move_on(self) -> None:
        display = self.displays.current % self.displays.count + 1
        self.displays.show(display, is_full=self.displays.is_full)
        self.memory.change(display=display)

    def _forget(self) -> None:
        kept = dict(self.memory.now.calibrations)
        del kept[self.equipment.source]
        self.memory.change(calibrations=kept)


def _switch(label: str, is_on: bool, action: ui.Action, why_not: str = "") -> ui.Node:
    detail = "On" if is_on else "Off"
    return ui.Button(label, detail=detail, selected=is_on, action=action, why_not=why_not)
