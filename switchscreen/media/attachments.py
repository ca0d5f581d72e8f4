"""Finds an attachment, wherever in the data folder it is."""

from pathlib import Path

from switchscreen.imports.shelf import PackShelf
from switchscreen.media.store import AttachmentStore


def find_attachment(data_folder: Path, game: str, name: str) -> bytes | None:
    stored = AttachmentStore(data_folder, game).read(name)
    return PackShelf(data_folder).attachment(game, name) if stored is None else stored


def has_attachment(data_folder: Path, game: str, name: str) -> bool:
    is_stored = AttachmentStore(data_folder, game).has(name)
    return is_stored or PackShelf(data_folder).attachment(game, name) is not None
