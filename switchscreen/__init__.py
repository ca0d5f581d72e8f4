"""Switch Screen: a console for board games."""

import ecs as _core
from ecs import *  # noqa: F403
from switchscreen import ui
from switchscreen.matches import Match, load_match, new_match
from switchscreen.plugins import load_catalog
from switchscreen.saves.errors import SaveError

__all__ = ["Match", "SaveError", "load_catalog", "load_match", "new_match", "ui"]
__all__ += _core.__all__
