"""A scene with a pretend host: a test shows trees, moves fingers, and reads the taps."""

from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Fetch, Reply, encode, from_table
from ecs.match.screens.pages import lay_out
from render.locator import Locator
from render.scene import Scene
from render.screenshot import photograph
from render.touch.events import Phase, Touch


class Rig:
    def __init__(self, tree=None, size=(1920, 1080), budget=None):
        self.taps = []
        self.fetches = []
        self.scene = Scene(size, self._hear, budget)
        self._feeds = {"game": Feed("game"), "host": Feed("host")}
        self.show(tree)
        self.wait(5)

    @property
    def now(self):
        return self.scene.clock.now

    @property
    def tapped(self):
        """The key of each node that was tapped."""
        return [tap.path.rpartition("/")[2] for tap in self.taps]

    def update(self, tree, cues=(), layer="game"):
        """The host's next message, which the scene has yet to be given."""
        return self._feeds[layer].show(lay_out(tree), cues)

    def show(self, tree, cues=(), layer="game"):
        update = self.update(tree, cues, layer)
        self.scene.advance(self.now, [update] if update else [])

    def tell(self, message):
        self.scene.advance(self.now, [encode(message)])

    def reply(self, refusal=""):
        self.tell(Reply(self.taps[-1].id, refusal))

    def wait(self, seconds):
        self.scene.advance(self.now + seconds)

    def widget(self, key, layer="game"):
        [found] = [each for each in self.scene.layers[layer].widgets.values() if each.key == key]
        return found

    def rect(self, key, layer="game"):
        frame, rect = self.widget(key, layer).shown
        return frame.pixels(rect)

    def turns(self, key):
        return self.widget(key).shown[0].turns

    def cell(self, cell):
        return self.scene.layers["game"].grid.pixel(cell)

    def path(self, key):
        return self.widget(key).path

    def point(self, key, point, far=False):
        """The pixel of a point of a scene."""
        return Locator(self.scene).point(self.path(key), point, far=far)

    def target(self, key, part=None, far=False):
        """The pixel of a node, or of one of its keys, tiles or rows."""
        return Locator(self.scene).target(self.path(key), part, far=far)

    def press(self, pixel, finger=0):
        self._touch(finger, Phase.BEGIN, pixel)

    def move(self, pixel, finger=0):
        self._touch(finger, Phase.MOVE, pixel)

    def lift(self, pixel, finger=0):
        self._touch(finger, Phase.END, pixel)

    def cancel(self, finger=0):
        self._touch(finger, Phase.CANCEL, (0, 0))

    def tap(self, pixel):
        self.press(pixel)
        self.lift(pixel)

    def drag(self, first, *others):
        self.press(first)
        for pixel in others:
            self.move(pixel)
        self.lift(others[-1])

    def picture(self):
        return photograph(self.scene)

    def _hear(self, data):
        message = from_table.decode(data)
        if isinstance(message, Fetch):
            self.fetches.append(message.stamp)
        else:
            self.taps.append(message)

    def _touch(self, finger, phase, pixel):
        self.scene.touch(Touch(finger, phase, pixel, self.now))
        self.wait(0)
