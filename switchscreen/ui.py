"""The nodes, actions and cues that a game's screens are built from."""

from ecs.ui import *  # noqa: F403
from ecs.ui import __all__ as __all__
