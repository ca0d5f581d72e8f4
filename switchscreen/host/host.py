"""Joins a room to the screens that look at it."""

import logging
from dataclasses import dataclass
from pathlib import Path

from ecs import Refused
from ecs.match.screens.messages import Tap
from net.host import Screen, Send, Site, Slot
from switchscreen.host.client import Client
from switchscreen.host.downloads import export_for
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.people import person_of
from switchscreen.host.room import Room, Sitting
from switchscreen.host.uploads import slot_for
from switchscreen.saves.errors import SaveError
from switchscreen.saves.seating import PersonId

log = logging.getLogger(__name__)


class Host:
    """The `net.host.Host` that tablets reach, and the table's way in too."""

    def __init__(self, room: Room) -> None:
        self.room = room
        self._clients: list[Client] = []
        self._is_in_a_tap = False
        room.on_change = self.refresh

    def knows(self, token: str) -> bool:
        return self.room.people.knows(person_of(token))

    def admit(self, code: str) -> str | None:
        return self.room.people.admit(code)

    def connect(self, token: str, send: Send, tab: str = "") -> Screen:
        return self._open(person_of(token), send, tab)

    def slot(self, token: str, site: Site) -> Slot:
        return slot_for(Onlooker(self.room, person_of(token)), site)

    async def export(self, token: str, site: Site, file: Path) -> str:
        return await export_for(Onlooker(self.room, person_of(token)), site, file)

    async def picture(self, token: str, stamp: str) -> bytes:
        for client in self._clients_of(person_of(token)):
            if picture := await client.picture(stamp):
                return picture
        return b""

    def connect_table(self, send: Send) -> Screen:
        return self._open(None, send, "")

    def refresh(self) -> None:
        if self._is_in_a_tap:
            return  # It is done once, at the tap's end.
        self.room.fill_seats()
        for client in self._clients:
            client.refresh()

    def tap(self, client: Client, tap: Tap) -> None:
        self._is_in_a_tap = True
        try:
            client.tap(tap)
        except Refused:
            raise
        except SaveError as error:
            raise Refused(str(error)) from error
        except Exception as error:
            log.exception("A tap could not be dealt with.")
            raise Refused("Something went wrong, so that was not done.") from error
        finally:
            self._is_in_a_tap = False
            self.refresh()

    def disconnect(self, client: Client) -> None:
        client.stop_watching()
        self._clients.remove(client)
        person = client.onlooker.person
        if person and not self._clients_of(person):
            self.room.depart(person)
        self.refresh()

    def _clients_of(self, person: PersonId) -> list[Client]:
        return [client for client in self._clients if client.onlooker.person == person]

    def _open(self, person: PersonId | None, send: Send, tab: str) -> Screen:
        if isinstance(self.room.stage, Sitting):
            self.room.stage.play.catch_up()
        if person and person in self.room.people.names:
            self.room.arrive(person)
        client = Client(Onlooker(self.room, person), send, tab)
        client.begin()
        self._clients.append(client)
        self.refresh()
        return _Connection(self, client)


@dataclass(frozen=True, slots=True)
class _Connection:
    host: Host
    client: Client

    def tap(self, tap: Tap) -> None:
        self.host.tap(self.client, tap)

    async def picture(self, stamp: str) -> bytes:
        return await self.client.picture(stamp)

    def close(self) -> None:
        self.host.disconnect(self.client)
