"""A rig with the table's own screens on it, whose touch frame may be wired wrongly."""

from render.local.settings import Equipment
from render.preferences import Memory
from render.tabletop import Tabletop
from render.touch.events import Phase, Touch
from tests.render.rig import Rig

WORKING = Equipment("Frame")


class TwoDisplays:
    count, current, is_full = 2, 1, False

    def show(self, display, *, is_full):
        self.current, self.is_full = display, is_full


class Desk(Rig):
    """`wiring` takes where a finger is to where it is reported, both in shares of the screen."""

    def __init__(self, tree=None, size=(1920, 1080), folder=None, equipment=WORKING):
        self.tabletop = None
        self.told, self.heard = [], []
        self.wiring = lambda x, y: (x, y)
        super().__init__(tree, size)
        self.memory = Memory(folder, self.told.append)
        self.tabletop = Tabletop(self.scene, self.memory, TwoDisplays(), equipment)
        self.wait(0)

    def wait(self, seconds, **events):
        if self.tabletop:
            self.heard += self.tabletop.advance(self.now + seconds, **events)
        else:
            super().wait(seconds)

    def find(self, label):
        """The pixel of a button on the table's own screens."""
        widgets = self.tabletop.sheet.layer.widgets.values()
        [(frame, rect)] = [
            each.shown for each in widgets if getattr(each.node, "label", "") == label
        ]
        return frame.pixel(rect.center)

    def choose(self, *labels):
        self.tap(self.tabletop.gear.pixel)
        for label in labels:
            self.tap(self.find(label))

    def click(self, pixel):
        self.wait(
            0, mouse=[Touch("mouse", phase, pixel, self.now) for phase in (Phase.BEGIN, Phase.END)]
        )

    def _touch(self, finger, phase, pixel):
        display = self.tabletop.display
        reported = display.at(*self.wiring(*display.share(pixel)))
        self.wait(0, touches=[Touch(finger, phase, reported, self.now)])
