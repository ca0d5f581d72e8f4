"""Runs one function in a process of its own, so that the host never waits for a file."""

import asyncio
import logging
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import TypeVar, cast

from ecs import BadFile, Refused
from switchscreen._processes import SPAWN, start_child
from switchscreen.saves.errors import SaveError

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 120


@dataclass(frozen=True, slots=True)
class _Failure:
    reason: str
    trace: str = ""


async def run_errand(errand: Callable[[], T], culprit: str = "The game's importer") -> T:
    """What `errand` returns, or raise `BadFile`. Cancelling it ends the process.

    The errand and its result are pickled, so neither can be of a plug-in's own types.
    """
    ours, theirs = SPAWN.Pipe(duplex=False)
    with theirs:
        process = start_child(_work, theirs, errand, culprit)
    try:
        answer = await asyncio.to_thread(_answer, ours)
    finally:
        process.kill()
        process.join()
    if not isinstance(answer, _Failure):
        return cast(T, answer)
    if answer.trace:
        log.error("%s failed.\n%s", culprit, answer.trace)
    raise BadFile(answer.reason)


def _answer(connection: Connection) -> object:
    with connection:
        try:
            if not connection.poll(PATIENCE_SECONDS):
                return _Failure(f"It was still unread after {PATIENCE_SECONDS} seconds.")
            return connection.recv()
        except (EOFError, OSError):
            return _Failure("Its reader stopped. The computer may be short of memory.")


def _work(connection: Connection, errand: Callable[[], object], culprit: str) -> None:
    try:
        answer = errand()
    except (BadFile, Refused, SaveError) as error:
        answer = _Failure(str(error))
    except Exception:
        answer = _Failure(f"{culprit} failed. host.log says why.", traceback.format_exc())
    connection.send(answer)
