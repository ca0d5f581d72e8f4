"""The table: the map, and at two corners where the party is and whose turn it is."""

from ecs import TABLE
from ecs.ui import Button, Card, Dock, Node, Picture, Place, Row, Stage, Text
from systems.rpg.battles import NextTurn
from systems.rpg.campaign import Campaign
from systems.rpg.dice import Thrown
from systems.rpg.notices import Dismiss
from systems.rpg.outlooks import Battle, Chart, Roster, Vista
from systems.rpg.places import MASTER
from systems.rpg.screens.battle import turn_order
from systems.rpg.screens.controls import art, photo
from systems.rpg.screens.dice import entry, faces, waiting_for_die
from systems.rpg.screens.look import Look
from systems.rpg.screens.party_map import party_map
from systems.rpg.screens.showing import notice, unread

_STORY: tuple[Place, ...] = ("south-west", "north-east")
_DICE: tuple[Place, ...] = ("south-east", "north-west")


def table(look: Look) -> Node:
    """A picture that the Master shows takes the map's place, to be large."""
    shown = unread(look, TABLE)
    if shown and shown[1].picture:
        entity, handout = shown
        close = Button("Put it away", "close", action=Dismiss(entity))
        caption = Card(
            [Text(handout.name, "heading"), Text(handout.text), close], palette="parchment"
        )
        panel: list[Node | None] = [caption]
        middle, dialog = photo(handout.picture, "", handout.name), None
    else:
        middle, panel, dialog = party_map(look), [_why_black(look), *_story(look)], notice(look)
    docks = [
        *(Dock(panel, place, key=place) for place in _STORY),
        *(Dock(look.kit.table_news(look), place, key=place) for place in _DICE),
    ]
    return Stage(
        [middle, *docks, waiting_for_die(look) or dialog],
        "rpg/stage",
        acts_for=MASTER,
        palette="torchlight",
    )


def _why_black(look: Look) -> Node | None:
    charts = look.view.all(Chart).values()
    if look.view.resource(Vista).map == "game" or any(each.cells.array.any() for each in charts):
        return None
    words = "Nobody sees this map yet. It appears around the players' characters."
    return Card([Text(words)], palette="parchment", key="unseen")


def _story(look: Look) -> list[Node | None]:
    view, battle = look.view, look.view.resource(Battle)
    if battle.round:
        end = Button("End turn", "next", style="primary", action=NextTurn.now(view))
        return [turn_order(battle, "large"), *look.kit.table_story(look), end]
    party = [
        Picture(art(face.art), "medium", label=face.name)
        for face in view.resource(Roster).faces
        if face.seat is not None
    ]
    title = view.resource(Campaign).title
    lines = [
        Text(
            "The end" if view.outcome else view.resource(Vista).name or title, "heading", "accent"
        ),
        Row(party, "small", wrap=True) if party else Text("Choose a character on your tablet."),
    ]
    return [Card(lines, palette="parchment"), *look.kit.table_story(look)]


def last_roll(look: Look) -> list[Node | None]:
    log = list(look.view.all(Thrown).values())[-1:]
    return [faces(look, log), *(entry(look, thrown) for thrown in log)]
