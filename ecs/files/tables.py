"""Rows under a header, whatever its case, its order and the title above it."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from ecs.files.remarks import BadFile, Remarks, quoted
from ecs.files.rows import TableRow

T = TypeVar("T")

HEADER_WITHIN = 50
_MOST_COLUMNS = 64
_LONGEST_HEADING = 200
_WORD = re.compile(r"[^\W\d_]+|\d+")


@dataclass(frozen=True, slots=True)
class Header:
    """What a table's columns may be called.

    `columns` has a regular expression for each, which must match a whole heading, written as
    lower-case words and numbers with one space between: "Wrong_Answer1" is "wrong answer 1".
    A row is the header if it has all that are `needed`, and at `least` so many columns.
    """

    columns: Mapping[str, str]
    needed: Collection[str]
    least: int = 1

    def find(self, rows: Iterable[TableRow]) -> int | None:
        for index, row in enumerate(islice(rows, HEADER_WITHIN)):
            names = set(self.names(row)) - {""}
            if names.issuperset(self.needed) and len(names) >= self.least:
                return index
        return None

    def names(self, row: TableRow) -> list[str]:
        """The column that each cell would head, or ""."""
        return [self._name(cell) for cell in row.cells]

    def _name(self, cell: str) -> str:
        words = " ".join(_WORD.findall(cell[:_LONGEST_HEADING].casefold()))
        return next((name for name, form in self.columns.items() if re.fullmatch(form, words)), "")


class Record:
    """One row of a table. `record["answer"]` is "" if the cell or the column is missing."""

    def __init__(self, place: str, cells: Iterable[tuple[str, str]]) -> None:
        self.place = place
        self._cells = [(name, cell) for name, cell in cells if name and cell]

    def __bool__(self) -> bool:
        return bool(self._cells)

    def __getitem__(self, column: str) -> str:
        cells = list(dict.fromkeys(self.all(column)))
        if len(cells) > 1:
            raise BadFile(f"two columns both give its {column}. Remove or rename one.")
        return cells[0] if cells else ""

    def all(self, column: str) -> list[str]:
        """The filled cells of a column that may be repeated, by its headings' numbers."""
        return [cell for name, cell in self._cells if name == column]


class Table:
    """The sheets of one file that have a header."""

    def __init__(self, header: Header, sheets: Mapping[str, Sequence[TableRow]]) -> None:
        self._header = header
        self.sheets = sheets
        """Every sheet's rows, by its title. Separated text is one sheet, with the title ""."""
        self._starts = {title: header.find(rows) for title, rows in sheets.items()}

    def __bool__(self) -> bool:
        return any(start is not None for start in self._starts.values())

    def read(self, read: Callable[[Record], T], remarks: Remarks) -> Iterator[tuple[str, T]]:
        """Each row's place, and what `read` makes of it. Its `BadFile` goes to the remarks."""
        for title, rows in self.sheets.items():
            start = self._starts[title]
            if start is None:
                remarks.warn("Skipped for want of a header", f"the sheet {quoted(title)}")
                continue
            for row in rows[:start]:
                if row.cells:
                    remarks.warn("Skipped above the header", row.place)
            heading, names = rows[start], self._header.names(rows[start])
            order = sorted(range(len(names)), key=lambda column: _number(heading.cells[column]))
            for name, cell in zip(names, heading.cells, strict=True):
                if cell and not name:
                    remarks.warn("Skipped as an unknown column", quoted(cell))
            known = [column for column in order if names[column]][:_MOST_COLUMNS]
            for row in rows[start + 1 :]:
                cells = ((names[at], row.cells[at]) for at in known if at < len(row.cells))
                record = Record(row.place, cells)
                if row.cells == heading.cells:
                    remarks.warn("Skipped as a second header", row.place)
                elif not record and len(row.cells) <= len(names):
                    remarks.warn("Skipped as empty", row.place)
                else:
                    with remarks.at(row.place):
                        _require_sound(row, len(names))
                        yield row.place, read(record)


def _number(heading: str) -> int:
    return int(found[0]) if (found := re.search(r"\d{1,3}", heading)) else 0


def _require_sound(row: TableRow, width: int) -> None:
    if row.fault:
        raise BadFile(row.fault)
    if len(row.cells) > width:
        raise BadFile(
            f"{quoted(row.cells[-1])} is under no heading. Give its column one, or put quotes "
            "around a cell that holds the separator."
        )
