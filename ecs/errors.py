"""The two ways in which the platform says no."""


class Refused(Exception):
    """A command was turned down, and nothing changed. `reason` is fit to show to a player."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class PluginError(Exception):
    """A plug-in is put together wrongly. The message names the place and the remedy."""
