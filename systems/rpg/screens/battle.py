"""The Master's Battle tab: the map that is on the table, and the fight on it."""

from ecs.ui import Button, Card, Node, Panes, Picture, Row, Text
from systems.rpg.atlas import PutOnTable
from systems.rpg.battles import EndBattle, NextTurn, StartBattle
from systems.rpg.outlooks import Battle
from systems.rpg.places import Pawn, Place, Showing
from systems.rpg.screens.controls import art, chips, hint, listing, switch
from systems.rpg.screens.inspector import inspector, thing_card
from systems.rpg.screens.look import Look
from systems.rpg.screens.outcome import outcome
from systems.rpg.screens.party_map import aiming, templates
from systems.rpg.screens.true_map import true_map


def battle_tab(look: Look) -> list[Node | None]:
    showing, battle = look.view.resource(Showing), look.view.resource(Battle)
    if showing.place is None:
        return [outcome(look), hint("Nothing is on the table. Send a map there from the Map tab.")]
    things = inspector(look, showing.place)
    if not things and battle.current:
        things = [thing_card(look, battle.current.pawn, look.view.all(Pawn)[battle.current.pawn])]
    notes = look.view.all(Place)[showing.place].text
    panel = [
        outcome(look),
        *(_fight(look, battle) if battle.round else _peace(showing)),
        *(things or [hint("Tap anything on the map, or beside a door."), Text(notes)]),
    ]
    board = true_map(look, showing.place, *templates(look), aiming(look), is_live=True)
    return [Panes([board, listing(panel)], 38, grow=True, key="battle")]


def _peace(showing: Showing) -> list[Node]:
    maps = {showing.but(map="game"): "Game Map", showing.but(map="battle"): "Battle Map"}
    scale = PutOnTable(showing.but(true_scale=not showing.true_scale))
    return [
        Button("Start a battle", "sword", style="primary", action=StartBattle()),
        chips(maps, showing, PutOnTable),
        switch("One inch to a cell", showing.true_scale, scale),
    ]


def _fight(look: Look, battle: Battle) -> list[Node]:
    end_turn = Button(
        "End turn", "next", style="primary", action=NextTurn.now(look.view), grow=True
    )
    return [
        Row([end_turn, Button("End the battle", action=EndBattle())], "small"),
        turn_order(battle),
    ]


def turn_order(battle: Battle) -> Node:
    """From whoever is acting."""
    order = (*battle.order[battle.index :], *battle.order[: battle.index])
    if not order:
        return hint(f"Round {battle.round}")
    now = [
        Picture(art(order[0].art), "large"),
        Text(f"Round {battle.round}: {order[0].name}", "heading", seat=order[0].seat, grow=True),
    ]
    later = [Picture(art(each.art), "medium", label=each.name) for each in order[1:13]]
    return Card([Row(now), Row(later, "small", wrap=True)], seat=order[0].seat, key="order")
