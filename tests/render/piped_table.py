"""Runs the table with a link over standard input and output, a message to a line.

Its one optional argument is the table's options, as JSON.
"""

import os
import sys
from pathlib import Path

import msgspec

from render.link import NoDisplay
from render.options import TableOptions
from render.table import run_table


class Pipes:
    def __init__(self):
        os.set_blocking(0, False)
        self._unfinished = b""

    def send(self, data):
        os.write(1, data + b"\n")

    def receive(self):
        try:
            data = os.read(0, 1 << 20)
        except BlockingIOError:
            return []
        if not data:
            raise EOFError
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        return lines


if __name__ == "__main__":
    given = sys.argv[1] if sys.argv[1:] else "{}"
    options = msgspec.json.decode(given, type=TableOptions, dec_hook=lambda _, path: Path(path))
    try:
        run_table(Pipes(), options=options)
    except NoDisplay as problem:
        sys.exit(str(problem))
