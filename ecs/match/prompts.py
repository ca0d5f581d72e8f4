"""Questions that stop the game until a seat answers, in its turn or out of it."""

import msgspec

from ecs.access import Bundle
from ecs.edits import Edits
from ecs.match.commands import Command
from ecs.match.seats import Seat
from ecs.match.timers import Timers
from ecs.values import Component, Entity


class Prompt(Component):
    """`seat` owes the command named `answer`. Everyone can see who is being waited for."""

    seat: Seat
    answer: str


class Die(Component):
    """On a prompt that asks for a roll: the die to roll. It is public."""

    sides: int


class Silence(Component):
    """The answer, in JSON, that is given for the seat by a button, or when time runs out."""

    arguments: str


class Prompts(Bundle):
    """A system's way to ask a seat something."""

    _timers: Timers
    _edits: Edits

    def ask(
        self, seat: Seat, default: Command, *about: Component, within: int | None = None
    ) -> Entity:
        """Wait for a command of `default`'s kind from `seat`.

        After `within` milliseconds of silence, `default` is played for it. `about` goes on the
        prompt's entity, where screens and the answer's system find it. The entity is despawned
        when that system returns. A seat answers its prompts in the order asked.
        """
        prompt = Prompt(seat, type(default).__name__)
        silence = Silence(msgspec.json.encode(default).decode())
        if within is None:
            return self._edits.spawn(prompt, silence, *about)
        return self._timers.start(within, prompt, silence, *about)
