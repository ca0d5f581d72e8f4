"""`switchscreen simulate`."""

import os
import re
import secrets
import sys
from collections.abc import Mapping
from contextlib import closing, redirect_stdout
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import Annotated, Any

import msgspec
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text
from typer import Option

from ecs import Game
from switchscreen.bots.cluster import play_on_cluster
from switchscreen.bots.ledger import Ledger, open_ledger
from switchscreen.bots.playthrough import MOST_INPUTS, require_bots, strongest_bot
from switchscreen.bots.pool import play_on_pool
from switchscreen.bots.study import Finished, Result, Study, WorkersFailed
from switchscreen.cli.game_options import GameOptions, parse_options, spelled
from switchscreen.cli.mistakes import Mistake, as_mistake
from switchscreen.cli.options import GameName, Plugins, Seed, data_folder, files
from switchscreen.plugins import find_game
from switchscreen.report.figures import figures
from switchscreen.report.page import page

_PROGRESS_SECONDS = 5


class Summary(msgspec.Struct):
    """What `--json` prints."""

    game: str
    bots: tuple[str, ...]
    options: Mapping[str, Any]
    seed: str
    games: int
    commands: int
    seconds: float
    results: list[Result]


def simulate(
    game: GameName,
    games: Annotated[int, Option(min=1, help="How many games to play.")] = 10,
    bots: Annotated[
        str | None,
        Option(
            metavar="A,B", help="One bot to a seat.", show_default="the strongest, fewest seats"
        ),
    ] = None,
    seed: Seed = None,
    option: GameOptions = None,
    workers: Annotated[
        int | None, Option(min=1, help="How many processes play.", show_default="one to a core")
    ] = None,
    cluster: Annotated[
        str | None, Option(metavar="ADDRESS", help="Play on the Dask scheduler at this address.")
    ] = None,
    record: Annotated[Path | None, Option(metavar="DIR", help="Save every game here.")] = None,
    report: Annotated[
        Path | None, Option(metavar="FILE.html", help="Write a page of charts.")
    ] = None,
    limit: Annotated[
        int, Option(min=1, help="Call a game endless after this many inputs.")
    ] = MOST_INPUTS,
    data_dir: Annotated[
        Path | None, Option(metavar="DIR", help="Where an interrupted study's games are kept.")
    ] = None,
    plugin: Plugins = None,
    json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Let bots play many games, with no window. An interrupted study goes on when run again."""
    if cluster is not None and workers:
        raise Mistake("A cluster has workers of its own. Give --workers or --cluster, not both.")
    if cluster is not None and not re.fullmatch(r"(\w+://)?\S+:[0-9]{1,5}", cluster):
        raise Mistake(f"Write --cluster like tcp://192.168.1.23:8786, not {cluster!r}.")
    with redirect_stdout(sys.stderr):  # What a plug-in prints is no part of the result.
        with as_mistake(ValueError):
            found = find_game(game, files(plugin))
            line_up = _line_up(found, bots)
        options = parse_options(found, option)
        if report:
            _write_report(report, None)
        if record:
            _make_folder(record)
    chosen = secrets.randbits(128) if seed is None else seed
    study = Study(game, line_up, games, chosen, files(plugin), record, limit, options)
    folder = data_folder(data_dir) / "studies"
    with open_ledger(folder, study, _tell, any_seed=seed is None) as ledger:
        with redirect_stdout(sys.stderr):
            summary = _run(ledger, workers or os.cpu_count() or 1, cluster)
        if json:
            print(msgspec.json.encode(summary).decode())
        else:
            _print_table(found, summary)
        if report:
            _write_report(report, _report(found, summary))


def _line_up(game: Game, bots: str | None) -> tuple[str, ...]:
    if bots is None:
        return (strongest_bot(game),) * game.seats[0]
    names = tuple(name.strip() for name in bots.split(","))
    require_bots(game, names)
    if len(names) not in game.seats:
        raise Mistake(
            f"{game.title} is for {game.seats[0]} to {game.seats[-1]} seats, and --bots names "
            f"{len(names)}. Name one bot for each seat, with commas between."
        )
    return names


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Mistake(f"--record cannot use the folder {folder}: {error.strerror}.") from error


def _report(game: Game, summary: Summary) -> str:
    subtitle = (
        f"{summary.games:,} games of {', '.join(summary.bots)}, from the seed {summary.seed}."
    )
    subtitle = f"{subtitle} {_options_in_words(summary)}".strip()
    return page(game.title, subtitle, figures(summary.bots, summary.results))


def _options_in_words(summary: Summary) -> str:
    options = " ".join(f"{name}={spelled(value)}" for name, value in summary.options.items())
    return f"Options: {options}" if options else ""


def _write_report(path: Path, html: str | None) -> None:
    """With None, only find out that it can be written, before a long run and not after it."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        is_new = not path.exists()
        with path.open("a" if html is None else "w", encoding="utf-8") as file:
            file.write(html or "")
        if html is None and is_new:
            path.unlink()
    except OSError as error:
        raise Mistake(f"--report cannot write {path}: {error.strerror}.") from error


def _run(ledger: Ledger, workers: int, cluster: str | None) -> Summary:
    study, unplayed = ledger.study, ledger.unplayed()
    if earlier := study.games - len(unplayed):
        _tell(f"Going on from an interrupted run, which finished {earlier:,} of these games.")
    if cluster is None:
        finished = play_on_pool(study, unplayed, workers, _tell)
    else:
        finished = play_on_cluster(study, unplayed, cluster, _tell)
    try:
        with as_mistake(WorkersFailed), closing(finished):
            for index, result in _with_progress(finished, earlier, study.games):
                ledger.add(index, result)
    except KeyboardInterrupt:
        if ledger.is_kept and ledger.results:
            _tell(f"Finished games are kept: {len(ledger.results):,}. The same command goes on.")
        raise
    results = [ledger.results[index] for index in range(study.games)]
    return Summary(
        study.game,
        study.bots,
        study.options,
        str(study.seed),
        study.games,
        sum(result.commands for result in results),
        ledger.seconds,
        results,
    )


def _tell(news: str) -> None:
    print(news, file=sys.stderr)


def _with_progress(finished: Finished, earlier: int, total: int) -> Finished:
    """A bar on a terminal; in a log, a line now and then."""
    if sys.stderr.isatty():
        console = Console(stderr=True)
        yield from track(finished, "Playing", total, earlier, console=console, transient=True)
        return
    told_at = perf_counter()
    for count, game in enumerate(finished, earlier + 1):
        yield game
        if perf_counter() - told_at > _PROGRESS_SECONDS:
            _tell(f"{count} of {total} games played")
            told_at = perf_counter()


def _print_table(game: Game, summary: Summary) -> None:
    results = summary.results
    numbers = (Column(heading, justify="right") for heading in ("Wins", "Share", "Mean score"))
    table = Table("Seat", "Bot", *numbers, title=Text(f"{game.title}: {summary.games:,} games"))
    for seat, bot in enumerate(summary.bots):
        wins = sum(seat in result.winners for result in results)
        score = fmean(result.scores[seat] for result in results)
        table.add_row(
            str(seat), Text(bot), f"{wins:,}", f"{wins / len(results):.0%}", f"{score:.1f}"
        )
    Console().print(table)
    if summary.options:
        print(_options_in_words(summary))
    print(f"A game lasts {fmean(result.rounds for result in results):.1f} rounds on average.")
    print(
        f"{summary.commands:,} commands in {summary.seconds:.1f} s, from the seed {summary.seed}."
    )
