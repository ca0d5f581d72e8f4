"""What every map goes through, from its format's reader to a plan and a report."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from ecs import BadFile, File, Imported
from ecs.ui import Segment
from systems.rpg.atlas import plan_fault
from systems.rpg.importers.clipping import clipped
from systems.rpg.importers.entries import entry_of
from systems.rpg.importers.pictures import Kept
from systems.rpg.importers.wording import LONGEST_NAME, counted
from systems.rpg.plans import LONGEST_SIDE, Backdrop, Border, Imports, Lamp, Plan

MOST_SEGMENTS = 50_000
MOST_LENGTH = 150_000
"""Of all borders, in cells. The largest map has 131,584 with every cell walled in."""
MOST_DOORS = 2_000
MOST_LAMPS = 2_000

_FLOOR = "."
"""For a map with no picture, where bare ground would be as black as what is unexplored."""


@dataclass(frozen=True)
class Survey:
    """A map as it was read: borders and lamps may lie outside it."""

    columns: int
    rows: int
    kept: Kept | None = None
    cell: float = 0
    corner: tuple[float, float] = (0, 0)
    borders: Sequence[Border] = ()
    lamps: Sequence[Lamp] = ()
    is_dim: bool = False
    """Nothing but its lamps lights it."""
    notes: Sequence[str] = ()
    warnings: Sequence[str] = ()


def whole_cells(columns: float, rows: float) -> tuple[int, int]:
    """Rounded up, but for a sliver; or raise `BadFile` if the map is too large."""
    across, down = (max(1, math.ceil(side - 0.1)) for side in (columns, rows))
    if max(across, down) > LONGEST_SIDE:
        raise BadFile(
            f"It is {across:,} × {down:,} cells, and a map has at most {LONGEST_SIDE} on a side. "
            "Crop it, or split it up."
        )
    return across, down


def require_few(count: int, most: int, things: str) -> None:
    if count > most:
        raise BadFile(f"It has over {most:,} {things}. Simplify it, or split it up.")


def as_import(file: File, survey: Survey) -> Imported[Imports]:
    borders, skipped = _tidy_borders(survey)
    length = sum(math.dist(each.line[:2], each.line[2:]) for each in borders)
    require_few(round(length), MOST_LENGTH, "cells of wall")
    lamps = _tidy_lamps(survey, skipped)
    kept = survey.kept
    plan = Plan(
        name=(file.title or file.stem.replace("_", " "))[:LONGEST_NAME].strip() or "Map",
        rows=survey.rows,
        columns=survey.columns,
        backdrop=Backdrop(kept.picture, survey.cell, *survey.corner) if kept else None,
        surfaces=() if kept else (_FLOOR * survey.columns,) * survey.rows,
        is_dark=survey.is_dim and bool(lamps),
        borders=borders,
        lamps=lamps,
    )
    plan = plan.but(entry=entry_of(plan)) if borders else plan
    if fault := plan_fault(plan):  # A pack that no campaign would take is not worth storing.
        raise BadFile(fault)
    warnings = [f"Skipped {why}: {counted(count, what)}." for (why, what), count in skipped.items()]
    return Imported(
        Imports(plans=(plan,)),
        f"a map of {plan.columns} × {plan.rows} cells",
        _report(survey),
        [*_preview(plan), *survey.notes],
        [*survey.warnings, *warnings],
        {kept.picture.attachment: kept.data} if kept else {},
    )


def _tidy_borders(survey: Survey) -> tuple[tuple[Border, ...], Counter[tuple[str, str]]]:
    skipped = Counter[tuple[str, str]]()
    kept: dict[Segment, Border] = {}
    # Doors go first, since a wall on the same line would keep one shut.
    for border in sorted(survey.borders, key=lambda each: each.kind == "wall"):
        what = "wall" if border.kind == "wall" else "door"
        line = clipped(border.line, survey.columns, survey.rows)
        if math.dist(border.line[:2], border.line[2:]) < 1e-4:
            skipped["for having no length", what] += 1
        elif line is None:
            skipped["as outside the map", what] += 1
        elif line in kept or (*line[2:], *line[:2]) in kept:
            skipped["as a duplicate", what] += 1
        else:
            kept[line] = border.but(line=line)
    return tuple(kept.values()), skipped


def _tidy_lamps(survey: Survey, skipped: Counter[tuple[str, str]]) -> tuple[Lamp, ...]:
    kept = []
    for lamp in survey.lamps:
        if lamp.reach <= 0:
            skipped["as giving no light", "light"] += 1
        elif 0 <= lamp.x <= survey.columns and 0 <= lamp.y <= survey.rows:
            kept.append(lamp.but(reach=min(lamp.reach, LONGEST_SIDE)))
        else:
            skipped["as outside the map", "light"] += 1
    return tuple(kept)


def _report(survey: Survey) -> dict[str, object]:
    return {
        "width": survey.columns,
        "height": survey.rows,
        "walls": [list(each.line) for each in survey.borders if each.kind == "wall"],
        "doors": [list(each.line) for each in survey.borders if each.kind != "wall"],
        "lights": msgspec.to_builtins(list(survey.lamps)),
    }


def _preview(plan: Plan) -> list[str]:
    counts = Counter[str](border.kind for border in plan.borders)
    counts["light"] = len(plan.lamps)
    things = ", ".join(counted(count, what) for what, count in counts.items() if count)
    lines = [f"{things or 'No walls'}; {'dark but for its lights' if plan.is_dark else 'lit'}."]
    if "opening" in counts:
        lines.append("An opening stops nothing. The Master can make it a window or a door.")
    return lines
