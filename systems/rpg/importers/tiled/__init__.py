"""Tiled's orthogonal maps: TMX or JSON, alone or in a zip with their tilesets and images."""

from dataclasses import replace
from pathlib import PurePosixPath

from ecs import BadFile, File, Folder, Imported, Remarks
from systems.rpg.importers.pictures import keep
from systems.rpg.importers.surveys import Survey, as_import
from systems.rpg.importers.tiled.documents import is_map, read_document
from systems.rpg.importers.tiled.format import Map
from systems.rpg.importers.tiled.painting import paint
from systems.rpg.importers.tiled.scenes import make_scene
from systems.rpg.importers.tiled.sources import Sources
from systems.rpg.importers.tiled.walls import find_borders
from systems.rpg.importers.wording import all_named, named
from systems.rpg.plans import Imports

_ADVICE = "Import a zip that holds the map with its tilesets and images, in their folders."


def read_tiled(file: File) -> Imported[Imports] | None:
    if file.archive is None:
        return _read(file, file, file.neighbours, "") if is_map(file) else None
    path = _map_in(file.archive, file.stem)
    if path is None:
        return None
    return _read(file, File(path, file.archive.read(path) or b""), file.archive, path)


def _map_in(archive: Folder, zip_name: str) -> str | None:
    paths = [path for path in archive.paths if path.lower().endswith((".tmx", ".tmj"))] or [
        path
        for path in archive.paths
        if path.lower().endswith(".json") and b'"tilesets"' in (archive.read(path) or b"")
    ]
    by_name = {PurePosixPath(path).stem.casefold(): path for path in paths}
    if len(by_name) > 1 and zip_name.casefold() not in by_name:
        raise BadFile(
            f"It holds several maps: {all_named(PurePosixPath(path).name for path in paths)}. "
            "Name the zip after the one to import."
        )
    return by_name.get(zip_name.casefold()) or next(iter(by_name.values()), None)


def _read(brought: File, file: File, folder: Folder, path: str) -> Imported[Imports]:
    source = read_document(file, Map, "It" if file is brought else named(file.name))
    if source.orientation != "orthogonal":
        shape = "staggered isometric" if source.orientation == "staggered" else source.orientation
        raise BadFile(f"It is a Tiled map that is {named(shape)}. Only orthogonal ones are read.")
    sources, remarks = Sources(folder, _ADVICE), Remarks()
    scene = make_scene(source, path, sources, remarks)
    survey = Survey(scene.columns, scene.rows, borders=find_borders(scene, remarks))
    if painted := paint(scene):
        survey = replace(survey, kept=keep(painted), cell=painted.width // scene.columns)
    warnings = list(remarks.conclude())
    if sources.missing:
        lack = f"It needs files that did not come with it: {all_named(sources.missing)}. {_ADVICE}"
        if not (painted or survey.borders):
            raise BadFile(lack)
        warnings.insert(0, f"Its picture is {'incomplete' if painted else 'missing'}. {lack}")
    elif not painted:
        warnings.append("It has no picture: the map is a plain floor.")
    return as_import(brought, replace(survey, warnings=warnings))
