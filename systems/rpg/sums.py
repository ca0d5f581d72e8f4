"""Working out the formulas that a Master has written."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from ecs import Dice, Refused
from systems.rpg.notation import Result, parse

_parse = lru_cache(maxsize=512)(parse)


def work_out(
    text: str, names: Mapping[str, int], dice: Dice | None = None, faces: Sequence[int] = ()
) -> Result:
    """A name with no value is 0. With no `dice`, the formula may throw none. `faces` come first."""
    known = {name.casefold(): value for name, value in names.items()}
    try:
        formula = _parse(text)
        values = {name: known.get(name.casefold(), 0) for name in formula.names}
        if dice is None and formula.dice:
            raise ValueError("This formula cannot use dice.")
        return formula.throw(dice, values, faces) if dice else formula.result((), values)
    except ValueError as error:
        raise Refused(f"{text}: {error}") from None


def formula_fault(text: str, names: Collection[str] | None = None) -> str:
    """With no `names`, any will do."""
    try:
        formula = parse(text, None if names is None else dict.fromkeys(names, 1))
    except ValueError as error:
        return str(error)
    return f"Put a sign before “{formula.remark}”." if formula.remark else ""
