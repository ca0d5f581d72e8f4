"""The sheets of an XLSX file, with each cell as its owner sees it."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from io import BytesIO
from typing import Any
from zipfile import ZipFile, ZipInfo

from ecs.files.remarks import BadFile
from ecs.files.rows import TableRow, make_row, require_room
from ecs.files.text import plain_text

MOST_UNPACKED_BYTES = 64 * 1024 * 1024
_LAST_ROW = 1_048_576
_DIGITS = re.compile(
    r"(?P<grouped>#,##)?(?P<whole>0{1,20})(?:\.(?P<decimals>0{1,20}))?(?P<sign>%?)"
)


def read_workbook(data: bytes) -> dict[str, list[TableRow]]:
    """The rows of each sheet that is shown and holds something. No sheets, if it is no XLSX."""
    try:
        with ZipFile(BytesIO(data)) as archive:
            if "xl/workbook.xml" not in archive.namelist():
                return {}
            parts = [part for part in archive.infolist() if "/media/" not in part.filename]
            if sum(part.file_size for part in parts) > MOST_UNPACKED_BYTES:
                raise BadFile(f"It unpacks to over {MOST_UNPACKED_BYTES >> 20} MB. Split it up.")
            if any(_declares_entities(archive, part) for part in parts):
                raise BadFile("It declares XML entities, which no spreadsheet does.")
        with warnings.catch_warnings(action="ignore"):  # About styles, which we do not use.
            return dict(_sheets(data))
    except BadFile:
        raise
    except Exception as error:  # Zip, XML and openpyxl each have many ways to fail.
        raise BadFile("It is damaged or cut short. Save it again, and import that.") from error


def _declares_entities(archive: ZipFile, part: ZipInfo) -> bool:
    """They can unfold without end. Without its zeros, UTF-16 is searched as well."""
    with archive.open(part) as file:
        return b"<!ENTITY" in file.read(part.file_size).replace(b"\0", b"")


def _sheets(data: bytes) -> Iterator[tuple[str, list[TableRow]]]:
    from openpyxl import load_workbook

    book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    with closing(book):
        shown: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        row_count = cell_count = 0
        for sheet in shown:
            sheet.reset_dimensions()  # Some programs state them wrongly.
            suffix = f" of {plain_text(sheet.title)}" * (len(shown) > 1)
            rows: list[TableRow] = []
            for number, cells in zip(range(1, _LAST_ROW + 1), sheet.iter_rows(), strict=False):
                cell_count += len(cells)
                is_filled = any(cell.value is not None for cell in cells)
                gap = range(len(rows) + 1, number) if is_filled else ()
                row_count += len(gap) + is_filled
                require_room(row_count, cell_count)
                if is_filled:
                    rows += [TableRow(f"row {empty}{suffix}", ()) for empty in gap]
                    rows.append(_row(f"row {number}{suffix}", cells))
            if rows:
                yield plain_text(sheet.title), rows


def _row(place: str, cells: tuple[Any, ...]) -> TableRow:
    errors = [cell.value for cell in cells if cell.data_type == "e"]
    fault = "a formula gives an error. Mend it, or type the value." if errors else ""
    return make_row(place, [_shown(cell) for cell in cells], fault)


def _shown(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(value):
            return str(value)
        case int(value) | float(value):
            return _number(value, cell.number_format or "")
        case datetime() as value if value.time() == time():
            return value.date().isoformat()
        case value:
            return re.sub("_x000[9AD]_", " ", str(value))


def _number(value: float, number_format: str) -> str:
    digits = _DIGITS.fullmatch(number_format)
    if digits is None:
        return f"{value:.15g}"
    decimals, comma = len(digits["decimals"] or ""), "," * bool(digits["grouped"])
    width = len(digits["whole"]) + decimals + bool(decimals)
    scaled = value * 100 if digits["sign"] else value
    return f"{scaled:0{width}{comma}.{decimals}f}{digits['sign']}"
