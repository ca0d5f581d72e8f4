"""`switchscreen bench`."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from json import detect_encoding
from pathlib import Path
from typing import Annotated

import msgspec
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text
from typer import Argument, Option

from ecs import Catalog
from switchscreen.bench.figures import Figure, Machine, Results, duration
from switchscreen.bench.groups import PLATFORM, game_figures, platform_figures
from switchscreen.bots.playthrough import blaming
from switchscreen.cli.mistakes import Mistake
from switchscreen.cli.options import Plugins, files
from switchscreen.plugins import load_catalog

_MOST_SHARES = 20
_LARGEST_RESULTS = 10_000_000


def bench(
    name: Annotated[
        str | None,
        Argument(
            metavar="[NAME]",
            help="kernels, ecs, or a game, whose time is then also shown by system.",
            show_default="all of them",
        ),
    ] = None,
    compare: Annotated[
        Path | None, Option(metavar="EARLIER.json", help="What --json printed in an earlier run.")
    ] = None,
    plugin: Plugins = None,
    json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Time the kernels, the ECS and the games on this computer."""
    earlier = None if compare is None else _read(compare)
    with redirect_stdout(sys.stderr):  # What a plug-in prints is no part of the result.
        results = Results(Machine.here(), tuple(_figures(load_catalog(files(plugin)), name)))
    if earlier:
        results = results.beside(earlier)
    if json:
        print(msgspec.json.encode(results).decode())
    else:
        _print(results, earlier)


def _read(path: Path) -> Results:
    try:
        with path.open("rb") as file:
            written = file.read(_LARGEST_RESULTS)
    except OSError as error:
        raise Mistake(f"--compare cannot read {path}: {error.strerror}.") from error
    try:
        # PowerShell's > writes UTF-16.
        text = written.decode(detect_encoding(written))
        return msgspec.json.decode(text, type=Results)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Mistake(f"{path} is not what `switchscreen bench --json` prints: {error}") from error


def _figures(catalog: Catalog, name: str | None) -> Iterator[Figure]:
    if name is not None and name not in PLATFORM and name not in catalog:
        known = ", ".join([*PLATFORM, *catalog])
        raise Mistake(f"There is no benchmark named {name!r}. The benchmarks are: {known}.")
    for group in PLATFORM:
        if name in (None, group):
            _announce(f"the {group}")
            yield from platform_figures(group)
    for game in catalog.values():
        if name in (None, game.name):
            _announce(game.title)
            with blaming(game.title):
                yield from game_figures(game, by_system=name is not None)


def _announce(what: str) -> None:
    """A spinner would need a thread, whose CPU time would be counted."""
    if sys.stderr.isatty():
        print(f"Timing {what}…", file=sys.stderr)


def _print(results: Results, earlier: Results | None) -> None:
    console = Console()
    console.print(_table_of_figures(results, is_compared=earlier is not None))
    for figure in results.figures:
        if figure.systems:
            console.print(_table_of_shares(figure))
    print(f"CPU time, on {results.machine}.")
    if earlier and earlier.machine != results.machine:
        print(f"The earlier run was on {earlier.machine}.")


def _table_of_figures(results: Results, *, is_compared: bool) -> Table:
    headings = ["Time", "A second", "Memory", *["Earlier", "Now"] * is_compared]
    table = Table("", "Work", *(Column(each, justify="right", no_wrap=True) for each in headings))
    for figure in results.figures:
        memory = "" if figure.bytes is None else f"{figure.bytes / 1e6:,.1f} MB"
        numbers = [duration(figure.seconds), f"{1 / figure.seconds:,.0f}", memory]
        if figure.earlier_seconds is not None:
            numbers += [duration(figure.earlier_seconds), _change(figure)]
        table.add_row(figure.group, Text(figure.name), *numbers)
    return table


def _change(figure: Figure) -> str:
    assert figure.earlier_seconds is not None
    ratio = figure.seconds / figure.earlier_seconds
    return f"{ratio:.2f}× slower" if ratio > 1 else f"{1 / ratio:.2f}× faster"


def _table_of_shares(figure: Figure) -> Table:
    numbers = (Column(heading, justify="right") for heading in ("Calls", "Each", "Share"))
    table = Table("System", "Part", *numbers, title=Text(figure.name))
    whole = sum(share.seconds for share in figure.systems)
    for share in figure.systems[:_MOST_SHARES]:
        each, portion = duration(share.seconds / share.calls), f"{share.seconds / whole:.1%}"
        table.add_row(Text(share.name), share.part, f"{share.calls:,}", each, portion)
    if rest := figure.systems[_MOST_SHARES:]:
        portion = f"{sum(share.seconds for share in rest) / whole:.1%}"
        table.add_row(f"{len(rest)} more: see --json", "", "", "", portion)
    return table
