"""The nodes by which a file reaches the host, and leaves it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ecs.errors import Refused
from ecs.files.file import MOST_BYTES
from ecs.match.importers import Imported
from ecs.match.screens.actions import Effect
from ecs.match.screens.nodes import Node, Tappable
from ecs.values import Cell


@dataclass(frozen=True, slots=True)
class Uploaded:
    """A whole file, in a temporary place. Whoever is given it deletes it."""

    name: str
    path: Path


@dataclass(frozen=True, slots=True)
class Importing:
    """The action of an `Upload` on a game's screen.

    The game's importers read the file while play goes on, and its attachments are stored. Then
    what `then` makes of it is played for the uploader's seat, as a tap would be.
    """

    then: Callable[[Imported[Any]], Effect | None]

    def __call__(self, imported: Imported[Any]) -> Effect | None:
        return self.then(imported)


class Upload(Tappable):
    """A button that opens a tablet's file picker, then shows the file's progress.

    On a game's screen its action is an `Importing`; on the host's, it is called with an
    `Uploaded`. Only those who are shown the node can send to it. The table says to use a tablet.
    """

    label: str
    limit: int = MOST_BYTES
    """The largest file, in bytes."""

    def arguments(self, _cells: tuple[Cell, ...], _texts: tuple[str, ...]) -> tuple[Any, ...]:
        raise Refused("Choose the file on a tablet.")


class Download(Node):
    """A button that gives a tablet the whole match as one file, with its attachments.

    The file holds every secret, and whoever is shown the node can have it. The table says to use
    a tablet.
    """

    label: str
