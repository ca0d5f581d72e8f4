"""Plays the seats that bots have, at a pace that people can follow."""

import asyncio
import logging

from ecs import Command, Dice, Refused, Seat, View
from switchscreen.bots.playthrough import Turnstile
from switchscreen.bots.worker import BotFailed, Worker
from switchscreen.host.play import Play

log = logging.getLogger(__name__)

PACE_SECONDS = 0.15
_RETRY_SECONDS = 1


class BotSeats:
    """One task for one match. Call `wake` whenever the match or its seats may have changed."""

    def __init__(self, play: Play, worker: Worker) -> None:
        self._play = play
        self._worker = worker
        self._turnstile = Turnstile(play.match)
        self._fallback_dice = Dice("fallback", play.match.setup.seed)
        self._changed = asyncio.Event()
        self._task = asyncio.create_task(self._run())

    def wake(self) -> None:
        self._changed.set()

    def close(self) -> None:
        self._task.cancel()
        self._worker.stop()

    async def _run(self) -> None:
        while True:
            self._changed.clear()
            try:
                seat = self._turnstile.next_seat(self._seats())
                await (self._changed.wait() if seat is None else self._act(seat))
            except Exception:
                log.exception("A bot could play nothing at all. It will try again.")
                await asyncio.sleep(_RETRY_SECONDS)

    def _seats(self) -> list[Seat]:
        seats = [seat for seat, occupant in enumerate(self._play.seating) if occupant.bot]
        return [] if self._play.pause_reason else seats

    async def _act(self, seat: Seat) -> None:
        bot, view = self._play.seating[seat].bot, self._play.match.view(seat)
        pace = asyncio.create_task(asyncio.sleep(PACE_SECONDS))
        try:
            command = await self._worker.choose(bot, view, self._turnstile.dice(seat))
            await pace
            self._submit(seat, view, command)
        except (BotFailed, Refused) as failure:
            if seat in self._seats():
                log.error("The bot %s failed, and plays at random instead. %s", bot, failure)
                await pace
                self._submit(seat, view, self._fallback_dice.choice(view.legal()))

    def _submit(self, seat: Seat, chosen_from: View, command: Command) -> None:
        """Play a choice, unless things have moved on while it was being made."""
        self._play.catch_up()
        if seat in self._seats() and self._play.match.view(seat) is chosen_from:
            self._play.submit(seat, command)
