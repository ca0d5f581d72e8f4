"""What the user got wrong: one message, and exit status 2."""

from collections.abc import Iterator
from contextlib import contextmanager


class Mistake(Exception):
    """The message says what is wrong, and what to do."""


@contextmanager
def as_mistake(*kinds: type[Exception]) -> Iterator[None]:
    """Within the block, errors of these kinds are the user's."""
    try:
        yield
    except kinds as error:
        raise Mistake(str(error)) from error
