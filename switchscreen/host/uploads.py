"""Who may send a file, and where it goes."""

from collections.abc import Sequence
from functools import partial
from shutil import rmtree

from ecs import BadFile, Refused, ui
from ecs.files.text import plain_text
from ecs.match.screens.pages import lay_out
from net.host import Site, Slot
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.play import PAUSED
from switchscreen.host.screens import draw
from switchscreen.host.shown import Shown, find_shown
from switchscreen.imports.errand import run_errand
from switchscreen.imports.shelf import storing
from switchscreen.imports.staging import new_staging
from switchscreen.imports.worker import Parcel, read_for_match
from switchscreen.media.store import AttachmentStore, Stored


def slot_for(onlooker: Onlooker, site: Site) -> Slot:
    """As with a tap, the right to use a node is that one is shown it."""
    return _host_slot(onlooker, site) if site.layer == "host" else _game_slot(onlooker, site)


def _host_slot(onlooker: Onlooker, site: Site) -> Slot:
    """The screen is drawn afresh, since a phone may have lost its socket behind the file picker."""
    target = lay_out(draw(onlooker)).targets.get(site.path)
    node = target.node if target else None
    if not (isinstance(node, ui.Upload) and callable(receive := node.action)):
        raise Refused("Files are added by the organiser, while Packs is open.")
    if node.why_not:
        raise Refused(node.why_not)

    async def take(uploaded: ui.Uploaded) -> Sequence[str]:
        receive(uploaded)
        return ()

    return Slot(node.limit, take)


def _game_slot(onlooker: Onlooker, site: Site) -> Slot:
    shown = find_shown(onlooker, site, ui.Upload)
    node = shown.node
    if node.why_not or not isinstance(node.action, ui.Importing):
        raise Refused(node.why_not or "That button takes no file.")
    if shown.play.pause_reason:
        raise Refused(PAUSED)
    return Slot(node.limit, partial(_import, shown, node.action))


async def _import(
    shown: Shown[ui.Upload], importing: ui.Importing, uploaded: ui.Uploaded
) -> Sequence[str]:
    room, game = shown.onlooker.room, shown.play.match.game.name
    staging = new_staging(room.data_folder)
    staged = AttachmentStore(staging, game)
    try:
        parcel = await run_errand(partial(read_for_match, uploaded, game, staged, room.plugins))
        _deliver(shown, importing, parcel, staged)
    except (BadFile, Refused) as error:
        name = plain_text(uploaded.name) or "The file"
        raise Refused(f"{name} was not imported. {error}") from error
    finally:
        uploaded.path.unlink(missing_ok=True)
        rmtree(staging, ignore_errors=True)
    return parcel.warnings


def _deliver(
    shown: Shown[ui.Upload], importing: ui.Importing, parcel: Parcel, staged: AttachmentStore
) -> None:
    """The attachments are on the disk before a save names them, and go if none comes to."""
    play, session = shown.play, shown.session_now()
    game = play.match.game
    store = AttachmentStore(shown.onlooker.room.data_folder, game.name)
    play.catch_up()
    inputs = len(play.match.history)
    with storing():
        adopted = store.adopt(staged, parcel.attachments)
    try:
        attachments = Stored(store, parcel.attachments)
        play.act(session, lambda: importing.then(parcel.opened(game, attachments)))
    except Refused:
        if len(play.match.history) == inputs:
            store.disown(adopted)
        raise
