"""A file that someone has brought, and the ways to look at it. Each is worked out once."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import Any

from ecs.files.folders import Folder, disk_folder, zip_folder
from ecs.files.remarks import BadFile
from ecs.files.rows import TableRow, split_rows
from ecs.files.tables import HEADER_WITHIN, Header, Table
from ecs.files.text import decode, plain_text
from ecs.files.workbooks import read_workbook

MOST_BYTES = 64 * 1024 * 1024
MOST_TABLE_CHARACTERS = 16 * 1024 * 1024
LONGEST_TITLE = 60

_TABLE_SEPARATORS = "\t;,|"
_LIST_SEPARATORS = "\t;,，、；،"
_HEAD = 64 * 1024
_SIGNATURES = b"PK\x03\x04", b"%PDF-", b"MThd", b"\x89PNG", b"\xff\xd8\xff", b"\xd0\xcf\x11\xe0"
_JSON = re.compile(r'\s*+(\{\s*+["}]|\[\s*+[\[\]{"])')
_COMMENTS = re.compile(r"(?:\s*+(?://.*+|# .*+|/\*(?s:.*?)\*/))++")
_MARKUP = re.compile(r"\s*+(<\?xml|<!doctype|<html|<svg|<map |\{\\rtf)", re.IGNORECASE)


class File:
    """Its form follows from its bytes, whatever its extension. Any look may raise `BadFile`."""

    def __init__(self, name: str, data: bytes, title: str = "", folder: Path | None = None) -> None:
        path = PureWindowsPath(plain_text(name))  # Which knows both kinds of slash.
        self.name = path.name
        self.stem = path.stem
        self.suffix = path.suffix.lower()
        self.data = data
        self.title = plain_text(title)
        """What the host has chosen to call it, or ""."""
        self.neighbours = disk_folder(folder)
        """The files in and under its `folder` on disk. An upload has none."""
        self.warnings: list[str] = []
        """What the looks at it have had to guess. An import reports these before its own."""

    @cached_property
    def archive(self) -> Folder | None:
        """The files in it, if it is a zip."""
        return zip_folder(self.data) if self.data.startswith(b"PK\x03\x04") else None

    @cached_property
    def text(self) -> str:
        """With "\\n" for every line end. It is "" if the file is no text."""
        return "" if self.data.startswith(_SIGNATURES) else decode(self.data, self.warnings) or ""

    @cached_property
    def json(self) -> Any:
        """Its value, or None if it does not set out to be JSON."""
        comments = _COMMENTS.match(self.text)
        text = (
            "\n" * comments[0].count("\n") + self.text[comments.end() :] if comments else self.text
        )
        if not (_JSON.match(text) or (self.suffix == ".json" and "{" in text)):
            return None
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            cause = error.msg.removesuffix(" at")
            place = f"Line {error.lineno}, column {error.colno}"
            raise BadFile(f"{place}: its JSON is damaged or cut short ({cause}).") from None
        except (RecursionError, ValueError):
            raise BadFile("Its JSON is nested too deeply, or has an endless number.") from None

    @cached_property
    def rows(self) -> Sequence[TableRow]:
        """With no header: all sheets, or the lines cut at commas, semicolons and tabs."""
        if self._workbook:
            return [row for rows in self._workbook.values() for row in rows]
        return list(split_rows(self._separated, _LIST_SEPARATORS))

    def table(self, header: Header) -> Table | None:
        """The rows under a header, in XLSX or separated text; None if there is no such header."""
        if self._workbook:
            return Table(header, self._workbook) or None
        text = self._separated
        widths = {}
        for separator in _TABLE_SEPARATORS:
            head = list(islice(split_rows(text[:_HEAD], separator), HEADER_WITHIN))
            if (start := header.find(head)) is not None:
                widths[separator] = len(set(header.names(head[start])) - {""}), -start
        if not widths:
            return None
        return Table(header, {"": list(split_rows(text, max(widths, key=widths.__getitem__)))})

    @cached_property
    def _workbook(self) -> Mapping[str, Sequence[TableRow]]:
        return read_workbook(self.data) if self.data.startswith(b"PK\x03\x04") else {}

    @cached_property
    def _separated(self) -> str:
        if _MARKUP.match(self.text) or self.json is not None:
            return ""
        if len(self.text) > MOST_TABLE_CHARACTERS:
            raise BadFile(
                f"A list or a table has at most {MOST_TABLE_CHARACTERS >> 20} MB of text."
            )
        return self.text
