"""A plug-in with a bot for Tall Tales that has accidents. $MISHAPS names a folder of orders."""

import os
import signal
from itertools import count
from pathlib import Path

COMMANDS_IN_A_GAME = 20
_asked = count(1)


def unlucky(view, dice):
    """Plays at random. From its process's second game on, it takes an order and signals itself."""
    folder = Path(os.environ["MISHAPS"])
    with (folder / "commands").open("a") as tally:
        tally.write(".")
    for order in folder.glob("SIG*") if next(_asked) > COMMANDS_IN_A_GAME + 5 else ():
        try:
            order.unlink()
        except FileNotFoundError:  # Another worker took it.
            continue
        os.kill(os.getpid(), signal.Signals[order.name])
    return dice.choice(view.legal())


def plugin(catalog):
    catalog.extend("tales").bot("unlucky", unlucky)
