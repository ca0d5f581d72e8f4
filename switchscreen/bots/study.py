"""Many games between bots. The results are the same however the games are spread."""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor, as_completed
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from importlib.metadata import version
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import msgspec

from ecs import Seat
from ecs.match.history import Played
from ecs.match.match import Match
from switchscreen.bots.playthrough import MOST_INPUTS, blaming, play_through
from switchscreen.plugins import find_game
from switchscreen.saves.shelf import SUFFIX
from switchscreen.saves.writing import save_match

T = TypeVar("T")

_BATCHES = 2_000
"""Enough for a cluster's workers to finish together, and few enough to cost little to hand out."""


class WorkersFailed(Exception):
    """A study's workers cannot go on. The message says why, and what to do."""


@dataclass(frozen=True, slots=True)
class Study:
    """What to play: one bot to a seat. With `record`, each game is saved in that folder."""

    game: str
    bots: tuple[str, ...]
    games: int
    seed: int
    plugins: tuple[Path, ...] = ()
    record: Path | None = None
    limit: int = MOST_INPUTS
    options: Mapping[str, Any] = field(default_factory=dict)

    def seed_of(self, index: int) -> int:
        return int.from_bytes(blake2b(f"{self.seed}/{index}".encode(), digest_size=16).digest())


class Result(msgspec.Struct, frozen=True):
    """One game. Its `seed` is in decimal, since many JSON readers round large numbers."""

    winners: tuple[Seat, ...]
    rounds: int
    scores: tuple[int, ...]
    digest: str
    commands: int
    seed: str
    measures: dict[str, dict[str, float]]
    """What the game declared with `Game.measure`, by title and label."""


Finished: TypeAlias = Generator[tuple[int, Result], None, None]
"""Each game's index and result, as the games end. Closing it stops the workers."""


def rules_of(study: Study) -> str:
    """Changes with the tables and the code of a study's game and bots, and with each release."""
    game = find_game(study.game, study.plugins)
    return f"{version('switchscreen')}-{game.fingerprint}-{game.source}"


def run_study(study: Study, executor: Executor | None = None) -> list[Result]:
    """Each game's result, in order. With no executor, they are played in this process."""
    play, indices = partial(play_game, study), range(study.games)
    results = dict(spread(play, indices, executor) if executor else _play_batch(play, indices))
    return [results[index] for index in indices]


def spread(
    play: Callable[[int], T], indices: Sequence[int], executor: Executor
) -> Iterator[tuple[int, T]]:
    """Each index with `play(index)`, in the order in which an executor finishes them."""
    size = 1 + len(indices) // _BATCHES
    batches = (indices[start : start + size] for start in range(0, len(indices), size))
    for future in as_completed(executor.submit(_play_batch, play, batch) for batch in batches):
        yield from future.result()


def play_game(study: Study, index: int) -> Result:
    """Play one game of a study, or raise a `PluginError` that says which one went wrong."""
    game, seed = find_game(study.game, study.plugins), study.seed_of(index)
    with blaming(f"Game {index + 1}, with the seed {seed}"):
        match = Match.begin(game, len(study.bots), seed, study.options)
        inputs = play_through(match, study.bots, study.limit)
        commands = sum(isinstance(each, Played) for each in inputs)
        views = [match.view(seat) for seat in range(match.seats)]
        measures = {
            title: {label: float(number) for label, number in measure(views).items()}
            for title, measure in game.measures.items()
        }
    if study.record:
        number = str(index + 1).zfill(len(str(study.games)))
        save_match(match, study.record / f"{game.name}-{study.seed}-{number}{SUFFIX}")
    outcome = match.outcome
    assert outcome is not None
    return Result(
        outcome.winners, match.round, outcome.scores, match.digest(), commands, str(seed), measures
    )


def _play_batch(play: Callable[[int], T], indices: Sequence[int]) -> list[tuple[int, T]]:
    return [(index, play(index)) for index in indices]
