"""The real window in a process of its own, with the test as its host."""

import json
import select
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ecs import ui
from ecs.match.screens.messages import Reply, encode, from_table
from render.locator import Locator
from tests.render.showcase import ACTION

ROOT = Path(__file__).parents[2]
GO = ui.Dock([ui.Button("Go", style="primary", action=ACTION, key="go")], "north-east", key="dock")


@dataclass
class RealTable:
    process: subprocess.Popen
    display: object
    screen: bytes

    def tell(self, data):
        self.process.stdin.write(data + b"\n")

    def find_go(self, size, left=0):
        """Wait until the Go button is drawn for a window of this size, and give its pixel."""
        x, y = Locator([self.screen], size).labelled("Go")
        self.display.wait_for(lambda picture: picture.getpixel((left + x + 30, y))[0] > 230, 60)
        return left + x, y

    def next_tap(self):
        """Accepts it, as a host would."""
        assert select.select([self.process.stdout], [], [], 60)[0], "No tap came."
        tap = from_table.decode(self.process.stdout.readline())
        self.tell(encode(Reply(tap.id)))
        return tap

    def end(self):
        """What it wrote on standard error."""
        unread, errors = self.process.communicate(timeout=60)
        assert (self.process.returncode, unread) == (0, b""), errors.decode()
        return errors.decode()


def command(**options):
    return [sys.executable, "-m", "tests.render.piped_table", json.dumps(options, default=str)]


@contextmanager
def real_table(display, screen, environment=(), /, **options):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    environment = display.environment | dict(environment)
    with subprocess.Popen(
        command(**options), cwd=ROOT, env=environment, bufsize=0, **pipes
    ) as process:
        try:
            table = RealTable(process, display, screen)
            table.tell(screen)
            yield table
        finally:
            process.kill()
