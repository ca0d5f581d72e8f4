"""The order in which systems run."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise
from typing import TypeAlias

from ecs.errors import PluginError
from ecs.system import System
from ecs.values import Event
from ecs.world import World

Function: TypeAlias = Callable[..., None]


@dataclass(slots=True)
class _Stage:
    systems: dict[Function, System] = field(default_factory=dict)
    orders: list[tuple[Function, Function]] = field(default_factory=list)
    """Pairs of which the first runs before the second."""


class Schedule:
    """Named stages of systems. Where order matters within a stage, it must be stated."""

    def __init__(self) -> None:
        self._stages: dict[str, _Stage] = {}

    @property
    def stages(self) -> dict[str, list[Function]]:
        """Each stage's systems, as they were added."""
        return {name: list(stage.systems) for name, stage in self._stages.items()}

    def add_stage(self, name: str, *, before: str | None = None, after: str | None = None) -> None:
        """Add a stage at the end, or right next to another."""
        if name in self._stages:
            raise PluginError(f"There is already a stage named {name!r}: choose another name.")
        stages = list(self._stages.items())
        if before is not None and after is not None:
            raise PluginError(f"Give the stage {name!r} a `before` or an `after`, not both.")
        index = len(stages)
        if (neighbour := before or after) is not None:
            self._stage(neighbour)
            index = list(self._stages).index(neighbour) + (after is not None)
        stages.insert(index, (name, _Stage()))
        self._stages = dict(stages)

    def add(
        self,
        stage: str,
        *functions: Function,
        after: Iterable[Function] = (),
        before: Iterable[Function] = (),
    ) -> None:
        """Add systems that run in the order given, after and before others of the same stage."""
        target = self._stage(stage)
        for function in functions:
            if function in target.systems:
                raise PluginError(f"{function.__name__} is in the stage {stage!r} twice.")
            target.systems[function] = System(function)
        target.orders += pairwise(functions)
        target.orders += [(earlier, later) for earlier in after for later in functions]
        target.orders += [(earlier, later) for earlier in functions for later in before]

    def order(self) -> list[System]:
        """Every system, in running order; or an error if that is ambiguous or loses an event."""
        systems = [system for item in self._stages.items() for system in _sort(*item)]
        for earlier, later in combinations(systems, 2):
            for kind in earlier.access.reads & later.access.writes:
                if issubclass(kind, Event):
                    raise PluginError(
                        f"{earlier.name} would miss the {kind.__name__} events of {later.name}, "
                        f"which runs later. Put {earlier.name} after it."
                    )
        return systems

    def _stage(self, name: str) -> _Stage:
        if name not in self._stages:
            known = ", ".join(self._stages) or "none"
            raise PluginError(f"There is no stage named {name!r}. The stages are: {known}.")
        return self._stages[name]


def _sort(name: str, stage: _Stage) -> list[System]:
    follows: dict[Function, list[Function]] = {function: [] for function in stage.systems}
    for earlier, later in stage.orders:
        for function in (earlier, later):
            if function not in follows:
                raise PluginError(
                    f"{function.__name__} is not in the stage {name!r}, so nothing there can be "
                    "ordered against it. Use its stage, or another stage on the right side of it."
                )
        follows[later].append(earlier)
    try:
        functions = list(TopologicalSorter(follows).static_order())
    except CycleError as error:
        circle = " → ".join(function.__name__ for function in error.args[1])
        raise PluginError(f"The order of {name!r} is a circle: {circle}. Drop a link.") from None

    ancestors: dict[Function, set[Function]] = {}
    for function in functions:
        ancestors[function] = set(follows[function]).union(
            *map(ancestors.__getitem__, follows[function])
        )
    systems = [stage.systems[function] for function in functions]
    for first, second in combinations(systems, 2):
        contested = first.access.contested(second.access)
        if contested and first.function not in ancestors[second.function]:
            raise PluginError(
                f"{first.name} and {second.name} both use {', '.join(contested)} in the stage "
                f"{name!r}, in no stated order. Add {second.name} with after=[{first.name}] or "
                f"before=[{first.name}], or give it a stage of its own."
            )
    return systems


def runner(systems: Sequence[System], world: World) -> Callable[[], None]:
    """A function that runs `systems` on `world`, skipping those with nothing to react to."""
    bound = [(system.access.wakes_on, system.bind(world)) for system in systems]

    def run() -> None:
        news = world.news
        for wakes_on, system in bound:
            if not wakes_on or not wakes_on.isdisjoint(news):
                system()

    return run
