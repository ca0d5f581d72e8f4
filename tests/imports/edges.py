"""For each limit on files: a way to make a file with so many of that thing.

`python -m tests.imports.edges` reads each at a tenth of its limit, at the limit and just past it,
and prints the CPU time and the memory that it took.
"""

import base64
import json
import multiprocessing
import resource
import sys
import zlib
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple
from zipfile import ZipFile

import numpy as np
from PIL import Image

from ecs import BadFile
from ecs.files import file, folders, rows, text, workbooks
from switchscreen import load_catalog
from switchscreen.imports.reading import open_file, read_file
from systems.rpg.importers import pictures, surveys
from systems.rpg.importers.sheets.gathering import MOST_RECORDS
from systems.rpg.importers.tiled import documents, scenes, sources, tiles
from systems.rpg.plans import LONGEST_SIDE
from systems.techne.packs import gathering, midi, open_trivia_qa
from tests.imports import bringing
from tests.rpg.importers.bringing import encoded, png, png_claiming, zipped
from tests.rpg.importers.test_universal_vtt import chain, vtt
from tests.rpg.importers.tiled_maps import SHEET, bundle, layer, objects, tileset, tmx

CPU_SECONDS = 120
MEMORY_BYTES = 3 * 1024**3
GAMES = list(load_catalog().values())

_SIDE = 250
_BOARD = _SIDE, _SIDE
_MAP = tmx(layer("1,2"))


class Edge(NamedTuple):
    limit: int
    make: Callable[[int], str | bytes]
    refusal: str
    is_quick: bool = True
    """Whether making and refusing the file takes a small part of a second."""


def padded(start, size, filling=b" "):
    return start + filling * (size - len(start))


def spot(number):
    return number % _SIDE, number // _SIDE % _SIDE


def segment(number):
    x, y = spot(number)
    return chain(x, y, x + 0.7, y + 0.4)


def walls_of_length(length):
    """Each is as long as the map, and half of them cross the others."""
    count, rest = divmod(length, _SIDE)
    places = [_SIDE * (each + 1) / (count + 1) for each in range(count)]
    walls = [chain(at, 0, at, _SIDE) for at in places[::2]]
    walls += [chain(0, at, _SIDE, at) for at in places[1::2]]
    return vtt(size=_BOARD, line_of_sight=[*walls, chain(0, 0, rest, 0)])


def workbook_unpacking_to(size):
    with ZipFile(BytesIO(bringing.workbook(["cat"], ["dog"]))) as book:
        members = {name: book.read(name) for name in book.namelist()}
    return zipped(members | {"padding": bytes(size - sum(map(len, members.values())))})


