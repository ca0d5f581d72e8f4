"""Where the command being handled came from."""

from ecs.access import Param
from ecs.match.views import View
from ecs.values import Entity, Event


class Sent(Event):
    """Opens each command's input. It has no audience."""

    view: View
    prompt: Entity | None


class Sender(Param):
    """For a command's system that needs more than the command and the seat."""

    @property
    def view(self) -> View:
        """What the sender knew: the seat's view, or the table's. Its ids are not the world's."""
        return self._sent().view

    @property
    def prompt(self) -> Entity:
        """The prompt that the command answers."""
        prompt = self._sent().prompt
        if prompt is None:
            raise LookupError("This command answers no prompt.")
        return prompt

    def _sent(self) -> Sent:
        for event in self._world.events:
            if isinstance(event, Sent):
                return event
        raise LookupError("This input is no command.")
