"""The Master's own maps, items and creatures, read from their files."""

from functools import partial

from ecs import Game, shown_by
from systems.rpg.importers.plain_pictures import read_plain_picture
from systems.rpg.importers.sheets import read_items, read_npcs
from systems.rpg.importers.tiled import read_tiled
from systems.rpg.importers.universal_vtt import read_universal_vtt
from systems.rpg.plans import Imports


def register_maps(game: Game, *, fallback: bool = False) -> None:
    """With `fallback`, a map becomes this game's pack only if the host names the game."""
    game.component(Imports, shown_by(Imports, lambda _: (0,)))
    game.carry(Imports)
    maps = partial(game.importer, "map", Imports, fallback=fallback)
    maps(read_plain_picture, formats="pictures as PNG, JPEG or WebP")
    maps(read_universal_vtt, formats="Universal VTT maps")
    maps(read_tiled, formats="Tiled maps, alone or zipped with their tilesets")


def register_sheets(game: Game) -> None:
    """Their columns are Classic's."""
    game.importer("items", Imports, read_items, formats="items as CSV, TSV or XLSX")
    game.importer("npcs", Imports, read_npcs, formats="Npcs as CSV, TSV or XLSX")
