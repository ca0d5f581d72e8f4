"""What every sheet's rows go through, whichever ruleset they are for."""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

import msgspec

from ecs import BadFile, Header, Imported, Record, Remarks, Table, TableRow, quoted
from systems.rpg.fields import record_fault
from systems.rpg.importers.wording import counted
from systems.rpg.plans import Imports
from systems.rpg.primo.records import Tool
from systems.rpg.records import Creature, Item
from systems.rpg.ruleset import Ruleset

R = TypeVar("R", Item, Creature, Tool)

MOST_RECORDS = 5_000
_PREVIEWED = 12
_SUM = re.compile(r"((grand |sub ?)?total[se]?|sum|average):?", re.IGNORECASE)


class Gathering:
    """A record that a campaign of these `rules` would refuse is a fault of its row."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self.remarks = Remarks()

    def add(
        self,
        kept: dict[str, R],
        header: Header,
        rows: Sequence[TableRow],
        read: Callable[[Remarks, Record], R],
    ) -> None:
        """`kept` has the records so far, by their names in lower case."""
        remarks = self.remarks

        def read_unless_total(row: Record) -> R | None:
            return None if _SUM.fullmatch(row["name"]) else read(remarks, row)

        for place, record in Table(header, {"": rows}).read(read_unless_total, remarks):
            if record is None:
                remarks.warn("Skipped as a total", place)
                continue
            with remarks.at(place):
                if fault := record_fault(record, self._rules):
                    raise BadFile(fault)
                earlier = kept.setdefault(record.name.casefold(), record)
                if earlier != record:
                    raise BadFile(
                        f"an earlier row is also named {quoted(record.name)}. Rename one."
                    )
                if earlier is not record:
                    remarks.warn("Skipped as a duplicate", place)
            if len(kept) > MOST_RECORDS:
                raise BadFile(f"It has over {MOST_RECORDS:,} rows of one kind. Split it up.")

    def skip(self, title: str) -> None:
        self.remarks.warn("Skipped for want of a header", f"the sheet {quoted(title)}")

    def conclude(self, content: Imports, creature_noun: str) -> Imported[Imports]:
        warnings = self.remarks.conclude()
        groups = {creature_noun: content.creatures, "item": content.items, "tool": content.tools}
        records: list[Creature | Item | Tool] = [*content.creatures, *content.items, *content.tools]
        if not records:
            raise BadFile("It has no rows under its header.")
        names = ", ".join(each.name for each in records[:_PREVIEWED])
        return Imported(
            content,
            " and ".join(counted(len(group), noun) for noun, group in groups.items() if group),
            {"items": msgspec.to_builtins(records)},
            [names + ", …" * (len(records) > _PREVIEWED)],
            warnings,
        )
