"""What an import has to say about a file: why it is refused, and what was left out."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

_MOST_PLACES = 8
_MOST_FAULTS = 5
_LONGEST_QUOTE = 40


class BadFile(Exception):
    """A file cannot be imported. The message names the place, the cause and the remedy."""


class Remarks:
    """Gathers warnings by their reason, and faults by their place: "row 7", say."""

    def __init__(self) -> None:
        self._places: defaultdict[str, list[str]] = defaultdict(list)
        self._faults: list[str] = []

    def warn(self, reason: str, place: str) -> None:
        """Note something that the import survives: `warn("Skipped as a duplicate", "row 7")`."""
        self._places[reason].append(place)

    @contextmanager
    def at(self, place: str) -> Iterator[None]:
        """Note a `BadFile` that the block raises, and go on, so that all are told at once."""
        try:
            yield
        except BadFile as fault:
            self._faults.append(f"{place[:1].upper()}{place[1:]}: {fault}")

    def conclude(self) -> tuple[str, ...]:
        """The warnings, one for each reason; or raise `BadFile` if there was any fault."""
        if self._faults:
            more = len(self._faults) - _MOST_FAULTS
            rest = [f"There are {more:,} more faults."] if more > 1 else self._faults[_MOST_FAULTS:]
            raise BadFile("\n".join([*self._faults[:_MOST_FAULTS], *rest]))
        return tuple(f"{reason}: {_listed(places)}." for reason, places in self._places.items())


def quoted(text: str) -> str:
    """The start of a user's text, to show in a message."""
    return f"“{text[:_LONGEST_QUOTE]}{'…' * (len(text) > _LONGEST_QUOTE)}”"


def _listed(places: list[str]) -> str:
    shown = list(dict.fromkeys(places[:_MOST_PLACES]))
    more = len(places) - _MOST_PLACES
    return ", ".join(shown) + (f" and {more:,} more" if more > 0 else "")
