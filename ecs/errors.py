"""The two ways in which the platform says no."""

import traceback
from pathlib import Path

_PLATFORM = Path(__file__).parent


class Refused(Exception):
    """A command was turned down, and nothing changed. `reason` is fit to show to a player."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class PluginError(Exception):
    """A plug-in is put together wrongly. The message names the place and the remedy."""


def explained(error: Exception) -> str:
    """An error in a plug-in's code, on one line, with the place in that code where it arose."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [each for each in frames if not Path(each.filename).is_relative_to(_PLATFORM)]
    place = next(((each.filename, each.lineno) for each in reversed(theirs)), None)
    what = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename:
        what, place = f"SyntaxError: {error.msg}", (error.filename, error.lineno)
    elif isinstance(error, PluginError):
        what = str(error)
    return f"{what} ({place[0]}, line {place[1]})" if place else what
