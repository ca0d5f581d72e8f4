"""Why a save cannot be read or written."""


class SaveError(Exception):
    """A save cannot be read or written, and is as it was. The message says why."""


class Damaged(SaveError):
    """The file is not a whole save."""


class NotWritten(SaveError):
    """The disk did not take a change."""
