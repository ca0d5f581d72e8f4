"""Plays a recording on a table with ten fingers on it, a frame at a time."""

from time import thread_time
from types import SimpleNamespace

from benchmarks.table.hands import LOOP, Hands
from benchmarks.table.stage import HERTZ, Stage
from ecs.match.screens.messages import Reply, Tap, encode, from_host, from_table
from render.budget import Budget
from render.local.frame_times import Timing
from render.local.settings import Equipment
from render.look import FULL_HD
from render.preferences import Memory
from render.scene import Scene
from render.tabletop import Tabletop

FRAMES_APART = HERTZ // 10


class Run:
    """One table's frames. Each tap is accepted in the next frame, and changes nothing."""

    def __init__(self, stage, *, pinches):
        self.seconds, self.calls, self.waits = [], [], []
        self._stage = stage
        self._taps = []
        self.scene = Scene(FULL_HD, self._taps.append, Budget(timer=thread_time))
        displays = SimpleNamespace(count=1, current=1, is_full=True)
        self._tabletop = Tabletop(self.scene, Memory(None, print), displays, Equipment())
        self._hands = Hands(self.scene, pinches=pinches)
        self._unshown = []

    def play(self, recording):
        """The figures leave out the opening, in which the fingers land one by one."""
        opening, *batches = recording
        for frame in range(round(LOOP * HERTZ)):
            self._step([] if frame else opening)
        self.seconds, self.calls, self.waits = [], [], []
        for batch in batches:
            self._unshown.append((from_host.decode(batch[0]).revision, len(self.seconds)))
            for frame in range(FRAMES_APART):
                self._step([] if frame else batch)

    def _step(self, messages):
        taps = [from_table.decode(data) for data in self._taps]
        replies = [encode(Reply(tap.id)) for tap in taps if isinstance(tap, Tap)]
        self._taps.clear()
        now = self.scene.clock.now + 1 / HERTZ
        touches = self._hands.touches(now)
        self.seconds.append(self._stage.time(self._frame, now, messages + replies, touches))
        self.calls.append(self._stage.calls)
        self._tabletop.note(Timing(now, self.seconds[-1], 0, self.calls[-1]))
        while self._unshown and self._unshown[0][0] <= self.scene.layers["game"].revision:
            self.waits.append(len(self.seconds) - self._unshown.pop(0)[1])

    def _frame(self, now, messages, touches):
        self._tabletop.advance(now, messages, touches)
        self._stage.painter.paint(self.scene)


def one_round(recording, pinches, is_stubbed):
    stage = Stage(is_stubbed=is_stubbed)
    run = Run(stage, pinches=pinches)
    with stage.running():
        run.play(recording)
    return run.seconds, run.calls, run.waits
