"""Files of our own, and the way to read them as the product does."""

import struct
import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from PIL import Image

from ecs import BadFile, Catalog, File
from switchscreen.imports.reading import read_file
from tests.imports.party_game import party
from tests.rpg.importers import tiny_game

CATALOG = Catalog({"atlas": tiny_game.plugin, "party": party})
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def read(data, name="file"):
    data = data.encode() if isinstance(data, str) else data
    return read_file(File(name, data), CATALOG.values())


def imported(data, name="file"):
    return read(data, name).imported


def plan(data, name="file"):
    (only,) = imported(data, name).content.plans
    return only


def lines(plan, kind="wall"):
    return sorted(border.line for border in plan.borders if border.kind == kind)


def backdrop(result):
    picture = result.content.plans[0].backdrop.picture
    image = Image.open(BytesIO(result.attachments[picture.attachment]))
    assert image.size == (picture.width, picture.height)
    return image


def refusal(data, name="file"):
    with pytest.raises(BadFile) as raised:
        read(data, name)
    return str(raised.value)


def encoded(image, form="PNG", **options):
    image.save(file := BytesIO(), form, **options)
    return file.getvalue()


def png(width, height, colour=RED):
    return encoded(Image.new("RGB", (width, height), colour))


def png_claiming(width, height):
    data = png(1, 1)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def zipped(members, compression=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", compression, compresslevel=1) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()
