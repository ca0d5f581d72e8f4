"""Where a game's time goes: to each system, to each command's offers, and to the platform."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from typing import Literal, ParamSpec, TypeAlias

import msgspec

from ecs import Command, Game, Seat, View
from ecs.match.match import Match
from switchscreen.bench.meters import clock

P = ParamSpec("P")
Part: TypeAlias = Literal["stage", "command", "offers", "platform"]


class Share(msgspec.Struct):
    """`seconds` is for all of its calls together."""

    name: str
    part: Part
    calls: int = 0
    seconds: float = 0.0

    def timed(self, function: Callable[P, None]) -> Callable[P, None]:
        @wraps(function)
        def run(*arguments: P.args, **keywords: P.kwargs) -> None:
            began = clock()
            function(*arguments, **keywords)
            self.seconds += clock() - began
            self.calls += 1

        return run


class Ledger:
    """Times the matches of a game that begin inside `watching`."""

    def __init__(self, game: Game) -> None:
        systems = [(system, Share(system.name, "stage")) for system in game.systems]
        handlers = [rule.system for rule in game.commands.values()]
        self._systems = systems + [(each, Share(each.name, "command")) for each in handlers]
        offers = {kind: Share(kind.__name__, "offers") for kind in game.commands}
        self._listers = {kind: share.timed(_list_offers) for kind, share in offers.items()}
        self._shares = [*(share for _, share in self._systems), *offers.values()]
        self._whole = Share("views, checks and the journal", "platform")
        self._is_counting = False

    @contextmanager
    def watching(self) -> Iterator[None]:
        with ExitStack() as undoing:
            for system, share in self._systems:
                undoing.callback(setattr, system, "function", system.function)
                system.function = self._while_counting(system.function, share)
            yield

    def count(self, work: Callable[[], None], inputs: int = 1) -> None:
        """Do some inputs. What runs outside of this, as a match's set-up does, is left out."""
        self._is_counting = True
        self._whole.timed(work)()
        self._whole.calls += inputs - 1
        self._is_counting = False

    def list_offers(self, match: Match, seat: Seat) -> None:
        """Work out a seat's offers, a kind at a time. Its view then remembers them."""
        view = match.view(seat)
        for kind, list_them in self._listers.items():
            list_them(view, kind)

    def shares(self) -> list[Share]:
        """All that ran, the dearest first."""
        rest = self._whole.seconds - sum(share.seconds for share in self._shares)
        shares = [*self._shares, msgspec.structs.replace(self._whole, seconds=rest)]
        return sorted((share for share in shares if share.calls), key=lambda share: -share.seconds)

    def _while_counting(self, function: Callable[..., None], share: Share) -> Callable[..., None]:
        timed = share.timed(function)

        @wraps(function)
        def run(*inputs: object, **parameters: object) -> None:
            (timed if self._is_counting else function)(*inputs, **parameters)

        return run


def _list_offers(view: View, kind: type[Command]) -> None:
    for offer in view.offers(kind):
        len(offer)  # A lazy domain does its work here.
