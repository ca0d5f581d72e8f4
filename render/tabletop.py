"""The scene with all that is the table's own: calibration, settings, gamepads and what is heard."""

from collections.abc import Iterable, Sequence

from ecs.match.screens.nodes import Column, Facing, Node
from render.gamepads import Gamepads
from render.geometry import Rect
from render.local.calibrating import Calibrating, CornerHold
from render.local.frame_times import FrameTimes, Timing
from render.local.gear import Gear
from render.local.proving_ground import ProvingGround, Rings
from render.local.ruler import Ruler
from render.local.settings import Displays, Equipment, Page, Settings
from render.local.sheet import Sheet
from render.preferences import Memory
from render.scene import Scene
from render.sound.performance import Performance
from render.sound.tones import Sound
from render.touch.echoes import Echoes
from render.touch.events import Phase, Touch
from render.true_scale import inch_on


class Tabletop:
    """It needs no OpenGL. `display` is the display's rectangle, in the window's pixels."""

    def __init__(
        self, scene: Scene, memory: Memory, displays: Displays, equipment: Equipment
    ) -> None:
        self.page = Page.CLOSED
        self.display = Rect(0, 0, *scene.size)
        self.ruler = Ruler(memory)
        self.frame_times = FrameTimes()
        self.settings = Settings(
            memory, displays, equipment, self.ruler, self.frame_times, self._turn_to
        )
        self.gamepads = Gamepads(scene, scene.send)
        self.gear = Gear(scene, lambda: self._turn_to(Page.SETTINGS))
        self.sheet = Sheet(scene, self._tree)
        self.rings = Rings()
        self._scene = scene
        self._memory = memory
        self._source = equipment.source
        self._has_speaker = not equipment.why_no_sound
        self._ground = ProvingGround()
        self._echoes = Echoes()
        self._corner = CornerHold()
        self._calibrating: Calibrating | None = None
        scene.covers += [self.gear, self._ground, self.frame_times, self.sheet]
        scene.covers += [self.rings, self.gamepads]

    def advance(
        self,
        now: float,
        messages: Iterable[bytes] = (),
        touches: Sequence[Touch] = (),
        mouse: Sequence[Touch] = (),
    ) -> list[Sound]:
        """Make a frame from all that has come since the last, and give the sounds to start."""
        scene = self._scene
        self.gamepads.steer(now - scene.clock.now)
        for event in self._echoes.real(touches, mouse, now):
            self._feel_mouse(event)
        for touch in touches:
            self._feel_finger(touch)
        if self._calibrating and now > self._calibrating.gives_up_at:
            self._turn_to(Page.CLOSED)
        if self._corner.is_complete(now) and not self._calibrating:
            self._turn_to(Page.CALIBRATION)
        self.rings.target = self._calibrating.target(self._window) if self._calibrating else None
        scene.clock.is_calm = self._memory.now.reduced_motion
        scene.clock.why_silent = self._why_silent()
        scene.set_larger_text(self._memory.now.larger_text)
        scene.set_inch(inch_on(self.display, self.ruler.diagonal))
        scene.advance(now, messages)
        return scene.sounds if self._memory.now.sound else []

    def note(self, timing: Timing) -> None:
        """Say what the frame that was just drawn took."""
        self.frame_times.note(timing)
        self._scene.clock.budget.note(timing.composing + timing.drawing)

    @property
    def performance(self) -> Performance:
        """What pianos and records are to sound like, as of the last `advance`."""
        wanted = self._scene.performance
        return wanted if self._memory.now.sound else wanted.muted()

    def _why_silent(self) -> str:
        if not self._has_speaker:
            return "This table has no sound device"
        return "" if self._memory.now.sound else "Sound is off: turn it on under the cog"

    @property
    def _window(self) -> Rect:
        return Rect(0, 0, *self._scene.size)

    def _feel_mouse(self, event: Touch) -> None:
        if self._calibrating and event.phase is Phase.END:
            self._turn_to(Page.CLOSED)
        self._feel(event)

    def _feel_finger(self, reported: Touch) -> None:
        self._corner.feel(reported, self._window)
        if calibrating := self._calibrating:
            calibrating.feel(reported, self._window, self.display)
            if calibrating.result:
                known = self._memory.now.calibrations
                self._memory.change(calibrations=known | {self._source: calibrating.result})
                self._scene.sound(Sound.GAIN)
                self._turn_to(Page.TOUCH_TEST)
            elif reported.phase is Phase.END:
                self._scene.sound(Sound.TAP)
                self.sheet.refresh()
        if calibration := self._memory.now.calibrations.get(self._source):
            position = calibration.mended(reported.position, self.display)
            self._feel(Touch(reported.id, reported.phase, position, reported.time))
        else:
            self._feel(reported)

    def _feel(self, touch: Touch) -> None:
        self.rings.feel(touch)
        self._scene.touch(touch)

    def _turn_to(self, page: Page) -> None:
        self.page = page
        self._calibrating = None
        if page is Page.CALIBRATION:
            self._calibrating = Calibrating(self._scene.clock.now)
            self._scene.let_go()
        self._ground.is_shown = self.rings.is_shown = page in (Page.TOUCH_TEST, Page.CALIBRATION)
        self.sheet.refresh()

    def _tree(self) -> Node | None:
        if self._calibrating:
            return self._facing(self._calibrating.tree())
        if self.page is Page.TOUCH_TEST:
            return self._facing(self.settings.touch_test())
        if self.page is Page.TRUE_SCALE:
            return self.ruler.tree(lambda: self._turn_to(Page.CLOSED), self._facing)
        return self.settings.dialog() if self.page is Page.SETTINGS else None

    def _facing(self, card: Node) -> Node:
        """In the middle of the table, turned to whoever asked for it."""
        return Facing([Column([card], align="center")], self.sheet.reader, grow=True)
