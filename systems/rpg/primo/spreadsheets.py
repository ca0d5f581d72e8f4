"""The Master's own tools and antagonists, from spreadsheets. A workbook may have sheets of both."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from ecs import BadFile, File, Game, Header, Imported, Record, Remarks, TableRow, quoted
from systems.rpg.fields import choices
from systems.rpg.importers.sheets import cells, columns
from systems.rpg.importers.sheets.gathering import Gathering
from systems.rpg.plans import Imports
from systems.rpg.primo.characters import BARE_HANDS, Build, Gift
from systems.rpg.primo.records import Flow, Power, Tool
from systems.rpg.primo.rules.book import Book, Entry
from systems.rpg.primo.rules.workshop import value_of
from systems.rpg.primo.ruleset import STATISTICS, Primo
from systems.rpg.records import Creature

_SHARED = {name: columns.SHARED_COLUMNS[name] for name in ("text", "art")}
_TOOLS = Header(
    {
        "name": "name|nome|(tools?|strument[oi])( ?name)?",
        **_SHARED,
        "areas": r"areas?( of effect)?( \d)?",
        "value": "value",
        "powers": "powers",
        "requires": "requires|needs",
        "worn_as": "worn( as)?",
        "defense": "defen[cs]e",
        "life": "life( points)?",
        "reloads": "reloads?",
        "secret": "(is )?secret",
    },
    needed=("name", "areas"),
)
_ANTAGONISTS = Header(
    {
        "name": "name|nome|(antagonist[aeis]?|enem(y|ies)|npcs?)( ?name)?",
        **_SHARED,
        "details": columns.SHARED_COLUMNS["details"],
        "Life": "life( points)?|hp",
        "Hyperio": "hyperio",
        "Aud": "aud(acity)?",
        "Mae": "mae|mastery",
        "Des": "des(tiny)?",
        "Defense": "def(en[cs]e)?",
        "gifts": r"gifts?( \d+)?",
        "attitude": "attitude",
        "tactic": "tactics?",
    },
    needed=("name", "Life", "Aud"),
)
_SURE_COLUMNS = 3
_GIFT = re.compile(r"(?:([^:+]+):)?([^:+]+)\+([^:+]+)(?:\+([^:+]+))?")


def register(game: Game) -> None:
    formats = "antagonists as CSV, TSV or XLSX, with the columns Antagonist, Life and Aud"
    game.importer("antagonists", Imports, partial(_read, _ANTAGONISTS), formats=formats)
    formats = "tools likewise, with the columns Tool and Areas"
    game.importer("tools", Imports, partial(_read, _TOOLS), formats=formats)


def _read(wanted: Header, file: File) -> Imported[Imports] | None:
    table = file.table(wanted)
    if table is None or not any(_is_headed(wanted, rows) for rows in table.sheets.values()):
        return None
    gathering = Gathering(Primo())
    tools: dict[str, Tool] = {}
    creatures: dict[str, Creature] = {}
    stat_blocks = []
    for title, rows in table.sheets.items():
        if _ANTAGONISTS.find(rows) is not None:
            stat_blocks.append(rows)
        elif _TOOLS.find(rows) is not None:
            gathering.add(tools, _TOOLS, rows, _read_tool)
        else:
            gathering.skip(title)
    entries = Book([*Primo().basics(), *tools.values()]).entries
    known = {(type(each), each.name.casefold()): each.name for each in entries}
    for rows in stat_blocks:
        gathering.add(creatures, _ANTAGONISTS, rows, partial(_read_antagonist, known))
    content = Imports(creatures=tuple(creatures.values()), tools=tuple(tools.values()))
    return gathering.conclude(content, "antagonist")


def _is_headed(header: Header, rows: Sequence[TableRow]) -> bool:
    """A list of words, several to a line, may well have "tool" and "area" on one of them."""
    start = header.find(rows)
    known = [] if start is None else list(filter(None, header.names(rows[start])))
    return start is not None and len(known) >= min(_SURE_COLUMNS, len(rows[start].cells))


def _read_tool(remarks: Remarks, row: Record) -> Tool:
    areas = cells.read_entries(row.all("areas"), "areas")
    tool = Tool(
        name=columns.name_of(row),
        text=columns.text_of(row),
        areas=tuple(dict.fromkeys(_one_of("areas", area) for area in areas)),
        powers=cells.read_number(row["powers"], "powers", default=1),
        requires=_one_of("requires", row["requires"]),
        worn_as=_one_of("worn_as", row["worn_as"].casefold().replace("armour", "armor")),
        defense=cells.read_number(row["defense"], "defense"),
        life=cells.read_number(row["life"], "life"),
        reloads=cells.read_truth(row["reloads"], "reloads"),
        is_secret=cells.read_truth(row["secret"], "secret", default=True),
    )
    value = cells.read_number(row["value"], "value", default=value_of(tool))
    return tool.but(value=value, **columns.art_of(row, remarks))


def _one_of(field: str, cell: str) -> Any:
    names = {name.casefold().replace("-", " "): name for name in choices(Tool, field) if name}
    advice = f"one of {', '.join(names.values())}"
    written = cell.replace("-", " ") if not cells.is_blank(cell) else ""
    return cells.read_choice(written, field.replace("_", " "), names, "", advice)


def _read_antagonist(
    known: Mapping[tuple[type[Entry], str], str], remarks: Remarks, row: Record
) -> Creature:
    def spelt(kind: type[Entry], written: str) -> str:
        name = written.strip()
        if (kind, name.casefold()) not in known:
            remarks.warn(
                "Not in the book, so plain unless the campaign has just that name", quoted(name)
            )
        return known.get((kind, name.casefold()), name)

    gifts = []
    for entry in cells.read_entries(row.all("gifts"), "gifts"):
        if (found := _GIFT.fullmatch(entry)) is None:
            raise BadFile(
                f"the gift {quoted(entry)} should be like “Bite: Earth + Tension + Fangs”."
            )
        flow, power = spelt(Flow, found[2]), spelt(Power, found[3])
        name = found[1].strip() if found[1] else f"{flow} {power.lower()}"
        gifts.append(Gift(name, flow, power, spelt(Tool, found[4] or BARE_HANDS)))
    build = Build(
        flows=_each_once(gift.flow for gift in gifts),
        powers=_each_once(gift.power for gift in gifts),
        tools=_each_once(gift.tool for gift in gifts if gift.tool != BARE_HANDS),
        gifts=tuple(gifts),
        attitude=row["attitude"],
        tactic=row["tactic"],
    )
    names = [each.name for each in STATISTICS if not cells.is_blank(row[each.name])]
    numbers = {name: cells.read_number(row[name], name) for name in names}
    if numbers.get("Life", 0) < 1:
        raise BadFile("it needs a Life of 1 or more.")
    return Creature(
        name=columns.name_of(row),
        text=columns.text_of(row),
        details=columns.details_of(row),
        role="enemy",
        statistics=numbers,
        build=build,
    ).but(**columns.art_of(row, remarks))


def _each_once(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(names))
