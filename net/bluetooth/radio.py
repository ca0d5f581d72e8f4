"""The way to Bluetooth from another loop. bleak gets a thread and a loop of its own."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress

from net.bluetooth.drivers import Drivers
from net.bluetooth.reports import Condition, Report, Tell, Wishes

log = logging.getLogger(__name__)

_CLOSING_SECONDS = 6


class Radio:
    """Does nothing, and loads nothing, until something is wished for.

    Call it from a running loop. `tell` is called on that loop, in the order of events.
    """

    def __init__(self, drivers: Drivers, tell: Tell) -> None:
        self._drivers = drivers
        self._tell = tell
        self._wishes = Wishes()
        self._inbox: asyncio.Queue[Wishes | None] = asyncio.Queue()
        self._running: tuple[threading.Thread, asyncio.AbstractEventLoop] | None = None
        self._is_closed = False

    def wish(self, wishes: Wishes) -> None:
        if wishes != self._wishes and not self._is_closed:
            self._wishes = wishes
            self._running = self._running or self._start()
            self._post(wishes)

    def close(self) -> None:
        """Let every device go. Nothing more is told."""
        self._is_closed = True
        if self._running:
            self._post(None)
            self._running[0].join(_CLOSING_SECONDS)

    def _post(self, wishes: Wishes | None) -> None:
        if self._running:
            _call_on(self._running[1], self._inbox.put_nowait, wishes)

    def _start(self) -> tuple[threading.Thread, asyncio.AbstractEventLoop]:
        theirs, ours = asyncio.get_running_loop(), asyncio.new_event_loop()

        def tell(report: Report) -> None:
            _call_on(theirs, self._deliver, report)

        def live() -> None:
            try:
                with asyncio.Runner(loop_factory=lambda: ours) as runner:
                    runner.run(self._serve(tell))
            except Exception as error:
                log.exception("The radio has stopped.")
                tell(Condition(f"Bluetooth has stopped: {error!r}.", "Start the program again."))

        thread = threading.Thread(target=live, name="bluetooth", daemon=True)
        thread.start()
        return thread, ours

    def _deliver(self, report: Report) -> None:
        if not self._is_closed:
            self._tell(report)

    async def _serve(self, tell: Tell) -> None:
        from net.bluetooth.station import Station

        station = Station(self._drivers, tell)
        async with asyncio.TaskGroup() as tasks:
            running = tasks.create_task(station.run())
            while (wishes := await self._inbox.get()) is not None:
                station.wish(wishes)
            running.cancel()


def _call_on(loop: asyncio.AbstractEventLoop, function: Callable[..., None], value: object) -> None:
    with suppress(RuntimeError):  # That loop has closed.
        loop.call_soon_threadsafe(function, value)
