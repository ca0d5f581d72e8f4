"""Who gets in: the checks on a connection, and on its first message."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from ecs.errors import Refused
from ecs.match.screens.messages import Hello
from net.host import Host
from net.limits import Allowance, Limits

_REMEMBERED = 4096
"""How many addresses, and how many tabs, are kept in mind. The longest unseen are forgotten."""


@dataclass(slots=True)
class Tab:
    """One open page. It outlives its connections, so that no tap is applied twice."""

    token: str
    last_tap: int = 0
    last_refusal: str = ""
    speaker: object = None
    """Its latest connection. The page has given up on taps that are late on an older one."""


class Door:
    """Counts connections and guesses by address."""

    def __init__(self, host: Host, limits: Limits) -> None:
        remembered = lru_cache(_REMEMBERED)
        self._host = host
        self._limits = limits
        self._open: Counter[str] = Counter()
        self._arrivals = remembered(lambda _address: Allowance(limits.arrivals))
        self._guesses = remembered(lambda _address: Allowance(limits.guesses))
        self._tabs: Callable[[str, str], Tab] = remembered(lambda token, _name: Tab(token))

    @contextmanager
    def entry(self, address: str) -> Iterator[None]:
        """Count a connection for as long as it lasts, or raise `Refused`."""
        if self._open.total() >= self._limits.connections:
            raise Refused("The table is full: too many screens are connected.")
        if self._open[address] >= self._limits.connections_per_address:
            raise Refused("This device has too many tabs open on the table. Close some.")
        if not self._arrivals(address).take():
            raise Refused("This device is connecting too often. Wait a moment.")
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
        token = self._host.admit(code)
        if token is None:
            guesses.take()
            raise Refused("That code is not this table's. Scan the code on the table to join.")
        return token
