"""The choice of a game, or of a match to carry on with."""

from functools import partial

from ecs import Game, ui
from switchscreen.host.gathering import seat_names
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.room import Lobby, Room
from switchscreen.host.screens.company import organiser_name, table_stage, tablet_page
from switchscreen.saves.shelf import Resumable, Unusable

_CARDS_IN_A_ROW = 3


def lobby_screen(onlooker: Onlooker, lobby: Lobby) -> ui.Node:
    room = onlooker.room
    logo = ui.Column([ui.Picture("logo", "huge", label="Switch Screen")], align="center")
    if not onlooker.is_in_charge:
        waiting = ui.Text(f"{organiser_name(onlooker)} is choosing a game.", align="center")
        greeting = ui.Text("You're in!", "title", align="center")
        return tablet_page(onlooker, "waiting", logo, ui.Column([greeting, waiting]))
    games = [_game_card(room, game) for game in room.catalog.values()]
    saves = [_save_card(room, entry) for entry in lobby.saves]
    section = _grid if onlooker.is_table else _list
    parts = section("Choose a game", games), section("Or carry on", saves) if saves else None
    if onlooker.is_table:
        return table_stage(onlooker, ui.Column([logo, *parts], "large", scroll=True, key="lobby"))
    return tablet_page(onlooker, "lobby", *parts)


def cover(game: Game) -> ui.Node:
    picture = ui.Picture(game.cover, "huge") if game.cover else ui.Icon("cards", "huge", "muted")
    return ui.Column([picture], align="center")


def _list(heading: str, cards: list[ui.Node]) -> ui.Node:
    return ui.Column([ui.Text(heading, "title"), *cards])


def _grid(heading: str, cards: list[ui.Node]) -> ui.Node:
    starts = range(0, len(cards), _CARDS_IN_A_ROW)
    rows = [ui.Row(cards[start : start + _CARDS_IN_A_ROW], "large", "center") for start in starts]
    return ui.Column([ui.Text(heading, "heading", "muted", align="center"), *rows])


def _game_card(room: Room, game: Game) -> ui.Node:
    fewest, most = game.seats[0], game.seats[-1]
    players = f"{fewest} to {most} players" if most > fewest else f"For {most}"
    lines = [
        cover(game),
        ui.Text(game.title, "title"),
        ui.Text(game.summary, tone="muted"),
        ui.Row([ui.Icon("people", tone="accent"), ui.Text(players, tone="accent")]),
    ]
    choose = partial(room.choose, game)
    return ui.Card(lines, label=game.title, action=choose, key=game.name, grow=True)


def _save_card(room: Room, entry: Resumable | Unusable) -> ui.Node:
    if isinstance(entry, Unusable):
        heading = ui.Row([ui.Icon("warning", tone="danger"), ui.Text(entry.path.stem, grow=True)])
        return ui.Card([heading, ui.Text(entry.reason, "caption", "danger")], grow=True)
    title = f"{entry.game.title}, round {entry.round}"
    when = f"{entry.played.day} {entry.played:%B, %H:%M}"
    lines = [
        ui.Row([ui.Icon("save", tone="good"), ui.Text(title, "heading", grow=True)]),
        ui.Text(", ".join(seat_names(entry.header.seating))),
        ui.Text(f"Last backup, from {when}" if entry.is_backup else when, "caption", "muted"),
    ]
    label = f"Resume {'the backup of ' * entry.is_backup}{title}"
    return ui.Card(lines, label=label, action=partial(room.resume, entry), grow=True)
