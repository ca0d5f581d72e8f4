"""The files that one file may refer to: those beside it on disk, or those of its zip."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from ecs.files.remarks import BadFile, quoted
from ecs.files.text import plain_text

MOST_BYTES_EACH = 64 * 1024 * 1024
MOST_BYTES_IN_ALL = 256 * 1024 * 1024
MOST_MEMBERS = 20_000
_ABSOLUTE = re.compile(r"/|[a-zA-Z]:|[a-zA-Z][\w+.-]*:/")
_HIDDEN = re.compile(r"(^|/)(\.|__MACOSX/)")
_DAMAGED = "The zip is damaged or cut short. Make it again, and import that."


class Folder:
    """Nothing outside it can be read through it. A path is from its top, with "/" in it."""

    def __init__(self, fetch: Callable[[str], bytes | None], paths: tuple[str, ...] = ()) -> None:
        self._fetch = fetch
        self._room = MOST_BYTES_IN_ALL
        self.paths = paths
        """A zip's files, but for hidden ones. A folder on disk is not listed."""

    def locate(self, reference: str, beside: str = "") -> str | None:
        """The path that the file at `beside` means by `reference`, or None if that is outside."""
        return _inside(reference, beside)

    def read(self, path: str) -> bytes | None:
        """A file's bytes, or None if there is no such file here. Raises `BadFile` past a limit."""
        inside = _inside(path)
        data = None if inside is None else self._fetch(inside)
        if data is None:
            return None
        if len(data) > MOST_BYTES_EACH:
            raise _too_large(path)
        self._room -= len(data)
        if self._room < 0:
            raise BadFile(f"Its files come to over {MOST_BYTES_IN_ALL >> 20} MB.")
        return data


def disk_folder(top: Path | None) -> Folder:
    """With no `top`, as for an upload, it is empty."""
    return Folder(partial(_from_disk, top.resolve()) if top else lambda _: None)


def zip_folder(data: bytes) -> Folder:
    """Members are unpacked as they are read, and found in any case, as Windows finds them."""
    if data.count(b"PK\x01\x02") > MOST_MEMBERS:
        raise BadFile(f"The zip holds over {MOST_MEMBERS:,} files.")
    try:
        archive = ZipFile(BytesIO(data))
    except Exception as error:  # Zip has many ways to fail.
        raise BadFile(_DAMAGED) from error
    members = {}
    for member in archive.infolist():
        if (path := _inside(member.filename)) is None:
            name = quoted(plain_text(member.filename))
            raise BadFile(f"The zip names a file outside itself, {name}.")
        if not member.filename.endswith(("/", "\\")):
            members[path] = member
    shown = tuple(path for path in members if not _HIDDEN.search(path))
    loosely = {_loose(path): member for path, member in members.items()}
    return Folder(partial(_from_zip, archive, loosely | members), shown)


def _inside(reference: str, beside: str = "") -> str | None:
    reference = reference.replace("\\", "/")
    path = posixpath.normpath(posixpath.join(posixpath.dirname(beside), reference))
    is_outside = _ABSOLUTE.match(reference) or _ABSOLUTE.match(path) or path.split("/")[0] == ".."
    return None if is_outside else path


def _loose(path: str) -> str:
    return unicodedata.normalize("NFC", path).casefold()


def _from_disk(top: Path, path: str) -> bytes | None:
    try:
        found = (top / path).resolve()  # A link may lead outside.
        if not (found.is_relative_to(top) and found.is_file()):
            return None
        with found.open("rb") as file:
            return file.read(min(found.stat().st_size, MOST_BYTES_EACH + 1))
    except (OSError, ValueError, RuntimeError):  # No right to it, no valid name, a loop of links.
        return None


def _from_zip(archive: ZipFile, members: Mapping[str, ZipInfo], path: str) -> bytes | None:
    member = members.get(path) or members.get(_loose(path))
    if member is None:
        return None
    if member.file_size > MOST_BYTES_EACH:
        raise _too_large(path)
    # With any other method, `read` would unpack more than it is asked for.
    if member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadFile("The zip has a password or an unusual compression. Make a plain one.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception as error:
        raise BadFile(_DAMAGED) from error


def _too_large(path: str) -> BadFile:
    return BadFile(f"{quoted(plain_text(path))} is larger than {MOST_BYTES_EACH >> 20} MB.")
