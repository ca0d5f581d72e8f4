"""`switchscreen export`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from switchscreen.cli.mistakes import Mistake
from switchscreen.cli.options import DataFolder, Plugins, data_folder, files
from switchscreen.exports.manifest import is_export
from switchscreen.exports.packing import export_save


def export(
    save: Annotated[Path, Argument(metavar="SAVE", help="A save, or its name in the data folder.")],
    out: Annotated[Path, Option(metavar="FILE", help="The file to write.")],
    data_dir: DataFolder = None,
    plugin: Plugins = None,
) -> None:
    """Write a match and its pictures to one file, which `switchscreen import` reads."""
    folder = data_folder(data_dir)
    if not save.exists() and (folder / "saves" / save).exists():
        save = folder / "saves" / save
    elif data_dir is None and save.resolve().parent.name == "saves":
        folder = save.resolve().parent.parent
    if out.exists() and not is_export(out):
        raise Mistake(f"{out} exists, and is not an earlier export. Choose another name.")
    with redirect_stdout(sys.stderr):  # A plug-in may print.
        exported = export_save(save, out, folder, files(plugin))
    for warning in exported.warnings:
        echo(warning, err=True)
    pictures = "picture" if exported.attachments == 1 else "pictures"
    echo(
        f"Wrote {out}, with {exported.attachments} {pictures}. It holds every secret of the match."
    )
