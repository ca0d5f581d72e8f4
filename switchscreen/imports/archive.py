"""One pack on disk: a zip of its label, its content and its attachments. See docs/packs.md."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from ecs.match.game import Game
from ecs.match.kinds import Row, UnreadableState
from ecs.values import Resource, Value
from ecs.world import ROOT
from switchscreen.imports.reading import Reading

FORMAT = 1
"""Every later release must go on reading every earlier format."""

_LABEL, _CONTENT, _ATTACHMENTS = "pack.json", "content.json", "attachments/"


class Unusable(Exception):
    """A pack is damaged, or from a newer version. The message says which."""


class _Versioned(Value):
    format: int


class Label(_Versioned):
    game: str
    kind: str
    name: str
    summary: str
    resource: str
    version: int
    """`resource` and `version` are those that the game declared, as in a save."""


def write_pack(path: Path, reading: Reading) -> Label:
    """Fill a file that nothing else reads yet. Raises `OSError`."""
    game, imported = reading.game, reading.imported
    row = game.kinds.row(ROOT, type(imported.content), imported.content)
    label = Label(
        FORMAT, game.name, reading.kind, reading.name, imported.summary, row.name, row.version
    )
    with path.open("wb") as file:
        with ZipFile(file, "w") as archive:
            archive.writestr(_LABEL, msgspec.json.encode(label))
            archive.writestr(_CONTENT, row.data or b"", ZIP_DEFLATED)
            for name, data in imported.attachments.items():
                archive.writestr(_ATTACHMENTS + name, data)
        file.flush()
        os.fsync(file.fileno())
    return label


def read_pack(path: Path, game: Game) -> tuple[Label, Resource]:
    """The content is migrated to today's version, in memory. Raises `Unusable`."""
    with _opened(path) as archive:
        written = archive.read(_LABEL)
        if msgspec.json.decode(written, type=_Versioned).format > FORMAT:
            raise Unusable("It comes from a newer version of Switch Screen. Update this one.")
        label = msgspec.json.decode(written, type=Label)
        content = game.kinds.read(Row(ROOT, label.resource, label.version, archive.read(_CONTENT)))
    if not isinstance(content, Resource) or type(content) not in game.carried:
        raise Unusable(f"It is not for {game.title}.")
    return label, content


def read_attachment(path: Path, name: str) -> bytes | None:
    """Raises `Unusable`."""
    with _opened(path) as archive:
        member = _ATTACHMENTS + name
        return archive.read(member) if member in archive.namelist() else None


def read_attachments(path: Path) -> Iterator[tuple[str, bytes]]:
    """Raises `Unusable`."""
    with _opened(path) as archive:
        for member in archive.namelist():
            if member.startswith(_ATTACHMENTS):
                yield member.removeprefix(_ATTACHMENTS), archive.read(member)


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(path) as archive:
            yield archive
    except Unusable:
        raise
    except UnreadableState as error:
        raise Unusable(f"It cannot be used: {error}.") from error
    except PermissionError as error:
        raise Unusable(f"It cannot be read: {error.strerror}.") from error
    except Exception as error:  # A damaged zip has many ways to fail.
        raise Unusable("It is damaged. Import its file again.") from error
