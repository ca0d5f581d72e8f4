"""The Master's PIN."""

import re
import secrets
from hashlib import scrypt

from ecs import Refused
from net.limits import Allowance, Rate

LONGEST = 12
GUESSES = Rate(5, 1 / 60)


def hashed(pin: str) -> str:
    """What to store for a new PIN, or raise `Refused`."""
    if not re.fullmatch(f"[0-9]{{4,{LONGEST}}}", pin.strip()):
        raise Refused(f"A PIN is 4 to {LONGEST} digits.")
    return _salted(pin, secrets.token_hex(16))


class PinPad:
    """One for the whole table, since anyone can join again under a new token."""

    def __init__(self) -> None:
        self._guesses = Allowance(GUESSES)

    def check(self, pin: str, stored: str) -> None:
        if self._guesses.is_spent:
            raise Refused("Too many wrong PINs. Wait a minute, then try again.")
        guess = _salted(pin, stored.partition(":")[0])
        if not secrets.compare_digest(guess.encode(), stored.encode()):
            self._guesses.take()
            raise Refused("That is not the Master's PIN.")


def _salted(pin: str, salt: str) -> str:
    digest = scrypt(pin.strip().encode(), salt=salt.encode(), n=2**12, r=8, p=1, dklen=32)
    return f"{salt}:{digest.hex()}"
