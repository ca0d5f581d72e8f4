"""The node by which a file reaches the host."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ecs.errors import Refused
from ecs.files.file import MOST_BYTES
from ecs.match.screens.nodes import Tappable
from ecs.values import Cell


@dataclass(frozen=True, slots=True)
class Uploaded:
    """A whole file, in a temporary place. Whoever is given it deletes it."""

    name: str
    path: Path


class Upload(Tappable):
    """A button that opens a tablet's file picker, then shows the file's progress.

    Its action is called with an `Uploaded`. Only those who are shown the node can send to it.
    The table says to use a tablet.
    """

    label: str
    limit: int = MOST_BYTES
    """The largest file, in bytes."""

    def arguments(self, _cells: tuple[Cell, ...], _texts: tuple[str, ...]) -> tuple[Any, ...]:
        raise Refused("Choose the file on a tablet.")
