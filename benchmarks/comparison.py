"""A piece of work that we and our peers each do, and the table of how we compare."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import geometric_mean

from switchscreen.bench.figures import duration

OURS = "ours"
MOST_GROWTH = 13
"""Of time and of memory, for ten times the units or cells."""


@dataclass(frozen=True)
class Family:
    """Pieces of work with a target for the geometric mean of their ratios."""

    name: str
    target: float


@dataclass(frozen=True)
class Work:
    name: str
    count: int = 1  # how many items one timed call does; times are shown for one
    peer: str | None = None  # the one that the target is about
    target: float | None = None
    family: Family | None = None
    rounds: int | None = None  # for work that can be done only so many times
    series: str | None = None  # each piece of work in one is ten times as large as the last
    bytes: int = 0  # in a series, the most memory that it holds


Measure = Callable[[Work, str, Callable[[], object]], None]
Timings = dict[Work, dict[str, float]]


def report(timings: Timings) -> Iterator[str]:
    """A Markdown table, with a row for each peer at each piece of work."""
    families: dict[Family, list[float]] = {}
    yield _row("Work", "Ours", "Peer", "Its time", "Ratio", "Target")
    yield _row(*["---"] * 6)
    for work, seconds in timings.items():
        if OURS not in seconds or work.series:
            continue
        ours = duration(seconds[OURS])
        peers = [who for who in seconds if who != OURS]
        if not peers:
            yield _row(work.name, ours, "", "", "", "")
        for peer in peers:
            ratio = seconds[peer] / seconds[OURS]
            verdict = _verdict(ratio, work.target if peer == work.peer else None)
            shown = f"{ratio:.2f}×" if ratio < 1 else f"{ratio:.1f}×"
            yield _row(work.name, ours, peer, duration(seconds[peer]), shown, verdict)
            if work.family and peer == work.peer:
                families.setdefault(work.family, []).append(ratio)
    for family, ratios in families.items():
        mean = geometric_mean(ratios)
        name = f"{family.name}, geometric mean of {len(ratios)}"
        yield _row(name, "", "", "", f"{mean:.1f}×", _verdict(mean, family.target))


def report_growth(timings: Timings) -> Iterator[str]:
    """A Markdown table of the series, or nothing if none was timed."""
    smaller: dict[str, Work] = {}
    for work, seconds in timings.items():
        if not work.series:
            continue
        if not smaller:
            yield _row("Work", "Time", "Memory", "Slower", "Larger", "Target")
            yield _row(*["---"] * 6)
        growth = ["", "", ""]
        if last := smaller.get(work.series):
            factors = seconds[OURS] / timings[last][OURS], work.bytes / last.bytes
            verdict = "met" if max(factors) <= MOST_GROWTH else "MISSED"
            growth = [*(f"{factor:.1f}×" for factor in factors), f"{MOST_GROWTH}×, {verdict}"]
        yield _row(work.name, duration(seconds[OURS]), f"{work.bytes / 1e6:.3g} MB", *growth)
        smaller[work.series] = work


def _row(*cells: str) -> str:
    widths = (44, 8, 14, 8, 6, 12)
    return f"| {' | '.join(map(str.ljust, cells, widths))} |"


def _verdict(ratio: float, target: float | None) -> str:
    if target is None:
        return ""
    return f"{target:g}×, {'met' if ratio >= target else 'MISSED'}"
