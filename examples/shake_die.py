"""How do I add a Bluetooth device? A home-made d6 that says "~" while it rolls, and then "=4".

It sends lines of text over the Nordic UART service, as most hobby boards can. It then rolls in any
game, and is given to a seat like any other die.
"""

import re

import switchscreen as ss

UART = "6e400001-b5a3-f393-e0a9-e50e24dcca9e"
TO_DIE = "6e400002-b5a3-f393-e0a9-e50e24dcca9e"
FROM_DIE = "6e400003-b5a3-f393-e0a9-e50e24dcca9e"


def decode(data: bytes) -> list[ss.DieReading | ss.BatteryReading]:
    """What it does not understand, it drops: a radio delivers noise too."""
    readings: list[ss.DieReading | ss.BatteryReading] = []
    for line in data.split():
        if line == b"~":
            readings.append(ss.DieReading(6, rolling=True))
        elif re.fullmatch(rb"=[1-6]", line):
            readings.append(ss.DieReading(6, int(line[1:])))
        elif re.fullmatch(rb"(100|\d\d?)%", line):
            readings.append(ss.BatteryReading(int(line[:-1])))
    return readings


def recognise(advertisement: ss.Advertisement) -> ss.Driver | None:
    if advertisement.name.startswith("Shake") and UART in advertisement.services:
        return ss.Driver("Shake die", {FROM_DIE: decode}, greeting=((TO_DIE, b"battery?\n"),))
    return None


def plugin(catalog: ss.Catalog) -> None:
    catalog.device(recognise)
