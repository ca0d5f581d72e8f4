"""A function, understood through its signature."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import get_type_hints

from ecs.access import access_of, recipe_of
from ecs.errors import PluginError
from ecs.world import World


class System:
    """A function whose annotated parameters declare its access.

    The first `inputs` parameters are passed by the caller; the rest come from the world.
    """

    def __init__(self, function: Callable[..., None], inputs: int = 0) -> None:
        self.function = function
        self.name = function.__name__
        try:
            hints = get_type_hints(function)
        except NameError as error:
            raise PluginError(
                f"{self.name}: Its annotations cannot be read ({error}). Define or import that "
                "name at the top of its module."
            ) from error
        parameters = list(inspect.signature(function).parameters.values())[inputs:]
        self.access = access_of(self.name, {each.name: hints.get(each.name) for each in parameters})
        self._recipes = {each.name: recipe_of(hints[each.name]) for each in parameters}
        self._keywords = [each.name for each in parameters if each.kind is each.KEYWORD_ONLY]

    def bind(self, world: World) -> Callable[..., None]:
        """The system, ready to run on one world. Its edits are flushed when it returns."""
        params = {name: param(world, *kinds) for name, (param, kinds) in self._recipes.items()}
        keywords = {name: params.pop(name) for name in self._keywords}
        function = partial(self.function, **keywords) if keywords else self.function
        positional = tuple(params.values())  # A call by name takes several times as long.

        def run(*inputs: object) -> None:
            try:
                function(*inputs + positional)
            except PluginError as error:
                raise PluginError(f"{self.name}: {error}") from error
            except AttributeError as error:
                if not str(error).startswith("immutable type"):
                    raise
                raise PluginError(
                    f"{self.name}: Values are frozen ({error}). To replace one, declare "
                    "Write[...] or ResMut[...], and call its `change`."
                ) from error
            if world.deferred:
                world.flush()

        return run
