"""All the spots of a layer, and which of them a finger lands on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TypeAlias

from render.geometry import Point
from render.paint.carried import Carried
from render.touch.spots import Spot

_Entry: TypeAlias = tuple[Spot, Carried | None]


class SpotChart:
    """From the bottom up. A spot on a board is carried to where that is only once it is wanted."""

    def __init__(self, spots: Iterable[Spot | Carried] = ()) -> None:
        self._entries: list[_Entry] = []
        for each in spots:
            if isinstance(each, Spot):
                self._entries.append((each, None))
            else:
                self._entries += [(spot, each) for spot in each.spots]

    def __iter__(self) -> Iterator[Spot]:
        return _shown(self._entries)

    def of(self, path: str) -> list[Spot]:
        """Those of one node, on every copy."""
        return list(_shown(self._by_path.get(path, ())))

    def boards(self) -> Iterator[Spot]:
        return _shown(entry for entry in self._entries if entry[0].viewport)

    def under(self, pixel: Point) -> tuple[Spot, ...]:
        """The top one, and then those of its ancestors."""
        found: list[Spot] = []
        for spot in _holding(self._entries, pixel):
            if not found or f"{found[-1].path}/".startswith(f"{spot.path}/"):
                found.append(spot)
                if spot.solid:
                    break
        return tuple(found)

    def marks_at(self, pixel: Point) -> Spot | None:
        """The marks that something dropped here lands on: under a ring, but not under a dialog."""
        top = next(_holding(self._landings, pixel), None)
        return None if top is None or top.solid else top

    @cached_property
    def _by_path(self) -> dict[str, list[_Entry]]:
        entries = defaultdict(list)
        for entry in self._entries:
            entries[entry[0].path].append(entry)
        return entries

    @cached_property
    def _landings(self) -> list[_Entry]:
        return [(spot, by) for spot, by in self._entries if spot.solid or spot.marked is not None]


def _shown(entries: Iterable[_Entry]) -> Iterator[Spot]:
    return (carried.shown(spot) if carried else spot for spot, carried in entries)


def _holding(entries: list[_Entry], pixel: Point) -> Iterator[Spot]:
    """From the top down."""
    last = None
    as_drawn: Point | None = pixel
    for spot, carried in reversed(entries):
        if carried is not last:
            last, as_drawn = carried, carried.as_drawn(pixel) if carried else pixel
        if as_drawn and spot.holds(as_drawn):
            yield carried.shown(spot) if carried else spot
