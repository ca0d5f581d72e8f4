"""The matches to carry on with: the latest in the lobby, and all of them in a dialog."""

from functools import partial

from ecs import ui
from switchscreen.host.gathering import seat_names
from switchscreen.host.onlooker import Onlooker, Panel
from switchscreen.host.room import Lobby, Room
from switchscreen.host.screens.company import panel_dialog
from switchscreen.host.screens.grid import grid
from switchscreen.saves.shelf import Resumable, Unusable

_LATEST = 2
_MOST_NAMED = 6


def latest_saves(onlooker: Onlooker, lobby: Lobby) -> ui.Node | None:
    if not (lobby.saves or onlooker.room.cupboard.titles):
        return None
    heading = ui.Text("Carry on", "heading", "muted", grow=True)
    more = ui.Button("All saves", "save", action=partial(onlooker.show, Panel.SAVES))
    cards = [_card(onlooker.room, entry) for entry in lobby.saves[:_LATEST]]
    return ui.Column([ui.Row([heading, more]), grid(cards, _LATEST if onlooker.is_table else 1)])


def saves_dialog(onlooker: Onlooker, lobby: Lobby) -> ui.Node | None:
    if onlooker.panel is not Panel.SAVES:
        return None
    room = onlooker.room
    listed = [_listed(room, entry) for entry in lobby.saves]
    away = [_put_away(room, *item) for item in reversed(room.cupboard.titles.items())]
    heading = ui.Text("Put away", "heading", "muted") if away else None
    return panel_dialog(onlooker, "All saves", *listed, heading, *away)


def _listed(room: Room, entry: Resumable | Unusable) -> ui.Node:
    name = entry.path.name
    if isinstance(entry, Resumable) and entry.is_backup:  # It goes with its damaged save.
        return ui.Row([_card(room, entry)], key=name)
    title = f"{entry.title}, {_when(entry)}" if isinstance(entry, Resumable) else name
    hide = partial(room.put_away, name, title)
    button = ui.Button(f"Put away {title}", "hide", style="icon", action=hide)
    return ui.Row([_card(room, entry), button], key=name)


def _put_away(room: Room, name: str, title: str) -> ui.Node:
    show = partial(room.bring_back, name)
    button = ui.Button(f"Bring back {title}", "undo", style="icon", action=show)
    return ui.Row([ui.Text(title, tone="muted", grow=True), button], key=f"away-{name}")


def _card(room: Room, entry: Resumable | Unusable) -> ui.Node:
    key = entry.path.name
    if isinstance(entry, Unusable):
        heading = [ui.Icon("warning", tone="danger"), ui.Text("Cannot be resumed", "heading")]
        why, name = ui.Text(entry.reason, tone="danger"), ui.Text(key, "caption", "muted")
        return ui.Card([ui.Row(heading), why, name], grow=True, key=key)
    title, seating, when = entry.title, entry.header.seating, _when(entry)
    seats = zip(seat_names(seating), seating, strict=True)
    names = [name for name, each in seats if not (entry.game.has_master and each.is_fresh)]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"and {len(names) - _MOST_NAMED + 1} more"]
    if entry.game.title not in title:
        when += f" · {entry.game.title}"
    lines = [
        ui.Row([ui.Icon("play", tone="good"), ui.Text(title, "heading", grow=True)]),
        ui.Text(", ".join(names)),
        ui.Text(f"Last backup, from {when}" if entry.is_backup else when, "caption", "muted"),
    ]
    label = f"Resume {'the backup of ' * entry.is_backup}{title}"
    return ui.Card(lines, label=label, action=partial(room.resume, entry), grow=True, key=key)


def _when(entry: Resumable) -> str:
    return f"{entry.played.day} {entry.played:%B, %H:%M}"
