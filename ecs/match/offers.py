"""The one statement of what a seat may do. Checks, buttons and bots all read it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice, product
from typing import Any, overload

from ecs.match.commands import Command
from ecs.match.domains import Domain


class Offer:
    """Commands of one kind: each argument is a fixed value, or a `Domain` to choose from.

    `Offer(Move, unit=ant, to=OneOf(cells))` stands for a move to each of the cells, and builds
    none of them. With `why_not` it stands for no command, and explains to a player who tries
    one with the same fixed arguments; the others may then be left out.
    """

    __slots__ = ("arguments", "kind", "why_not")

    def __init__(self, kind: type[Command], /, why_not: str = "", **arguments: Any) -> None:
        self.kind = kind
        self.why_not = why_not
        self.arguments = arguments

    def concerns(self, command: Command) -> bool:
        """Whether `command` has this offer's fixed arguments."""
        for name, argument in self.arguments.items():
            if getattr(command, name) != argument and not isinstance(argument, Domain):
                return False
        return True

    def objection(self, command: Command) -> str:
        """Why a command that this offer concerns is not among its own, or "" if it is."""
        if self.why_not:
            return self.why_not
        given = {}
        for name, argument in self.arguments.items():
            given[name] = getattr(command, name)
            if isinstance(argument, Domain) and (objection := argument.objection(given[name])):
                return objection
        # An argument that the offer leaves out must keep its default.
        return "" if self.kind(**given) == command else "That is not one of the choices."

    def choices(self, name: str) -> Iterable[Any]:
        """The values on offer for one argument."""
        if self.why_not:
            return ()
        argument = self.arguments[name]
        return argument.values if isinstance(argument, Domain) else (argument,)

    def __len__(self) -> int:
        if self.why_not:
            return 0
        count = 1
        for argument in self.arguments.values():
            if isinstance(argument, Domain):
                count *= len(argument.values)
        return count

    def __iter__(self) -> Iterator[Command]:
        if not self.why_not:
            for values in product(*map(self.choices, self.arguments)):
                yield self.kind(**dict(zip(self.arguments, values, strict=True)))

    def nth(self, index: int) -> Command:
        """The command at `index`, in the order of iteration."""
        arguments = dict(self.arguments)
        for name, argument in reversed(self.arguments.items()):
            if isinstance(argument, Domain):
                values = argument.values
                index, choice = divmod(index, len(values))
                if isinstance(values, Sequence):
                    arguments[name] = values[choice]
                else:
                    arguments[name] = next(islice(values, choice, None))
        return self.kind(**arguments)


class Vetted(Offer):
    """Any command of a kind against which `objection(command)` gives no reason.

    It suits commands whose arguments depend on each other, as an editor's do. They cannot be
    listed, so bots choose among those of `examples()` that pass.
    """

    __slots__ = ("_examples", "_listed", "_objection")

    def __init__(
        self,
        kind: type[Command],
        objection: Callable[[Any], str],
        examples: Callable[[], Iterable[Command]],
    ) -> None:
        super().__init__(kind)
        self._objection = objection
        self._examples = examples
        self._listed: list[Command] | None = None

    def objection(self, command: Command) -> str:
        return self._objection(command)

    def choices(self, name: str) -> Iterable[Any]:
        return [getattr(command, name) for command in self]

    def __len__(self) -> int:
        return len(self._commands())

    def __iter__(self) -> Iterator[Command]:
        return iter(self._commands())

    def nth(self, index: int) -> Command:
        return self._commands()[index]

    def _commands(self) -> list[Command]:
        if self._listed is None:
            self._listed = [each for each in self._examples() if not self._objection(each)]
        return self._listed


class Legal(Sequence[Command]):
    """Every command of some offers. One is built only when it is asked for."""

    def __init__(self, offers: Iterable[Offer]) -> None:
        self._offers = [offer for offer in offers if not offer.why_not]
        self._starts = [0, *accumulate(map(len, self._offers))]

    def __len__(self) -> int:
        return self._starts[-1]

    @overload
    def __getitem__(self, index: int) -> Command: ...
    @overload
    def __getitem__(self, index: slice) -> list[Command]: ...
    def __getitem__(self, index: int | slice) -> Command | list[Command]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        count = self._starts[-1]
        if not -count <= index < count:
            raise IndexError(f"There are {count} legal commands, and none at {index}.")
        index %= count
        which = bisect_right(self._starts, index) - 1
        return self._offers[which].nth(index - self._starts[which])

    def __iter__(self) -> Iterator[Command]:
        for offer in self._offers:
            yield from offer

    def __contains__(self, command: Any) -> bool:
        return any(
            type(command) is offer.kind and offer.concerns(command) and not offer.objection(command)
            for offer in self._offers
        )

    def __repr__(self) -> str:
        return f"<{len(self)} legal commands>"
