"""Reads one cell as a name, a number or a list. `column` is for the message if it is faulty."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from ecs import BadFile, quoted
from systems.rpg.importers.wording import LONGEST_NAME

T = TypeVar("T")

LONGEST_TEXT = 1_000
LARGEST_NUMBER = 9_999
MOST_ENTRIES = 50

_NOTHING = "", "-", "–", "—", "n/a", "none"
_SIGNS = str.maketrans("−–—＋", "---+")
_WHOLE = re.compile(r"([-+]?) ?([1-9]\d{0,2}(?:[, '’]\d{3}){1,4}|\d{1,18})(?:[.,]0{1,2})?")
_SCIENTIFIC = re.compile(r"[-+]?\d(?:[.,]\d{1,15})?[eE][-+]\d\d?")
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,18})(?: ?× ?| ?[x*] | )(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(
    r"(?P<name>.+?)(?: [x*] ?| ?× ?| ?\([x×]?|: ?)(?P<count>-?\d{1,18})\)?", re.IGNORECASE
)
_AMOUNT_LAST = re.compile(r"(?P<name>\D+?) ?[:=]? ?(?P<amount>[-+]? ?\d{1,18})")
_AMOUNT_FIRST = re.compile(r"(?P<amount>[-+]? ?\d{1,18}) ?(?P<name>\D+)")
_TRUTHS = dict.fromkeys(("yes", "y", "true", "1", "x", "✓", "sì", "si", "vero"), True) | (
    dict.fromkeys(("no", "n", "false", "0", "falso"), False)
)


def is_blank(cell: str) -> bool:
    return cell.casefold() in _NOTHING


def read_text(cell: str, column: str, longest: int = LONGEST_TEXT) -> str:
    if len(cell) > longest:
        raise BadFile(f"its {column}, {quoted(cell)}, has over {longest:,} characters.")
    return cell


def read_name(cell: str, column: str) -> str:
    return read_text(cell, column, LONGEST_NAME)


def read_number(cell: str, column: str, default: int = 0, least: int = -LARGEST_NUMBER) -> int:
    if is_blank(cell):
        return default
    number = _whole_number(cell.translate(_SIGNS))
    if number is None or not least <= number <= LARGEST_NUMBER:
        raise BadFile(
            f"its {column} is {quoted(cell)}. Write a whole number, {least} to {LARGEST_NUMBER}."
        )
    return number


def read_choice(cell: str, column: str, choices: Mapping[str, T], default: T, advice: str) -> T:
    if is_blank(cell):
        return default
    choice = unicodedata.normalize("NFKC", cell).casefold().removesuffix(".")
    if choice not in choices:
        raise BadFile(f"its {column} is {quoted(cell)}. Write {advice}.")
    return choices[choice]


def read_truth(cell: str, column: str, default: bool = False) -> bool:
    return read_choice(cell, column, _TRUTHS, default, "yes or no")


def read_names(cells: list[str], column: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(read_name(entry, column) for entry in read_entries(cells, column)))


def read_counts(cells: list[str], column: str) -> dict[str, int]:
    """From "Rope, Ampoule x2; 3 Torch"."""
    counts: dict[str, int] = {}
    for entry in read_entries(cells, column):
        found = _COUNT_LAST.fullmatch(entry) or _COUNT_FIRST.fullmatch(entry)
        name = read_name(found["name"].strip() if found else entry, column)
        count = read_number(found["count"] if found else "1", f"count of {name}", least=1)
        counts[name] = read_number(str(counts.get(name, 0) + count), f"count of {name}", least=1)
    return counts


def read_amounts(cells: list[str], column: str, example: str) -> dict[str, int]:
    """From "Atk +2, Def: -1; 5 Hp"."""
    amounts = {}
    for entry in read_entries(cells, column):
        plain = entry.translate(_SIGNS)
        found = _AMOUNT_LAST.fullmatch(plain) or _AMOUNT_FIRST.fullmatch(plain)
        if found is None or not found["name"][0].isalpha():
            raise BadFile(f"{quoted(entry)}, in its {column}, should be like “{example}”.")
        name = read_name(found["name"].strip(), column)
        amounts[name] = read_number(found["amount"], name)
    return amounts


def _whole_number(text: str) -> int | None:
    """None for "1.500" too, which may or may not be whole."""
    if found := _WHOLE.fullmatch(text):
        return int(found[1] + re.sub(r"\D", "", found[2]))
    if _SCIENTIFIC.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return int(number)
    return None


def read_entries(cells: list[str], column: str) -> list[str]:
    parts = re.split("[,;]", read_text(";".join(cells), column))
    entries = [entry for part in parts if not is_blank(entry := part.strip())]
    if len(entries) > MOST_ENTRIES:
        raise BadFile(f"its {column} has over {MOST_ENTRIES} entries.")
    return entries
