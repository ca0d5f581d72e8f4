"""The node by which the host offers a tablet its own settings. It is not public."""

from ecs.match.screens.nodes import Node


class Preferences(Node):
    """Switches for larger text, reduced motion and sound. The device keeps them, and no host."""
