"""Plays the seats that bots have, at a pace that people can follow."""

import asyncio
import logging
from contextlib import suppress

from ecs import Command, Dice, Refused, Seat, View
from switchscreen.bots.turnstile import Turnstile
from switchscreen.bots.worker import BotFailed, Worker
from switchscreen.host.play import Play
from switchscreen.host.stopwatch import Stopwatch

log = logging.getLogger(__name__)

PACE_SECONDS = 0.15
"""The least that a command takes when its bot has no pace of its own."""
_RETRY_SECONDS = 1


class BotSeats:
    """One task for one match. Call `wake` whenever the match or its seats may have changed."""

    def __init__(self, play: Play, worker: Worker) -> None:
        self._play = play
        self._worker = worker
        self._turnstile = Turnstile(play.match, _log_faulty_pace)
        self._stopwatch = Stopwatch()
        self._fallback_dice = Dice("fallback", play.match.setup.seed)
        self._changed = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def wake(self) -> None:
        self._stopwatch.run(not self._play.pause_reason)
        self._changed.set()

    def close(self) -> None:
        self._task.cancel()
        self._worker.stop()

    async def _run(self) -> None:
        while True:
            self._changed.clear()
            try:
                up = self._turnstile.next_up(self._bots(), self._stopwatch.now)
                if up and not up.wait:
                    await self._act(up.seat)
                else:
                    await self._rest(up.wait / 1000 if up else None)
            except Exception:
                log.exception("A bot could play nothing at all. It will try again.")
                await asyncio.sleep(_RETRY_SECONDS)

    def _bots(self) -> dict[Seat, str]:
        bots = {seat: each.bot for seat, each in enumerate(self._play.seating) if each.bot}
        return {} if self._play.pause_reason else bots

    async def _rest(self, seconds: float | None) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._changed.wait()

    async def _act(self, seat: Seat) -> None:
        bot, view = self._play.seating[seat].bot, self._play.match.view(seat)
        has_waited = self._turnstile.is_paced(seat, bot)
        pace = asyncio.create_task(asyncio.sleep(0 if has_waited else PACE_SECONDS))
        try:
            command = await self._worker.choose(bot, view, self._turnstile.let_through(seat))
            await pace
            self._submit(seat, view, command)
        except (BotFailed, Refused) as failure:
            if seat in self._bots():
                log.error("The bot %s failed, and plays at random instead. %s", bot, failure)
                await pace
                self._submit(seat, view, self._fallback_dice.choice(view.legal()))

    def _submit(self, seat: Seat, chosen_from: View, command: Command) -> None:
        """Play a choice, unless things have moved on while it was being made."""
        self._play.catch_up()
        if seat in self._bots() and self._play.match.view(seat) is chosen_from:
            self._play.submit(seat, command)


def _log_faulty_pace(bot: str) -> None:
    log.exception("The pace of the bot %s failed, so it does not wait.", bot)
