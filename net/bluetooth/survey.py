"""One look at what is near, which connects to nothing."""

import asyncio

from net.bluetooth.drivers import Drivers
from net.bluetooth.radio import Radio
from net.bluetooth.reports import Condition, Report, Sighted, Wishes


async def survey(drivers: Drivers, seconds: float) -> tuple[Condition, list[Sighted]]:
    """Scan for so long, or return at once with the reason why that cannot be done."""
    conditions: asyncio.Queue[Condition] = asyncio.Queue()
    near: dict[str, Sighted] = {}

    def hear(report: Report) -> None:
        if isinstance(report, Condition):
            conditions.put_nowait(report)
        elif isinstance(report, Sighted):
            near[report.address] = report

    radio = Radio(drivers, hear)
    try:
        radio.wish(Wishes(is_searching=True))
        condition = await conditions.get()
        await asyncio.sleep(0 if condition.problem else seconds)
    finally:
        await asyncio.to_thread(radio.close)
    return condition, list(near.values())
