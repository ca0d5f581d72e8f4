"""Runs the checks of the property tests for longer, on inputs that coverage guides.

    pip install atheris
    python -m tests.fuzz midi -max_total_time=30

Options go to libFuzzer. An input that fails is left in the working folder, as `crash-*`.
"""

import gc
import json
import struct
import sys
import zipfile
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from types import FunctionType

import atheris

from tests.imports import test_junk as packs
from tests.rpg import test_notation as dice
from tests.rpg.importers import test_junk as maps
from tests.rpg.importers.bringing import zipped
from tests.rpg.importers.tiled_maps import SHEET
from tests.saves import test_junk as saves

_READERS = (
    *("ecs.files", "switchscreen.saves", "switchscreen.exports", "systems.techne.packs"),
    *("systems.rpg.importers", "systems.rpg.notation", "systems.rpg.primo.spreadsheets"),
)
"""Only these guide the search: to instrument all of the program would take minutes."""

_WORKBOOK = zipfile.ZipFile(BytesIO(packs.WORKBOOK))
_CELLS = "xl/worksheets/sheet1.xml"


def in_workbook(cells):
    members = {name: _WORKBOOK.read(name) for name in _WORKBOOK.namelist()}
    packs.check(zipped(members | {_CELLS: cells}))


def in_zip(name):
    return lambda data: maps.check(zipped({name: data, "tiles.png": SHEET}))


def pairs(data):
    """Places, each with a byte."""
    return list(struct.iter_unpack("<IB", data[: min(4, len(data) // 5) * 5]))


def odd_state(data):
    changes = [(place >> 16, maps.ODD[byte % len(maps.ODD)]) for place, byte in pairs(data)]
    saves.check_state(int.from_bytes(data[:2]), changes)


TARGETS = {
    "text": (packs.check, packs.SAMPLES[:5]),
    "midi": (packs.check, packs.SAMPLES[5:6]),
    "xlsx": (in_workbook, [_WORKBOOK.read(_CELLS)]),
    "sheets": (maps.check, maps.SAMPLES[2:6]),
    "uvtt": (maps.check, [maps.VTT.encode()]),
    "tmx": (in_zip("map.tmx"), [maps.TMX.encode()]),
    "tmj": (in_zip("map.tmj"), [json.dumps(maps.TMJ).encode()]),
    "pictures": (maps.check, maps.SAMPLES[6:]),
    "dice": (lambda data: dice.check(data.decode(errors="ignore")), [b"(4d6!dl1 + Aud)*2 # hit"]),
    "save": (lambda data: saves.check_save(pairs(data)), [bytes(range(20))]),
    "state": (odd_state, [bytes(range(10))]),
    "export": (lambda data: saves.check_export(pairs(data)), [bytes(range(5))]),
}


def instrument_readers():
    for each in gc.get_objects():
        if isinstance(each, FunctionType) and (each.__module__ or "").startswith(_READERS):
            atheris.instrument_func(each)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"Name a target: {', '.join(TARGETS)}.")
    check, samples = TARGETS[sys.argv[1]]
    instrument_readers()
    with TemporaryDirectory() as corpus:
        for number, sample in enumerate(samples):
            Path(corpus, str(number)).write_bytes(sample)
        limits = "-timeout=30", "-rss_limit_mb=3072", "-print_final_stats=1"
        atheris.Setup([sys.argv[0], corpus, *limits, *sys.argv[2:]], check)
        atheris.Fuzz()
