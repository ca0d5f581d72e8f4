from contextlib import asynccontextmanager

import aiohttp
import pytest

from ecs import Refused
from ecs.match.screens.messages import Time, encode
from net.addresses import listen, origin_of
from net.limits import Limits
from net.server import serving
from tests.coroutines import pytest_pyfunc_call, runner  # noqa: F401
from tests.tablet_client import Tablet


class NotingHost:
    """A host that notes the taps that reach it, and refuses those on the path "/no"."""

    def __init__(self):
        self.tokens = []
        self.taps = []
        self.screens = []

    def knows(self, token):
        return token in self.tokens

    def admit(self, code):
        if code != "RIGHT":
            return None
        self.tokens.append(f"token-{len(self.tokens)}")
        return self.tokens[-1]

    def connect(self, token, send, tab):
        self.screens.append(NotingScreen(self, send))
        return self.screens[-1]


class NotingScreen:
    def __init__(self, host, send):
        self.host = host
        self.send = send

    def tap(self, tap):
        if tap.path == "/no":
            raise Refused("No.")
        self.host.taps.append(tap.id)
        self.send(encode(Time(tap.id, False)))

    def close(self):
        self.host.screens.remove(self)


class Site:
    def __init__(self, host, origin, session):
        self.host, self.origin, self.session = host, origin, session

    async def connect(self, code="RIGHT", **credentials):
        return await Tablet.connect(self.session, self.origin, code=code, **credentials)


@pytest.fixture
def serve():
    @asynccontextmanager
    async def serve(**limits):
        host = NotingHost()
        with listen("127.0.0.1", 0) as listener:
            async with (
                serving(host, listener, Limits(**limits)),
                aiohttp.ClientSession() as session,
            ):
                yield Site(host, origin_of(listener), session)

    return serve
