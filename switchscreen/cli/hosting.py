"""`switchscreen`, `switchscreen play` and `switchscreen serve`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeAlias

import platformdirs
from typer import Argument, Context, Option

from ecs import Game
from ecs.match.match import Match
from net.addresses import ALL_INTERFACES
from switchscreen.bots.playthrough import blaming, strongest_bot
from switchscreen.cli.mistakes import Mistake, as_mistake
from switchscreen.cli.options import GameName, Plugins, Seed, Size, files, parse_size
from switchscreen.plugins import find_game, load_catalog
from switchscreen.saves.seating import Occupant, Seating

if TYPE_CHECKING:
    from switchscreen.program.hosting import Opening

PORT = 8642

Host: TypeAlias = Annotated[str, Option(help="The address to listen on.")]
Port: TypeAlias = Annotated[int, Option(min=0, max=65535, help="0 picks a free port.")]
DataFolder: TypeAlias = Annotated[
    Path | None, Option(metavar="DIR", help="Where saves and people are kept.")
]
Bots: TypeAlias = Annotated[int, Option(min=0, help="How many seats bots take.")]
Players: TypeAlias = Annotated[
    int | None,
    Option(min=0, help="How many seats wait for people.", show_default="as many as are needed"),
]


def lobby(
    context: Context,
    host: Host = ALL_INTERFACES,
    port: Port = PORT,
    data_dir: DataFolder = None,
    plugin: Plugins = None,
    size: Size = None,
) -> None:
    """A console for board games. With no command, it opens the lobby on the table."""
    if command := context.invoked_subcommand:
        if (host, port) != (ALL_INTERFACES, PORT) or data_dir or plugin or size:
            raise Mistake(f"Put the options after the command: switchscreen {command} ...")
        return
    _run(None, host, port, data_dir, plugin, size, has_table=True)


def play(
    game: GameName,
    bots: Bots = 0,
    players: Players = None,
    seed: Seed = None,
    host: Host = ALL_INTERFACES,
    port: Port = PORT,
    data_dir: DataFolder = None,
    plugin: Plugins = None,
    size: Size = None,
) -> None:
    """Go straight to a game on the table, and print the address to join."""
    opening = _opening(game, bots, players, seed, plugin)
    _run(opening, host, port, data_dir, plugin, size, has_table=True)


def serve(
    game: Annotated[
        str | None, Argument(metavar="[GAME]", help="Without one, tablets get the lobby.")
    ] = None,
    bots: Bots = 0,
    players: Players = None,
    seed: Seed = None,
    host: Host = ALL_INTERFACES,
    port: Port = PORT,
    data_dir: DataFolder = None,
    plugin: Plugins = None,
) -> None:
    """Run the host with no window, and print the address to join."""
    if game is None and (bots or players is not None or seed is not None):
        raise Mistake("--bots, --players and --seed need a game: switchscreen serve GAME ...")
    opening = None if game is None else _opening(game, bots, players, seed, plugin)
    _run(opening, host, port, data_dir, plugin, None, has_table=False)


def opening_seats(game: Game, bots: int, players: int | None) -> Seating:
    """Empty seats for people, then the bots'."""
    fewest, most = game.seats[0], game.seats[-1]
    if players is None:
        players = max(fewest - bots, 1) if bots < most else 0
    if players + bots not in game.seats:
        raise Mistake(
            f"{game.title} is for {fewest} to {most} seats, but --players and --bots "
            f"come to {players + bots}."
        )
    return (Occupant(),) * players + (Occupant(bot=strongest_bot(game)),) * bots


def _opening(
    name: str, bots: int, players: int | None, seed: int | None, plugins: list[Path] | None
) -> "Opening":
    from switchscreen.program.hosting import Opening

    with as_mistake(ValueError):
        game = find_game(name, files(plugins))
    seating = opening_seats(game, bots, players)
    with blaming(game.title):
        return Opening(Match.begin(game, len(seating), seed), seating, seed is not None)


def _run(
    opening: "Opening | None",
    host: str,
    port: int,
    data_folder: Path | None,
    plugins: list[Path] | None,
    size: str | None,
    *,
    has_table: bool,
) -> None:
    from switchscreen.program.hosting import Settings, run_host

    load_catalog(files(plugins))
    folder = data_folder or platformdirs.user_data_path("switchscreen", appauthor=False)
    window = parse_size(size) if size else None
    run_host(Settings(host, port, folder, files(plugins), has_table, window), opening)
