"""The errands that read an uploaded file. What is large stays on disk."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from ecs import Game, Imported, Resource
from ecs.match.kinds import Row
from ecs.match.screens.uploads import Uploaded
from ecs.world import ROOT
from switchscreen.imports.archive import Label, write_pack
from switchscreen.imports.reading import open_file, read_file
from switchscreen.imports.shelf import storing
from switchscreen.media.store import AttachmentStore
from switchscreen.plugins import load_catalog

_MOST_LINES = 12


@dataclass(frozen=True, slots=True)
class Preview:
    """All that the host needs to know of a draft."""

    label: Label
    lines: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Parcel:
    """An `Imported` on its way between processes, with only the names of its attachments."""

    content: Row
    summary: str
    report: dict[str, Any]
    preview: tuple[str, ...]
    warnings: tuple[str, ...]
    attachments: tuple[str, ...]

    def opened(self, game: Game, attachments: Mapping[str, bytes]) -> Imported[Any]:
        content = game.kinds.read(self.content)
        assert isinstance(content, Resource)
        return Imported(
            content, self.summary, self.report, self.preview, self.warnings, attachments
        )


def write_draft(uploaded: Uploaded, title: str, draft: Path, plugins: tuple[Path, ...]) -> Preview:
    """Fill `draft` with the file's pack."""
    file = open_file(uploaded.path, uploaded.name or "Upload", title)
    reading = read_file(file, load_catalog(plugins).values())
    with storing():
        label = write_pack(draft, reading)
    lines, warnings = reading.imported.preview, reading.imported.warnings
    return Preview(label, tuple(lines[:_MOST_LINES]), tuple(warnings))


def read_for_match(
    uploaded: Uploaded, name: str, staged: AttachmentStore, plugins: tuple[Path, ...]
) -> Parcel:
    """Read the file with the importers of the game of that name, and stage its attachments."""
    game = load_catalog(plugins)[name]
    imported = read_file(open_file(uploaded.path, uploaded.name or "Upload"), [game]).imported
    with storing():
        for attachment, data in imported.attachments.items():
            staged.write(attachment, data)
    return Parcel(
        game.kinds.row(ROOT, type(imported.content), imported.content),
        imported.summary,
        msgspec.to_builtins(dict(imported.report)),
        tuple(imported.preview),
        tuple(imported.warnings),
        tuple(imported.attachments),
    )
