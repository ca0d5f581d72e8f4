"""Making teams, before the game begins."""

from ecs import Seat
from ecs.ui import Button, Card, Column, Dialog, Field, Form, Icon, Node, Row, Text
from systems.techne.screens.look import Look
from systems.techne.screens.wording import listed
from systems.techne.teams import (
    LONGEST_NAME,
    MOST_MEMBERS,
    DropSharer,
    JoinTeam,
    NameSharer,
    NotReady,
    Ready,
    Team,
)

_HOW = "A team is two or three people. Share one tablet, or have a phone each."
_READY = Ready(revocable=True)


def welcome() -> list[Node]:
    return [
        Text("Make your teams", "display", align="center"),
        Text(_HOW, "title", "muted", align="center"),
        Text("Change teams on your tablet, then press Ready.", "title", align="center"),
    ]


def roster(look: Look, team: Team) -> Node:
    """A team's place at the table, with a Ready button for each of its seats."""
    rows = [
        Row(
            [
                Icon(seat=team.number),
                Text(look.view.names[seat], "heading", seat=team.number, grow=True),
                _readiness(team, seat),
            ],
            acts_for=seat,
        )
        for seat in team.seats
    ]
    sharers = Text(", ".join(team.sharers), tone="muted") if len(team.seats) == 1 else None
    return Card([*rows, sharers], seat=team.number)


def _readiness(team: Team, seat: Seat) -> Node:
    if seat in team.undecided:
        return Button("Not ready after all", "check", style="icon", tone="good", action=NotReady())
    return _tick() if seat in team.ready else Button("Ready", style="primary", action=_READY)


def choosing(look: Look, seat: Seat) -> list[Node | None]:
    own = look.own
    is_ready = seat in own.ready
    others = [team for team in look.teams.values() if team != own]
    vacant = next((team for team in others if not team.seats), None)
    lists = [
        Text(_HOW, tone="muted"),
        _own_team(look, is_ready),
        *(_other_team(look, team, is_ready) for team in others if team.seats),
        Button("Start a new team", "plus", action=JoinTeam(vacant.number))
        if vacant and len(own.seats) > 1 and not is_ready
        else None,
    ]
    return [
        Text("Make your teams", "title"),
        Column(lists, scroll=True, grow=True),
        _waiting(look, seat)
        if is_ready
        else Button("Ready", "check", style="primary", action=_READY),
        _naming(look),
    ]


def _waiting(look: Look, seat: Seat) -> Node:
    late = [each for team in look.teams.values() for each in team.seats if each not in team.ready]
    who = listed([look.view.names[each] for each in late]) if len(late) < 3 else f"{len(late)} more"
    undo = Button("Not ready", "undo", action=NotReady()) if seat in look.own.undecided else None
    return Row([Text(f"Waiting for {who}.", tone="muted", grow=True), undo])


def _own_team(look: Look, is_ready: bool) -> Node:
    team = look.own
    heading = Row([Icon(seat=team.number), Text(look.name(team), "heading", seat=team.number)])
    if len(team.seats) > 1 or is_ready:
        return Card([heading, Text("Your team", tone="muted")], seat=team.number, glow=True)
    names = [
        Button(name, "pencil", spoken=f"Rename {name}", action=look.attention.but(naming=member))
        for member, name in enumerate(team.sharers)
    ]
    third = (
        Button("Remove the third", "minus", action=DropSharer())
        if team.size == MOST_MEMBERS
        else Button("Add a third", "plus", action=look.attention.but(naming=team.size))
    )
    who = Text("Who shares this tablet?", tone="muted")
    return Card([heading, who, Row([*names, third], "small", wrap=True)], seat=team.number)


def _other_team(look: Look, team: Team, is_ready: bool) -> Node:
    name = look.name(team)
    join = Button("Join", spoken=f"Join {name}", action=JoinTeam(team.number))
    row = [
        Icon(seat=team.number),
        Text(name, "heading", seat=team.number, grow=True),
        _tick() if len(team.ready) == len(team.seats) else None,
        None if is_ready else join,
    ]
    return Card([Row(row)], seat=team.number, key=f"team-{team.number}")


def _naming(look: Look) -> Node | None:
    member = look.attention.naming
    if member is None:
        return None
    form = Form((Field("Name", LONGEST_NAME),), "Save", action=lambda n: NameSharer(member, n))
    return Dialog([form], f"Player {member + 1}", action=look.attention.but(naming=None))


def _tick() -> Node:
    return Icon("check", "medium", "good", label="Ready")
