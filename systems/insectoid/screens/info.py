"""The tablet's Info: the stock, the score in detail, the three missions, and standing choices."""

from collections.abc import Iterator
from typing import Literal

from ecs.ui import Button, Card, Dialog, Icon, Meter, Node, Row, Text
from systems.insectoid.colonies import Stance
from systems.insectoid.defence import SetStance
from systems.insectoid.missions import Mission
from systems.insectoid.rules import GOODS, Variable
from systems.insectoid.score import Tally, scores_in
from systems.insectoid.screens.attention import Look
from systems.insectoid.turns import EndTurn

COUNTED: dict[Variable, tuple[str, str]] = {
    "swarm": ("swarm", "units alive at once"),
    "colony": ("colony", "buildings outside your home"),
    "harvest": ("harvest", "loads from outside your home"),
    "war": ("war", "enemies destroyed or captured"),
    "meteors": ("meteor", "Meteors gathered"),
    "missions": ("mission", "missions fulfilled"),
}
"""Each variable's icon, and what it counts."""

_STANCES: tuple[Literal["ask", "always", "never"], ...] = ("ask", "always", "never")


def info(look: Look) -> Node | None:
    attention, stock = look.attention, look.scene.stock
    if attention.sheet != "info" or stock is None:
        return None
    points, goal = scores_in(look.view)[look.seat].points, look.scene.rules.score.goal
    goods = [Text(f"{stock[each]} {each.title()}", "heading", each) for each in GOODS]
    (stance,) = look.view.all(Stance).values()
    stances = [
        Button(choice.title(), selected=True, action=attention, grow=True)
        if choice == stance.defend
        else Button(choice.title(), action=SetStance(choice), grow=True)
        for choice in _STANCES
    ]
    hints = attention.but(hints=not attention.hints)
    home = Button("Map", "map", detail="Go to your home", action=attention.at_home(), grow=True)
    return Dialog(
        [
            Row(goods, justify="between", wrap=True),
            *_missions(look),
            Row([home, Button("End turn", style="circle", action=EndTurn())]),
            *_variables(look),
            Text("When a unit is attacked, pay to defend it:", "caption", "muted"),
            Row(stances, gap="small"),
            Button(f"Hints {'on' if attention.hints else 'off'}", "help", action=hints),
        ],
        f"{points} of {goal} points",
        action=attention.reading(""),
        key="info",
    )


def _missions(look: Look) -> Iterator[Node | None]:
    """A mission shows only while its button is down, since others sit close by."""
    attention = look.attention
    own = [mission for mission in look.view.all(Mission).values() if mission.seat == look.seat]
    yield Row(
        [
            Button(
                f"M{number}",
                "check" if mission.done else "mission",
                tone="good" if mission.done else "accent",
                selected=attention.page == number,
                action=attention.reading("info", 0 if attention.page == number else number),
                grow=True,
            )
            for number, mission in enumerate(own, 1)
        ],
        gap="small",
    )
    if attention.page:
        mission = own[attention.page - 1]
        progress = Meter(mission.progress, mission.amount, label="Progress")
        where = attention.cleared().but(section=mission.section)
        show = Button("Show where", "eye", style="icon", action=where) if mission.section else None
        yield Card([Row([Text(f"{mission}.", grow=True), show]), progress], seat=look.seat)
    else:
        yield Text("Each secret mission is worth a point. Tap one to read it.", "caption", "muted")


def _variables(look: Look) -> Iterator[Node]:
    (tally,) = look.view.all(Tally).values()
    score = scores_in(look.view)[look.seat]
    for variable, thresholds in look.scene.rules.score.levels.items():
        icon, counted = COUNTED[variable]
        level = score[variable]
        goal = thresholds[min(level, len(thresholds) - 1)]
        yield Row(
            [
                Icon(icon, tone="accent" if level else "muted", label=variable.title()),
                Text(f"{tally[variable]}/{goal} {counted}", grow=True),
                Text(f"{level} pt", "heading", "accent" if level else "muted"),
            ]
        )
