"""Unpacks a tile layer's numbers, in any of Tiled's encodings."""

import base64
import zlib
from io import BytesIO

import numpy as np
import zstandard
from numpy.typing import NDArray

from ecs import BadFile
from systems.rpg.importers.tiled.format import Chunk, Layer
from systems.rpg.importers.wording import named

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def gids_of(chunk: Chunk, layer: Layer) -> NDArray[np.uint32]:
    """By row and column. No more is unpacked than the chunk's size calls for."""
    count = chunk.width * chunk.height
    try:
        if isinstance(chunk.data, list):
            gids = np.array(chunk.data, dtype=np.uint32)
        elif layer.encoding == "base64":
            data = _unpacked(base64.b64decode(chunk.data + "=="), layer.compression, 4 * count + 4)
            gids = np.frombuffer(data, dtype="<u4")
        else:
            cells = chunk.data.replace(",", " ").split(maxsplit=count)
            gids = np.array([int(cell) for cell in cells], dtype=np.uint32)
        return gids.reshape(chunk.height, chunk.width)
    except (ValueError, OverflowError, zlib.error, zstandard.ZstdError):
        raise BadFile(
            f"The layer {named(layer.name)} is damaged: it should hold {chunk.width} × "
            f"{chunk.height} tiles. Save it again from Tiled."
        ) from None


def _unpacked(data: bytes, compression: str, most: int) -> bytes:
    match compression:
        case "":
            return data
        case "zlib" | "gzip":
            return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, most)
        case "zstd":
            return zstandard.ZstdDecompressor().stream_reader(BytesIO(data)).read(most)
    raise BadFile(f"Its compression, {named(compression)}, is not zlib, gzip or Zstandard.")
