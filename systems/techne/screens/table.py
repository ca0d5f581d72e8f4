"""The table: the board or the challenge in the middle, and each team's panel at its place."""

from ecs.ui import Button, Card, Dock, Facing, Icon, Node, Row, Stage, Text
from systems.techne.screens import board, playing, practice, scoreboard, teams
from systems.techne.screens.briefing import briefing
from systems.techne.screens.hand import haunting
from systems.techne.screens.look import Look
from systems.techne.screens.rulebook import rulebook
from systems.techne.screens.standing import banner, finale, shelf, time_limit
from systems.techne.screens.verdict import verdict
from systems.techne.teams import Team

ON_THE_BOARD = ("choosing", "rolling", "moving", "walking")
_ENDS = ("west", "east")
_LONGEST_BESIDE_TOOLS = 24


def table(look: Look) -> Node:
    docks = [
        Dock(_panel(look, team), look.place(team), key=f"team-{team.number}")
        for team in look.teams.values()
        if team.seats
    ]
    if look.phase == "teams":
        middle = Facing(teams.welcome(), "center", grow=True)
        return Stage([middle, *docks], "techne/stage")
    dialog = (
        haunting(look)
        or rulebook(look)
        or finale(look)
        or practice.terms(look)
        or scoreboard.doubt(look)
    )
    return Stage([_middle(look), *docks, dialog], "techne/stage", acts_for=look.actor(look.own))


def _middle(look: Look) -> Node:
    if look.view.outcome or look.phase in ON_THE_BOARD:
        return board.board(look)
    if look.phase == "menu":
        return Facing(practice.menu(look), look.place(look.own), grow=True, key="menu")
    if look.phase in ("reading", "playing"):
        return playing.on_table(look)
    card = briefing(look) if look.phase == "briefing" else verdict(look)
    return Facing([card], "center", grow=True, key=look.phase)


def _panel(look: Look, team: Team) -> list[Node | None]:
    if look.phase == "teams":
        return [teams.roster(look, team)]
    is_active = team == look.active and look.phase != "menu" and not look.view.outcome
    rules = look.attention.but(sheet="rules", reader=team.number)
    tools: list[Node] = [
        Row([Icon("cards", label="Cards"), Text(str(team.cards), "heading")], "small"),
        Button("Rules", "book", style="icon", action=rules),
    ]
    is_on_the_move = is_active and look.phase in ON_THE_BOARD
    if is_on_the_move and look.place(team) in _ENDS:
        return [_turn_at_an_end(look)]
    heading = [Row([*banner(look, team), *tools])]
    if len(look.name(team)) > _LONGEST_BESIDE_TOOLS:
        heading = [Row(banner(look, team)), Row(tools, justify="between")]
    lanes = scoreboard.lane_scores(look, team.number) if look.phase == "playing" else []
    return [
        _turn(look) if is_on_the_move else None,
        Card(
            [*heading, shelf(look, team), *lanes, time_limit(look)],
            seat=team.number,
            glow=is_active,
            key="standing",
        ),
    ]


def _turn(look: Look) -> Node:
    die = board.die(look)
    children = [
        Text(board.instruction(look), "heading", align="center"),
        Row([die], justify="center", key="die") if die else None,
        *board.controls(look),
    ]
    return Card(children, "medium", seat=look.active.number, key="turn")


def _turn_at_an_end(look: Look) -> Node:
    """One shallow card, since a panel at an end grows towards the board."""
    instruction = Row([board.die(look, "large"), Text(board.instruction(look), grow=True)])
    children = [instruction, *board.controls(look), shelf(look, look.active), time_limit(look)]
    return Card(children, seat=look.active.number, glow=True, key="turn")
