"""Who gets in: the checks on a connection, and on its first message."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

from ecs.errors import Refused
from ecs.match.screens.messages import Hello, Reply, Welcome
from net.host import Host
from net.limits import Allowance, Limits

_REMEMBERED = 4096
"""How many addresses, and how many tabs, are kept in mind. The longest unseen are forgotten."""
_UNANSWERED = 32
"""The most taps that a page sends without a reply. `tablet/taps.js` keeps to it."""

TOO_FAST = "Too many messages at once. Slow down."


class NotNow(Refused):
    """The same page may be let in a moment later, so it should keep trying."""


@dataclass(slots=True)
class Tab:
    """One open page. It outlives its connections, so that no tap is applied twice."""

    token: str
    last_tap: int = 0
    refusals: dict[int, str] = field(default_factory=dict)
    """Those of its latest taps, by number: any of their replies may be lost with a connection."""
    listening: asyncio.Task[None] | None = None
    """Reads its latest connection."""

    def welcome(self) -> Welcome:
        return Welcome(self.token, self.last_tap, self.refusals, self.listening is not None)

    def listen(self, listening: asyncio.Task[None]) -> None:
        """The page has given up on its last connection, and on any tap that is late on it."""
        if self.listening:
            self.listening.cancel()
        self.listening = listening

    def note_refusal(self, reason: str) -> None:
        self.refusals[self.last_tap] = reason
        if len(self.refusals) > _UNANSWERED:
            del self.refusals[next(iter(self.refusals))]

    def last_reply(self) -> Reply:
        return Reply(self.last_tap, self.refusals.get(self.last_tap, ""))


class Door:
    """Counts connections, newcomers and guesses by address, and messages by person."""

    def __init__(self, host: Host, limits: Limits) -> None:
        remembered = lru_cache(_REMEMBERED)
        self._host = host
        self._limits = limits
        self._open: Counter[str] = Counter()
        self._arrivals = remembered(lambda _address: Allowance(limits.arrivals))
        self._guesses = remembered(lambda _address: Allowance(limits.guesses))
        self._newcomers = remembered(lambda _address: Allowance(limits.newcomers))
        self.messages_of = remembered(lambda _token: Allowance(limits.messages))
        self._tabs: Callable[[str, str], Tab] = remembered(lambda token, _name: Tab(token))

    @contextmanager
    def entry(self, address: str) -> Iterator[None]:
        """Count a connection for as long as it lasts, or raise `NotNow`."""
        if self._open.total() >= self._limits.connections:
            raise NotNow("The table is full: too many screens are connected.")
        if self._open[address] >= self._limits.connections_per_address:
            raise NotNow("This device has too many tabs open on the table. Close some.")
        if not self._arrivals(address).take():
            raise NotNow("This device is connecting too often. Wait a moment.")
        self._open[address] += 1
        try:
            yield
        finally:
            self._open -= Counter([address])

    def admit(self, hello: Hello, address: str) -> Tab:
        """The tab that says hello, or raise `Refused`."""
        is_known = self._host.knows(hello.token)
        token = hello.token if is_known else self._redeem(hello.code, address)
        return self._tabs(token, hello.tab)

    def _redeem(self, code: str, address: str) -> str:
        if not code:
            raise Refused("Scan the code on the table to join.")
        guesses = self._guesses(address)
        if guesses.is_spent:
            raise Refused("Too many wrong codes. Wait a minute, then scan the code on the table.")
        if self._newcomers(address).is_spent:
            raise NotNow("Too many people have joined from this device. Wait a moment.")
        token = self._host.admit(code)
        if token is None:
            guesses.take()
            raise Refused("That code is not this table's. Scan the code on the table to join.")
        self._newcomers(address).take()
        return token
