"""Rpg & Tablet: a role-playing table, with a Master who has the last word.

This is its plug-in with the Classic ruleset. Primo Contatto's is in `primo/game.py`.
"""

from ecs import Catalog
from systems.rpg import actions, battles, importers, joining, machine, sheets, undo, walking
from systems.rpg.assembly import new_table
from systems.rpg.bots import add_bots
from systems.rpg.classic.screens.kit import ClassicKit
from systems.rpg.orders import add_order
from systems.rpg.screens import add_screens
from systems.rpg.screens.look import Attention


def plugin(catalog: Catalog) -> None:
    game = new_table(
        catalog,
        "rpg",
        "classic",
        title="Rpg & Tablet",
        summary="A Master runs an adventure from a tablet. The table shows what the party sees.",
        cover="rpg/cover",
    )
    importers.register_maps(game)
    importers.register_sheets(game)
    add_order(game, joining.Propose, joining.propose)
    add_order(game, sheets.UseItem, sheets.use_item)
    add_order(game, sheets.Rest, sheets.rest)
    add_order(game, sheets.Afflict, sheets.toggle_effect)
    add_order(game, walking.Walk, walking.walk)
    add_order(game, battles.StartBattle, battles.start_battle)
    add_order(game, battles.NextTurn, battles.next_turn)
    add_order(game, battles.EndBattle, battles.end_battle)
    add_order(game, actions.Act, actions.act)
    add_order(game, machine.WorkOut, machine.work_out_event)
    add_order(game, undo.Undo, undo.undo)
    game.stage("battle", battles.keep_spoils, battles.muster)
    game.stage("undo", undo.remember)
    add_screens(game, ClassicKit(), Attention)
    add_bots(game)
