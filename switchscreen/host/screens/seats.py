"""One seat, as a line of a list."""

from collections.abc import Callable

from ecs import Seat, ui
from switchscreen.host.gathering import seat_names
from switchscreen.host.onlooker import Onlooker
from switchscreen.saves.seating import MASTER


def seat_card(onlooker: Onlooker, seat: Seat, *buttons: ui.Node | None) -> ui.Node:
    name = seat_names(onlooker.room.seating)[seat]
    status = _status(onlooker, seat)
    if onlooker.room.has_master and seat == MASTER:
        has_name = onlooker.room.seating[seat].name
        name, status = (name, f"Master · {status}") if has_name else ("Master", status)
    lines = [ui.Text(name, "heading"), ui.Text(status, "caption", "muted")]
    who = [ui.Icon(size="medium", seat=seat), ui.Column(lines, "none", grow=True)]
    shown = [each for each in buttons if isinstance(each, ui.Button)]
    rows = [
        ui.Row([*who, *buttons], "small" if len(shown) > 2 else "medium", grow=onlooker.is_table)
    ]
    if not onlooker.is_table and len(shown) > 1 and shown[0].style != "icon":
        rows = [ui.Row(who), ui.Row(buttons, justify="end")]  # Or a phone would break the name.
    return ui.Card(rows, seat=seat, key=f"seat-{seat}")


def free_seat_card(seat: Seat, *, is_next: bool) -> ui.Node:
    advice = "Scan the code to sit here, or add a bot" if is_next else f"Seat {seat + 1}"
    hint = ui.Text(advice, "caption", "muted")
    lines = ui.Column([ui.Text("Free", "heading", "muted"), hint], "none", grow=True)
    return ui.Card(
        [ui.Row([ui.Icon("person", "medium", "muted"), lines], grow=True)], key=f"seat-{seat}"
    )


def level_button(bot: str, change: Callable[[], None]) -> ui.Node:
    return ui.Button(bot.capitalize(), action=change, key="level")


def _status(onlooker: Onlooker, seat: Seat) -> str:
    occupant = onlooker.room.seating[seat]
    if occupant.is_empty:
        return "Empty"
    if occupant.bot:
        return "A bot is standing in" if occupant.person else occupant.bot.capitalize()
    if occupant.person == onlooker.person:
        return "You"
    return "Here" if occupant.person in onlooker.room.present else "Away"
