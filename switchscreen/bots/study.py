"""Many games between bots. The results are the same however the games are spread."""

import multiprocessing
from collections.abc import Iterator, Mapping
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Any

import msgspec

from ecs import Seat
from ecs.match.history import Played
from ecs.match.match import Match
from switchscreen._processes import SPAWN, follow_parent
from switchscreen.bots.playthrough import MOST_INPUTS, blaming, play_through
from switchscreen.plugins import find_game
from switchscreen.saves.shelf import SUFFIX
from switchscreen.saves.writing import save_match

_BATCHES = 200
"""Enough for the workers to finish together, and few enough to cost nothing to hand out."""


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


def run_study(study: Study, executor: Executor | None = None) -> Iterator[Result]:
    """Each game's result, in order. With no executor, they are played in this process."""
    play, indices = partial(play_game, study), range(study.games)
    if executor is None:
        return map(play, indices)
    return executor.map(play, indices, chunksize=1 + study.games // _BATCHES)


def play_game(study: Study, index: int) -> Result:
    """Play one game of a study, or raise a `PluginError` that says which one went wrong."""
    game, seed = find_game(study.game, study.plugins), study.seed_of(index)
    with blaming(f"Game {index + 1}, with the seed {seed}"):
        match = Match.begin(game, len(study.bots), seed, study.options)
        inputs = play_through(match, study.bots, study.limit)
        commands = sum(isinstance(each, Played) for each in inputs)
        views = [match.view(seat) for seat in range(match.seats)]
        measures = {title: dict(measure(views)) for title, measure in game.measures.items()}
    if study.record:
        number = str(index + 1).zfill(len(str(study.games)))
        save_match(match, study.record / f"{game.name}-{study.seed}-{number}{SUFFIX}")
    outcome = match.outcome
    assert outcome is not None
    return Result(
        outcome.winners, match.round, outcome.scores, match.digest(), commands, str(seed), measures
    )


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    """Workers that stop at once when the block fails, and never outlive this process."""
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, SPAWN, follow_parent) as pool:
        try:
            yield pool
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise
