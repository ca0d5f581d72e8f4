"""Switch Screen: a console for board games."""

import ecs as _core
from ecs import *  # noqa: F403
from switchscreen import ui
from switchscreen.matches import Match, new_match
from switchscreen.plugins import load_catalog

__all__ = ["Match", "load_catalog", "new_match", "ui"]
__all__ += _core.__all__
