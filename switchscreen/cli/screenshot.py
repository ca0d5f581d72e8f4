"""`switchscreen screenshot`."""

from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Option

from ecs import TABLE, ui
from ecs.match.history import Played
from ecs.match.match import Match
from ecs.match.opening import make_setup
from ecs.match.screens.feed import Feed
from ecs.match.screens.messages import Time, encode
from ecs.match.screens.pages import lay_out
from switchscreen.bots.playthrough import blaming, play_through, require_bots
from switchscreen.cli.game_options import GameOptions, parse_options
from switchscreen.cli.mistakes import Mistake, as_mistake
from switchscreen.cli.options import GameName, Plugins, Seed, Size, files, parse_size
from switchscreen.plugins import find_game


def screenshot(
    game: GameName,
    out: Annotated[Path, Option(metavar="FILE.png", help="Where the picture goes.")],
    seed: Seed = None,
    after: Annotated[int, Option(min=0, help="How many commands the bots play first.")] = 0,
    wait: Annotated[
        int, Option(min=0, metavar="SECONDS", help="How long then passes with nobody acting.")
    ] = 0,
    seats: Annotated[int | None, Option(help="How many play.", show_default="the fewest")] = None,
    bot: Annotated[str, Option(help="The bot in every seat.")] = "random",
    option: GameOptions = None,
    size: Size = "1920x1080",
    plugin: Plugins = None,
) -> None:
    """Draw the real table off screen, after bots have played for a while."""
    pixels = parse_size(size or "")
    if out.suffix.lower() != ".png":
        raise Mistake(f"--out must end in .png, and {out.name!r} does not.")
    with as_mistake(ValueError):
        found = find_game(game, files(plugin))
        options = parse_options(found, option)
        setup = make_setup(found, found.seats[0] if seats is None else seats, seed, options, ())
        require_bots(found, [bot])
    with blaming(found.title):
        match = Match.begin(found, setup.seats, int(setup.seed), options)
        inputs = play_through(match, [bot] * match.seats)
        played = len(list(islice((each for each in inputs if isinstance(each, Played)), after)))
        match.advance(wait * 1000)
        messages = _messages(match)
    _draw(messages, out, pixels)
    ending = f" The game ended after {played:,} commands." if played < after else ""
    print(f"Wrote {out}.{ending}")


def _messages(match: Match) -> list[bytes]:
    """What the table is sent when it joins a match whose seats are all taken."""
    from switchscreen.host.screens.sitting import ENDS, menu_button, rim_dock

    menus = ui.Stage([rim_dock(place, [menu_button(lambda: None)]) for place in ENDS])
    host_layer = Feed("host").show(lay_out(menus)) or b""
    return [match.view(TABLE).to_json(), host_layer, encode(Time(match.now, running=False))]


def _draw(messages: list[bytes], out: Path, size: tuple[int, int]) -> None:
    import render.screenshot

    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        render.screenshot.screenshot(messages, out, size)
    except OSError as error:
        raise Mistake(f"{out} could not be written: {error.strerror or error}.") from error
