"""The files that a map refers to. Each is read once, and those that are missing are noted."""

from pathlib import PureWindowsPath
from typing import Any, TypeVar

import numpy as np
from PIL import Image

from ecs import BadFile, File, Folder
from systems.rpg.importers.pictures import MOST_PIXELS_READ, in_colour, open_picture
from systems.rpg.importers.structures import read_colour, structured
from systems.rpg.importers.surveys import require_few
from systems.rpg.importers.tiled.documents import read_document
from systems.rpg.importers.tiled.format import Object
from systems.rpg.importers.wording import named

T = TypeVar("T")

MOST_PARTS = 500_000


class Sources:
    """`beside` is always the path of the file that makes the reference."""

    def __init__(self, folder: Folder, advice: str) -> None:
        self._folder = folder
        self._advice = advice
        self._documents: dict[tuple[str, type], Any] = {}
        self._images: dict[tuple[str, str], Image.Image | None] = {}
        self._pixels_left = MOST_PIXELS_READ
        self._parts = 0
        self.missing: list[str] = []

    def path_of(self, reference: str, beside: str) -> str | None:
        """None if it is outside the folder, where `locate` refuses the map."""
        return self._folder.locate(reference, beside)

    def locate(self, reference: str, beside: str) -> str:
        path = self.path_of(reference, beside)
        if path is None:
            raise BadFile(f"It names {named(reference)}, outside its own folder. {self._advice}")
        return path

    def document(self, path: str, kind: type[T]) -> T | None:
        if (path, kind) not in self._documents:
            data = self._read(path)
            found = None if data is None else read_document(File(path, data), kind, _called(path))
            self._documents[path, kind] = found
        document: T | None = self._documents[path, kind]
        return document

    def shape(self, written: dict[str, Any]) -> Object:
        """Its parts are counted, since a template or a tileset can bring the same ones again."""
        lists = [each for each in written.values() if isinstance(each, list | dict)]
        self._parts += len(written) + sum(map(len, lists))
        require_few(self._parts, MOST_PARTS, "points and properties in its objects")
        return structured(written, Object, "An object")

    def image(self, reference: str, beside: str, clear_colour: str = "") -> Image.Image | None:
        """As RGBA, with `clear_colour` made transparent."""
        key = self.locate(reference, beside), clear_colour
        if key not in self._images:
            self._images[key] = self._image(*key)
        return self._images[key]

    def _image(self, path: str, clear_colour: str) -> Image.Image | None:
        data = self._read(path)
        if data is None:
            return None
        image = in_colour(open_picture(data, _called(path), self._pixels_left))
        self._pixels_left -= image.width * image.height
        if colour := read_colour(clear_colour):
            pixels = np.array(image)
            pixels[(pixels[..., :3] == np.array(colour[:3], np.uint8)).all(axis=2)] = 0
            return Image.fromarray(pixels)
        return image

    def _read(self, path: str) -> bytes | None:
        data = self._folder.read(path)
        if data is None:
            self.missing.append(PureWindowsPath(path).name)
        return data


def _called(path: str) -> str:
    return named(PureWindowsPath(path).name)
