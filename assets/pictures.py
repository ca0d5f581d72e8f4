"""Where a picture's file is: among ours, or in a folder that a plug-in has brought."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from assets import ROOT

_TINT = ".tint.png"
_mounted: dict[str, Path] = {}


def mount(folders: Mapping[str, Path]) -> None:
    """From now on, in this process, "PREFIX/NAME" is `NAME.png` in that prefix's folder."""
    _mounted.update(folders)


def mounted() -> dict[str, Path]:
    return dict(_mounted)


def is_ours(prefix: str) -> bool:
    return (ROOT / "art" / prefix).is_dir()


def place_of(path: str) -> tuple[Path, str]:
    """For "art/NAME.png" or "icons/NAME.png", the folder that holds it, and its path in there."""
    shelf, _, name = path.partition("/")
    prefix, _, rest = name.partition("/")
    return (_mounted[prefix], rest) if rest and prefix in _mounted else (ROOT / shelf, name)


def file_of(path: str) -> Path:
    folder, name = place_of(path)
    return folder / name


def tinted() -> Iterator[str]:
    """The names of the pictures that have a part in a seat's colour."""
    for prefix, folder in {"": ROOT / "art", **_mounted}.items():
        for overlay in folder.rglob(f"*{_TINT}"):
            yield (prefix / overlay.relative_to(folder)).as_posix().removesuffix(_TINT)
