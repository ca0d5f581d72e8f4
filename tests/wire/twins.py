"""Two hosts side by side, and one viewer who does the same at both."""

from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from ecs import Command, Refused
from ecs.match.screens.messages import Fetch, Fetched, Reply
from tests.wire.evening import UNHURRIED, evening


class Leak(AssertionError):
    """The viewer could tell the hosts apart."""


class Twins:
    """`who` is a token, or None for the table. Every step raises `Leak` if a byte differs."""

    def __init__(self, evenings, who, stack):
        self.evenings, self.who = evenings, who
        self.screens = []
        self.compared = Counter()
        self._stack = stack
        self._fetched = set()

    @property
    def screen(self):
        return self.screens[0]

    async def connect(self):
        """Join, or come back on the same tab."""
        await self._stack.aclose()
        self._fetched.clear()
        self.screens = [await self._screen_at(each) for each in self.evenings]
        await self.compare("on connecting")

    async def tap(self, tap):
        for screen in self.screens:
            await screen.send(tap)
            reply = await screen.next(Reply)
        self.compared["refusals"] += bool(reply.refusal)
        await self.compare(f"after {tap}")

    def command_behind(self, tap):
        """The seat and the command that a tap would play, if it would."""
        seat = None if self.who is None else int(self.who.removeprefix("seat "))
        [session, *_] = self.evenings[0].play.sessions.known(seat)
        with suppress(Refused):
            target = session.feed.target(tap)
            if tap.layer == "game" and isinstance(effect := target.effect(tap), Command):
                return target.seat, effect
        return None, None

    async def request(self, method, path, **more):
        answers = [
            await each.site.request(self.who, method, path, **more) for each in self.evenings
        ]
        self._require_same(answers, f"at {path}")
        self.compared["requests"] += 1
        return answers[0]

    async def compare(self, when):
        """All that has been sent since the last time, and every picture that it names."""
        for screen in self.screens:
            await screen.settle()
        stamps = {getattr(node, "stamp", "") for _, node in self.screen.nodes("game")} - {""}
        self._require_same([screen.raw for screen in self.screens], when)
        for stamp in sorted(stamps - self._fetched):
            assert await self.fetch(stamp)
            self._fetched.add(stamp)
            self.compared["pictures"] += 1
        self.compared["messages"] += len(self.screen.raw) - 1
        for screen in self.screens:
            screen.raw.clear()

    async def fetch(self, stamp):
        if self.who is not None:
            status, picture = await self.request("GET", f"/media/{stamp}")
            return picture if status == 200 else b""
        pictures = []
        for table in self.screens:
            await table.send(Fetch(stamp))
            pictures.append((await table.next(Fetched)).picture)
        self._require_same(pictures, f"in the picture {stamp}")
        return pictures[0]

    async def _screen_at(self, evening):
        if self.who is None:
            return await self._stack.enter_async_context(evening.table())
        return await evening.site.connect(token=self.who, tab="tab")

    def _require_same(self, pair, when):
        if pair[0] != pair[1]:
            first, second = map(repr, pair)
            same = next(n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
            near = slice(max(0, same - 200), same + 200)
            raise Leak(f"For {self.who or 'the table'} {when}:\n{first[near]}\n{second[near]}")


@asynccontextmanager
async def twins(folder, matches, who, plugins=(), cutter=None):
    async with AsyncExitStack() as stack:
        evenings = []
        for index, match in enumerate(matches):
            hosting = evening(folder / str(index), match, plugins, **UNHURRIED)
            evenings.append(await stack.enter_async_context(hosting))
            evenings[-1].room.cutter = cutter or evenings[-1].room.cutter
        yield Twins(evenings, who, await stack.enter_async_context(AsyncExitStack()))
