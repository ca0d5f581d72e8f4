"""One tab on a bad network. It settles its taps as `net/tablet/taps.js` does."""

import asyncio
import socket
from contextlib import suppress

from ecs.match.screens.messages import Reply
from tests.wire.fingers import any_tap

MISHAPS = (
    "taps", "taps_twice_at_once", "drops_after_a_tap", "goes_silent_with_a_tap_on_its_way",
    "sends_a_tap_again", "sends_it_again_after_a_drop",
)  # fmt: skip


class Phone:
    """`told` has, by a tap's id, whether its person was told that it counted; None if unsure."""

    def __init__(self, token, tab, dice):
        self.token, self.tab, self.dice = token, tab, dice
        self.told = {}
        self.tablet = None
        self._waiting = set()

    async def connect(self, site):
        count = self.tablet.taps if self.tablet else 0
        self.site = site
        self.tablet = await site.connect(code="", token=self.token, tab=self.tab)
        self.tablet.taps, welcome = count, self.tablet.greeting
        for tap in self._waiting:
            has_counted = tap <= welcome.last_tap and tap not in welcome.refusals
            self.told[tap] = has_counted if welcome.is_remembered else None
        self._waiting.clear()

    async def aim(self):
        await self.tablet.settle()
        tap = any_tap(self.tablet, self.dice)
        self._waiting.add(tap.id)
        return tap

    async def taps(self):
        await self.tablet.send(await self.aim())
        await self._hear()

    async def taps_twice_at_once(self):
        for tap in (await self.aim(), await self.aim()):
            await self.tablet.send(tap)
        await self.dice.choice([self._hear, self._drop])()

    async def drops_after_a_tap(self):
        await self.tablet.send(await self.aim())
        await self._drop()

    async def goes_silent_with_a_tap_on_its_way(self):
        tap, dead = await self.aim(), self.tablet
        await self.connect(self.site)
        with suppress(ConnectionError):
            await dead.send(tap)

    async def sends_a_tap_again(self):
        tap = await self.aim()
        await self.tablet.send(tap)
        await self.tablet.send(tap)
        reply = await self._hear()
        assert await self.tablet.next(Reply) == reply

    async def sends_it_again_after_a_drop(self):
        tap = await self.aim()
        await self.tablet.send(tap)
        reply = await self._hear()
        await self._drop()
        await self.tablet.send(tap)
        assert await self.tablet.next(Reply) == reply

    async def _hear(self):
        while self._waiting:
            reply = await self.tablet.next(Reply)
            self._waiting.remove(reply.tap)
            self.told[reply.tap] = not reply.refusal
        return reply

    async def _drop(self):
        for _ in range(self.dice.randrange(4)):
            await asyncio.sleep(0)
        self.tablet.socket.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
        await self.connect(self.site)
