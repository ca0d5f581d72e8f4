"""Plays a study's games in processes of this computer."""

import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial

from switchscreen._processes import SPAWN, follow_parent
from switchscreen.bots.study import Finished, Study, WorkersFailed, play_game, spread

_MOST_DEATHS = 3
"""In a row, with no game finished between them."""


def play_on_pool(
    study: Study, indices: Sequence[int], workers: int, tell: Callable[[str], None]
) -> Finished:
    """Play some games, and replace workers that die. A single worker is this process itself."""
    play = partial(play_game, study)
    if min(workers, len(indices)) <= 1:
        yield from ((index, play(index)) for index in indices)
        return
    unplayed, deaths = dict.fromkeys(indices), 0
    while unplayed:
        try:
            with process_pool(min(workers, len(unplayed))) as pool:
                for index, result in spread(play, list(unplayed), pool):
                    del unplayed[index]
                    deaths = 0
                    yield index, result
        except BrokenProcessPool:
            deaths += 1
            if deaths == _MOST_DEATHS:
                raise WorkersFailed(
                    f"Workers died {deaths} times in a row, with game {min(unplayed) + 1} still "
                    "to play. The game may crash them, or memory may be short: try fewer --workers."
                ) from None
            tell("A worker died. The unfinished games are played again.")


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
