"""The columns that sheets of items and of creatures share."""

import re
from importlib.resources import files

from ecs import BadFile, Record, Remarks, quoted
from systems.rpg.importers.sheets.cells import (
    is_blank,
    read_amounts,
    read_name,
    read_number,
    read_text,
)
from systems.rpg.records import Detail

STATISTICS = {
    "Hp": "hp|health|life|(hit|health|life) ?points",
    "Sp": "sp|stamina|(skill|stamina) ?points",
    "Mp": "mp|mana|(magic|mana) ?points",
    "Atk": "atk|att|attack",
    "Def": "def|defen[cs]e",
    "Spd": "spd|speed",
    "Pwr": "pwr|power",
    "Spt": "spt|spirit",
    "Dex": "dex|dexterity",
    "Cra": "cra|charisma",
    "Obn": "obn|observation",
    "Lck": "lck|luck",
}
POOLS = "Hp", "Sp", "Mp"
SHARED_COLUMNS = {
    **{name: f"(max )?({forms})( max| bonus)?" for name, forms in STATISTICS.items()},
    "text": "text|desc|description|descrizione|notes?",
    "details": r"(details?|secrets?)( \d+)?",
    "art": "art|icon|portrait",
    "tags": r"(tags?|keywords?|type|category)( \d+)?",
    "properties": "propert(y|ies)",
}

_ART = re.compile(r"[a-z_-]+/[a-z\d_-]{1,40}")
_DETAIL = re.compile(r"(?:obn ?)?(\d{1,18}) ?: ?(.+)", re.IGNORECASE)


def name_of(row: Record) -> str:
    if not row["name"]:
        raise BadFile("the name is missing.")
    return read_name(row["name"], "name")


def text_of(row: Record) -> str:
    return read_text(" ".join(row.all("text")), "description")


def statistics_of(row: Record) -> dict[str, int]:
    return {name: read_number(row[name], name) for name in STATISTICS if not is_blank(row[name])}


def amounts_of(row: Record, column: str, known: tuple[str, ...]) -> dict[str, int]:
    """A list of statistics with numbers, under their short names."""
    amounts = {}
    for written, amount in read_amounts(row.all(column), column, f"{known[0]} +2").items():
        name = next((each for each in known if re.fullmatch(STATISTICS[each], written, re.I)), "")
        if not name:
            raise BadFile(f"{quoted(written)}, in its {column}, is none of {', '.join(known)}.")
        amounts[name] = amount
    return amounts


def properties_of(row: Record) -> dict[str, int]:
    return read_amounts(row.all("properties"), "properties", "Weight 3")


def details_of(row: Record) -> tuple[Detail, ...]:
    """From "3: The hilt is hollow. | 6: A map is inside." With no number, anyone is told."""
    details = []
    for part in read_text("|".join(row.all("details")), "details").split("|"):
        if found := _DETAIL.fullmatch(text := part.strip()):
            details.append(Detail(read_number(found[1], "detail's Obn"), found[2]))
        elif not is_blank(text):
            details.append(Detail(0, text))
    return tuple(sorted(details, key=lambda detail: detail.needs))


def art_of(row: Record, remarks: Remarks) -> dict[str, str]:
    """The field, if the cell names a picture that we ship."""
    art = row["art"].casefold()
    if _ART.fullmatch(art) and files("assets").joinpath(f"art/rpg/{art}.png").is_file():
        return {"art": art}
    if not is_blank(art):
        remarks.warn("Given the usual picture, since its art is unknown", row.place)
    return {}
