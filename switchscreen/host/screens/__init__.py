"""The "host" layer of every screen, as a function of the room and of who is looking."""

from ecs import ui
from switchscreen.host.gathering import Gathering
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.room import Lobby, Sitting
from switchscreen.host.screens.gathering import gathering_screen
from switchscreen.host.screens.lobby import lobby_screen
from switchscreen.host.screens.naming import name_screen
from switchscreen.host.screens.sitting import sitting_screen


def draw(onlooker: Onlooker) -> ui.Node:
    person, room = onlooker.person, onlooker.room
    if person and person not in room.people.names:
        return name_screen(onlooker, person)
    match room.stage:
        case Lobby() as lobby:
            return lobby_screen(onlooker, lobby)
        case Gathering() as gathering:
            return gathering_screen(onlooker, gathering)
        case Sitting() as sitting:
            return sitting_screen(onlooker, sitting)
