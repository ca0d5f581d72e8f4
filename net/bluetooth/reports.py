"""What the radio is asked for, and what it tells. An address is only ever compared."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from ecs.devices import Advertisement, Reading
from ecs.values import Value


class Wishes(Value):
    """The radio does nothing that is not asked for here."""

    devices: Mapping[str, Advertisement] = {}
    """Those to stay connected to, by address, each as it last advertised itself."""
    is_searching: bool = False


class Sighted(Value):
    """A device that some driver knows is near."""

    address: str
    kind: str
    advertisement: Advertisement


class Linked(Value):
    """A connection began or ended; or with a `problem`, could not be made."""

    address: str
    is_up: bool
    problem: str = ""


class Heard(Value):
    address: str
    reading: Reading


class Condition(Value):
    """Why Bluetooth cannot be used, and what to do about it; both are "" when it can."""

    problem: str = ""
    remedy: str = ""


Report: TypeAlias = Sighted | Linked | Heard | Condition
Tell: TypeAlias = Callable[[Report], None]
