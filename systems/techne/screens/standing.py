"""How a team stands: its name and its Trophies, and at the end who won."""

from ecs import Timer
from ecs.ui import Card, Countdown, Dialog, Icon, Node, Picture, Row, Size, Text
from systems.techne.screens.look import Look
from systems.techne.screens.wording import art, listed, plural
from systems.techne.teams import Team
from systems.techne.turns import Curfew, rank


def banner(look: Look, team: Team) -> list[Node]:
    return [Icon(seat=team.number), Text(look.name(team), "heading", seat=team.number, grow=True)]


def shelf(look: Look, team: Team, size: Size = "medium") -> Node:
    trophies = [
        Picture(art("trophy", category), size, label=f"{title} Trophy")
        if category in team.trophies
        else Picture("techne/trophy-empty", size, label=f"No {title} Trophy yet")
        for category, title in look.rules.categories.items()
    ]
    return Row(trophies, gap="none", justify="between", key=f"shelf-{team.number}")


def time_limit(look: Look) -> Node | None:
    for curfew in look.view.all(Curfew):
        timer = look.view.get(curfew, Timer)
        return Countdown(timer.due, timer.length) if timer else Text("Last round!", tone="accent")
    return None


def finale(look: Look) -> Node | None:
    outcome = look.view.outcome
    if outcome is None or look.attention.sheet:
        return None
    teams = sorted(look.teams.values(), key=rank, reverse=True)
    winners = [team for team in teams if team.seats[0] in outcome.winners]
    verb = "wins" if len(outcome.winners) == 1 else "win"
    return Dialog(
        [_result(look, team, team in winners) for team in teams],
        f"{listed([look.name(team) for team in winners])} {verb} the party!",
        action=look.attention.but(sheet="board"),
        key="finale",
    )


def _result(look: Look, team: Team, has_won: bool) -> Node:
    record = Text(f"{plural(team.won, 'challenge', 'challenges')} won", tone="muted")
    crown = Icon("crown", "medium", "accent", label="Winner") if has_won else None
    heading = Row([*banner(look, team), record if look.is_table else None, crown])
    size: Size = "large" if has_won and look.is_table else "medium"
    lines = [heading, shelf(look, team, size), None if look.is_table else record]
    return Card(lines, seat=team.number, glow=has_won)
