import asyncio

import pytest

from ecs import Refused
from ecs.files.file import MOST_BYTES
from ecs.match.screens.messages import Time, encode
from net.host import Slot
from tests.coroutines import pytest_pyfunc_call, runner  # noqa: F401
from tests.loopback import served


class NotingHost:
    """A host that notes the taps that reach it, and refuses those on the path "/no"."""

    def __init__(self):
        self.tokens = []
        self.taps = []
        self.screens = []
        self.uploads = []
        self.export_bytes = 1
        self.may_cut = asyncio.Event()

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

    def slot(self, token, site):
        if site.path == "/no":
            raise Refused("No.")
        return Slot(MOST_BYTES, self._take)

    async def export(self, token, site, file):
        with file.open("wb") as opened:
            opened.truncate(self.export_bytes)
        self.exported = file
        return "match.switchscreen"

    async def picture(self, token, stamp):
        await self.may_cut.wait()
        return b"picture"

    async def _take(self, uploaded):
        self.uploads.append(uploaded.path.stat().st_size)
        uploaded.path.unlink()
        return ()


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


@pytest.fixture
def serve():
    return lambda **limits: served(NotingHost(), "RIGHT", **limits)
