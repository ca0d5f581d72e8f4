"""The seats of the chosen game, and its Start button."""

from functools import partial

from ecs import Seat, ui
from switchscreen.host.gathering import Gathering, seat_names
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.screens.company import organiser_name, table_stage, tablet_page
from switchscreen.host.screens.lobby import cover
from switchscreen.host.screens.seats import level_button, seat_card


def gathering_screen(onlooker: Onlooker, gathering: Gathering) -> ui.Node:
    game = gathering.game
    title = [
        cover(game) if onlooker.is_table else None,
        ui.Text(game.title, "display", align="center"),
        ui.Text(game.summary, tone="muted", align="center"),
    ]
    seats = [_seat(onlooker, gathering, seat) for seat in range(len(gathering.seating))]
    parts = [
        ui.Column(title, "small"),
        ui.Column([*seats, *_more_seats(onlooker, gathering)]),
        _controls(onlooker, gathering),
    ]
    if onlooker.is_table:
        return table_stage(onlooker, ui.Dock(parts, key="gathering"))
    return tablet_page(onlooker, "gathering", *parts)


def _seat(onlooker: Onlooker, gathering: Gathering, seat: Seat) -> ui.Node:
    occupant, name = gathering.seating[seat], seat_names(gathering.seating)[seat]
    level = level_button(occupant.bot, partial(gathering.change_level, seat))
    remove = partial(gathering.remove, seat)
    leave = ui.Button(f"Remove {name}", "close", style="icon", action=remove, key="remove")
    return seat_card(
        onlooker,
        seat,
        level if occupant.bot and onlooker.is_in_charge else None,
        leave if onlooker.is_in_charge or seat == onlooker.seat else None,
    )


def _more_seats(onlooker: Onlooker, gathering: Gathering) -> list[ui.Node]:
    why_not, buttons = gathering.why_no_room, list[ui.Node]()
    if onlooker.person and onlooker.seat is None:
        sit_down = partial(gathering.sit_down, onlooker.person)
        buttons.append(ui.Button("Sit down", "person", action=sit_down, why_not=why_not, key="sit"))
    if onlooker.is_in_charge:
        add = gathering.add_bot
        buttons.append(ui.Button("Add a bot", "plus", action=add, why_not=why_not, key="add"))
    return buttons


def _controls(onlooker: Onlooker, gathering: Gathering) -> ui.Node:
    if not onlooker.is_in_charge:
        return ui.Text(f"{organiser_name(onlooker)} will start the game.", align="center")
    why_not, start = gathering.why_not_start, partial(onlooker.room.start, gathering)
    buttons = [
        ui.Button("Games", "back", action=onlooker.room.return_to_lobby),
        ui.Button("Start", "play", style="primary", action=start, why_not=why_not, grow=True),
    ]
    hint = ui.Text(why_not, "caption", "muted", align="center") if why_not else None
    return ui.Column([ui.Row(buttons), hint], "small")
