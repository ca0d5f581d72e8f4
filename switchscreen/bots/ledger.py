"""The games that a study has finished, kept on disk so that an interruption loses none."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from hashlib import blake2b
from pathlib import Path
from time import perf_counter
from typing import BinaryIO

import msgspec
from filelock import FileLock, Timeout

from switchscreen.bots.study import Result, Study, rules_of


class _Heading(msgspec.Struct):
    """The file's first line."""

    rules: str
    seed: str


class _Entry(msgspec.Struct):
    """Each further line. `seconds` is how long the study had run by then, in all."""

    index: int
    seconds: float
    result: Result


class Ledger:
    """A study's results so far. A disk that fails costs the keeping, and never the study."""

    def __init__(self, study: Study, tell: Callable[[str], None]) -> None:
        self.study = study
        self.results: dict[int, Result] = {}
        self._tell = tell
        self._file: BinaryIO | None = None
        self._began = perf_counter()

    @property
    def seconds(self) -> float:
        """How long the study has run, before any interruptions too."""
        return perf_counter() - self._began

    @property
    def is_kept(self) -> bool:
        return self._file is not None

    def unplayed(self) -> list[int]:
        return [index for index in range(self.study.games) if index not in self.results]

    def add(self, index: int, result: Result) -> None:
        self.results[index] = result
        self._write(_Entry(index, self.seconds, result))

    def keep_in(self, file: BinaryIO) -> None:
        """Take up the seed and the results that a file holds, and add later results to it."""
        self._file, rules = file, rules_of(self.study)
        file.seek(0)
        first, *lines = file.read().split(b"\n")
        try:
            heading = msgspec.json.decode(first, type=_Heading)
            seed = int(heading.seed)
        except ValueError:
            heading = None
        if heading and heading.rules == rules:
            self.study = replace(self.study, seed=seed)
            self._take_up(lines)
            file.write(b"\n")  # A kill may have left half a line.
            return
        if any(lines):
            self._tell("Starting afresh: the game has changed since this study was interrupted.")
        file.truncate(0)
        self._write(_Heading(rules, str(self.study.seed)))

    def stop_keeping(self, reason: object) -> None:
        self._file = None
        self._tell(f"Finished games will not be kept if this study is interrupted: {reason}")

    def _take_up(self, lines: list[bytes]) -> None:
        seconds = 0.0
        for line in lines:
            with suppress(ValueError):  # That game is played again.
                entry = msgspec.json.decode(line, type=_Entry)
                self.results[entry.index], seconds = entry.result, entry.seconds
        self._began -= seconds

    def _write(self, line: _Heading | _Entry) -> None:
        try:
            if self._file:
                self._file.write(msgspec.json.encode(line) + b"\n")
        except OSError as error:
            self.stop_keeping(error)


@contextmanager
def open_ledger(
    folder: Path, study: Study, tell: Callable[[str], None], *, any_seed: bool
) -> Iterator[Ledger]:
    """The ledger of a study, with what an earlier run left. With `any_seed`, that run's seed too.

    Its file is removed once the block has ended well, unless it holds games beyond this study's.
    """
    ledger, path = Ledger(study, tell), folder / _name(study, any_seed)
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(_locked(path.with_suffix(".lock")))
            file = stack.enter_context(path.open("a+b", buffering=0))
            ledger.keep_in(file)
        except Timeout:
            ledger.stop_keeping("the same study is running already.")
        except OSError as error:
            ledger.stop_keeping(error)
        is_ours, is_spent = ledger.is_kept, False
        try:
            yield ledger
            is_spent = ledger.results.keys() == set(range(study.games))
        finally:
            if is_ours and (is_spent or not ledger.results):
                file.close()
                path.unlink(missing_ok=True)


@contextmanager
def _locked(lock_file: Path) -> Iterator[None]:
    """Raises `Timeout` if another program has the lock. It leaves no file behind."""
    lock = FileLock(lock_file, blocking=False)
    lock.acquire()
    try:
        yield
    finally:
        lock.release()
        with suppress(OSError):
            lock_file.unlink()


def _name(study: Study, any_seed: bool) -> str:
    """The same for studies that play the same games, however many and wherever."""
    seed = None if any_seed else str(study.seed)
    saves = study.record and (str(study.record.resolve()), len(str(study.games)))
    plugins = [str(file) for file in study.plugins]
    key = msgspec.json.encode([study.bots, seed, study.options, study.limit, plugins, saves])
    return f"{study.game}-{blake2b(key, digest_size=8).hexdigest()}.jsonl"
