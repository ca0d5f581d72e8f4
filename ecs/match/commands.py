"""What a seat asks of a match."""

from ecs.values import Value


class Command(Value):
    """A seat's action, as a hashable value. Entities in it have the ids of the sender's view."""
