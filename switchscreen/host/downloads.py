"""Who may take a match away as a file."""

from functools import partial
from pathlib import Path

from ecs import BadFile, Refused, ui
from net.host import Site
from switchscreen.exports.packing import export_save
from switchscreen.host.onlooker import Onlooker
from switchscreen.host.shown import find_shown
from switchscreen.imports.errand import run_errand


async def export_for(onlooker: Onlooker, site: Site, file: Path) -> str:
    """Pack the match while play goes on, and give the file's name; or raise `Refused`."""
    shown, room = find_shown(onlooker, site, ui.Download), onlooker.room
    errand = partial(export_save, shown.play.save, file, room.data_folder, room.plugins)
    try:
        exported = await run_errand(errand, "Packing")
    except BadFile as error:
        raise Refused(f"The match was not exported. {error}") from error
    seat = shown.session_now().viewer
    for warning in exported.warnings:
        shown.play.sessions.notify(seat, ui.Toast(warning, "danger"))
    return exported.file_name
