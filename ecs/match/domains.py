"""The values that one argument of a command may take."""

import unicodedata
from abc import abstractmethod
from collections.abc import Callable, Collection
from functools import cached_property
from typing import Any, Generic, TypeVar

from ecs.errors import PluginError

T = TypeVar("T")


class Domain(Generic[T]):
    """A set of values that can be tested for membership, and sampled."""

    # No ABC: `isinstance` would then take five times as long, for each argument of each offer.

    @property
    @abstractmethod
    def values(self) -> Collection[T]:
        """Every member; for free input, one valid example."""
        raise PluginError(f"The domain {type(self).__name__} needs a property `values`.")

    @abstractmethod
    def objection(self, value: Any) -> str:
        """Why `value` is no member, or "" if it is one."""
        raise PluginError(f"The domain {type(self).__name__} needs a method `objection`.")


class OneOf(Domain[T]):
    """Cells, entities or any other listed choices.

    Pass a function in place of a costly collection: it is called once, and only if needed.
    """

    def __init__(
        self,
        values: Collection[T] | Callable[[], Collection[T]],
        otherwise: str = "That is not one of the choices.",
    ) -> None:
        self._values = values
        self._otherwise = otherwise

    @property
    def values(self) -> Collection[T]:
        if callable(self._values):
            self._values = self._values()
        return self._values

    def objection(self, value: Any) -> str:
        return "" if value in self.values else self._otherwise


class Between(OneOf[int]):
    """Whole numbers from `low` to `high`, both included."""

    def __init__(self, low: int, high: int) -> None:
        super().__init__(range(low, high + 1), f"Choose a number from {low} to {high}.")


class Words(Domain[str]):
    """One line of free text, of at most `limit` characters. Bots say `example`."""

    def __init__(self, limit: int, example: str) -> None:
        self.limit = limit
        self._example = example

    @cached_property
    def values(self) -> Collection[str]:
        return (self._example,)

    def objection(self, value: Any) -> str:
        if len(value) > self.limit:
            return f"Use at most {self.limit} characters."
        if not value.strip():
            return "Type something first."
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in value):
            return "Use plain text, on one line."
        return ""
