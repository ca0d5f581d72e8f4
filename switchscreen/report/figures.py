"""What a study's results come to, as bars."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, median, quantiles

from switchscreen.bots.study import Result

_Z = NormalDist().inv_cdf(0.975)
_MOST_BINS = 24


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    value: float
    text: str
    interval: tuple[float, float] | None = None
    seat: int | None = None


@dataclass(frozen=True, slots=True)
class Figure:
    title: str
    note: str
    bars: list[Bar]


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """Where the true share lies, with 95% confidence. It stays sound near 0 and 1."""
    share, slack = successes / trials, _Z**2 / trials
    middle = (share + slack / 2) / (1 + slack)
    reach = _Z * sqrt(share * (1 - share) / trials + slack / (4 * trials)) / (1 + slack)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def figures(bots: Sequence[str], results: Sequence[Result]) -> Iterator[Figure]:
    yield _wins(bots, results)
    yield _lengths([result.rounds for result in results])
    for title in dict.fromkeys(title for result in results for title in result.measures):
        yield _measure(title, results)


def _wins(bots: Sequence[str], results: Sequence[Result]) -> Figure:
    bars = []
    for seat, bot in enumerate(bots):
        wins = sum(seat in result.winners for result in results)
        low, high = interval = wilson_interval(wins, len(results))
        text = f"{wins / len(results):.1%} ({low:.1%} to {high:.1%})"
        bars.append(Bar(f"Seat {seat}, {bot}", wins / len(results), text, interval, seat))
    note = "With 95% Wilson intervals. A shared win counts for each winner."
    return Figure("Win rate by seat", note, bars)


def _lengths(rounds: list[int]) -> Figure:
    shortest, longest = min(rounds), max(rounds)
    width = 1 + (longest - shortest) // _MOST_BINS
    counts = Counter((length - shortest) // width for length in rounds)
    bars = []
    for index in range(max(counts) + 1):
        first = shortest + index * width
        label = str(first) if width == 1 else f"{first} to {first + width - 1}"
        bars.append(Bar(f"{label} rounds", counts[index], f"{counts[index]:,}"))
    note = f"The median is {median(rounds):g} rounds."
    if len(rounds) > 1:
        low, *_, high = quantiles(rounds, n=10, method="inclusive")
        note += f" Four games in five last from {low:g} to {high:g}."
    return Figure("Game length", note, bars)


def _measure(title: str, results: Sequence[Result]) -> Figure:
    totals: dict[str, float] = {}
    for result in results:
        for label, value in result.measures.get(title, {}).items():
            totals[label] = totals.get(label, 0) + value
    means = {label: total / len(results) for label, total in totals.items()}
    bars = [Bar(label, mean, f"{mean:.1f}") for label, mean in means.items()]
    return Figure(title, "The mean over all games.", bars)
