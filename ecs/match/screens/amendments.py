"""A long node that changed a little, as the differences alone: a map's cells, or its children."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from ecs.match.screens.board import Ground
from ecs.match.screens.messages import Amendment, Placed, Splice

Items = TypeVar("Items", str, tuple[str, ...])

_FEWEST_CHILDREN = 16
_SPLICE_BYTES = 16
"""About what a splice takes beside its items. Changes nearer than this share one."""


def amendment(old: Placed, new: Placed) -> Amendment | None:
    """What turns `old` into `new`, or None if all of `new` is as short."""
    before, after = old.node, new.node
    if isinstance(before, Ground) and isinstance(after, Ground):
        if replace(before, cells=after.cells, fog=after.fog) != after:
            return None
        cells, fog = _retouched(before.cells, after.cells), _retouched(before.fog, after.fog)
        return None if cells is None or fog is None else Amendment(cells=cells, fog=fog)
    if len(new.children) < _FEWEST_CHILDREN:
        return None
    children = _rearranged(old.children, new.children)
    return None if children is None else Amendment(None if after == before else after, children)


def amended(old: Placed, change: Amendment) -> Placed:
    node = change.node or old.node
    if isinstance(node, Ground):
        cells, fog = _spliced(node.cells, change.cells), _spliced(node.fog, change.fog)
        node = replace(node, cells=cells, fog=fog)
    return Placed(node, _spliced(old.children, change.children))


def _spliced(items: Items, splices: Sequence[Splice[Items]]) -> Items:
    for start, end, new in reversed(splices):
        items = items[:start] + new + items[end:]
    return items


def _retouched(old: str, new: str) -> tuple[Splice[str], ...] | None:
    """Only ASCII is counted alike by Python and by JavaScript."""
    if old == new:
        return ()
    if len(old) != len(new) or not (old.isascii() and new.isascii()):
        return None
    before, after = (np.frombuffer(text.encode(), np.uint8) for text in (old, new))
    changed = np.flatnonzero(before != after)
    gaps = np.flatnonzero(np.diff(changed) > _SPLICE_BYTES)
    starts, ends = changed[np.append(0, gaps + 1)], changed[np.append(gaps, -1)] + 1
    if (ends - starts + _SPLICE_BYTES).sum() > len(new) / 2:
        return None
    spans = zip(starts.tolist(), ends.tolist(), strict=True)
    return tuple((start, end, new[start:end]) for start, end in spans)


def _rearranged(
    old: tuple[str, ...], new: tuple[str, ...]
) -> tuple[Splice[tuple[str, ...]], ...] | None:
    """Keys may have come and gone, but those that stayed must have kept their order."""
    if old == new:
        return ()
    places = {key: place for place, key in enumerate(old)}
    splices: list[Splice[tuple[str, ...]]] = []
    added: list[str] = []
    start = 0
    for key in new:
        place = places.get(key)
        if place is None:
            added.append(key)
            continue
        if place < start:
            return None
        if place > start or added:
            splices.append((start, place, tuple(added)))
            added.clear()
        start = place + 1
    if start < len(old) or added:
        splices.append((start, len(old), tuple(added)))
    return tuple(splices)