def tune_of(size):
    tune = bringing.midi(bringing.track(bringing.SCALE * ((size - 100) // 72)))
    return padded(tune, size, b"\0")


def images_weighing(size):
    rest, names = size, "abcde"
    body = "".join(f'<imagelayer><image source="{name}.png"/></imagelayer>' for name in names)
    members = {"map.tmx": tmx(body, tilesets="")}
    rest -= len(members["map.tmx"])
    for index, name in enumerate(names):
        members[f"{name}.png"] = padded(SHEET, (rest + index) // len(names), b"\0")
    return zipped(members)


def picture_of(pixels):
    width = 14_000
    if pixels > pictures.MOST_PIXELS_READ:
        return png_claiming(width, -(-pixels // width))
    return encoded(Image.new("1", (width, pixels // width)))


def layers_of(gids):
    """As many layers as it takes, of 250 by 250 cells and a last one of a single row."""
    whole, rest = divmod(len(gids), _SIDE**2)
    heads = [""] * whole + [f'width="{rest}" height="1"'] * bool(rest)
    parts = (gids[start : start + _SIDE**2] for start in range(0, len(gids), _SIDE**2))
    packed = (base64.b64encode(zlib.compress(part.astype("<u4").tobytes())) for part in parts)
    return "".join(
        f'<layer {head}><data encoding="base64" compression="zlib">{data.decode()}</data></layer>'
        for head, data in zip(heads, packed, strict=True)
    )


def tiles_of(gids, **files):
    return bundle(tmx(layers_of(gids), _BOARD), **files)


def wall_objects(count):
    line, spots = '<polyline points="0,0 9,0"/>', map(spot, range(count))
    things = (f'<object x="{x * 16}" y="{y * 16}">{line}</object>' for x, y in spots)
    return bundle(tmx(objects("".join(things), 'name="Walls"'), _BOARD))


def properties(count):
    """The object's list of them counts as one more."""
    thing = {"properties": [{"name": "a"}] * (count - 1)}
    sizes = dict.fromkeys(("width", "height", "tilewidth", "tileheight"), 9)
    return json.dumps({**sizes, "layers": [{"objects": [thing]}]})


def shapes(count):
    shape = "".join(f'<object x="{at / 10}" width="1" height="9"/>' for at in range(count))
    return bundle(tmx(layer("1,2"), tilesets=tileset(f'<tile id="0">{objects(shape)}</tile>')))


def tags(count):
    return bundle(tmx(layer("1,2") + "<a/>" * (count - _MAP.count("<"))))


EDGES = {
    "bytes": Edge(file.MOST_BYTES, lambda n: padded(png(9, 9), n), "larger than 64 MB"),
    "bytes of MIDI": Edge(midi.MOST_BYTES, tune_of, "at most 1 MB", False),
    "bytes of a member": Edge(
        folders.MOST_BYTES_EACH,
        lambda n: bundle(_MAP, tiles_png=padded(SHEET, n)),
        "larger than 64 MB",
        False,
    ),
    "bytes of members": Edge(folders.MOST_BYTES_IN_ALL, images_weighing, "over 256 MB", False),
    "members": Edge(
        folders.MOST_MEMBERS,
        lambda n: bundle(_MAP, **{f"f{each}": b"" for each in range(n - 2)}),
        "over 20,000 files",
        False,
    ),
    "text": Edge(file.MOST_TABLE_CHARACTERS, lambda n: padded(b"cat", n), "at most 16 MB", False),
    "old text": Edge(
        text.LARGEST_MIXTURE, lambda n: padded(b"caf\xe9", n), "not UTF-8, and too long"
    ),
    "unpacked workbook": Edge(workbooks.MOST_UNPACKED_BYTES, workbook_unpacking_to, "over 64 MB"),
    "rows": Edge(rows.MOST_ROWS, lambda n: "cat\n" * n, "over 100,000 rows"),
    "cells": Edge(rows.MOST_CELLS, lambda n: "cat," * (n - 1) + "dog", "1,000,000 cells", False),
    "lines of trivia": Edge(
        open_trivia_qa.MOST_LINES,
        lambda n: "#Q Why?\n^ a\nA a\nB b\n\n" * (n // 5) + "\n" * (n % 5),
        "over 300,000 lines",
    ),
    "items of a pack": Edge(
        gathering.MOST_ITEMS,
        lambda n: "\n".join(f"word {each}" for each in range(n)),
        "at most 20,000 items",
        False,
    ),
    "records": Edge(
        MOST_RECORDS,
        lambda n: "Item,Weight\n" + "\n".join(f"Rope {each},1" for each in range(n)),
        "over 5,000 rows",
        False,
    ),
    "cells on a side": Edge(LONGEST_SIDE, lambda n: vtt(size=(n, 3)), "at most 256 on a side"),
    "wall segments": Edge(
        surveys.MOST_SEGMENTS,
        lambda n: vtt(size=_BOARD, line_of_sight=list(map(segment, range(n)))),
        "over 50,000 wall segments",
        False,
    ),
    "length of walls": Edge(surveys.MOST_LENGTH, walls_of_length, "over 150,000 cells of wall"),
    "doors": Edge(
        surveys.MOST_DOORS,
        lambda n: vtt(size=_BOARD, portals=[{"bounds": segment(each)} for each in range(n)]),
        "over 2,000 doors",
    ),
    "lights": Edge(
        surveys.MOST_LAMPS,
        lambda n: vtt(size=_BOARD, lights=[{"position": segment(each)[0]} for each in range(n)]),
        "over 2,000 lights",
    ),
    "pixels": Edge(pictures.MOST_PIXELS_READ, picture_of, "175 megapixels"),
    "pixels on a side": Edge(
        pictures.LONGEST_SIDE_READ,
        lambda n: bundle(_MAP, tiles_png=encoded(Image.new("1", (n, 16)))),
        "65,000 pixels on a side",
    ),
    "layers": Edge(scenes.MOST_LAYERS, lambda n: bundle(tmx(layer("1,2") * n)), "1,000 layers"),
    "nested groups": Edge(
        scenes.DEEPEST_GROUPS,
        lambda n: bundle(tmx("<group>" * n + layer("1,2") + "</group>" * n)),
        "nested over 32",
    ),
    "cells in layers": Edge(
        scenes.MOST_CELLS, lambda n: tiles_of(np.zeros(n, "u1")), "8,000,000 cells", False
    ),
    "XML tags": Edge(documents.MOST_ELEMENTS, tags, "1,000,000 XML tags"),
    "tiles": Edge(scenes.MOST_TILES, lambda n: tiles_of(np.ones(n)), "over 1,000,000 tiles"),
    "kinds of tile": Edge(
        scenes.MOST_KINDS_OF_TILE,
        lambda n: tiles_of(np.arange(1, n + 1), tiles_png=encoded(Image.new("1", (5120, 5120)))),
        "100,000 different tiles",
        False,
    ),
    "tilesets": Edge(
        scenes.MOST_TILESETS,
        lambda n: bundle(tmx(layer("1,2"), tilesets=tileset() * n)),
        "over 500 tilesets",
    ),
    "shapes on a tile": Edge(tiles.MOST_SHAPES, shapes, "over 100 collision shapes"),
    "objects": Edge(scenes.MOST_OBJECTS, wall_objects, "over 20,000 objects"),
    "points and properties": Edge(sources.MOST_PARTS, properties, "500,000 points", False),
}


class Trial(NamedTuple):
    refusal: str
    seconds: float
    megabytes: int


def tried(name, count):
    """Read a file in a process that dies if it takes too much time or memory."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe(duplex=False)
    with TemporaryDirectory() as folder:
        path, data = Path(folder, "file"), EDGES[name].make(count)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        del data
        with theirs:
            (process := context.Process(target=_read, args=(path, theirs))).start()
        with ours:
            try:
                return ours.recv()
            finally:
                process.join()


def _read(path, answer):
    size, resident = (
        int(pages) * resource.getpagesize()
        for pages in Path("/proc/self/statm").read_text().split()[:2]
    )
    resource.setrlimit(resource.RLIMIT_AS, (size + MEMORY_BYTES,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS,) * 2)
    refusal, start = "", process_time()
    try:
        read_file(open_file(path), GAMES)
    except BadFile as fault:
        refusal = str(fault)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024
    answer.send(Trial(refusal, process_time() - start, max(0, peak - resident) >> 20))


if __name__ == "__main__":
    print(f"{'':24}{'a tenth':>16}{'the limit':>16}{'past it':>16}")
    for name in sys.argv[1:] or EDGES:
        limit, _, words, _ = EDGES[name]
        *within, past = trials = [tried(name, n) for n in (limit // 10, limit, limit + 1)]
        print(f"{name:24}", *(f"{t.seconds:6.2f} s {t.megabytes:4} MB" for t in trials), sep="")
        if any(trial.refusal for trial in within) or words not in past.refusal:
            sys.exit(f"Wrongly refused or taken: {[trial.refusal for trial in trials]}")
