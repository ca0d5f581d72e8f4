"""The choice of a game, or of a match to carry on with."""

from functools import partial

from ecs import Game, ui
from switchscreen.host.extensions import in_words
from switchscreen.host.gathering import seat_names
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.room import Lobby, Room
from switchscreen.host.screens.company import masthead, organiser_name
from switchscreen.host.screens.frames import table_stage, tablet_page
from switchscreen.saves.shelf import Resumable, Unusable

_GAMES_IN_ONE_COLUMN = 2
"""With more games than this, the table spreads them over its whole width."""


def lobby_screen(onlooker: Onlooker, lobby: Lobby) -> ui.Node:
    room = onlooker.room
    if not onlooker.is_in_charge:
        waiting = ui.Text(f"{organiser_name(onlooker)} is choosing a game.", align="center")
        greeting = ui.Text("You're in!", "display", "accent", align="center")
        return tablet_page(onlooker, "waiting", masthead(onlooker), ui.Column([greeting, waiting]))
    games = [_game_card(onlooker, game) for game in room.catalog.values()]
    saves = [_save_card(room, entry) for entry in lobby.saves]
    is_wide = onlooker.is_table and len(games) > _GAMES_IN_ONE_COLUMN
    parts = [
        masthead(onlooker),
        _section("Choose a game", games, 2 if is_wide else 1),
        _plugins("Plug-ins for devices", room.catalog.device_plugins),
        _section("Or carry on", saves, 2 if onlooker.is_table else 1) if saves else None,
    ]
    if not onlooker.is_table:
        return tablet_page(onlooker, "lobby", *parts)
    column = ui.Column(parts, "large", scroll=True, key="lobby")
    return table_stage(onlooker, column if is_wide else ui.Dock([column], key="lobby"))


def cover(game: Game) -> ui.Node:
    return ui.Picture(game.cover, "huge") if game.cover else ui.Icon("cards", "huge", "muted")


def _plugins(heading: str, plugins: list[str]) -> ui.Node | None:
    names = ", ".join(map(in_words, plugins))
    return ui.Text(f"{heading}: {names}", "caption", "good") if plugins else None


def _section(heading: str, cards: list[ui.Node], abreast: int) -> ui.Node:
    rows = [ui.Row(cards[start : start + abreast]) for start in range(0, len(cards), abreast)]
    return ui.Column([ui.Text(heading, "heading", "muted"), *rows])


def _game_card(onlooker: Onlooker, game: Game) -> ui.Node:
    fewest, most = game.seats[0], game.seats[-1]
    players = f"{fewest} to {most} players" if most > fewest else f"For {most}"
    footer = [
        ui.Icon("people", tone="accent"),
        ui.Text(players, tone="accent", grow=True),
        ui.Icon("next", tone="accent"),
    ]
    words = [
        ui.Text(game.title, "title"),
        ui.Text(game.summary, tone="muted"),
        _plugins("Plug-ins", game.plugins[1:]),
        ui.Row(footer),
    ]
    beside = [ui.Row([cover(game), ui.Column(words, grow=True)], "large")]
    under = [ui.Column([cover(game)], align="center"), *words]
    choose = partial(onlooker.room.choose, game)
    lines = beside if onlooker.is_table else under
    return ui.Card(lines, label=game.title, action=choose, key=game.name, grow=True)


def _save_card(room: Room, entry: Resumable | Unusable) -> ui.Node:
    if isinstance(entry, Unusable):
        heading = [ui.Icon("warning", tone="danger"), ui.Text("Cannot be resumed", "heading")]
        name = ui.Text(entry.path.name, "caption", "muted")
        return ui.Card([ui.Row(heading), ui.Text(entry.reason, tone="danger"), name], grow=True)
    title, seating = entry.title, entry.header.seating
    seats = zip(seat_names(seating), seating, strict=True)
    names = [name for name, each in seats if not (entry.game.has_master and each.is_fresh)]
    when = f"{entry.played.day} {entry.played:%B, %H:%M}"
    if entry.game.title not in title:
        when += f" · {entry.game.title}"
    lines = [
        ui.Row([ui.Icon("save", tone="good"), ui.Text(title, "heading", grow=True)]),
        ui.Text(", ".join(names)),
        ui.Text(f"Last backup, from {when}" if entry.is_backup else when, "caption", "muted"),
    ]
    label = f"Resume {'the backup of ' * entry.is_backup}{title}"
    return ui.Card(lines, label=label, action=partial(room.resume, entry), grow=True)
