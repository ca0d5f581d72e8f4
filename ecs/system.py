"""A function, understood through its signature."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import get_type_hints

from ecs.access import access_of, bind
from ecs.errors import PluginError
from ecs.world import World


class System:
    """A function whose annotated parameters declare its access.

    The first `inputs` parameters are passed by the caller; the rest come from the world.
    """

    def __init__(self, function: Callable[..., None], inputs: int = 0) -> None:
        self.function = function
        self.name = function.__name__
        hints = get_type_hints(function)
        names = list(inspect.signature(function).parameters)[inputs:]
        self._annotations = {name: hints.get(name) for name in names}
        self.access = access_of(self.name, self._annotations)

    def bind(self, world: World) -> Callable[..., None]:
        """The system, ready to run on one world. Its edits are flushed when it returns."""
        params = {name: bind(annotation, world) for name, annotation in self._annotations.items()}
        function = partial(self.function, **params)

        def run(*inputs: object) -> None:
            try:
                function(*inputs)
            except PluginError as error:
                raise PluginError(f"{self.name}: {error}") from error
            if world.deferred:
                world.flush()

        return run
