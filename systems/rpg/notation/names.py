"""The values that a formula's names stand for."""

from collections.abc import Mapping
from difflib import get_close_matches
from numbers import Integral

from systems.rpg.notation.terms import LARGEST_VALUE


def look_up(name: str, names: Mapping[str, int]) -> tuple[str, int]:
    """The name as `names` spells it, and its value. Case matters only between two that match."""
    if name not in names:
        spellings = {known.casefold(): known for known in names}
        if name.casefold() not in spellings:
            close = get_close_matches(name.casefold(), spellings, n=1)
            hint = f" Did you mean {spellings[close[0]]}?" if close else ""
            raise ValueError(f"Nothing is called “{name}”.{hint}")
        name = spellings[name.casefold()]
    value: object = names[name]
    if not isinstance(value, Integral) or abs(int(value)) > LARGEST_VALUE:
        raise ValueError(f"{name} must be a whole number within {LARGEST_VALUE:,}, not {value!r}.")
    return name, int(value)
