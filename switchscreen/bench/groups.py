"""Takes the figures of one group: the kernels, the ECS, or a game."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from ecs import TABLE, Game, PluginError
from ecs.match.game import Benchmark
from switchscreen.bench.figures import Figure
from switchscreen.bench.games import ROUNDS, RandomPlay, Ticks
from switchscreen.bench.meters import clock, least_time, peak_memory
from switchscreen.bench.shares import Ledger, Share
from switchscreen.bench.workloads import ECS, KERNELS

PLATFORM = {"kernels": KERNELS, "ecs": ECS}
KERNEL_ROUNDS = 15
ROUND_SECONDS = 0.01
INPUTS = 3000
"""Of random play. It is a count and not a time, so that two runs do the same work."""
_INPUTS_PER_SCREEN = 100
_MOST_SECONDS = 20


def platform_figures(group: str) -> Iterator[Figure]:
    for name, make in PLATFORM[group].items():
        yield Figure(group, name, least_time(make(), KERNEL_ROUNDS, ROUND_SECONDS))


def game_figures(game: Game, *, by_system: bool) -> Iterator[Figure]:
    """The shares come from a run of their own, since timing them takes time."""
    if not game.benchmarks:
        command, screen = _time_random_play(game)
        shares = _shares_of_play(game) if by_system else ()
        yield Figure(game.name, "A random command", command, systems=shares)
        yield Figure(game.name, "The table's screen", screen)
    for benchmark in game.benchmarks:
        seconds = least_time(Ticks(game, benchmark).warmed(), ROUNDS)
        memory = peak_memory(partial(Ticks, game, benchmark))
        shares = _shares_of_ticks(game, benchmark) if by_system else ()
        yield Figure(game.name, benchmark.title, seconds, memory, systems=shares)


def _time_random_play(game: Game) -> tuple[float, float]:
    """The mean times of a command, and of drawing and encoding the table's whole screen."""
    play, playing, screens = RandomPlay(game), 0.0, []
    for index in _inputs(play):
        began = clock()
        play.step()
        playing += clock() - began
        if not index % _INPUTS_PER_SCREEN:
            began = clock()
            play.match.view(TABLE).to_json()
            screens.append(clock() - began)
    if not play.commands:
        raise PluginError("Nobody could play a command. To time its timers, use game.benchmark.")
    return playing / play.commands, fmean(screens)


def _shares_of_play(game: Game) -> tuple[Share, ...]:
    ledger = Ledger(game)
    with ledger.watching():
        play = RandomPlay(game, ledger.list_offers)
        for _ in _inputs(play):
            ledger.count(play.step)
    return tuple(ledger.shares())


def _shares_of_ticks(game: Game, benchmark: Benchmark) -> tuple[Share, ...]:
    ledger = Ledger(game)
    with ledger.watching():
        ticks = Ticks(game, benchmark).warmed()
        for _ in range(ROUNDS):
            ledger.count(ticks, ticks.count)
    return tuple(ledger.shares())


def _inputs(play: RandomPlay) -> Iterator[int]:
    """Yields when `play` is ready for an input. A very slow game is cut short."""
    ending = clock() + _MOST_SECONDS
    for index in range(INPUTS):
        play.renew()
        yield index
        if clock() > ending:
            return
