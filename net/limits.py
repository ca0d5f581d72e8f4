"""How much one client, and all of them together, may ask of the server."""

from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True, slots=True)
class Rate:
    """So many at once, and from then on so many a second."""

    burst: int
    per_second: float


@dataclass(frozen=True, slots=True)
class Limits:
    """`docs/limits.md` states these."""

    message_bytes: int = 128 * 1024
    messages: Rate = Rate(200, 50)
    """From one person, over all their sockets. An upload or an export counts as one."""
    newcomers: Rate = Rate(40, 0.2)
    guesses: Rate = Rate(5, 0.1)
    arrivals: Rate = Rate(100, 5)
    connections: int = 128
    connections_per_address: int = 32
    http_connections: int = 512
    http_connections_per_address: int = 96
    """Both count the sockets too."""
    idle_seconds: float = 30
    unsent_bytes: int = 4 * 1024 * 1024
    hello_seconds: float = 10
    heartbeat_seconds: float = 10
    upload_bytes: int = 4 * 1024**3
    """An `Upload` node has its own limit, which is usually far lower."""
    uploads_per_person: int = 2
    silence_seconds: float = 30
    """In the middle of an upload or a download."""
    pictures_per_person: int = 64
    download_seconds: float = 60


class Allowance:
    """What is left of a rate: a token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._counted_at = monotonic()

    @property
    def is_spent(self) -> bool:
        now = monotonic()
        earned = (now - self._counted_at) * self._rate.per_second
        self._left = min(self._rate.burst, self._left + earned)
        self._counted_at = now
        return self._left < 1

    def take(self) -> bool:
        """Use one, if there is one."""
        if self.is_spent:
            return False
        self._left -= 1
        return True
