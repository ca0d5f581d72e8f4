"""The seats of the chosen game, and its Start button."""

from functools import partial

from ecs import Seat, ui
from switchscreen.host.gathering import Gathering, seat_names, seat_of
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.screens.company import organiser_name
from switchscreen.host.screens.frames import table_stage, tablet_page
from switchscreen.host.screens.grid import grid
from switchscreen.host.screens.lobby import cover
from switchscreen.host.screens.seats import free_seat_card, level_button, seat_card
from switchscreen.host.screens.settings import setting_dialog, settings_list

_SEATS_IN_TWO_COLUMNS = 6


def gathering_screen(onlooker: Onlooker, gathering: Gathering) -> ui.Node:
    game, taken = gathering.game, len(gathering.seating)
    seats = [_seat(onlooker, gathering, seat) for seat in range(taken)]
    settings, dialog = settings_list(onlooker, gathering), setting_dialog(onlooker, gathering)
    more = _more_seats(onlooker, gathering)
    words = [ui.Text(game.title, "title"), ui.Text(game.summary, tone="muted")]
    if not onlooker.is_table:
        # The seats come last, so that however many fill, Start stays where it is.
        buttons = ui.Column([*more, _controls(onlooker, gathering)])
        parts = [ui.Column(words), settings, buttons, ui.Column(seats), dialog]
        return tablet_page(onlooker, "gathering", *parts)
    # Every seat is drawn, so that no button moves from under a finger as they fill.
    seats += (free_seat_card(seat, is_next=seat == taken) for seat in range(taken, game.seats[-1]))
    abreast = 2 if len(seats) <= _SEATS_IN_TWO_COLUMNS else 3
    parts = [
        ui.Row([cover(game), ui.Column(words, grow=True)], "large"),
        grid(seats, abreast, scroll=True),
        settings,
        _controls(onlooker, gathering, *more),
    ]
    return table_stage(onlooker, ui.Column(parts, "large", key="gathering"), dialog)


def _seat(onlooker: Onlooker, gathering: Gathering, seat: Seat) -> ui.Node:
    occupant, name = gathering.seating[seat], seat_names(gathering.seating)[seat]
    if occupant.is_empty:
        return seat_card(onlooker, seat)
    level = level_button(occupant.bot, partial(gathering.change_level, seat))
    remove = partial(gathering.remove, seat)
    leave = ui.Button(f"Remove {name}", "close", style="icon", action=remove, key="remove")
    move = partial(gathering.move_up, seat)
    up = ui.Button(f"Move {name} up", "upgrade", style="icon", action=move, key="up")
    is_theirs = onlooker.is_in_charge or seat == onlooker.seat
    return seat_card(
        onlooker,
        seat,
        level if occupant.bot and onlooker.is_in_charge else None,
        up if is_theirs and gathering.can_move_up(seat) else None,
        leave if is_theirs else None,
    )


def _more_seats(onlooker: Onlooker, gathering: Gathering) -> list[ui.Node]:
    why_not, buttons = gathering.why_no_room, list[ui.Node]()
    if onlooker.person and gathering.needs_master:
        name = onlooker.room.people.names[onlooker.person]
        take = partial(gathering.make_master, onlooker.person, name)
        buttons.append(ui.Button("Be the Master", "crown", action=take, key="master"))
    if onlooker.person and onlooker.seat is None:
        sit_down = partial(gathering.sit_down, onlooker.person)
        buttons.append(ui.Button("Sit down", "person", action=sit_down, why_not=why_not, key="sit"))
    if onlooker.is_in_charge:
        add = gathering.add_bot
        buttons.append(ui.Button("Add a bot", "plus", action=add, why_not=why_not, key="add"))
    return buttons


def _controls(onlooker: Onlooker, gathering: Gathering, *between: ui.Node) -> ui.Node:
    if not onlooker.is_in_charge:
        return ui.Text(f"{organiser_name(onlooker)} will start the game.", align="center")
    why_not, start = gathering.why_not_start, partial(onlooker.room.start, gathering)
    buttons = [
        ui.Button("Games", "back", action=onlooker.room.return_to_lobby),
        *between,
        ui.Button("Start", "play", style="primary", action=start, why_not=why_not, grow=True),
    ]
    advice = _advice(onlooker, gathering)
    hint = ui.Text(
        advice or "Ready when you are.", tone="accent" if advice else "muted", align="center"
    )
    return ui.Column([ui.Row(buttons), hint], "small")


def _advice(onlooker: Onlooker, gathering: Gathering) -> str:
    """What stands in the way of a start, or else who would be left out of it."""
    if gathering.needs_master and onlooker.is_table:
        return "Needs a Master. One of you taps “Be the Master” on their tablet."
    present = onlooker.room.present.items()
    standing = [name for person, name in present if seat_of(person, gathering.seating) is None]
    left_out = f"No seat for {', '.join(standing)}. {gathering.why_no_room}".strip()
    return gathering.why_not_start or left_out * bool(standing)
