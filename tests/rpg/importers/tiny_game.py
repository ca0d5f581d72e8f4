"""A game that has the role-playing importers and nothing else."""

from systems.rpg.importers import register_maps, register_sheets


def plugin(catalog):
    game = catalog.new_game("atlas", title="Atlas", summary="Import.", seats=(1, 2))
    register_maps(game)
    register_sheets(game)
