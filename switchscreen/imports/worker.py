"""Reads an uploaded file in a process of its own, so that the host never waits for it."""

import asyncio
import logging
import traceback
from multiprocessing.connection import Connection
from pathlib import Path

import msgspec

from ecs import BadFile, Refused, Value
from ecs.match.screens.uploads import Uploaded
from switchscreen._processes import SPAWN, start_child
from switchscreen.imports.archive import Label, write_pack
from switchscreen.imports.reading import open_file, read_file
from switchscreen.imports.shelf import storing
from switchscreen.plugins import load_catalog

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 120
_MOST_LINES = 12


class Preview(Value, tag=True):
    """All that the host needs to know of a draft. The content stays on disk."""

    label: Label
    lines: tuple[str, ...]
    warnings: tuple[str, ...]


class _Failure(Value, tag=True):
    reason: str
    trace: str = ""


async def write_draft(
    uploaded: Uploaded, title: str, draft: Path, plugins: tuple[Path, ...]
) -> Preview:
    """Fill `draft` with the file's pack, or raise `BadFile`. Cancelling it ends the process."""
    ours, theirs = SPAWN.Pipe(duplex=False)
    with theirs:
        process = start_child(_work, theirs, uploaded, title, draft, plugins)
    try:
        answer = await asyncio.to_thread(_answer, ours)
    finally:
        process.kill()
        process.join()
    if isinstance(answer, Preview):
        return answer
    if answer.trace:
        log.error("An import failed.\n%s", answer.trace)
    raise BadFile(answer.reason)


def _answer(connection: Connection) -> Preview | _Failure:
    with connection:
        try:
            if not connection.poll(PATIENCE_SECONDS):
                return _Failure(f"It was still unread after {PATIENCE_SECONDS} seconds.")
            answer: Preview | _Failure = msgspec.msgpack.decode(
                connection.recv_bytes(), type=Preview | _Failure
            )
        except (EOFError, OSError):
            return _Failure("Its reader stopped. The computer may be short of memory.")
    return answer


def _work(
    connection: Connection, uploaded: Uploaded, title: str, draft: Path, plugins: tuple[Path, ...]
) -> None:
    answer: Preview | _Failure
    try:
        file = open_file(uploaded.path, uploaded.name or "Upload", title)
        reading = read_file(file, load_catalog(plugins).values())
        with storing():
            label = write_pack(draft, reading)
        lines, warnings = reading.imported.preview, reading.imported.warnings
        answer = Preview(label, tuple(lines[:_MOST_LINES]), tuple(warnings))
    except (BadFile, Refused) as error:
        answer = _Failure(str(error))
    except Exception:
        answer = _Failure("The game's importer failed. host.log says why.", traceback.format_exc())
    connection.send_bytes(msgspec.msgpack.encode(answer))
