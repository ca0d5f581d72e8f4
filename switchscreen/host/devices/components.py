"""What a device is, and what it has last done. It gains an input with its first such reading."""

from ecs import Advertisement, Component, Entity, Seat

_NAME_LIMIT = 32


class Identity(Component):
    address: str
    name: str
    kind: str
    advertisement: Advertisement | None
    """None for a gamepad, which the table reads."""


def display_name(identity: Identity) -> str:
    """Anyone nearby chooses a device's name, so it is cut to one short line of plain text."""
    return "".join(filter(str.isprintable, identity.name)).strip()[:_NAME_LIMIT] or identity.kind


class Link(Component):
    is_up: bool = False
    problem: str = ""


class Paired(Component):
    """The device is remembered, and kept connected."""

    seat: Seat | None = None


class DieInput(Component):
    is_rolling: bool = False
    questions: tuple[Entity, ...] = ()
    """The rolls that its seat was asked for when this throw began."""


class ButtonInput(Component):
    held: tuple[int, ...] = ()
    presses: int = 0


class NotesInput(Component):
    held: tuple[int, ...] = ()


class TiltInput(Component):
    x: int = 0
    y: int = 0
    z: int = 0
    jolts: int = 0
    """How many there have been without a pause."""
    jolted_at: float = 0


class Battery(Component):
    percent: int
    is_charging: bool


class Latest(Component):
    """The last reading in words, by which people tell one device from another."""

    words: str


INPUTS = DieInput, ButtonInput, NotesInput, TiltInput, Latest
"""What lasts only as long as a connection."""
