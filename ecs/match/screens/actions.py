"""What a tap can do. Actions stay on the host: a client only says what was tapped."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from ecs.match.commands import Command
from ecs.match.seats import Seat
from ecs.values import Value


class Focus(Value):
    """What one screen remembers between taps: the selected piece, the open menu.

    Subclass it, with a default for each field. As an action, it replaces the screen's focus.
    It is never saved, and no rule reads it.
    """

    def after(self, _command: Command, /) -> Self:
        """The focus once a command from this screen has been accepted."""
        return self


@dataclass(frozen=True, slots=True)
class Handover:
    """An action on the table that gives a seat's tablets a new focus."""

    seat: Seat
    focus: Focus


Effect: TypeAlias = Command | Focus | Handover

if TYPE_CHECKING:
    Action: TypeAlias = Effect | Callable[..., Effect | None] | None
    """An effect, or a function that makes one from what the person tapped or typed."""
else:
    Action = Any  # On the wire it is just `true`, and msgspec cannot decode a Callable.
