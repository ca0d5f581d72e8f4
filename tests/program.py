"""Runs the real program, as a user would."""

import os
import queue
import re
import signal
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

ROOT = Path(__file__).parent.parent
TALES = ROOT / "examples" / "tall_tales.py"
TINY_GAMES = ROOT / "tests" / "host" / "tiny_games.py"
PATIENCE = 60


def command_line(*arguments):
    return [sys.executable, "-m", "switchscreen", *map(str, arguments)]


def environment(changes):
    """This process's environment, where a change to None takes a variable out."""
    merged = {**os.environ, **(changes or {})}
    return {name: value for name, value in merged.items() if value is not None}


def run(*arguments, env=None):
    """Run `switchscreen ARGUMENTS` to its end."""
    return subprocess.run(
        command_line(*arguments),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        cwd=ROOT,
        env=environment(env),
    )


class Program:
    """A host on loopback: `with Program("serve", "insectoid", data=tmp_path) as program:`.

    `address` is the address to join, `origin` its start, and `code` its end.
    `command` names another copy of the program.
    """

    def __init__(self, *arguments, data, port=0, env=None, command=None, cwd=ROOT):
        self.data = Path(data)
        self._errors = tempfile.TemporaryFile("a+")  # noqa: SIM115
        options = "--host", "127.0.0.1", "--port", port, "--data-dir", data
        self.process = subprocess.Popen(
            [*(command or command_line()), *map(str, (*arguments, *options))],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            cwd=cwd,
            env=environment(env),
            start_new_session=True,
        )
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/\?code=(\w+)", self._first_line())
        if not found:
            self.kill()
            raise AssertionError(f"The program printed no address.\n{self.errors}")
        self.address, self.origin, self.port, self.code = (
            found[0],
            found[1],
            int(found[2]),
            found[3],
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self.process.stdout.close()

    @property
    def errors(self):
        """All of standard error so far."""
        self._errors.seek(0)
        return self._errors.read()

    @property
    def saves(self):
        return sorted((self.data / "saves").glob("*.save"))

    def stop(self, how=signal.SIGTERM):
        """Signal the host, and return its exit status."""
        self.process.send_signal(how)
        return self.wait()

    def interrupt(self):
        """Ctrl-C, which a terminal sends to the host and all its children."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.wait()

    def kill(self):
        return self.stop(signal.SIGKILL)

    def wait(self):
        try:
            return self.process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            self.process.kill()
            raise

    def _first_line(self):
        lines = queue.Queue()
        read = self.process.stdout.readline
        threading.Thread(target=lambda: lines.put(read()), daemon=True).start()
        try:
            return lines.get(timeout=PATIENCE)
        except queue.Empty:
            return ""
