"""The packs as the host's screens see them, and the one file that waits for Add or Discard."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from shutil import rmtree

from ecs import BadFile, Game, Refused
from ecs.match.screens.uploads import Uploaded
from switchscreen.exports.manifest import is_export
from switchscreen.exports.unpacking import Unpacked, unpack
from switchscreen.imports.errand import run_errand
from switchscreen.imports.shelf import Pack, PackShelf, UnusablePack
from switchscreen.imports.staging import new_staging
from switchscreen.imports.worker import Preview, write_draft
from switchscreen.plugins import load_catalog
from switchscreen.saves.seating import PersonId


@dataclass(slots=True, eq=False)
class Arrival:
    """A file that is being read, until it has a preview or a fault."""

    uploaded: Uploaded
    draft: Path
    """A pack's file or, for an exported match, a staging folder."""
    preview: Preview | Unpacked | None = None
    replaces: bool = False
    fault: str = ""
    is_renaming: bool = False


class PackDesk:
    """A step that cannot be taken raises `Refused`."""

    def __init__(
        self, data_folder: Path, plugins: tuple[Path, ...], on_change: Callable[[], None]
    ) -> None:
        self._data_folder = data_folder
        self._shelf = PackShelf(data_folder)
        self._plugins = plugins
        self._on_change = on_change
        self._reading: asyncio.Task[None] | None = None
        self.games = {name: game for name, game in load_catalog(plugins).items() if game.importers}
        self.visitors: set[PersonId | None] = set()
        """Who has it open; None is the table. A phone may drop its socket while a file is picked,
        so this belongs to the person and not to the connection."""
        self.packs: list[tuple[Game, Pack | UnusablePack]] = []
        self.arrival: Arrival | None = None
        self.doomed: Path | None = None
        """The pack whose removal waits to be confirmed."""
        self.news = ""
        self.on_new_save: Callable[[], None] = lambda: None

    def open(self, visitor: PersonId | None) -> None:
        self.visitors.add(visitor)
        self._look()

    def leave(self, visitor: PersonId | None) -> None:
        self.visitors.discard(visitor)

    def close(self) -> None:
        if self.arrival:
            _delete(self.arrival)
        self.discard()

    # A new file

    def receive(self, uploaded: Uploaded) -> None:
        is_match = is_export(uploaded.path)
        draft = new_staging(self._data_folder) if is_match else self._shelf.new_draft()
        self.discard()
        self._read(Arrival(uploaded, draft), "")
        self._on_change()

    def ask_title(self, arrival: Arrival, *, asking: bool) -> None:
        arrival.is_renaming = asking

    def rename(self, arrival: Arrival, title: str) -> None:
        """Read the file again, since an importer may put the title into its content."""
        self._require_ready(arrival)
        if not title.strip():
            raise Refused("Type a title first.")
        self._read(Arrival(arrival.uploaded, arrival.draft), title)

    def add(self, arrival: Arrival) -> None:
        preview = self._require_ready(arrival)
        if isinstance(preview, Unpacked):
            preview.adopt(self._data_folder)
            self.discard()
            self._look(f"Added “{preview.title}” to the saves.")
            self.on_new_save()
            return
        label = preview.label
        replaced = self._shelf.adopt(arrival.draft, label, self.games[label.game])
        self.discard()
        self._look(f"{'Replaced' if replaced else 'Added'} “{label.name}”: {label.summary}.")

    def discard(self) -> None:
        """Forget the file that has arrived, if one has."""
        arrival, self.arrival = self.arrival, None
        if self._reading and not self._reading.done():
            self._reading.cancel()  # It deletes the files, once its process is gone.
        elif arrival:
            _delete(arrival)

    # Stored packs

    def switch(self, path: Path, *, on: bool) -> None:
        self._shelf.switch(path, on=on)
        self._look()

    def doom(self, path: Path | None) -> None:
        self.doomed = path

    def remove(self, path: Path) -> None:
        self._shelf.remove(path)
        self._look()

    def _look(self, news: str = "") -> None:
        self.news, self.doomed = news, None
        self.packs = [
            (game, pack) for game in self.games.values() for pack in self._shelf.packs(game)
        ]

    def _require_ready(self, arrival: Arrival) -> Preview | Unpacked:
        if arrival is not self.arrival or arrival.preview is None:
            raise Refused("That file is no longer waiting. Look again.")
        return arrival.preview

    def _read(self, arrival: Arrival, title: str) -> None:
        self.arrival, self.news = arrival, ""
        self._reading = asyncio.create_task(self._await_worker(arrival, title))
        self._reading.add_done_callback(lambda _: self._finish(arrival))

    async def _await_worker(self, arrival: Arrival, title: str) -> None:
        uploaded, draft, plugins = arrival.uploaded, arrival.draft, self._plugins
        try:
            if draft.is_dir():
                errand = partial(unpack, uploaded.path, draft, plugins)
                arrival.preview = await run_errand(errand, "Unpacking")
                return
            preview = await run_errand(partial(write_draft, uploaded, title, draft, plugins))
        except (BadFile, OSError) as error:
            arrival.fault = str(error)
        else:
            arrival.replaces = self._shelf.has(preview.label, self.games[preview.label.game])
            arrival.preview = preview

    def _finish(self, arrival: Arrival) -> None:
        if arrival.preview is None:
            _delete(arrival)
        if arrival is self.arrival:
            self._on_change()


def _delete(arrival: Arrival) -> None:
    arrival.uploaded.path.unlink(missing_ok=True)
    if arrival.draft.is_dir():
        rmtree(arrival.draft, ignore_errors=True)
    else:
        arrival.draft.unlink(missing_ok=True)
