from collections import Counter

import pytest

from switchscreen.host.clock import Clock
from tests.coroutines import pytest_pyfunc_call, runner  # noqa: F401


class StillClock(Clock):
    """It runs, but no time passes unless a test lets it."""

    def take(self):
        return 0

    def aim(self, remaining):
        self._counted_to = None if remaining is None else 0


@pytest.fixture(scope="module")
def tally(request):
    """What a module's tests have tried, in all. `pytest -s` shows it."""
    tally = Counter()
    yield tally
    print(f"\n{request.module.__name__}: {dict(tally)}")


@pytest.fixture(autouse=True)
def still_clock(monkeypatch):
    monkeypatch.setattr("switchscreen.host.play.Clock", StillClock)
