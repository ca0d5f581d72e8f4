"""Plays a study's games on a Dask cluster, whose workers need share no files with this computer."""

import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from switchscreen.bots.study import (
    Finished,
    Result,
    Study,
    WorkersFailed,
    play_game,
    rules_of,
    spread,
)
from switchscreen.plugins import load_catalog
from switchscreen.saves.writing import reporting_failure

_CONNECT_SECONDS = 10
_LOADING = Lock()
"""A worker may have several threads, and a plug-in must be run once."""

_Files = tuple[tuple[str, bytes], ...]
"""Each file's name and contents."""


def play_on_cluster(
    study: Study, indices: Sequence[int], address: str, tell: Callable[[str], None]
) -> Finished:
    """Play some games. Dask itself gives those of a worker that dies to another."""
    plugins = tuple((file.name, file.read_bytes()) for file in study.plugins)
    play = partial(_play_abroad, study, plugins, rules_of(study))
    with _dask_executor(address, tell) as executor:
        for index, (result, saves) in spread(play, indices, executor):
            if study.record:
                _unpack(saves, study.record)
            yield index, result


@contextmanager
def _dask_executor(address: str, tell: Callable[[str], None]) -> Iterator[Executor]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise WorkersFailed("--cluster needs Dask. Run: pip install distributed") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WorkersFailed(f"--cluster found no Dask scheduler at {address!r}: {error}") from None
    with _without_logs(), client:
        if not client.nthreads():
            tell("Waiting for a worker to join the cluster.")
        try:
            yield client.get_executor(pure=False)
        except KilledWorker:
            raise WorkersFailed(
                "One worker after another died on the same games. See the workers' logs."
            ) from None
        except CancelledError:
            raise WorkersFailed(f"The scheduler at {address} has gone.") from None


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask's client logs pages of tracebacks for what one message tells."""
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)


def _play_abroad(study: Study, plugins: _Files, rules: str, index: int) -> tuple[Result, _Files]:
    """On a worker: one game's result, and its save if the study is recorded."""
    with _LOADING:
        folder = Path(_folder_with(plugins).name)
        study = replace(study, plugins=tuple(folder / name for name, _ in plugins))
        is_same = study.game in load_catalog(study.plugins) and rules_of(study) == rules
    if not is_same:
        raise WorkersFailed(
            f"A worker lacks {study.game}, or has another version of it. Install on every worker "
            "what is installed here, and start the workers again."
        )
    if not study.record:
        return play_game(study, index), ()
    with TemporaryDirectory() as record:
        result = play_game(replace(study, record=Path(record)), index)
        return result, tuple((save.name, save.read_bytes()) for save in Path(record).iterdir())


@cache
def _folder_with(plugins: _Files) -> TemporaryDirectory[str]:
    """A worker outlives a study, so each version of the plug-ins has a folder of its own."""
    folder = TemporaryDirectory(prefix="switchscreen-")
    _unpack(plugins, Path(folder.name))
    return folder


def _unpack(files: _Files, folder: Path) -> None:
    for name, contents in files:
        path = folder / Path(name).name
        draft = path.with_name(f".{path.name}.part")
        with reporting_failure(path):
            draft.write_bytes(contents)
            draft.replace(path)
