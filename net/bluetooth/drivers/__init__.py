"""The devices that are built in. Each file turns one kind's bytes into readings."""

import logging
from collections.abc import Iterable

from ecs.devices import Advertisement, Driver, Recogniser
from net.bluetooth.drivers import buttons, microbit, midi, pixels

log = logging.getLogger(__name__)

BUILT_IN: tuple[Recogniser, ...] = (
    pixels.recognise,
    midi.recognise,
    microbit.recognise,
    buttons.recognise_nordic,
    buttons.recognise_itag,
)


class Drivers:
    """Those of plug-ins, then ours. A recogniser that raises is logged once, and passed over."""

    def __init__(self, added: Iterable[Recogniser] = ()) -> None:
        self._recognisers = (*added, *BUILT_IN)
        self._faulty: set[int] = set()

    def find(self, advertisement: Advertisement) -> Driver | None:
        for index, recognise in enumerate(self._recognisers):
            try:
                driver: object = recognise(advertisement)
                if isinstance(driver, Driver):
                    return driver
                if driver is not None:
                    raise TypeError(f"It must give a Driver or None, not {driver!r}.")
            except Exception:
                if index not in self._faulty:
                    self._faulty.add(index)
                    log.exception("A plug-in's device could not be recognised.")
        return None
