"""Checks a file's JSON against the types that describe its format."""

import re
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec

from ecs import BadFile, plain_text

T = TypeVar("T")

Number: TypeAlias = Annotated[float, msgspec.Meta(ge=-1e7, le=1e7)]
"""Neither NaN nor infinite."""

_COLOUR = re.compile(r"#?([\da-fA-F]{2})?([\da-fA-F]{6})")


class Point(msgspec.Struct, frozen=True):
    x: Number
    y: Number


def structured(value: Any, kind: type[T], called: str = "It") -> T:
    """Numbers may be written as text. A fault is named by its place, such as `$.lights[2]`."""
    try:
        return msgspec.convert(value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadFile(f"{called} is damaged: {plain_text(str(error)[:200])}.") from None
    except RecursionError:
        raise BadFile(f"{called} is nested too deeply.") from None
    except UnicodeError:
        raise BadFile(f"{called} is damaged: it has text that is not Unicode.") from None


def read_colour(written: str | None) -> tuple[int, int, int, int] | None:
    """Red, green, blue and alpha, from AARRGGBB or RRGGBB; None from anything else."""
    found = _COLOUR.fullmatch((written or "").strip())
    if found is None:
        return None
    red, green, blue = bytes.fromhex(found[2])
    return red, green, blue, int(found[1] or "ff", 16)
