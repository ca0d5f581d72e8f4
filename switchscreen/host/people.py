"""Everyone who has joined this table, the join code, and who is the organiser."""

import secrets
import sqlite3
from collections import deque
from hashlib import blake2b
from pathlib import Path

from ecs import Refused, Words
from switchscreen.saves.seating import PersonId

NAME_LIMIT = 16
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # None that is read as another.
_CODE_LENGTH = 6
_MOST_NAMELESS = 1024
_TABLES = """
CREATE TABLE IF NOT EXISTS people (id TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
"""


def person_of(token: str) -> PersonId:
    return PersonId(blake2b(token.encode(), digest_size=16).hexdigest())


class People:
    """Kept in a small database, which several hosts may share. It holds no token."""

    def __init__(self, path: Path) -> None:
        path.touch(0o600)
        self._database = sqlite3.connect(path, isolation_level=None)
        self._database.executescript(_TABLES)
        code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))
        self._database.execute("INSERT OR IGNORE INTO settings VALUES ('code', ?)", [code])
        settings = dict(self._database.execute("SELECT * FROM settings"))
        self.code: str = settings["code"]
        self.names: dict[PersonId, str] = dict(self._database.execute("SELECT * FROM people"))
        self.organiser: PersonId | None = settings.get("organiser")
        self._nameless: deque[PersonId] = deque(maxlen=_MOST_NAMELESS)
        self._last_organiser = self.organiser
        self._needs_organiser = True

    def close(self) -> None:
        self._database.close()

    def admit(self, code: str) -> str | None:
        """A new token, for the right code. It is stored once its holder has given a name."""
        if not secrets.compare_digest(code.strip().upper().encode(), self.code.encode()):
            return None
        token = secrets.token_urlsafe(24)
        self._nameless.append(person_of(token))
        return token

    def knows(self, person: PersonId) -> bool:
        return person in self.names or person in self._nameless

    def name(self, person: PersonId, name: str) -> None:
        name = " ".join(name.split())
        if objection := Words(NAME_LIMIT, example="").objection(name):
            raise Refused(objection)
        self._store("REPLACE INTO people VALUES (?, ?)", person, name)
        self.names[person] = name

    def greet(self, person: PersonId) -> None:
        """The first to arrive is the organiser, until last time's organiser comes."""
        if person == self._last_organiser:
            self.appoint(person)
        elif self._needs_organiser:
            self._set_organiser(person)

    def keep_organiser(self) -> None:
        """Hold the post for last time's organiser, however long they take to reconnect."""
        self._needs_organiser = self.organiser is None

    def appoint(self, person: PersonId) -> None:
        self._set_organiser(person)
        self._last_organiser = None

    def _set_organiser(self, person: PersonId) -> None:
        if person != self.organiser:
            self._store("REPLACE INTO settings VALUES ('organiser', ?)", person)
        self.organiser = person
        self._needs_organiser = False

    def _store(self, statement: str, *values: str) -> None:
        try:
            self._database.execute(statement, values)
        except sqlite3.Error as error:
            raise Refused(f"The table could not note that down: {error}.") from error
