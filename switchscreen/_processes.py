"""Child processes that leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess

SPAWN = multiprocessing.get_context("spawn")
"""A forked child would inherit the server's sockets, and the locks on saves."""


def start_child(function: Callable[..., None], *arguments: object) -> BaseProcess:
    """Run a function in a new process. Call this on the main thread."""
    process = SPAWN.Process(target=_run, args=(function, *arguments), daemon=True)
    # Ignoring a signal is inherited, so the child is covered while it is still importing.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        process.start()
    finally:
        signal.signal(signal.SIGINT, handler)
    return process


def follow_parent() -> None:
    """In a child: exit when the parent does, however it ends, and keep off its standard output."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()


def _run(function: Callable[..., None], *arguments: object) -> None:
    follow_parent()
    function(*arguments)


def _exit_after(parent: BaseProcess) -> None:
    parent.join()
    os._exit(0)
