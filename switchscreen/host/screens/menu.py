"""The dialogs over a match: the menu and its panels, the pause, and requests for seats."""

from functools import partial

from ecs import Refused, Seat, ui
from switchscreen.host.gathering import seat_names
from switchscreen.host.onlooker import Onlooker, Panel
from switchscreen.host.room import Sitting
from switchscreen.host.screens.company import invitation_dialog, panel_dialog, people_dialog
from switchscreen.host.screens.devices import devices_button, devices_dialog
from switchscreen.host.screens.naming import rename_dialog
from switchscreen.host.screens.pins import pin_dialog
from switchscreen.host.screens.preferences import preferences_button, preferences_dialog
from switchscreen.host.screens.seats import level_button, seat_card


def dialog(onlooker: Onlooker, sitting: Sitting) -> ui.Node | None:
    """The one dialog that this screen shows, if any."""
    return _requests(onlooker, sitting) or _panel(onlooker, sitting) or _pause(onlooker, sitting)


def _panel(onlooker: Onlooker, sitting: Sitting) -> ui.Node | None:
    match onlooker.panel:
        case Panel.MENU:
            return panel_dialog(onlooker, "Menu", *_menu(onlooker, sitting))
        case Panel.INVITATION:
            return invitation_dialog(onlooker)
        case Panel.SEATS:
            seats = [_seat(onlooker, sitting, seat) for seat in range(sitting.play.match.seats)]
            return panel_dialog(onlooker, "Seats", *seats)
        case Panel.NAME:
            return rename_dialog(onlooker)
        case Panel.PREFERENCES:
            return preferences_dialog(onlooker)
        case Panel.DEVICES:
            return devices_dialog(onlooker)
        case Panel.PEOPLE:
            return people_dialog(onlooker)
        case Panel.PIN if sitting.claims.is_masters(onlooker.seat):
            return pin_dialog(onlooker, sitting.claims)
    return None


def _may_pause(onlooker: Onlooker) -> bool:
    return onlooker.is_in_charge or onlooker.seat is not None


def _menu(onlooker: Onlooker, sitting: Sitting) -> list[ui.Node | None]:
    play, room = sitting.play, onlooker.room

    def pause() -> None:
        who = room.people.names[onlooker.person] if onlooker.person else "Someone at the table"
        play.pause(f"{who} paused the game.")
        onlooker.close_panel()

    def resume() -> None:
        play.resume()
        onlooker.close_panel()

    def opens(label: str, icon: str, panel: Panel) -> ui.Node:
        return ui.Button(label, icon, action=partial(onlooker.show, panel))

    toggle = ui.Button("Pause", "pause", action=pause)
    if play.pause_reason:
        toggle = ui.Button("Resume", "play", action=resume)
    is_master = sitting.claims.is_masters(onlooker.seat)
    leave = ui.Button("Save and go to the lobby", "home", action=room.return_to_lobby)
    return [
        toggle if _may_pause(onlooker) and not play.match.outcome else None,
        opens("Invite", "tablet", Panel.INVITATION),
        opens("Seats", "people", Panel.SEATS),
        opens("The Master's PIN", "lock", Panel.PIN) if is_master else None,
        devices_button(onlooker),
        opens("Who is here", "crown", Panel.PEOPLE) if room.present else None,
        None if onlooker.is_table else opens("Change name", "person", Panel.NAME),
        preferences_button(onlooker),
        leave if onlooker.is_in_charge else None,
    ]


def _seat(onlooker: Onlooker, sitting: Sitting, seat: Seat) -> ui.Node:
    occupant, claims = sitting.play.seating[seat], sitting.claims
    if claims.is_masters(seat) or not (onlooker.is_in_charge or seat == onlooker.seat):
        return seat_card(onlooker, seat)

    def vacate() -> None:
        if seat == onlooker.seat:
            onlooker.close_panel()
        claims.vacate(seat)

    if not occupant.bot:
        hand_over = partial(claims.hand_to_bot, seat)
        free = ui.Button(f"Free {occupant.name}'s seat", "exit", style="icon", action=vacate)
        bot = ui.Button("Let a bot play", action=hand_over)
        return seat_card(onlooker, seat, bot, free if occupant.person else None)
    label = f"Hand back to {occupant.name}" if occupant.person else "Free this seat"
    return seat_card(
        onlooker,
        seat,
        level_button(occupant.bot, partial(claims.change_level, seat)),
        ui.Button(label, "undo", style="icon", action=partial(claims.take_back, seat)),
    )


def _requests(onlooker: Onlooker, sitting: Sitting) -> ui.Node | None:
    """The claims that this screen may settle."""
    claims, room = sitting.claims, onlooker.room

    def may_settle(seat: Seat) -> bool:
        return claims.may_settle(seat, onlooker.person, room.present)

    def approve_all() -> None:
        if not all(map(may_settle, shown.values())):
            raise Refused("The Master is back, and decides who gets that seat.")
        claims.approve(shown)

    shown = {person: seat for person, seat in claims.waiting.items() if may_settle(seat)}
    if not shown:
        return None
    rows: list[ui.Node] = []
    for person, seat in shown.items():
        name, holder = room.people.names[person], seat_names(room.seating)[seat]
        words = f"{name} asks for {holder}'s seat."
        if name == holder:
            words = f"{name} is back, on another device."
        if claims.is_masters(seat):
            words += " It is the Master's seat, which sees every secret."
        if room.seating[seat].person in room.present:
            words += " The seat's holder is still connected."
        refuse = partial(claims.withdraw, person)
        button = ui.Button(f"Refuse {name}", "close", style="icon", action=refuse)
        rows.append(ui.Row([ui.Icon(seat=seat), ui.Text(words, grow=True), button]))
    label = "Approve" if len(shown) == 1 else "Approve all"
    approve = ui.Button(label, "check", style="primary", action=approve_all)
    return ui.Dialog([*rows, approve], "Seat requests", key="requests")


def _pause(onlooker: Onlooker, sitting: Sitting) -> ui.Node | None:
    play = sitting.play
    if not (play.pause_reason and _may_pause(onlooker)):
        return None
    buttons = [
        ui.Button("Resume", "play", style="primary", action=play.resume, grow=True),
        ui.Button("Menu", "menu", action=partial(onlooker.show, Panel.MENU)),
    ]
    return ui.Dialog([ui.Text(play.pause_reason), ui.Row(buttons)], "Paused", key="paused")
