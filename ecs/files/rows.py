"""Rows of cells, and how separated text is cut into them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from html.entities import name2codepoint

from ecs.files.remarks import BadFile
from ecs.files.text import plain_text

MOST_CELLS = 1_000_000
MOST_ROWS = 100_000
_HINT = re.compile(r'"?sep=(.)"?\n', re.IGNORECASE)
_ENTITY = rf"&(?:#\d+|#[xX][\da-fA-F]+|apos|{'|'.join(name2codepoint)});"


@dataclass(frozen=True, slots=True)
class TableRow:
    """Cells as plain text, without the empty ones at the end. `place` is "row 7", say."""

    place: str
    cells: tuple[str, ...]
    fault: str = ""
    """Why its cells are not to be trusted, if they are not."""


def make_row(place: str, cells: list[str], fault: str = "") -> TableRow:
    tidy = [plain_text(cell) if cell else "" for cell in cells]
    while tidy and not tidy[-1]:
        tidy.pop()
    return TableRow(place, tuple(tidy), fault)


def require_room(rows: int, cells: int) -> None:
    if rows > MOST_ROWS or cells > MOST_CELLS:
        raise BadFile(f"It has over {MOST_ROWS:,} rows or {MOST_CELLS:,} cells. Split it up.")


def split_rows(text: str, separators: str) -> Iterator[TableRow]:
    """Cut at any of `separators`, outside quotes.

    The `csv` module is of no use here: it drops the quotes of `"Rio" is by whom?`, lets one stray
    quote swallow the rest of a file, and cuts `caf&eacute;s` in two.
    """
    require_room(text.count("\n"), 0)
    hint = _HINT.match(text)
    position, line = (hint.end(), 2) if hint else (0, 1)
    number = count = 0
    next_cell = _cell_pattern(hint[1] if hint else separators).match
    while position < len(text):
        start, cells, fault = position, [], ""
        while found := next_cell(text, position):
            position, bare = found.end(), found["bare"]
            cells.append(found["quoted"].replace('""', '"') if bare is None else bare)
            if bare and bare.lstrip().startswith('"') and bare.count('"') == 1:
                fault = 'a quotation mark (") is opened and never closed.'
            count += 1
            require_room(number + 1, count)
            if found["end"] in ("\n", ""):
                break
        number += 1
        yield make_row(f"row {number}" + f" (line {line})" * (line != number), cells, fault)
        line += text.count("\n", start, position)


@cache
def _cell_pattern(separators: str) -> re.Pattern[str]:
    stops = re.escape(separators) + r"\n"
    in_quotes = r' *+"(?P<quoted>(?:[^"]++|"")*+)" *+'
    bare = rf"(?P<bare>(?:[^{stops}&]++|{_ENTITY}|&)*+)"
    return re.compile(rf"(?:{in_quotes}|{bare})(?P<end>[{stops}]|\Z)")
