"""Checks an export in a staging folder, and then adds it to the saves."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import msgspec

from ecs import BadFile
from ecs.match.match import Match
from switchscreen.exports import manifest
from switchscreen.exports.packing import write_portable
from switchscreen.imports.shelf import storing
from switchscreen.media.store import AttachmentStore
from switchscreen.plugins import load_catalog
from switchscreen.saves.errors import Damaged, SaveError
from switchscreen.saves.reading import read_save
from switchscreen.saves.shelf import new_save_path, title_of


@dataclass(frozen=True, slots=True)
class Unpacked:
    """A match that waits in its staging folder."""

    staging: Path
    game: str
    title: str
    lines: tuple[str, ...]
    attachments: tuple[str, ...]

    def adopt(self, data_folder: Path) -> Path:
        """Make a new save of it, or raise `Refused` having changed nothing."""
        store, saves = AttachmentStore(data_folder, self.game), data_folder / "saves"
        with storing():
            saves.mkdir(0o700, exist_ok=True)
            adopted = store.adopt(AttachmentStore(self.staging, self.game), self.attachments)
            try:
                return (self.staging / manifest.SAVE).rename(new_save_path(saves, self.game))
            except OSError:
                store.disown(adopted)
                raise


def unpack(file: Path, staging: Path, plugins: tuple[Path, ...]) -> Unpacked:
    """Read and check all of it, or raise `BadFile` or `Refused`."""
    with _blaming_file():
        archive = ZipFile(file)
    with archive:
        with _blaming_file():
            contents = _manifest(archive)
        match, names = _unpack_save(archive, staging / manifest.SAVE, plugins)
        staged = AttachmentStore(staging, match.game.name)
        for index, name in enumerate(contents.attachments):
            data = _read(archive, manifest.attachment_member(index))
            with storing():
                staged.write(name, data)
    count = len(contents.attachments)
    lines = [
        f"A match of {match.game.title}, with {count} {'picture' if count == 1 else 'pictures'}",
        ", ".join(names),
        "It is over, so the lobby will not list it." if match.outcome else "",
    ]
    shown = tuple(filter(None, lines))
    return Unpacked(staging, match.game.name, title_of(match), shown, contents.attachments)


def _manifest(archive: ZipFile) -> manifest.Manifest:
    members = archive.infolist()
    if any(each.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for each in members):
        raise BadFile("It is compressed in a way that no export is.")
    if archive.getinfo(manifest.MANIFEST).file_size > manifest.MOST_MANIFEST_BYTES:
        raise BadFile(f"Its manifest is larger than {manifest.MOST_MANIFEST_BYTES >> 20} MB.")
    written = _read(archive, manifest.MANIFEST)
    if msgspec.json.decode(written, type=manifest.Versioned).format > manifest.FORMAT:
        raise BadFile("It comes from a newer version of Switch Screen. Update this one.")
    if objection := manifest.why_too_large([each.file_size for each in members]):
        raise BadFile(objection)
    contents = msgspec.json.decode(written, type=manifest.Manifest)
    attachments = map(manifest.attachment_member, range(len(contents.attachments)))
    if strays := set(archive.namelist()) - {manifest.MANIFEST, manifest.SAVE, *attachments}:
        raise BadFile(f"It holds {min(strays)[:80]!r}, which is no part of an export.")
    return contents


def _unpack_save(
    archive: ZipFile, path: Path, plugins: tuple[Path, ...]
) -> tuple[Match, list[str]]:
    """The save is written anew from what was read, so nothing else in its file comes along."""
    data = _read(archive, manifest.SAVE)
    with storing():
        path.write_bytes(data)
    try:
        saved = read_save(path)
        match = saved.restore(Match, load_catalog(plugins))
        write_portable(path, match, saved.header)
    except Damaged as error:
        raise BadFile("The save in it is damaged. Export the match again.") from error
    except SaveError as error:
        raise BadFile(str(error).replace(path.name, "The save in it")) from error
    return match, [occupant.name for occupant in saved.header.seating if occupant.name]


def _read(archive: ZipFile, member: str) -> bytes:
    """No more is inflated than the member declares."""
    with _blaming_file(), archive.open(member) as file:
        return file.read(archive.getinfo(member).file_size + 1)


@contextmanager
def _blaming_file() -> Iterator[None]:
    try:
        yield
    except BadFile:
        raise
    except Exception as error:  # A damaged zip has many ways to fail.
        raise BadFile("It is damaged, or was cut short. Export the match again.") from error
