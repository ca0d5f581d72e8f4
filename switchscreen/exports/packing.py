"""Writes an export."""

import os
import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from ecs.match.match import Match
from switchscreen.exports import manifest
from switchscreen.media.attachments import find_attachment, has_attachment
from switchscreen.plugins import load_catalog
from switchscreen.saves.errors import SaveError
from switchscreen.saves.reading import read_save
from switchscreen.saves.schema import Header
from switchscreen.saves.seating import MASTER
from switchscreen.saves.shelf import title_of
from switchscreen.saves.writing import reporting_failure, write_whole


@dataclass(frozen=True, slots=True)
class Exported:
    file_name: str
    """A name to offer, in ASCII."""
    attachments: int
    warnings: tuple[str, ...]


def export_save(save: Path, out: Path, data_folder: Path, plugins: tuple[Path, ...]) -> Exported:
    """Write `out` whole, or raise `SaveError`. A host may be writing to the save meanwhile."""
    saved = read_save(save)
    match = saved.restore(Match, load_catalog(plugins))
    game, title = match.game.name, title_of(match)
    used = sorted(set(match.game.attachments_of(match.view(MASTER))))
    found = [name for name in used if has_attachment(data_folder, game, name)]
    contents = manifest.Manifest(manifest.FORMAT, game, title, tuple(found))
    with reporting_failure(out), TemporaryDirectory(".part", ".", out.parent) as folder:
        copy, draft = Path(folder, manifest.SAVE), Path(folder, "export")
        write_portable(copy, match, saved.header)
        _write(draft, contents, copy, data_folder)
        draft.replace(out)
    words = "-".join(re.findall("[a-z0-9]+", title.lower()))[:40] or "match"
    lost = f"Left out, since the data folder lacks them: {len(used) - len(found)} of its pictures."
    name = f"{words}-{date.today()}{manifest.SUFFIX}"
    return Exported(name, len(found), (lost,) if found != used else ())


def write_portable(path: Path, match: Match, header: Header) -> None:
    """A save whose seats have their names, but no holder and no PIN."""
    seating = tuple(occupant.but(person=None, pin="") for occupant in header.seating)
    write_whole(path, match, Header(match.setup, header.names, seating))


def _write(draft: Path, contents: manifest.Manifest, save: Path, data_folder: Path) -> None:
    draft.touch(0o600)
    with draft.open("wb") as file:
        with ZipFile(file, "w") as archive:
            archive.writestr(manifest.MANIFEST, msgspec.json.encode(contents))
            archive.write(save, manifest.SAVE, ZIP_DEFLATED)
            for index, name in enumerate(contents.attachments):
                data = find_attachment(data_folder, contents.game, name) or b""
                archive.writestr(manifest.attachment_member(index), data)
            if objection := manifest.why_too_large([each.file_size for each in archive.filelist]):
                raise SaveError(f"The match is too large for one file. {objection}")
        file.flush()
        os.fsync(file)
