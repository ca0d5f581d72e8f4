"""`switchscreen`, `switchscreen play` and `switchscreen serve`."""

from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

from typer import Argument, Context, Exit, Option

from ecs import Game
from net.addresses import ALL_INTERFACES
from render.options import USUAL, TableOptions
from switchscreen.bots.playthrough import strongest_bot
from switchscreen.cli.game_options import GameOptions, parse_options
from switchscreen.cli.mistakes import Mistake, as_mistake
from switchscreen.cli.options import (
    DataFolder,
    Display,
    FrameTimes,
    Fullscreen,
    GameName,
    Plugins,
    Seed,
    Size,
    Tuio,
    data_folder,
    files,
    parse_size,
    table_options,
)
from switchscreen.plugins import find_game, load_catalog
from switchscreen.saves.seating import Occupant, Seating

if TYPE_CHECKING:
    from switchscreen.program.hosting import Opening

PORT = 8642

Host: TypeAlias = Annotated[str, Option(help="The address to listen on.")]
Port: TypeAlias = Annotated[int, Option(min=0, max=65535, help="0 picks a free port.")]
Bots: TypeAlias = Annotated[int, Option(min=0, help="How many seats bots take.")]
Players: TypeAlias = Annotated[
    int | None,
    Option(min=0, help="How many seats wait for people.", show_default="as many as are needed"),
]


def _print_version(is_asked_for: bool) -> None:
    if is_asked_for:
        print("Switch Screen", version("switchscreen"))
        raise Exit


Version: TypeAlias = Annotated[
    bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
]


def lobby(
    context: Context,
    host: Host = ALL_INTERFACES,
    port: Port = PORT,
    data_dir: DataFolder = None,
    plugin: Plugins = None,
    size: Size = None,
    fullscreen: Fullscreen = None,
    display: Display = None,
    tuio: Tuio = None,
    frame_times: FrameTimes = False,
    _version: Version = False,
) -> None:
    """A console for board games. With no command, it opens the lobby on the table."""
    if command := context.invoked_subcommand:
        is_given = data_dir or plugin or size or display or tuio or frame_times
        if (host, port) != (ALL_INTERFACES, PORT) or is_given or fullscreen is not None:
            raise Mistake(f"Put the options after the command: switchscreen {command} ...")
        return
    table = table_options(data_dir, fullscreen, display, tuio, frame_times)
    _run(None, host, port, data_dir, plugin, size, table)


def play(
    game: GameName,
    bots: Bots = 0,
    players: Players = None,
    seed: Seed = None,
    option: GameOptions = None,
    host: Host = ALL_INTERFACES,
    port: Port = PORT,
    data_dir: DataFolder = None,
    plugin: Plugins = None,
    size: Size = None,
    fullscreen: Fullscreen = None,
    display: Display = None,
    tuio: Tuio = None,
    frame_times: FrameTimes = False,
) -> None:
    """Go straight to a game on the table, and print the address to join."""
    opening = _opening(game, bots, players, seed, option, plugin)
    table = table_options(data_dir, fullscreen, display, tuio, frame_times)
    _run(opening, host, port, data_dir, plugin, size, table)


def serve(
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help="Without one, tablets get the lobby.")
    ] = None,
    bots: Bots = 0,
    players: Players = None,
    seed: Seed = None,
    option: GameOptions = None,
    host: Host = ALL_INTERFACES,
    port: Port = PORT,
    data_dir: DataFolder = None,
    plugin: Plugins = None,
) -> None:
    """Run the host with no window, and print the address to join."""
    if game is None and (bots or players is not None or seed is not None or option):
        raise Mistake(
            "--bots, --players, --seed and --option need a game: switchscreen serve GAME ..."
        )
    opening = None if game is None else _opening(game, bots, players, seed, option, plugin)
    _run(opening, host, port, data_dir, plugin, None, None)


def opening_seats(game: Game, bots: int, players: int | None) -> Seating:
    """Empty seats for people, then the bots'."""
    fewest, most = game.seats[0], game.seats[-1]
    if game.has_master:
        if max(players or 1, 1) + bots > most:
            raise Mistake(f"{game.title} has {most} seats, and a person takes the Master's.")
        players = most - bots
    elif players is None:
        players = max(fewest - bots, 1) if bots < most else 0
    if players + bots not in game.seats:
        raise Mistake(
            f"{game.title} is for {fewest} to {most} seats, but --players and --bots "
            f"come to {players + bots}."
        )
    return (Occupant(),) * players + (Occupant(bot=strongest_bot(game)),) * bots


def _opening(
    name: str,
    bots: int,
    players: int | None,
    seed: int | None,
    options: list[str] | None,
    plugins: list[Path] | None,
) -> "Opening":
    from switchscreen.program.hosting import Opening

    with as_mistake(ValueError):
        game = find_game(name, files(plugins))
    return Opening(game, opening_seats(game, bots, players), parse_options(game, options), seed)


def _run(
    opening: "Opening | None",
    host: str,
    port: int,
    data_dir: Path | None,
    plugins: list[Path] | None,
    size: str | None,
    table: TableOptions | None,
) -> None:
    from switchscreen.program.hosting import Settings, run_host

    load_catalog(files(plugins))
    folder = data_folder(data_dir)
    window = parse_size(size) if size else None
    settings = Settings(host, port, folder, files(plugins), bool(table), window, table or USUAL)
    run_host(settings, opening)
