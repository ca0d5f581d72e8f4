"""The little that lies over a match in progress."""

from functools import partial
from typing import Literal

from ecs import TABLE, Seat, ui
from switchscreen.host.onlooker import Onlooker, Panel
from switchscreen.host.room import Sitting
from switchscreen.host.screens.company import organiser_name, qr_code
from switchscreen.host.screens.menu import dialog
from switchscreen.host.screens.pins import pin_form
from switchscreen.host.screens.seats import seat_card
from switchscreen.saves.seating import MASTER, PersonId

ENDS: tuple[ui.Place, ...] = ("west", "east")
"""The host's places on the table during a match. The corners are the game's."""


def sitting_screen(onlooker: Onlooker, sitting: Sitting) -> ui.Node:
    if onlooker.person is None:
        docks = [_dock(onlooker, sitting, place) for place in ENDS]
        return ui.Stage([*docks, dialog(onlooker, sitting)])
    if onlooker.seat is None:
        return _standing(onlooker, onlooker.person, sitting)
    return _bar(onlooker, onlooker.seat, sitting)


def rim_dock(place: ui.Place, buttons: list[ui.Node], above: ui.Node | None = None) -> ui.Node:
    column = ui.Column([above, ui.Row(buttons, "small")], "small", align="center")
    return ui.Dock([column], place, key=place)


def menu_button(action: ui.Action, *, is_round: bool = False) -> ui.Node:
    style: Literal["icon", "plain"] = "icon" if is_round else "plain"
    return ui.Button("Menu", "menu", style=style, action=action, key="menu")


def _dock(onlooker: Onlooker, sitting: Sitting, place: ui.Place) -> ui.Node:
    has_room = sitting.play.match.outcome is None and _awaits_people(sitting)
    # The bare code, narrowed by two gaps: any larger, and it would reach over the game.
    invitation = ui.Row([ui.Column(), qr_code(onlooker.room.invitation), ui.Column()], "large")
    absence = None if has_room else _absence(onlooker, sitting)
    others = [absence] if absence else _afterwards(onlooker, sitting)
    menu = menu_button(partial(onlooker.show, Panel.MENU), is_round=bool(others))
    return rim_dock(place, [*others, menu], invitation if has_room else None)


def _absence(onlooker: Onlooker, sitting: Sitting) -> ui.Node | None:
    """Says so when the game waits only for people who are away, and leads to their seats."""
    play = sitting.play
    awaited = [play.seating[seat] for seat in play.match.view(TABLE).waiting_on()]
    if not awaited or any(each.bot or each.person in onlooker.room.present for each in awaited):
        return None
    names = [each.name for each in awaited if each.person]
    show = partial(onlooker.show, Panel.SEATS)
    if not names:
        return None
    return ui.Button(f"{names[0]} is away", "warning", tone="accent", action=show, key="away")


def _awaits_people(sitting: Sitting) -> bool:
    """A Master's game nearly always has empty seats, so it stops asking once a player has one."""
    seating = sitting.play.seating
    if sitting.play.match.game.has_master and any(each.person for each in seating[1:]):
        return seating[MASTER].is_empty
    return any(occupant.is_empty for occupant in seating)


def _bar(onlooker: Onlooker, seat: Seat, sitting: Sitting) -> ui.Node:
    occupant = sitting.play.seating[seat]
    take_back = partial(sitting.claims.take_back, seat)
    is_replaced = occupant.bot and not sitting.play.match.outcome
    parts = [
        ui.Icon(seat=seat),
        ui.Text(occupant.name, "heading", seat=seat, grow=True),
        ui.Button("Take over", "bot", action=take_back) if is_replaced else None,
        *_afterwards(onlooker, sitting),
        _menu_button(onlooker),
        dialog(onlooker, sitting),
    ]
    return ui.Row(parts, key="bar")


def _standing(onlooker: Onlooker, person: PersonId, sitting: Sitting) -> ui.Node:
    """For someone with no seat: nothing of the match, only the seats to ask for."""
    claims, seating = sitting.claims, sitting.play.seating

    def button(seat: Seat) -> ui.Node | None:
        if seating[seat].pin:
            return None
        if claims.waiting.get(person) == seat:
            return ui.Button("Cancel", "close", action=partial(claims.withdraw, person))
        label = "Sit here" if seating[seat].is_fresh else "Ask for it"
        return ui.Button(label, action=partial(claims.ask, person, seat))

    advice = "Is one of these seats yours? If not, ask for one, or wait for the next game."
    if person in claims.waiting:
        advice = f"Waiting for {organiser_name(onlooker)}, the seat's holder or the table to agree."
        if not claims.may_settle(claims.waiting[person], None, onlooker.room.present):
            advice = "Waiting for the Master to agree."
    title = ui.Text(sitting.play.match.game.title, "title", grow=True)
    parts = [
        ui.Row([title, *_afterwards(onlooker, sitting), _menu_button(onlooker)]),
        ui.Text(advice, tone="muted"),
        pin_form(person, claims) if seating[MASTER].pin else None,
        *(seat_card(onlooker, seat, button(seat)) for seat in range(len(seating))),
        dialog(onlooker, sitting),
    ]
    return ui.Column(parts, scroll=True, key="standing")


def _menu_button(onlooker: Onlooker) -> ui.Node:
    return menu_button(partial(onlooker.show, Panel.MENU), is_round=True)


def _afterwards(onlooker: Onlooker, sitting: Sitting) -> list[ui.Node]:
    room = onlooker.room
    if not (sitting.play.match.outcome and onlooker.is_in_charge):
        return []
    again = partial(room.play_again, sitting.play)
    return [
        ui.Button("Play again", style="primary", action=again, key="again"),
        ui.Button("Lobby", "home", style="icon", action=room.return_to_lobby, key="lobby"),
    ]
