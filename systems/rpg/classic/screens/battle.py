"""The Master's Battle tab: the map that is on the table, and the fight on it."""

from ecs.ui import Button, Node, Panes, Row
from systems.rpg.battles import EndBattle, NextTurn, StartBattle
from systems.rpg.classic.screens.ranges import aiming, templates
from systems.rpg.outlooks import Battle
from systems.rpg.places import Pawn, Place, Showing
from systems.rpg.proposals import Proposal
from systems.rpg.screens.battle import peace, true_scale, turn_order
from systems.rpg.screens.controls import hint, listing, paper, paragraphs
from systems.rpg.screens.inspector import inspector, thing_card
from systems.rpg.screens.look import Look
from systems.rpg.screens.outcome import outcome
from systems.rpg.screens.true_map import true_map


def battle_tab(look: Look) -> list[Node | None]:
    showing, battle = look.view.resource(Showing), look.view.resource(Battle)
    if showing.place is None:
        return [outcome(look), hint("Nothing is on the table. Send a map there from the Map tab.")]
    things = inspector(look, showing.place)
    if battle.current:
        pawn = look.view.all(Pawn)[battle.current.pawn]
        if pawn.cell != look.attention.cell:
            things.append(thing_card(look, battle.current.pawn, pawn))
    notes = look.view.all(Place)[showing.place].text
    start = Button("Start a battle", "sword", style="primary", action=StartBattle(), grow=True)
    panel = [
        outcome(look),
        *(_fight(look, battle) if battle.round else peace(look, showing, start)),
        *(things or [hint("Tap anything on the map, or beside a door.")]),
        paper(*paragraphs(notes), key="notes") if notes else None,
        None if battle.round else true_scale(showing),
    ]
    board = true_map(look, showing.place, *templates(look), aiming(look), is_live=True)
    return [Panes([board, listing(panel, _topic(look))], 38, grow=True, key="battle")]


def _topic(look: Look) -> str:
    """The panel's key, so that it opens at its top whenever it has something new there."""
    battle, waiting = look.view.resource(Battle), list(look.view.all(Proposal))[:1]
    return f"panel {waiting} {look.attention.cell} {battle.round} {battle.index}"


def _fight(look: Look, battle: Battle) -> list[Node]:
    end_turn = Button(
        "End turn", "next", style="primary", action=NextTurn.now(look.view), grow=True
    )
    return [
        Row([end_turn, Button("End the battle", action=EndBattle())], "small"),
        turn_order(battle),
    ]
