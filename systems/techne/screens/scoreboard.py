"""How a challenge stands: its clock and its scores, with the ways to get help and to give up."""

from ecs import Timer
from ecs.ui import (
    Button,
    Column,
    Countdown,
    Dialog,
    Icon,
    Meter,
    Node,
    Row,
    Text,
)
from systems.techne.challenge import Deadline, Lane, Pending
from systems.techne.judging import GiveUp, needed
from systems.techne.screens.look import Look
from systems.techne.screens.wording import file_name


def heading(look: Look, lane: Lane) -> Node:
    challenge = look.challenge
    goal = needed(challenge, list(look.lanes.values()))
    is_running = look.phase == "playing"
    give_up = Button("Give up", "flag", style="icon", action=look.holding(doubting=True))
    row = [
        Text(challenge.rule.title, look.style("title", "heading"), look.tone, grow=True),
        Text(f"{lane.score} of {goal}", look.style("title", "heading"), key="score")
        if goal > 1
        else None,
        _help(look),
        give_up if lane.team == look.own.number and lane.status == "open" and is_running else None,
    ]
    return Column([Row(row), clock(look)], "small", key="heading")


def _help(look: Look) -> Node | None:
    """The Difficulty's sign. On a tablet it is a button, which says how the challenge is played."""
    name = look.challenge.difficulty
    sign = file_name("difficulty", name) if name else "help"
    if look.is_table:
        return (
            Icon(sign, "medium", "danger", label=look.rules.difficulties[name].title)
            if name
            else None
        )
    reread = look.holding(rereading=True)
    return Button(
        "How to play", sign, style="icon", tone="danger" if name else "plain", action=reread
    )


def clock(look: Look, *, dial: bool = False) -> Node | None:
    for _, _deadline, timer in look.view.query(Deadline, Timer):
        waits = [wait.due for _, _pending, wait in look.view.query(Pending, Timer)]
        left = timer.due - waits[0] if waits else None
        return Countdown(timer.due, timer.length, left, "dial" if dial else "bar", grow=dial)
    return None


def lane_scores(look: Look, team: int) -> list[Node]:
    """How a team is doing in lanes that the middle of the table does not show."""
    goal = needed(look.challenge, list(look.lanes.values()))
    return [
        Row(
            [
                Icon("tablet"),
                Text("Out", tone="muted")
                if lane.status == "lost"
                else Meter(lane.score, goal, seat=team, label="Score", grow=True),
                Text(str(lane.score), "heading") if goal > 1 else None,
            ]
        )
        for lane in look.lanes.values()
        if lane.team == team and lane.screen == "tablet"
    ]


def doubt(look: Look) -> Node | None:
    if look.phase != "playing" or not look.tools.doubting:
        return None
    stay = look.holding(doubting=False)
    buttons = [
        Button("Give up", "flag", style="danger", action=GiveUp(look.challenge.number), grow=True),
        Button("Play on", "play", style="primary", action=stay, grow=True),
    ]
    return Dialog([Row(buttons)], "Give up?", look.place(look.active), action=stay, key="doubt")
