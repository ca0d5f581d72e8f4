"""The choice of a game, or of a match to carry on with."""

from functools import partial

from ecs import Game, ui
from switchscreen.host.extensions import in_words
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.room import Lobby
from switchscreen.host.screens.company import masthead, organiser_name
from switchscreen.host.screens.frames import table_stage, tablet_page
from switchscreen.host.screens.grid import grid
from switchscreen.host.screens.saves import latest_saves, saves_dialog


def lobby_screen(onlooker: Onlooker, lobby: Lobby) -> ui.Node:
    if not onlooker.is_in_charge:
        waiting = ui.Text(f"{organiser_name(onlooker)} is choosing a game.", align="center")
        greeting = ui.Text("You're in!", "display", "accent", align="center")
        return tablet_page(onlooker, "waiting", masthead(onlooker), ui.Column([greeting, waiting]))
    catalog, saves = onlooker.room.catalog, latest_saves(onlooker, lobby)
    cards = [_game_card(onlooker, game) for game in sorted(catalog.values(), key=_readiness)]
    heading = ui.Text("Choose a game", "heading", "muted")
    parts = [
        masthead(onlooker, is_small=saves is not None),
        saves,
        ui.Column([heading, grid(cards, 2 if onlooker.is_table else 1)]),
        _plugins("Plug-ins for devices", catalog.device_plugins),
    ]
    dialog = saves_dialog(onlooker, lobby)
    if not onlooker.is_table:
        return tablet_page(onlooker, "lobby", *parts, dialog)
    return table_stage(onlooker, ui.Column(parts, scroll=True, key="lobby"), dialog)


def cover(game: Game, size: ui.Size = "huge") -> ui.Node:
    return ui.Picture(game.cover, size) if game.cover else ui.Icon("cards", size, "muted")


def _readiness(game: Game) -> tuple[bool, bool]:
    """First what a group can play at once, then what needs a Master, then what runs by itself."""
    return bool(game.benchmarks), game.has_master


def _plugins(heading: str, plugins: list[str]) -> ui.Node | None:
    names = ", ".join(map(in_words, plugins))
    return ui.Text(f"{heading}: {names}", "caption", "good") if plugins else None


def _game_card(onlooker: Onlooker, game: Game) -> ui.Node:
    fewest, most = game.seats[0], game.seats[-1]
    players = f"{fewest} to {most} players" if most > fewest else f"For {most}"
    if (here := len(onlooker.room.present)) > most:
        players = f"Seats {most} of the {here} here"
    footer = [
        ui.Icon("people", tone="accent"),
        ui.Text(players, tone="accent", grow=True),
        ui.Icon("next", tone="accent"),
    ]
    about = [ui.Text(game.summary, tone="muted"), _plugins("Plug-ins", game.plugins[1:])]
    if onlooker.is_table:
        words = ui.Column(
            [ui.Text(game.title, "title"), *about, ui.Row(footer)], "small", grow=True
        )
        lines: list[ui.Node | None] = [ui.Row([cover(game), words], "large", grow=True)]
    else:
        words = ui.Column([ui.Text(game.title, "heading"), ui.Row(footer)], "small", grow=True)
        lines = [ui.Row([cover(game, "large"), words]), *about]
    choose = partial(onlooker.room.choose, game)
    return ui.Card(lines, label=game.title, action=choose, key=game.name, grow=True)
