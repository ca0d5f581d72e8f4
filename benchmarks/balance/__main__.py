"""Prints the figures of docs/insectoid-bots.md that `switchscreen simulate --report` does not."""

import argparse
import statistics
from collections.abc import Iterator
from concurrent.futures import Executor
from pathlib import Path

from benchmarks.balance.touches import touches_by_turn
from switchscreen.bots.pool import process_pool
from switchscreen.bots.study import Study, run_study

FOILS = Path(__file__).with_name("foils.py")


def win_rate(bot: str, rivals: tuple[str, ...], games: int, seed: int, pool: Executor) -> str:
    """How often a bot wins, taking each seat in turn. A shared win counts as a win."""
    wins = played = 0
    for seat in range(len(rivals) + 1):
        bots = (*rivals[:seat], bot, *rivals[seat:])
        study = Study("insectoid", bots, games // len(bots), seed + seat, (FOILS,))
        for result in run_study(study, pool):
            wins += seat in result.winners
            played += 1
    return f"{bot} against {', '.join(rivals)}: {wins} of {played} ({wins / played:.1%})"


def figures(games: int, seed: int, pool: Executor) -> Iterator[str]:
    yield win_rate("easy", ("random",), games, seed, pool)
    yield win_rate("hard", ("easy",), games, seed, pool)
    for foil in ("homebody", "rusher", "stargazer"):
        yield win_rate(foil, ("hard",) * 3, games, seed, pool)
    sample = range(seed, seed + max(1, games // 20))
    turns = [taps for game in pool.map(touches_by_turn, sample) for taps in game]
    deciles = statistics.quantiles(turns, n=10)
    yield f"Touches in {len(turns)} turns: median {deciles[4]:g}, 90th percentile {deciles[8]:g}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    with process_pool(arguments.workers) as pool:
        for line in figures(arguments.games, arguments.seed, pool):
            print(line, flush=True)


if __name__ == "__main__":
    main()
