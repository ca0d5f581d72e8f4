"""`switchscreen import`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp
from typing import Annotated

import msgspec
from typer import Argument, Option

from ecs import BadFile, Refused
from switchscreen.cli.mistakes import Mistake, as_mistake
from switchscreen.cli.options import DataFolder, Plugins, data_folder, files
from switchscreen.exports.manifest import is_export
from switchscreen.exports.unpacking import unpack
from switchscreen.imports.reading import Reading, open_file, read_file
from switchscreen.imports.shelf import PackShelf
from switchscreen.imports.staging import new_staging
from switchscreen.plugins import find_game, load_catalog


def import_file(
    file: Annotated[
        Path, Argument(metavar="FILE", help="Words, questions, a tune, a map or an exported match.")
    ],
    check: Annotated[bool, Option("--check", help="Read it, and store nothing.")] = False,
    title: Annotated[
        str, Option(help="What to call the pack, or the tune.", show_default="from the file")
    ] = "",
    game: Annotated[
        str | None, Option(help="The game that it is for.", show_default="the first that reads it")
    ] = None,
    data_dir: DataFolder = None,
    plugin: Plugins = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Add a content pack, a map or an exported match from a file."""
    if is_export(file):
        _import_match(file, None if check else data_folder(data_dir), files(plugin), as_json)
        return
    with redirect_stdout(sys.stderr):  # A plug-in may print.
        with as_mistake(ValueError):
            catalog = load_catalog(files(plugin))
            games = [find_game(game, files(plugin))] if game else list(catalog.values())
        try:
            reading = read_file(open_file(file, title=title), games)
            replaced = not check and PackShelf(data_folder(data_dir)).add(reading)
        except (BadFile, Refused) as error:
            raise Mistake(f"{file.name or file} was not imported. {error}") from error
    warnings = list(reading.imported.warnings)
    if replaced:
        warnings.append(f"It replaced the earlier pack named “{reading.name}”.")
    if as_json:
        facts = {"kind": reading.kind, "game": reading.game.name, "name": reading.name}
        result = {**facts, "stored": not check, "warnings": warnings, **reading.imported.report}
        _print(msgspec.json.encode(result))
    else:
        _say(_describe(reading, warnings, check))


def _import_match(
    file: Path, folder: Path | None, plugins: tuple[Path, ...], as_json: bool
) -> None:
    """With no `folder`, it is only checked."""
    try:
        staging = new_staging(folder) if folder else Path(mkdtemp(prefix="switchscreen-check-"))
        try:
            with redirect_stdout(sys.stderr):
                match = unpack(file, staging, plugins)
            save = str(match.adopt(folder)) if folder else None
        finally:
            rmtree(staging, ignore_errors=True)
    except (BadFile, Refused) as error:
        raise Mistake(f"{file.name} was not imported. {error}") from error
    if as_json:
        facts = {"kind": "match", "game": match.game, "name": match.title, "stored": bool(save)}
        more = {"warnings": [], "pictures": len(match.attachments), "save": save}
        _print(msgspec.json.encode(facts | more))
    else:
        result = f"Added as {save}." if save else "Nothing was stored."
        _say("\n".join([match.title, *(f"  {line}" for line in match.lines), result]))


def _say(text: str) -> None:
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def _print(json: bytes) -> None:
    """As UTF-8, which JSON is, whatever the terminal's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(json + b"\n")


def _describe(reading: Reading, warnings: list[str], check: bool) -> str:
    imported = reading.imported
    return "\n".join(
        [
            f"{reading.name}: {imported.summary} for {reading.game.title}",
            *(f"  {line}" for line in imported.preview),
            *warnings,
            "Nothing was stored." if check else "Added. New matches will have it.",
        ]
    )
