"""A game that has the role-playing importers and nothing else."""

from systems.rpg.importers import register


def plugin(catalog):
    register(catalog.new_game("atlas", title="Atlas", summary="Import.", seats=(1, 2)))
