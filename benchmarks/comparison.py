"""A piece of work that we and our peers each do, and the table of how we compare."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import geometric_mean

OURS = "ours"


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


Measure = Callable[[Work, str, Callable[[], object]], None]
Timings = dict[Work, dict[str, float]]


def report(timings: Timings) -> Iterator[str]:
    """A Markdown table, with a row for each peer at each piece of work."""
    families: dict[Family, list[float]] = {}
    yield _row("Work", "Ours", "Peer", "Its time", "Ratio", "Target")
    yield _row(*["---"] * 6)
    for work, seconds in timings.items():
        if OURS not in seconds:
            continue
        ours = _duration(seconds[OURS])
        peers = [who for who in seconds if who != OURS]
        if not peers:
            yield _row(work.name, ours, "", "", "", "")
        for peer in peers:
            ratio = seconds[peer] / seconds[OURS]
            verdict = _verdict(ratio, work.target if peer == work.peer else None)
            yield _row(work.name, ours, peer, _duration(seconds[peer]), f"{ratio:.1f}×", verdict)
            if work.family and peer == work.peer:
                families.setdefault(work.family, []).append(ratio)
    for family, ratios in families.items():
        mean = geometric_mean(ratios)
        name = f"{family.name}, geometric mean of {len(ratios)}"
        yield _row(name, "", "", "", f"{mean:.1f}×", _verdict(mean, family.target))


def _row(*cells: str) -> str:
    widths = (44, 8, 13, 8, 6, 12)
    return f"| {' | '.join(map(str.ljust, cells, widths))} |"


def _duration(seconds: float) -> str:
    return f"{seconds * 1e6:.3g} µs" if seconds < 999e-6 else f"{seconds * 1e3:.3g} ms"


def _verdict(ratio: float, target: float | None) -> str:
    if target is None:
        return ""
    return f"{target:g}×, {'met' if ratio >= target else 'MISSED'}"
