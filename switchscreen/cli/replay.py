"""`switchscreen replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option, echo

from switchscreen.cli.mistakes import Mistake
from switchscreen.cli.options import (
    DataFolder,
    Display,
    FrameTimes,
    Fullscreen,
    Plugins,
    Size,
    Tuio,
    data_folder,
    files,
    parse_size,
    table_options,
)
from switchscreen.plugins import load_catalog
from switchscreen.saves import replaying
from switchscreen.saves.reading import read_save


def replay(
    file: Annotated[Path, Argument(metavar="FILE", help="A save.")],
    verify: Annotated[
        bool,
        Option("--verify", help="Re-run it with no window, and exit 1 at the first difference."),
    ] = False,
    plugin: Plugins = None,
    data_dir: DataFolder = None,
    size: Size = None,
    fullscreen: Fullscreen = None,
    display: Display = None,
    tuio: Tuio = None,
    frame_times: FrameTimes = False,
) -> None:
    """Watch a saved match on the table, or check that it plays out as it was recorded."""
    from switchscreen.program.replay import run_replay

    saved, catalog = read_save(file), load_catalog(files(plugin))
    try:
        if verify:
            replaying.verify(saved, catalog)
            echo(f"{file.name}: all {len(saved.history):,} inputs replay as they were recorded.")
        else:
            options = table_options(data_dir, fullscreen, display, tuio, frame_times)
            window = parse_size(size) if size else None
            run_replay(saved, catalog, data_folder(data_dir), window, options)
    except replaying.Diverged as difference:
        if saved.game(catalog).source != saved.header.setup.source:
            changed = f"The game's code has changed since {file.name} was played."
            raise Mistake(f"{changed} {difference}") from difference
        echo(f"{file.name} differs. {difference}", err=True)
        raise Exit(1) from difference
